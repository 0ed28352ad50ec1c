//! The worlds that a tournament plays: one, one for each pair, or one for each value of a sweep.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    survival::{
        arena::Setup,
        lineup::{Lineup, WorldArguments, parse_size},
    },
    terminal::quoted,
};

const MOST_SWEEP_VALUES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Design {
    Single,
    Pairs,
    /// Over `size`, `each`, or the count of the species with this name.
    Sweep(String),
}

/// One world, to be played with every seed.
pub struct Heat {
    /// The pair, or the sweep's value.
    pub label: String,
    pub setup: Setup,
    /// The places of the species that take part.
    pub entrants: Vec<usize>,
}

impl Heat {
    pub fn of_all(label: String, setup: Setup) -> Self {
        Self { label, entrants: (0..setup.counts.len()).collect(), setup }
    }
}

#[derive(Clone)]
pub struct Sweep {
    over: String,
    values: Vec<String>,
}

impl FromStr for Sweep {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (over, list) = (text.rsplit_once('='))
            .context("a sweep is such as size=10,20,30 or each=5..40:5 or Lion=10,50")?;
        let mut values = Vec::new();
        for item in list.split(',').map(str::trim) {
            match item.split_once("..") {
                None => values.push(item.to_owned()),
                Some((first, rest)) => {
                    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
                    let (first, last, step) = (number(first)?, number(last)?, number(step)?);
                    ensure!(first <= last && step > 0, "a range goes up, such as 5..40:5");
                    let range = (first..=last).step_by(step as usize).take(MOST_SWEEP_VALUES + 1);
                    values.extend(range.map(|value| value.to_string()));
                }
            }
        }
        ensure!(
            values.len() <= MOST_SWEEP_VALUES,
            "a sweep has at most {MOST_SWEEP_VALUES} values"
        );
        Ok(Self { over: over.trim().into(), values })
    }
}

fn number(text: &str) -> Result<u32> {
    text.trim().parse().map_err(|_| anyhow!("{} is not a whole number", quoted(text)))
}

pub fn plan(
    world: &WorldArguments,
    lineup: &Lineup,
    in_pairs: bool,
    sweep: Option<&Sweep>,
) -> Result<(Design, Vec<Heat>)> {
    match sweep {
        Some(sweep) => sweep.heats(world, lineup),
        None if in_pairs => Ok((Design::Pairs, pairs(world, lineup)?)),
        None => {
            let setup = Setup::new(world.size, lineup.counts(world.each))?;
            Ok((Design::Single, vec![Heat::of_all(String::new(), setup)]))
        }
    }
}

/// A species with no creatures draws no lots, so each pair plays just what `--only A,B` would.
fn pairs(world: &WorldArguments, lineup: &Lineup) -> Result<Vec<Heat>> {
    let (species, counts) = (lineup.species(), lineup.counts(world.each));
    let present: Vec<usize> = (0..species.len()).filter(|&place| counts[place] > 0).collect();
    ensure!(present.len() >= 2, "--pairs needs at least two species; add some with --species");
    let mut heats = Vec::new();
    for (index, &one) in present.iter().enumerate() {
        for &other in &present[index + 1..] {
            let mut two = vec![0; species.len()];
            (two[one], two[other]) = (counts[one], counts[other]);
            let label =
                format!("{} v {}", species[one].species_name(), species[other].species_name());
            heats.push(Heat {
                label,
                setup: Setup::new(world.size, two)?,
                entrants: vec![one, other],
            });
        }
    }
    Ok(heats)
}

impl Sweep {
    fn heats(&self, world: &WorldArguments, lineup: &Lineup) -> Result<(Design, Vec<Heat>)> {
        let keyword = self.over.to_lowercase();
        let species = match keyword.as_str() {
            "size" | "each" => None,
            _ => Some(lineup.find("--sweep takes `size`, `each` or a species", &self.over)?),
        };
        let heat = |value: &String| -> Result<Heat> {
            let (mut size, mut counts) = (world.size, lineup.counts(world.each));
            match species {
                Some(place) => counts[place] = number(value)?,
                None if keyword == "each" => counts = lineup.counts(number(value)?),

                None => size = Some(parse_size(value)?),
            }
            let setup = Setup::new(size, counts)?;
            let label = if keyword == "size" { setup.size.to_string() } else { value.clone() };
            Ok(Heat::of_all(label, setup))
        };
        let named = |value| heat(value).with_context(|| format!("--sweep {}={value}", self.over));
        let heats = self.values.iter().map(named).collect::<Result<_>>()?;
        let over =
            species.map_or(keyword.clone(), |place| lineup.species()[place].species_name().into());
        Ok((Design::Sweep(over), heats))
    }
}
