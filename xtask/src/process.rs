//! Starting other programs.

use std::{
    env, fmt,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

/// A program failed, and has itself said why.
#[derive(Debug)]
pub struct AlreadyExplained;

impl fmt::Display for AlreadyExplained {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("see the message above")
    }
}

/// The top of the checkout.
pub fn root() -> PathBuf {
    // `cargo run` sets it anew, so it is right even after the checkout has been moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is a folder of the workspace").to_owned()
}

/// Where cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Waits until no other xtask holds the lock `name`, and holds it until the file is dropped. Two
/// parts of CI may want to install the same thing at once.
pub fn lock(name: &str) -> Result<File> {
    fs::create_dir_all(target_dir())?;
    let file = File::create(target_dir().join(name).with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

/// `cargo` with these arguments, at the top of the checkout.
pub fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(arguments);
    // Build scripts that watch the variables of `cargo run` would be run again without them.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Runs `command` to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {}", name(command)))?;
    ensure!(status.success(), "`{}` failed", spelled_out(command));
    Ok(())
}

/// What `command` prints, without the last line break.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {}", name(command)))?;
    ensure!(output.status.success(), "`{}` failed", spelled_out(command));
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}

fn name(command: &Command) -> String {
    Path::new(command.get_program()).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn spelled_out(command: &Command) -> String {
    command.get_args().fold(name(command), |line, word| line + " " + &word.to_string_lossy())
}
