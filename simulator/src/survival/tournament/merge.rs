//! `gridcade survival merge`: tournaments from several machines, as if one had played them all.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::{
    Report, Results,
    results::{Record, Tally},
};
use crate::files::{MEBIBYTE, read_text};

/// Room for every pair of the most species, many times over.
const LIMIT: u64 = 64 * MEBIBYTE;

#[derive(Args)]
pub struct MergeArguments {
    /// Files that hold what `tournament --json` printed, once or several times
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    report: Report,
}

impl MergeArguments {
    pub fn run(self) -> Result<()> {
        let mut sum: Option<Record> = None;
        for file in &self.files {
            add_parts(&mut sum, &read_text(file, LIMIT)?, file)?;
        }
        self.report.give(&Results(sum.context("there is nothing to merge")?))
    }
}

/// Adds each of the tournaments in the `text` of `file` to `sum`.
fn add_parts(sum: &mut Option<Record>, text: &str, file: &Path) -> Result<()> {
    let file = file.display();
    ensure!(!text.trim().is_empty(), "{file} is empty; did its tournament finish?");
    for part in serde_json::Deserializer::from_str(text).into_iter::<Record>() {
        let part =
            part.with_context(|| format!("{file} is not what `tournament --json` prints"))?;
        ensure!(part.is_sound(), "{file}: its figures do not add up; play it again");
        match sum {
            Some(sum) => sum.add(&part).with_context(|| file.to_string())?,
            None => *sum = Some(part),
        }
    }
    Ok(())
}

/// The table and the JSON of the tournaments in `text`.
#[cfg(fuzzing)]
pub fn show_merged(text: &str) -> Result<String> {
    let mut sum = None;
    add_parts(&mut sum, text, Path::new("text"))?;
    let results = Results(sum.context("there is nothing to merge")?);
    let _ = (results.ranking_chart(), results.sweep_chart());
    Ok(format!("{results}{}", results.to_json()))
}

impl Record {
    fn is_sound(&self) -> bool {
        let count = |&[first, last]: &[u64; 2]| Some(u128::from(last.checked_sub(first)?) + 1);
        let runs: Option<u128> = self.seeds.iter().map(count).sum();
        let is_sound = |heat: &Tally| {
            let ends =
                heat.species.iter().map(|share| share.wins).chain([heat.extinct, heat.undecided]);
            let is_known = |name| self.species.iter().any(|entrant| entrant.name == name);
            runs == Some(heat.runs.into())
                && runs == Some(ends.map(u128::from).sum())
                && heat
                    .species
                    .iter()
                    .all(|share| share.runs == heat.runs && is_known(share.name.as_str()))
        };
        !self.heats.is_empty() && !self.species.is_empty() && self.heats.iter().all(is_sound)
    }

    fn add(&mut self, other: &Self) -> Result<()> {
        let worlds = |record: &Self| -> Vec<(String, Vec<u32>)> {
            let counts = |heat: &Tally| heat.species.iter().map(|share| share.count).collect();
            record.heats.iter().map(|heat| (heat.size.clone(), counts(heat))).collect()
        };
        for (is_same, what) in [
            (self.species == other.species, "species or bodies"),
            (self.rules == other.rules, "rules"),
            (self.round_limit == other.round_limit, "--rounds"),
            (self.design == other.design && worlds(self) == worlds(other), "sizes or counts"),
        ] {
            ensure!(
                is_same,
                "it was played with other {what} than the first; only --seed and --runs may differ"
            );
        }

        let mut ranges = [&self.seeds[..], &other.seeds].concat();
        ranges.sort_unstable();
        self.seeds.clear();
        for [first, last] in ranges {
            match self.seeds.last_mut() {
                Some([_, end]) if first <= *end => {
                    bail!("seed {first} was played twice; give each part its own --seed")
                }
                Some([_, end]) if first - 1 == *end => *end = last,
                _ => self.seeds.push([first, last]),
            }
        }
        self.heats.iter_mut().zip(&other.heats).for_each(|(sum, more)| sum.add(more));
        Ok(())
    }
}
