//! What developers do besides `cargo run` and `cargo test`: building, flashing and emulating the
//! firmware, and all the checks.

mod api;
mod assignment;
mod chip;
mod ci;
mod drive;
mod emulator;
mod firmware;
mod flash;
mod game_crate;
mod generated;
mod hot;
mod image;
mod lineup;
mod new_game;
mod node;
mod own_games;
mod process;
#[cfg(unix)]
mod pty;
mod room;
mod toolchain;
mod uf2;
mod user_journey;
mod web;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use chip::{Chip, Chips};
use clap::{Args, Parser, builder::PossibleValuesParser};
use firmware::Program;
use lineup::GameChoice;

/// Builds, flashes, emulates and checks gridcade.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start a game of your own: a crate with a small game that plays, and its tests
    NewGame {
        /// A new or empty folder, which the game is named after
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Make a crate to hand out, in which students write Survival's five species and are graded
    NewAssignment(assignment::NewAssignment),
    /// Write target/firmware/gridcade-BOARD.uf2, and print the flash and RAM that it uses and leaves
    Firmware {
        #[command(flatten)]
        choice: BoardChoice,
        /// Give the UF2 only this chip's image, which takes half the time
        #[arg(long)]
        chip: Option<Chip>,
    },
    /// Build the firmware and put it on the board that is plugged in
    Flash(flash::Flash),
    /// Play a script on the firmware, in the emulated board
    Board {
        #[command(flatten)]
        choice: BoardChoice,
        #[command(flatten)]
        play: emulator::Play,
    },
    /// Measure the firmware in the emulated board, beside a baseline, and check its budgets
    Bench(emulator::Bench),
    /// Write target/web/index.html: the console and the lab as one web page
    Web(web::Web),
    /// Run all that CI runs, two parts at a time
    Ci {
        /// Only these parts
        parts: Vec<ci::Part>,
    },
    /// At a release: list the public items, which later versions must keep
    KeepApi,
    /// For the board tests: print a new pseudo-terminal's path, then join it to stdin and stdout
    #[cfg(unix)]
    #[command(hide = true)]
    Pty,
}

#[derive(Args)]
struct BoardChoice {
    /// Which board
    #[arg(long, default_value = firmware::DEFAULT_BOARD, value_parser = PossibleValuesParser::new(firmware::boards()))]
    board: String,
    #[command(flatten)]
    games: GameChoice,
}

impl BoardChoice {
    fn build(&self, chips: Chips) -> Result<()> {
        firmware::build_and_report(&[Program::Board(&self.board)], &self.games.read()?, chips)
            .map(drop)
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Firmware { choice, chip } => choice.build(chip.map_or(Chips::Installed, Chips::Only)),
        Task::Flash(flash) => flash.run(),
        Task::NewGame { folder } => new_game::run(&folder),
        Task::NewAssignment(assignment) => assignment.run(),
        Task::Board { choice, play } => play.run(&choice.board, &choice.games.read()?),
        Task::Bench(bench) => bench.run(),
        Task::Web(web) => web.run(),
        Task::Ci { parts } => ci::run(&parts),
        Task::KeepApi => api::keep(),
        #[cfg(unix)]
        Task::Pty => pty::relay(),
    }
}

fn main() -> ExitCode {
    let outcome = api::stand_in_for_rustdoc().unwrap_or_else(|| run(Task::parse()));
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if !error.is::<process::AlreadyExplained>() {
        eprintln!("error: {error:#}");
    }
    ExitCode::FAILURE
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::error::ErrorKind;

    use super::*;

    #[test]
    fn each_task_in_the_manual_is_one_that_exists() {
        let docs =
            fs::read_dir(process::root().join("docs")).unwrap().map(|page| page.unwrap().path());
        let pages = docs.chain([process::root().join("README.md")]).filter(|page| page.is_file());
        let manual: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
        let calls: Vec<_> = manual.split("cargo xtask ").skip(1).collect();
        assert!(calls.len() > 10);
        for call in calls {
            let call = call.split(['`', '#', '\n']).next().unwrap().replace("NAME", "picosystem");
            let words = ["xtask"].into_iter().chain(call.split_whitespace()).chain(["--help"]);
            let outcome = Task::try_parse_from(words).err().map(|error| error.kind());
            assert_eq!(outcome, Some(ErrorKind::DisplayHelp), "cargo xtask {call}");
        }
    }
}
