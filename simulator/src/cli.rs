//! The command line: which command runs, and how its failure becomes an exit code.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use gridcade_core::{Game, games::Games};

use crate::{caro, device, maps, play, run, survival, terminal};

/// A games console for the Raspberry Pi Pico, on your desktop.
///
/// With no command, it opens the console in a window.
#[derive(Parser)]
#[command(name = "gridcade", bin_name = "gridcade", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the console in a window
    Play(play::Command),
    /// Play a script with no window, to pictures, sound or JSON
    Run(run::Command),
    /// Run Survival worlds and tournaments, and check species files
    Survival(survival::Command),
    /// Judge Caro games, find a move, and play matches between engines
    Caro(caro::Command),
    /// Check, show and edit Battle City maps
    Map(maps::Command),
    /// Talk to a board on USB
    Device(device::Command),
    /// Print a script that makes a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

/// Runs the `gridcade` program.
pub fn main() -> ExitCode {
    let mut games = Box::new(Games::new());
    main_with(games.list())
}

/// Runs the `gridcade` command line on this program's arguments, with `games` on the console.
/// So your own game has the window, saves, recordings and `run --png`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     let mut games = Box::new(gridcade_core::games::Games::new());
///     gridcade::main_with(games.list())
/// }
/// ```
pub fn main_with<'a>(games: impl IntoIterator<Item = &'a mut dyn Game>) -> ExitCode {
    // `wild` expands `*.txt` on Windows, whose shells leave that to the program.
    match run(Cli::parse_from(wild::args_os()), games.into_iter().collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli, games: Vec<&mut dyn Game>) -> Result<()> {
    match cli.command.unwrap_or_else(|| Command::Play(play::Command::default())) {
        Command::Play(command) => command.run(games),
        Command::Run(command) => command.run(games),
        Command::Survival(command) => command.run(),
        Command::Caro(command) => command.run(),
        Command::Map(command) => command.run(),
        Command::Device(command) => command.run(),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridcade", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// Whether the reader of our output has gone, as `head` does. Only a bare error counts: one
/// with a context is about some other pipe.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
