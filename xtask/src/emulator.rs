//! Starting the emulated board, which is a Node.js program in tests/board.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::{
    chip::{Chip, Chips},
    firmware::{self, Program},
    lineup::Lineup,
    node::Package,
    process::{self, cargo, target_dir},
};

pub const PACKAGE: Package = Package { folder: "tests/board", purpose: "the emulated board" };

#[derive(Args)]
pub struct Play {
    /// A script of `seed`, `wait`, `hold` and `press` lines
    script: PathBuf,
    /// Which chip the board has
    #[arg(long, value_enum, default_value_t)]
    chip: Chip,
    /// Write what the panel shows after the last frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print the measurements as JSON, with those of every frame
    #[arg(long)]
    json: bool,
    /// Keep the board's saves in this file between runs; `gridcade --save` opens it too
    #[arg(long, value_name = "FILE")]
    flash: Option<PathBuf>,
    /// Hold B at power-on
    #[arg(long)]
    safe_mode: bool,
    /// Also list the functions that took the most cycles, on standard error
    #[arg(long)]
    profile: bool,
}

impl Play {
    pub fn run(&self, board: &str, lineup: &Lineup) -> Result<()> {
        ensure!(self.script.exists(), "there is no script {}", self.script.display());
        let mut node = PACKAGE.node()?;
        let built = firmware::build(&[Program::Board(board)], lineup, Chips::Including(self.chip))?;
        node.arg(PACKAGE.path("src/main.js")).args(["--chip", self.chip.name()]);
        for (flag, file) in [("--png", &self.png), ("--flash", &self.flash)] {
            if let Some(file) = file {
                node.arg(flag).arg(file);
            }
        }
        let switches =
            [("--json", self.json), ("--safe-mode", self.safe_mode), ("--profile", self.profile)];
        node.args(switches.iter().filter(|(_, on)| *on).map(|(flag, _)| flag));
        PACKAGE.finish(node.arg("--").arg(&built[0].uf2).arg(board).arg(&self.script))
    }
}

#[derive(Args)]
pub struct Bench {
    /// Only the scenes whose names contain one of these words
    scenes: Vec<String>,
    /// Also list the functions that took the most cycles in each scene
    #[arg(long)]
    profile: bool,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        firmware::build(
            &[Program::Board("pico-lcd"), Program::Example("baseline")],
            &Lineup::stock(),
            Chips::Including(Chip::Rp2040),
        )?;
        build_simulator()?;
        self.measure()
    }

    /// Runs the bench on what has been built.
    pub fn measure(&self) -> Result<()> {
        let mut node = PACKAGE.node()?;
        node.arg(PACKAGE.path("bench/main.js")).args(self.profile.then_some("--profile"));
        PACKAGE.finish(node.args(&self.scenes))
    }

    pub const WHOLE: Self = Self { scenes: Vec::new(), profile: false };
}

/// The program whose pixels the board's are compared with.
pub fn build_simulator() -> Result<()> {
    // With an example, cargo gives the libraries the features that `cargo test` has built them
    // with. Otherwise it would compile the core and all above it again.
    let mut build = cargo(&["build", "--bin", "gridcade", "--example", "xonix_from_outside"]);
    process::run(build.arg("--target-dir").arg(target_dir()))
}

/// Runs tests/board/test on what has been built.
pub fn test() -> Result<()> {
    PACKAGE.test(2)
}

/// Checks the JavaScript's format, style and types.
pub fn lint() -> Result<()> {
    PACKAGE.lint()
}
