//! `gridcade caro match`: two engines play each opening from both sides.

mod folder;
mod game;
mod openings;
mod sprt;
mod tally;
mod workers;

use std::{io::Write, ops::ControlFlow, path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use clap::{Args, builder::ArgPredicate, value_parser};
use gridcade_core::{
    games::caro::{Board, Rule, Stone},
    geometry::GridSize,
};
use gridcade_formats::{caro::write_psq, counted, printable};
use indicatif::ProgressBar;

use self::{
    folder::Folder,
    game::{Game, TimeControl},
    openings::Openings,
    sprt::{EloBounds, Sprt},
    tally::Tally,
};
use super::{LONGEST_TIME, gomocup::Launch, interrupt::Interrupt};
use crate::{
    output::Output,
    terminal::{self, warn},
};

#[derive(Args)]
pub(super) struct Terms {
    /// An engine's program; in quotes with its arguments, as in "pbrain-gridcade --level 2"
    #[arg(value_name = "ENGINE", value_parser = Launch::parse)]
    first: Launch,
    /// Its opponent
    #[arg(value_name = "ENGINE", value_parser = Launch::parse)]
    second: Launch,
    /// How many games; each opening is played from both sides. With --sprt it is the most, and 20000 by default.
    #[arg(long, value_name = "N", default_value_t = 20, default_value_if("sprt", ArgPredicate::IsPresent, "20000"), value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many games to play at once. An engine that thinks by the clock needs a core for each.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Stop once it is clear which of two Elo leads the first engine has, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = EloBounds::parse)]
    sprt: Option<EloBounds>,
    /// The chance that --sprt accepts ELO1 when the lead is ELO0
    #[arg(long, value_name = "P", default_value_t = 0.05, requires = "sprt", value_parser = sprt::parse_error_rate)]
    alpha: f64,
    /// The chance that --sprt accepts ELO0 when the lead is ELO1
    #[arg(long, value_name = "P", default_value_t = 0.05, requires = "sprt", value_parser = sprt::parse_error_rate)]
    beta: f64,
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
    /// Plays the match and prints its result. If it ends early, the result so far is printed.
    pub(super) fn play(self) -> Result<()> {
        let names = [&self.first, &self.second].map(|engine| printable(engine.name()));
        let mut tally =
            Tally::new(self.sprt.map(|elo| Sprt { elo, alpha: self.alpha, beta: self.beta }));
        let bar = terminal::progress_bar(self.games.into());
        let ending = self.play_games(&names, &mut tally, &bar);
        bar.finish_and_clear();
        if tally.games() > 0 {
            let report =
                if self.json { tally.to_json(&names).to_string() } else { tally.report(&names) };
            writeln!(Output::beside_other_work(), "{report}")?;
        }
        ending
    }

    fn play_games(&self, names: &[String; 2], tally: &mut Tally, bar: &ProgressBar) -> Result<()> {
        let interrupt = Interrupt::catch();
        let mut records = self.records.as_deref().map(Folder::open).transpose()?;
        let engines = [&self.first, &self.second];
        let control = TimeControl {
            turn: Duration::from_millis(self.time),
            grace: Duration::from_millis(self.grace),
        };
        let play = |(first_plays, opening)| {
            let players = seats(first_plays).map(|seat| engines[seat]);
            let game = game::play(players, opening, control, &interrupt)?;
            // An interrupted game ends like a forfeit, but is nobody's fault.
            let counts = game.forfeit.is_none() || !interrupt.has_come();
            Ok(counts.then_some((first_plays, game)))
        };
        let take = |played: Result<Option<(Stone, Game)>>| {
            let Some((first_plays, game)) = played? else { return Ok(ControlFlow::Break(())) };
            let names = seats(first_plays).map(|seat| names[seat].as_str());
            tally.add(&game, first_plays);
            if let Some((side, cause)) = &game.forfeit {
                let (number, name) = (tally.games(), names[*side as usize]);
                bar.suspend(|| {
                    warn(format_args!("game {number}: {name} loses as {side}: {cause}"))
                });
            }
            if let Some(records) = &mut records {
                records.add(&write_psq(&game.board, &game.times, names, game.winner()))?;
            }
            bar.set_message(tally.in_brief());
            bar.inc(1);
            Ok(if tally.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        workers::in_order(self.jobs, &interrupt, self.schedule()?, play, take)?;
        ensure!(
            tally.games() == self.games || tally.is_decided(),
            "the match was interrupted after {} of {}",
            tally.games(),
            counted(self.games, "game")
        );
        Ok(())
    }

    /// For each game, the first engine's side and the opening.
    fn schedule(&self) -> Result<impl Iterator<Item = (Stone, Board)>> {
        let mut opening = Board::new(self.size, self.rule)?;
        let mut openings = Openings::new(self.seed);
        Ok((0..self.games).map(move |index| {
            let first_plays = if index % 2 == 0 { Stone::X } else { Stone::O };
            if first_plays == Stone::X {
                openings.set_up_next(&mut opening);
            }
            (first_plays, opening.clone())
        }))
    }
}

/// Which engine plays X, and which O.
fn seats(first_plays: Stone) -> [usize; 2] {
    [first_plays as usize, first_plays.other() as usize]
}
