//! How selective the search is. Depths are in sixteenths of a ply, the rest in 256ths of log-odds.

use crate::games::caro::engine::score::Score;

/// One move's worth of depth.
pub const PLY: i32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// If not, the search is plain alpha-beta over every free cell, and the rest is unused.
    pub selective: bool,
    /// Estimates are off by up to this much, so that games vary with the seed.
    pub noise: i32,
    /// The most fours in a VCF.
    pub vcf_length: u8,
    /// The most fours to play in looking for a VCF at a leaf; each ply above allows as many more.
    pub leaf_fours: u32,
    /// The depth that a move uses up when it answers a threat, rather than a whole ply.
    pub answer_depth: i32,
    /// How many moves a calm node tries: a base, and quarters of a move for each ply of depth.
    pub width: (i32, i32),
    /// Reverse futility pruning: a node whose estimate is this far above beta is not searched.
    /// A margin in two parts is a base, and an amount for each ply of depth.
    pub safe_lead: (Score, Score),
    /// How much further it must be if it faces an open three.
    pub threatened_lead: Score,
    /// Razoring: nor is a node whose estimate is this far below alpha.
    pub hopeless_lag: (Score, Score),
    /// A move is skipped if its move-ordering score is this far below the best one's.
    pub order_gap: (i32, i32),
    /// Futility pruning: that gap narrows by so many sixteenths of the estimate's lag behind alpha.
    pub lag_gap: i32,
    /// From this depth up, a node takes a closer look at its moves, and at so many more.
    pub closer_depth: i32,
    pub closer_extra: i32,
    /// Late move reductions: how fast the depth falls for later moves, and for lower
    /// move-ordering scores.
    pub lateness_reduction: i32,
    pub order_reduction: i32,
    /// The depth that a node gives up if the table has no move for it.
    pub unhinted_reduction: i32,
    /// What each point of the history heuristic adds to a move-ordering score.
    pub history_weight: i32,
    /// The points of history that the killer move gets: the last best move at the same ply.
    pub killer_bonus: i8,
}

impl Style {
    pub const PLAIN: Self = Self {
        selective: false,
        noise: 0,
        vcf_length: 0,
        leaf_fours: 0,
        answer_depth: 0,
        width: (0, 0),
        safe_lead: (0, 0),
        threatened_lead: 0,
        hopeless_lag: (0, 0),
        order_gap: (0, 0),
        lag_gap: 0,
        closer_depth: 0,
        closer_extra: 0,
        lateness_reduction: 0,
        order_reduction: 0,
        unhinted_reduction: 0,
        history_weight: 0,
        killer_bonus: 0,
    };

    /// Each rung adds its own noise, in `skill.rs`.
    pub const STRONGEST: Self = Self {
        selective: true,
        noise: 0,
        vcf_length: 16,
        leaf_fours: 12,
        answer_depth: 8,
        width: (5, 8),
        safe_lead: (35, 115),
        threatened_lead: 106,
        hopeless_lag: (164, 269),
        order_gap: (575, 139),
        lag_gap: 7,
        closer_depth: 32,
        closer_extra: 4,
        lateness_reduction: 8,
        order_reduction: 5,
        unhinted_reduction: 3,
        history_weight: 5,
        killer_bonus: 4,
    };
}

/// A margin that grows with `depth`.
#[inline]
pub fn at_depth((base, each_ply): (i32, i32), depth: i32) -> i32 {
    base + ((each_ply * depth) >> PLY.ilog2())
}
