//! `cargo xtask web`: the console and the lab as one HTML file.
//!
//! Cargo makes the WebAssembly module, wasm-bindgen the JavaScript that calls it, and
//! simulator/web/build joins those to the page's TypeScript.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::{
    chip::{Chip, Chips},
    emulator,
    firmware::{self, Program},
    generated::{toml_path, write_package},
    lineup::{GameChoice, Lineup},
    node::Package,
    process::{self, cargo, target_dir},
    toolchain::with_std,
};

const TARGET: &str = "wasm32-unknown-unknown";

const PAGE: Package = Package { folder: "simulator/web", purpose: "building the page" };
const TESTS: Package = Package { folder: "tests/web", purpose: "testing the page" };

#[derive(Args)]
pub struct Web {
    #[command(flatten)]
    games: GameChoice,
    /// Then show it on this computer only, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port for --serve. A browser keeps separate saves for each port
    #[arg(long, default_value_t = 8240, requires = "serve")]
    port: u16,
    /// Then time it in Chromium, beside the desktop program
    #[arg(long, conflicts_with_all = ["serve", "games", "without"])]
    bench: bool,
    /// Then check its source, and test it in Chromium
    #[arg(long, conflicts_with_all = ["serve", "games", "without"])]
    test: bool,
}

impl Web {
    pub fn run(&self) -> Result<()> {
        let page = build(&self.games.read()?)?;
        if self.serve {
            let mut node = PAGE.node()?;
            PAGE.finish(
                node.arg(PAGE.path("build/serve.js")).arg(&page).arg(self.port.to_string()),
            )?;
        }
        if self.test {
            test(Chips::Including(Chip::Rp2040))?;
        }
        if self.bench {
            let mut native = cargo(&["build", "--release", "--bin", "gridcade", "--target-dir"]);
            process::run(native.arg(target_dir()))?;
            PAGE.finish(TESTS.node()?.arg(TESTS.path("bench.js")))?;
        }
        Ok(())
    }
}

/// For CI. The board's tests may be reading the same UF2, so it must keep both chips' images.
pub fn check() -> Result<()> {
    build(&Lineup::stock())?;
    test(Chips::All)
}

/// The tests compare the page with the desktop program, and join it to the emulated board.
fn test(chips: Chips) -> Result<()> {
    TESTS.lint()?;
    PAGE.lint()?;
    emulator::build_simulator()?;
    firmware::build(&[Program::Board("pico-lcd")], &Lineup::stock(), chips)?;
    emulator::PACKAGE.install()?;
    TESTS.test(1)
}

fn build(lineup: &Lineup) -> Result<PathBuf> {
    // A missing Node.js is told of before minutes of compiling.
    let mut node = PAGE.node()?;
    let suffix = lineup.suffix();
    let bindings = PAGE.path(&format!("target/bindings{suffix}"));
    bind(&compile(lineup)?, &bindings)?;
    let page = target_dir().join("web").join(format!("index{suffix}.html"));
    PAGE.finish(node.arg(PAGE.path("build/main.js")).arg(bindings).arg(&page))?;
    Ok(page)
}

/// Gives the path of the module.
fn compile(lineup: &Lineup) -> Result<PathBuf> {
    let name = format!("page{}", lineup.suffix());
    let games: Vec<_> =
        lineup.games().iter().map(|game| format!("Box::new({})", game.new)).collect();
    let library = include_str!("../templates/web/lib.rs").replace("GAMES", &games.join(", "));
    let tail = include_str!("../templates/web/manifest-tail.toml")
        .replace("\"WEB\"", &toml_path(&PAGE.path("")));
    let files = [("build.rs", include_str!("../templates/web/build.rs")), ("src/lib.rs", &library)];

    let mut build = cargo(&["build", "--profile", "page", "--target", TARGET, "--manifest-path"]);
    build.arg(write_package(&name, lineup, &tail, &files)?).arg("--target-dir").arg(target_dir());
    with_std(&mut build, TARGET, "std,panic_abort")?;
    process::run(&mut build)?;
    Ok(target_dir().join(TARGET).join("page").join(name.replace('-', "_") + ".wasm"))
}

fn bind(module: &Path, folder: &Path) -> Result<()> {
    process::run(cargo(&["run", "--package", "gridcade-bindgen", "--"]).arg(module).arg(folder))
}
