//! `gridcade caro match`: two engines, one game at a time, so that each has a core to think on.

mod game;
mod openings;
mod tally;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use gridcade_core::{
    games::caro::{Board, Rule, Stone},
    geometry::GridSize,
};

use self::{game::TimeControl, openings::Openings, tally::Tally};
use super::{LONGEST_TIME, gomocup::Launch, record::psq};
use crate::{
    files::write_whole,
    output::Output,
    terminal::{self, printable},
};

#[derive(Args)]
pub(super) struct Terms {
    /// An engine's program; in quotes with its arguments, as in "pbrain-gridcade --level 2"
    #[arg(value_name = "ENGINE", value_parser = Launch::parse)]
    first: Launch,
    /// Its opponent
    #[arg(value_name = "ENGINE", value_parser = Launch::parse)]
    second: Launch,
    /// How many games; each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The milliseconds that an engine is given for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(..=LONGEST_TIME))]
    time: u64,
    /// An engine that runs this many milliseconds over its time has hung, and loses the game
    #[arg(long, value_name = "MS", default_value_t = 2000, value_parser = value_parser!(u64).range(..=LONGEST_TIME))]
    grace: u64,
    /// The board, from 5x5 to 20x20
    #[arg(long, value_name = "WxH", default_value = "15x15", value_parser = super::parse_size)]
    size: GridSize,
    /// Which rows win
    #[arg(long, default_value = "exact", ignore_case = true, value_parser = super::rule_parser())]
    rule: Rule,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A folder to write each game to, as a .psq file
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Terms {
    pub(super) fn play(self) -> Result<()> {
        let mut records = self.records.as_deref().map(Records::in_folder).transpose()?;
        let engines = [&self.first, &self.second];
        let names = engines.map(|engine| printable(engine.name()));
        let control = TimeControl {
            turn: Duration::from_millis(self.time),
            grace: Duration::from_millis(self.grace),
        };
        let mut opening = Board::new(self.size, self.rule)?;
        let mut openings = Openings::new(self.seed);
        let mut tally = Tally::default();
        let bar = terminal::progress_bar(self.games.into());
        for index in 0..self.games {
            let first_plays = if index % 2 == 0 { Stone::X } else { Stone::O };
            if first_plays == Stone::X {
                openings.set_up_next(&mut opening);
            }
            // Which engine plays X, and which O.
            let seats = [first_plays as usize, first_plays.other() as usize];
            let game = game::play(seats.map(|seat| engines[seat]), opening.clone(), control)?;
            if let Some((side, cause)) = &game.forfeit {
                let name = &names[seats[*side as usize]];
                bar.suspend(|| {
                    terminal::warn(format_args!(
                        "game {}: {name} loses as {side}: {cause}",
                        index + 1
                    ))
                });
            }
            if let Some(records) = &mut records {
                records.add(&psq::write(
                    &game.board,
                    &game.times,
                    seats.map(|seat| names[seat].as_str()),
                    game.winner(),
                ))?;
            }
            tally.add(&game, first_plays);
            bar.set_message(tally.in_brief());
            bar.inc(1);
        }
        bar.finish_and_clear();
        let report =
            if self.json { tally.to_json(&names).to_string() } else { tally.report(&names) };
        Ok(writeln!(Output::only(), "{report}")?)
    }
}

/// A folder of numbered games. Those of an earlier match are kept.
struct Records {
    folder: PathBuf,
    last_number: u32,
}

impl Records {
    fn in_folder(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        Ok(Self { folder: folder.into(), last_number: 0 })
    }

    fn add(&mut self, record: &str) -> Result<()> {
        loop {
            self.last_number += 1;
            let path = self.folder.join(format!("game-{:04}.psq", self.last_number));
            if !path.exists() {
                return write_whole(&path, record.as_bytes());
            }
        }
    }
}
