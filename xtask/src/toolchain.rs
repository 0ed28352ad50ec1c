//! Finding a standard library for a target other than this computer.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

use crate::{
    chip::Chip,
    process::{self, output, target_dir},
};

/// Where a toolchain keeps the source of `core`.
const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";

/// A cargo subcommand for a board with `chip`. The caller names the package.
pub fn cargo_for_board(subcommand: &str, chip: Chip) -> Result<Command> {
    let mut cargo = process::cargo(&[subcommand]);
    cargo.args(["--features", chip.name(), "--profile", "firmware", "--target", chip.target()]);
    cargo.arg("--target-dir").arg(target_dir());
    with_std(&mut cargo, chip.target(), "core")?;
    Ok(cargo)
}

/// Gives `cargo` a standard library for `target`: the one that rustup installs if that is there,
/// and else the crates named in `build_std`, built from source.
pub fn with_std(cargo: &mut Command, target: &str, build_std: &str) -> Result<()> {
    if is_installed(target)? {
        return Ok(());
    }
    // Only the cargo flag is unstable. Our code is stable Rust.
    cargo.arg(format!("-Zbuild-std={build_std}")).env("RUSTC_BOOTSTRAP", "1");
    if !has_source(&sysroot()?) {
        let source = source_from_conda().with_context(|| {
            format!("Rust cannot build for {target} yet. Run `rustup target add {target}`")
        })?;
        cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
    }
    Ok(())
}

pub fn is_installed(target: &str) -> Result<bool> {
    Ok(sysroot()?.join("lib/rustlib").join(target).join("lib").is_dir())
}

fn sysroot() -> Result<PathBuf> {
    rustc(&["--print", "sysroot"]).map(PathBuf::from)
}

fn rustc(arguments: &[&str]) -> Result<String> {
    output(Command::new("rustc").current_dir(process::root()).args(arguments))
}

fn has_source(prefix: &Path) -> bool {
    prefix.join(LIBRARY_SOURCE).join("Cargo.lock").is_file()
}

/// For machines where rustup can add nothing: the compiler's own version of `rust-src`.
fn source_from_conda() -> Result<PathBuf> {
    let banner = rustc(&["--version"])?;
    let version = banner.split(' ').nth(1).context("rustc gave no version")?;
    // Outside the checkout, or cargo would take it for another library in a `--game` build, and
    // compile every dependency a second time.
    let cache = env::home_dir().context("there is no home folder")?.join(".cache/gridcade");
    let prefix = cache.join(format!("rust-src-{version}"));
    let _lock = process::lock("rust-src")?;
    if !has_source(&prefix) {
        if output(Command::new("micromamba").arg("--version")).is_err() {
            bail!("neither that target, nor the rust-src component, nor micromamba is installed");
        }
        let mut install = Command::new("micromamba");
        install.args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"]);
        install.arg("--prefix").arg(&prefix).arg(format!("rust-src={version}"));
        process::run(install.stdout(io::stderr()))?;
    }
    Ok(prefix.join(LIBRARY_SOURCE).canonicalize()?)
}
