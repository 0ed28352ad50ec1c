//! The Gomocup protocol, from both ends: `brain` is our engine, and `remote` drives any engine.

pub(crate) mod brain;
mod clock;
mod launch;
mod process;
mod remote;
#[cfg(test)]
mod tests;

use std::{io, process::ExitCode};

use clap::Parser;
use gridcade_core::games::caro::{Level, Rung};

pub(super) use self::{launch::Launch, remote::Remote};
use crate::terminal;

/// gridcade's Caro engine. It speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-gridcade", bin_name = "pbrain-gridcade", version)]
struct Cli {
    /// Do exactly the work that the console does at this level (1, 2 or 3), whatever time is given
    #[arg(long, value_parser = super::level_parser())]
    level: Option<Level>,
    /// The same for a rung of the ladder, from 1 (level 1) to 10 (level 3)
    #[arg(long, conflicts_with = "level", value_parser = super::rung_parser())]
    rung: Option<Rung>,
    /// Another seed may choose another of several good moves
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
}

/// Runs the `pbrain-gridcade` program.
pub fn brain_main() -> ExitCode {
    let Cli { level, rung, seed } = Cli::parse();
    match brain::Brain::new(rung.or(level.map(Rung::from)), seed)
        .serve(io::stdin().lock(), io::stdout())
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            terminal::report(&error.into());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
