//! The `gridcade device` commands.

use anyhow::Result;
use clap::Args;

#[derive(Args)]
pub(crate) struct Command {}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        anyhow::bail!("this command has no subcommands")
    }
}
