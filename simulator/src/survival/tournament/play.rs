//! Playing every run, in parallel, with the results in order and in bounded memory.

use std::{
    io,
    num::NonZeroUsize,
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
    thread,
};

use anyhow::{Result, anyhow};
use gridcade_core::games::survival::{Outcome, Rules, SetupError, Species};
use rayon::prelude::*;

use super::{
    Results,
    heats::{Design, Heat},
};
use crate::{
    survival::arena::{Arena, new_arena, populations},
    terminal,
};

/// Enough runs at a time that waiting for the last of them hardly counts.
const RUNS_FOR_EACH_THREAD: usize = 512;
/// More threads than this gain nothing on any machine, and each has a world of its own.
const MOST_THREADS: usize = 256;

pub struct Schedule<'a> {
    pub species: &'a [&'a dyn Species],
    pub design: Design,
    pub heats: &'a [Heat],
    pub seeds: RangeInclusive<u64>,
    pub rules: Rules,
    pub round_limit: u32,
    pub jobs: Option<NonZeroUsize>,
}

/// How one run ended.
pub struct Finish {
    pub heat: usize,
    pub seed: u64,
    pub rounds: u32,
    pub outcome: Outcome,
    pub populations: Vec<u32>,
}

impl Schedule<'_> {
    /// Plays every heat with every seed. `on_finish` sees the runs in that order.
    pub fn play(&self, mut on_finish: impl FnMut(&Finish) -> io::Result<()>) -> Result<Results> {
        let threads = self.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let threads = threads.min(MOST_THREADS);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| {
            anyhow!("cannot start {threads} threads: {error}; use fewer --jobs")
        })?;
        let arena = |_| new_arena(self.species, self.rules).map(Mutex::new);
        let arenas = (0..threads).map(arena).collect::<Result<Vec<_>>>()?;

        let runs = (self.seeds.end() - self.seeds.start()).saturating_add(1);
        let progress = terminal::progress_bar(runs.saturating_mul(self.heats.len() as u64));
        let play = |&(heat, seed): &(usize, u64)| {
            let own = &arenas[rayon::current_thread_index().unwrap_or(0)];
            let finish =
                self.play_one(&mut own.lock().unwrap_or_else(PoisonError::into_inner), heat, seed);
            progress.inc(1);
            finish
        };

        let mut results = Results::empty(self);
        let mut to_play =
            (0..self.heats.len()).flat_map(|heat| self.seeds.clone().map(move |seed| (heat, seed)));
        loop {
            let batch: Vec<_> = to_play.by_ref().take(threads * RUNS_FOR_EACH_THREAD).collect();
            if batch.is_empty() {
                progress.finish_and_clear();
                return Ok(results);
            }
            let finishes: Result<Vec<Finish>, _> =
                pool.install(|| batch.par_iter().with_max_len(1).map(play).collect());
            for finish in &finishes? {
                results.count(&self.heats[finish.heat], finish);
                on_finish(finish)?;
            }
        }
    }

    fn play_one(
        &self,
        arena: &mut Arena<'_>,
        heat: usize,
        seed: u64,
    ) -> Result<Finish, SetupError> {
        self.heats[heat].setup.start(arena, seed)?;
        let outcome = arena.play(self.round_limit);
        Ok(Finish { heat, seed, rounds: arena.round(), outcome, populations: populations(arena) })
    }
}
