//! What each rung of the ladder sees, and what it overlooks.

use super::{greedy::Attention, lines::scramble, search::Style, vcf::LONGEST_VCF};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The most calls of `Engine::think` that a move takes. The console makes one in each frame.
    pub slices: u32,
    /// How deep it searches. At 0 it plays the greedy move.
    pub plies: i32,
    /// The most fours in a VCF that it can see.
    pub vcf_length: u8,
    /// How far its estimates may be off, or without a search its move-ordering scores.
    pub noise: u16,
    /// On how many moves in a hundred it looks only at its own rows.
    pub lapses: u8,
}

const fn skill(slices: u32, plies: i32, vcf_length: u8, noise: u16, lapses: u8) -> Skill {
    Skill { slices, plies, vcf_length, noise, lapses }
}

/// docs/caro-engine.md has each rung's score against the one below.
pub const LADDER: [Skill; 10] = [
    skill(12, 0, 0, 700, 20),
    skill(12, 0, 0, 320, 3),
    skill(30, 1, 1, 430, 10),
    skill(30, 1, 1, 220, 3),
    skill(30, 2, 1, 300, 0),
    skill(30, 2, 3, 220, 0),
    skill(30, 3, 4, 200, 0),
    skill(30, 4, 6, 135, 0),
    skill(16, 40, LONGEST_VCF, 80, 0),
    skill(173, 40, LONGEST_VCF, 4, 0),
];

impl Skill {
    pub const fn searches(self) -> bool {
        self.plies > 0
    }

    pub fn style(self) -> Style {
        let vcf_length = self.vcf_length.min(Style::STRONGEST.vcf_length);
        Style { noise: self.noise.into(), vcf_length, ..Style::STRONGEST }
    }

    pub fn greedy_noise(self) -> u32 {
        if self.searches() { 0 } else { self.noise.into() }
    }

    pub fn attention(self, salt: u32) -> Attention {
        let has_lapsed = scramble(salt) % 100 < self.lapses.into();
        if has_lapsed { Attention::OwnRows } else { Attention::BothSides }
    }
}
