//! The command line: which command runs, and how its failure becomes an exit code.

use std::{io, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{caro, device, maps, survival, terminal};

/// A games console for the Raspberry Pi Pico, on your desktop.
#[derive(Parser)]
#[command(name = "gridcade", bin_name = "gridcade", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run Survival worlds and tournaments, and check species files
    Survival(survival::Command),
    /// Judge Caro games, find a move, and play matches between engines
    Caro(caro::Command),
    /// Check, show and edit Battle City maps
    Map(maps::Command),
    /// Talk to a board on USB
    Device(device::Command),
}

/// Runs the `gridcade` program.
pub fn main() -> ExitCode {
    // `wild` expands `*.txt` on Windows, whose shells leave that to the program.
    match run(Cli::parse_from(wild::args_os())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        Command::Survival(command) => command.run(),
        Command::Caro(command) => command.run(),
        Command::Map(command) => command.run(),
        Command::Device(command) => command.run(),
    }
}

/// Whether the reader of our output has gone, as `head` does. Only a bare error counts: one
/// with a context is about some other pipe.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
