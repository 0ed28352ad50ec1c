//! `gridcade survival tournament`: many runs, on all cores.

mod heats;
mod merge;
mod play;
mod results;
mod table;

use std::{
    io::{BufWriter, Write},
    num::NonZeroUsize,
    ops::Range,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridcade_core::games::survival::{MAX_SPECIES, Outcome, ROUND_LIMIT, Rules, Species};

#[cfg(fuzzing)]
pub use self::merge::show_merged;
use self::{
    heats::{Design, Heat, Sweep},
    play::{Finish, Schedule},
};
pub use self::{merge::MergeArguments, results::Results};
use super::{
    arena::Setup,
    lineup::{Lineup, WorldArguments},
    plot::PlotFile,
    spreadsheet::{self, as_text},
};
use crate::{output::Output, terminal};

/// Plays a world of `each` creatures of each species once for each seed, on all cores, with the
/// command line's defaults for all else.
///
/// ```
/// use gridcade_core::games::survival::{Falcon, Lion};
///
/// let results = gridcade::survival::tournament(&[&Falcon, &Lion], 10, 0..20)?;
/// assert!(results.wins("Falcon") > results.wins("Lion"));
/// println!("{results}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tournament(species: &[&dyn Species], each: u32, seeds: Range<u64>) -> Result<Results> {
    ensure!(!seeds.is_empty(), "a tournament needs at least one seed");
    ensure!(species.len() <= MAX_SPECIES, "a world has room for {MAX_SPECIES} species");
    let heats = [Heat::of_all(String::new(), Setup::new(None, vec![each; species.len()])?)];
    let schedule = Schedule {
        species,
        design: Design::Single,
        heats: &heats,
        seeds: seeds.start..=seeds.end - 1,
        rules: Rules::Survival,
        round_limit: ROUND_LIMIT,
        jobs: None,
    };
    schedule.play(|_| Ok(()))
}

#[derive(Args)]
pub struct Arguments {
    /// The first run's seed; the next has the next
    #[arg(long, value_name = "FIRST", default_value_t = 0)]
    seed: u64,
    /// How many runs, for each pair or each value of a sweep
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Play every pair of species head to head
    #[arg(long, conflicts_with = "sweep")]
    pairs: bool,
    /// Repeat for several sizes or counts: size=10,20,30x15 or each=5..40:5 or Lion=10,50
    #[arg(long, value_name = "WHAT=VALUES")]
    sweep: Option<Sweep>,
    /// Print a row for each run
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    report: Report,
    #[command(flatten)]
    world: WorldArguments,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        self.report.plot.iter().try_for_each(PlotFile::check)?;
        let lineup = self.world.lineup()?;
        warn_of_unequal_bodies(&lineup);
        let species = lineup.species();
        let (design, heats) = heats::plan(&self.world, &lineup, self.pairs, self.sweep.as_ref())?;
        let last = self.seed.checked_add(u64::from(self.runs) - 1);
        let schedule = Schedule {
            species: &species,
            design,
            heats: &heats,
            seeds: self.seed..=last.context("the seeds run past 2^64; use a smaller --seed")?,
            rules: self.world.rules(),
            round_limit: self.world.rounds,
            jobs: self.jobs,
        };

        let mut results = if self.csv {
            play_to_csv(&schedule, self.report.output())?
        } else {
            schedule.play(|_| Ok(()))?
        };
        results.note_programs(lineup.programs());
        if self.csv { self.report.draw(&results) } else { self.report.give(&results) }
    }
}

/// The ways to show a tournament's results.
#[derive(Args)]
struct Report {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Draw the results, in a .png or .svg file
    #[arg(long, value_name = "FILE")]
    plot: Option<PlotFile>,
}

impl Report {
    fn output(&self) -> Output {
        Output::new(self.plot.is_some())
    }

    fn give(&self, results: &Results) -> Result<()> {
        match self.json {
            true => writeln!(self.output(), "{}", results.to_json())?,
            false => write!(self.output(), "{results}")?,
        }
        self.draw(results)
    }

    fn draw(&self, results: &Results) -> Result<()> {
        match (&self.plot, results.sweep_chart()) {
            (None, _) => Ok(()),
            (Some(file), Some(lines)) => file.write(&lines),
            (Some(file), None) => file.write(&results.ranking_chart()),
        }
    }
}

fn warn_of_unequal_bodies(lineup: &Lineup) {
    let bodies: Vec<_> = lineup.programs().flatten().map(|program| program.body).collect();
    if bodies.iter().any(|&body| body != bodies[0]) {
        terminal::warn(
            "the programs' bodies differ in season or hunger, which can count for more than \
             their moves; for a fair contest, give them all one with --body 4,6",
        );
    }
}

fn play_to_csv(schedule: &Schedule<'_>, output: Output) -> Result<Results> {
    let names: Vec<&str> = schedule.species.iter().map(|species| species.species_name()).collect();
    let heat_heading = match schedule.design {
        Design::Single => None,
        Design::Pairs => Some("pair"),
        Design::Sweep(_) => Some("sweep"),
    };
    let headings: Vec<&str> =
        heat_heading.into_iter().chain(["seed", "rounds", "result", "winner"]).collect();
    let out = &mut BufWriter::new(output);
    spreadsheet::write_headings(out, &headings, &names)?;
    let results = schedule.play(|Finish { heat, seed, rounds, outcome, populations }| {
        let heat = &schedule.heats[*heat];
        let (result, winner) = match outcome {
            Outcome::Winner(species) => ("win", names[species.index()]),
            Outcome::Extinct => ("extinct", ""),
            _ => ("undecided", ""),
        };
        let facts = [seed.to_string(), rounds.to_string(), result.into(), as_text(winner)];
        let counts = populations.iter().enumerate().map(|(species, count)| {
            if heat.entrants.contains(&species) { count.to_string() } else { String::new() }
        });
        let label = heat_heading.map(|_| as_text(&heat.label));
        spreadsheet::write_row(out, label.into_iter().chain(facts).chain(counts))
    })?;
    out.flush()?;
    Ok(results)
}
