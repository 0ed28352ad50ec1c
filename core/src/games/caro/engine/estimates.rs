//! A cache of estimates. Different orders of the same moves often meet at a leaf, and finding its
//! estimate here saves placing the stone.

use super::{
    score::Score,
    work::{Meter, Task},
};

const ENTRIES: usize = 1024;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub score: Score,
    /// Whether a search for the mover's VCF has failed here.
    pub has_no_vcf: bool,
}

/// The top 17 bits of the hash, a bit for `has_no_vcf`, and the score in 14.
#[derive(Clone)]
pub struct Estimates([u32; ENTRIES]);

impl Estimates {
    pub const fn new() -> Self {
        Self([0; _])
    }

    pub fn clear(&mut self, meter: &mut Meter) {
        self.0.fill(0);
        meter.add(Task::ClearEntry, ENTRIES / 2);
    }

    #[inline]
    pub fn get(&self, hash: u32) -> Option<Estimate> {
        let entry = self.0[hash as usize % ENTRIES];
        ((entry ^ hash) >> 15 == 0 && entry != 0).then_some(Estimate {
            score: (entry << 18) as i32 >> 18,
            has_no_vcf: entry >> 14 & 1 != 0,
        })
    }

    #[inline]
    pub fn put(&mut self, hash: u32, estimate: Estimate) {
        self.0[hash as usize % ENTRIES] = hash >> 15 << 15
            | u32::from(estimate.has_no_vcf) << 14
            | estimate.score as u32 & 0x3fff;
    }
}
