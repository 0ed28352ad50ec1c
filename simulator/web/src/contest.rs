//! A class contest. Each web worker makes the same one: most play its jobs, and one adds them up.

use anyhow::Context;
use gridcade_lab::{
    Arena, Class, SpeciesFile,
    contest::{self, ContestSpec, Played, Scores},
};
use wasm_bindgen::prelude::*;

use crate::{
    js::{self, Result, from_js, to_js},
    world::{SpeciesSource, WorldSource},
};

/// A file that was handed in. Of one past the limit, a byte more than the limit is enough.
#[wasm_bindgen(js_name = speciesFile, unchecked_return_type = "SpeciesFile")]
pub fn species_file(path: String, bytes: &[u8], language: &str) -> JsValue {
    to_js(&SpeciesFile::from_bytes(path, bytes, js::language(language)))
}

/// What `gridcade survival contest` plays.
#[wasm_bindgen]
pub struct Contest {
    contest: contest::Contest<'static>,
    arena: Arena<'static>,
    scores: Scores,
}

#[wasm_bindgen]
impl Contest {
    /// Files that cannot be read are skipped. If too few are left, the error lists them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SpeciesFile[]")] files: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ContestSpec")] spec: JsValue,
    ) -> Result<Self> {
        let spec: ContestSpec = from_js(&spec)?;
        let class = Class::read(from_js(&files)?, &spec.world, spec.language.into());
        let skipped: String =
            class.skipped.iter().map(|each| format!("\n{}: {}", each.file, each.error)).collect();
        let contest = contest::Contest::new(class, &[], &spec)
            .map_err(|error| format!("{error:#}{skipped}"))?;
        Ok(Self { arena: contest.tournament().arena(), scores: contest.no_scores(), contest })
    }

    /// How many jobs it has.
    pub fn jobs(&self) -> f64 {
        self.contest.tournament().job_count() as f64
    }

    /// Plays the jobs from `first` up to `end`, and gives what [`Self::add`] takes.
    pub fn play(&mut self, first: f64, end: f64) -> Result<Vec<u8>> {
        let Self { contest, arena, .. } = self;
        let jobs = (first as u64..end as u64).map_while(|index| contest.tournament().job(index));
        let played = jobs.map(|job| contest.play(&job, arena));
        Ok(postcard::to_extend(&played.collect::<anyhow::Result<Vec<_>>>()?, Vec::new())?)
    }

    /// Counts jobs that a worker has played. The order does not matter.
    pub fn add(&mut self, played: &[u8]) -> Result<()> {
        let played: Vec<Played> = postcard::from_bytes(played)?;
        played.iter().for_each(|job| self.scores.add(job));
        Ok(())
    }

    /// What `--json` prints.
    pub fn json(&self) -> String {
        self.contest.standings(&self.scores).to_json().to_string()
    }

    /// The text of index.html.
    pub fn html(&self) -> String {
        self.contest.standings(&self.scores).html()
    }

    /// The text of ranking.csv.
    pub fn csv(&self) -> Result<String> {
        Ok(self.contest.standings(&self.scores).csv()?)
    }

    /// The sample game of the species with those names. It holds no other species' files.
    #[wasm_bindgen(unchecked_return_type = "WorldSource")]
    pub fn sample(&self, one: &str, other: &str) -> Result<JsValue> {
        let standings = self.contest.standings(&self.scores);
        let replay = standings.replay(one, other).context("those two have not played")?;
        let entries = [one, other].into_iter().filter_map(|name| self.contest.class().entry(name));
        let species = entries.map(|entry| SpeciesSource {
            file: entry.file.clone(),
            text: entry.text.clone(),
            name: Some(entry.program.name.to_string()),
        });
        let (species, seed) = (species.collect(), replay.seed.to_string());
        Ok(to_js(&WorldSource { species, world: replay.world, seed }))
    }
}
