//! `gridcade survival run`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::Args;
use gridcade_core::games::survival::{Death, Outcome, TurnReport, View};
use serde_json::{Map, Value, json};

use super::{
    arena::{Arena, Setup, new_arena, populations},
    lineup::WorldArguments,
    plot::{self, PlotFile, Timeline},
    spreadsheet,
    terminal_game::verdict,
};
use crate::{
    output::Output,
    terminal::{padded, widest},
};

#[derive(Args)]
pub struct Arguments {
    /// The same seed always gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print every turn, as JSON lines
    #[arg(long, group = "format")]
    trace: bool,
    /// Print the end as JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Print a row of populations for each round
    #[arg(long, group = "format")]
    csv: bool,
    /// Draw the populations by round, in a .png or .svg file
    #[arg(long, value_name = "FILE")]
    plot: Option<PlotFile>,
    #[command(flatten)]
    world: WorldArguments,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        self.plot.iter().try_for_each(PlotFile::check)?;
        let lineup = self.world.lineup()?;
        let species = lineup.species();
        let names: Vec<&str> = species.iter().map(|species| species.species_name()).collect();
        let setup = Setup::new(self.world.size, lineup.counts(self.world.each))?;
        let mut arena = new_arena(&species, self.world.rules())?;
        setup.start(&mut arena, self.seed)?;

        let out = &mut BufWriter::new(Output::new(self.plot.is_some()));
        if self.trace {
            writeln!(out, "{}", start_event(&arena.view()))?;
        } else if self.csv {
            spreadsheet::write_headings(out, &["round"], &names)?;
        }
        let mut timeline = Timeline::default();
        loop {
            let (round, counts) = (arena.round(), populations(&arena));
            if self.csv {
                spreadsheet::write_row(out, [round].iter().chain(&counts).map(u32::to_string))?;
            }
            timeline.record(round, counts);
            if arena.outcome() != Outcome::Undecided || round >= self.world.rounds {
                break;
            }
            self.play_round(&mut arena, out)?;
        }

        if self.trace || self.json {
            writeln!(out, "{}", end_event(&arena, &names))?;
        } else if !self.csv {
            writeln!(out, "{}", verdict(&arena.view(), arena.outcome(), arena.round()))?;
            for (name, count) in names.iter().zip(populations(&arena)) {
                writeln!(out, "{} {count:>5}", padded(name, widest(names.iter().copied())))?;
            }
        }
        if let Some(file) = &self.plot {
            let title = format!("Survival on {}, seed {}", setup.size, self.seed);
            let colours = lineup.programs().map(|program| program?.colour());
            file.write(&timeline.chart(title, plot::pens(names.iter().copied().zip(colours))))?;
        }
        Ok(out.flush()?)
    }

    fn play_round(&self, arena: &mut Arena<'_>, out: &mut impl Write) -> io::Result<()> {
        arena.begin_round();
        if self.trace {
            writeln!(out, "{}", json!({"event": "round", "round": arena.round()}))?;
        }
        while let Some(report) = arena.next_turn() {
            if self.trace {
                writeln!(out, "{}", turn_event(report))?;
            }
        }
        Ok(())
    }
}

fn start_event(world: &View<'_>) -> Value {
    let creatures = world.creatures().map(|(cell, id, creature)| {
        let species = world.species(id).map(|species| species.species_name());
        json!({"species": species, "x": cell.x, "y": cell.y, "heading": creature.heading().letter()})
    });
    let (size, creatures) = (world.size(), creatures.collect::<Value>());
    json!({"event": "start", "width": size.width, "height": size.height, "creatures": creatures})
}

fn turn_event(turn: TurnReport) -> Value {
    let hatch = (turn.hatchling)
        .map(|(cell, heading)| json!({"x": cell.x, "y": cell.y, "heading": heading.letter()}));
    json!({
        "event": "turn",
        "x": turn.cell.x,
        "y": turn.cell.y,
        "hatch": hatch,
        "lay": turn.laid,
        "action": turn.action.word(),
        "death": turn.death.map(Death::word),
    })
}

fn end_event(arena: &Arena<'_>, names: &[&str]) -> Value {
    let winner = match arena.outcome() {
        Outcome::Winner(species) => Some(names[species.index()]),
        _ => None,
    };
    let counts: Map<String, Value> = names
        .iter()
        .zip(populations(arena))
        .map(|(&name, count)| (name.into(), count.into()))
        .collect();
    json!({"event": "end", "round": arena.round(), "winner": winner, "counts": counts})
}
