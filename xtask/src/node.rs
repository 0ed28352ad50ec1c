//! The folders that hold a Node.js package.

use std::{env, fs, io, path::PathBuf, process::Command};

use anyhow::{Context, Result, anyhow};

use crate::process::{self, AlreadyExplained, root, target_dir};

/// A folder with a package.json and a lock file.
pub struct Package {
    /// From the top of the checkout.
    pub folder: &'static str,
    /// What needs Node.js, for the message when there is none.
    pub purpose: &'static str,
}

impl Package {
    pub fn path(&self, file: &str) -> PathBuf {
        root().join(self.folder).join(file)
    }

    /// `node`, once the package's dependencies are installed.
    pub fn node(&self) -> Result<Command> {
        self.install()?;
        let mut node = Command::new("node");
        node.env("CARGO_TARGET_DIR", target_dir()).env("GRIDCADE_XTASK", env::current_exe()?);
        Ok(node)
    }

    /// Runs each `*.test.js` in its folder `test`, so many at a time.
    pub fn test(&self, at_a_time: u8) -> Result<()> {
        let files = fs::read_dir(self.path("test"))?.map(|file| Ok(file?.path()));
        let mut files = files.collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
        let concurrency = format!("--test-concurrency={at_a_time}");
        process::run(self.node()?.args(["--test", &concurrency]).args(files))
    }

    /// Checks its format, style and types.
    pub fn lint(&self) -> Result<()> {
        self.install()?;
        process::run(self.npm().args(["run", "--silent", "lint"]))
    }

    /// Runs `npm ci`, unless it has run since the lock file last changed.
    pub fn install(&self) -> Result<()> {
        let _lock = process::lock(&self.folder.replace('/', "-"))?;
        let changed = |file| fs::metadata(self.path(file)).and_then(|file| file.modified()).ok();
        if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
            return Ok(());
        }
        let mut npm = self.npm();
        npm.args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"]).stdout(io::stderr());
        process::run(&mut npm).with_context(|| self.needs_node())
    }

    /// Runs a `node` that explains its own failure.
    pub fn finish(&self, node: &mut Command) -> Result<()> {
        let status = node.status().with_context(|| self.needs_node())?;
        status.success().then_some(()).ok_or_else(|| anyhow!(AlreadyExplained))
    }

    fn needs_node(&self) -> String {
        format!("{} needs Node.js 20 or later, with npm", self.purpose)
    }

    fn npm(&self) -> Command {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.current_dir(self.path(""));
        npm
    }
}
