//! The `gridcade caro` commands, and the `pbrain-gridcade` program.

mod contest;
pub(crate) mod gomocup;
mod interrupt;
mod puzzles;
mod records;
mod review;
mod thinking;

use std::{
    io::Write,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::{
    Args, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use gridcade_core::{
    games::caro::{Board, CellName, Engine, Level, Outcome, Rule, Rung},
    geometry::GridSize,
};

pub use self::gomocup::brain_main;
use self::{records::Reading, thinking::Effort};
use crate::output::Output;

/// The longest time that may be given for a move: a day, in milliseconds.
const LONGEST_TIME: u64 = 86_400_000;

#[derive(Args)]
pub(crate) struct Command {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Print how a game stands: X, O, draw or open
    Judge {
        /// A record's file, or the moves themselves, such as h8h9j6. Several get a line each.
        #[arg(required = true, value_name = "GAME")]
        games: Vec<String>,
        #[command(flatten)]
        reading: Reading,
    },
    /// Print the engine's move in a game
    Best {
        /// A record's file, or the moves themselves, such as h8h9j6
        game: String,
        #[command(flatten)]
        reading: Reading,
        /// Think exactly as the console does at this level: 1, 2 or 3
        #[arg(long, default_value = "3", value_parser = level_parser())]
        level: Level,
        /// Think as at this rung of the ladder instead, from 1 (level 1) to 10 (level 3)
        #[arg(long, conflicts_with_all = ["level", "time"], value_parser = rung_parser())]
        rung: Option<Rung>,
        /// Think for up to this many milliseconds instead
        #[arg(long, value_name = "MS", conflicts_with = "level", value_parser = value_parser!(u64).range(..=LONGEST_TIME))]
        time: Option<u64>,
        /// Another seed may choose another of several good moves
        #[arg(long, default_value_t = 0, value_name = "N")]
        seed: u32,
    },
    /// Print each move that is proved to throw away a forced win or allow one, with a better move
    Review {
        /// A record's file, or the moves themselves, such as h8h9j6
        game: String,
        #[command(flatten)]
        reading: Reading,
        /// Print the review as JSON
        #[arg(long)]
        json: bool,
    },
    /// List the console's puzzles
    Puzzles {
        /// Print them as JSON, with their solutions
        #[arg(long)]
        json: bool,
    },
    /// Play a match between two Gomocup engines
    Match(contest::Terms),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self.action {
            Action::Judge { games, reading } => reading.judge(&games),
            Action::Best { game, reading, level, rung, time, seed } => {
                let board = reading.board(&game)?;
                let deadline = time.map(|time| Instant::now() + Duration::from_millis(time));
                let rung = rung.unwrap_or(level.into());
                print_best(&board, deadline.map_or(Effort::Rung(rung), Effort::Until), seed)
            }
            Action::Review { game, reading, json } => review::print(&reading.board(&game)?, json),
            Action::Puzzles { json } => puzzles::print(json),
            Action::Match(terms) => terms.play(),
        }
    }
}

fn print_best(board: &Board, effort: Effort, seed: u32) -> Result<()> {
    let mut engine = Box::new(Engine::new());
    engine.start_at(board, effort.rung(), seed);
    let cell = effort.spend(&mut engine).with_context(|| {
        let ending = match board.outcome() {
            Outcome::Won(winner) => format!("{winner} has won"),
            _ => "the board is full".to_owned(),
        };
        format!("there is no move to make, since {ending}; give the game without its last move")
    })?;
    Ok(writeln!(Output::only(), "{}", CellName(cell))?)
}

fn parse_size(text: &str) -> Result<GridSize> {
    let size = text.parse().map(GridSize::square).or_else(|_| text.parse())?;
    Ok(Board::new(size, Rule::default())?.size())
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| {
        Rule::ALL
            .iter()
            .copied()
            .find(|rule| rule.name().eq_ignore_ascii_case(&name))
            .context("no such rule")
    })
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    |text: &str| text.parse().ok().and_then(Level::from_number).context("the levels are 1, 2 and 3")
}

fn rung_parser() -> impl TypedValueParser<Value = Rung> {
    |text: &str| text.parse().ok().and_then(Rung::new).context("the rungs are 1 to 10")
}
