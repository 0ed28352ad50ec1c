//! A board that knows what each side would make on every free cell, and keeps that up to date.

mod threats;
mod update;

pub use update::Undo;

use self::{
    threats::Threats,
    update::{Change, TRAIL},
};
use super::{
    lines::Lines,
    network::{NeighbourWeights, Network, Sums, ThreatCounts},
    patterns::{CellPattern, ShapeTable, Threat},
    score::Score,
    square::{Axis, SQUARES, Square, SquareSet},
    work::{Meter, Task},
};
use crate::{
    games::caro::{Rule, Stone},
    geometry::GridSize,
};

/// The small and busy fields come first, where the board reaches them in one instruction.
#[derive(Clone)]
#[repr(C)]
pub struct Position {
    pub meter: Meter,
    pub rule: Rule,
    pub size: GridSize,
    pub network: &'static Network,
    trail_length: usize,
    /// What each side's patterns add up to, for the network.
    sums: [Sums; 2],
    threats: Threats,
    /// The VCF search plays on these alone, and leaves them as it found them.
    pub lines: Lines,
    patterns: [CellPattern; 2 * SQUARES],
    trail: [Change; TRAIL],
    pub shapes: ShapeTable,
}

/// Where a pattern is kept. A square's two are side by side.
#[inline]
fn slot(side: Stone, square: Square) -> usize {
    square.index() * 2 + side as usize
}

impl Position {
    pub const fn new() -> Self {
        Self {
            meter: Meter::new(),
            rule: Rule::Exact,
            size: GridSize::new(0, 0),
            network: Network::for_rule(Rule::Exact),
            sums: [Sums::ZERO; 2],
            trail_length: 0,
            threats: Threats::NONE,
            lines: Lines::new(),
            patterns: [CellPattern::NONE; _],
            trail: [Change::BLANK; _],
            shapes: ShapeTable::new(),
        }
    }

    /// Forgets all but the table of shapes. Fill in the lines, then [`survey`](Self::survey) each cell.
    pub fn clear(&mut self) {
        self.lines.close_all();
        self.patterns.fill(CellPattern::NONE);
        self.sums = [Sums::ZERO; 2];
        self.trail_length = 0;
        self.threats = Threats::NONE;
        self.meter.add(Task::ClearEntry, 2 * SQUARES);
    }

    /// Puts a stone in the lines, and leaves the patterns as they are.
    #[inline]
    pub fn add_stone(&mut self, side: Stone, square: Square) {
        self.lines.toggle(side, square);
        let sums = &mut self.sums[side as usize];
        *sums = *sums + self.network.stone(square, self.size);
    }

    /// Works out both patterns of a cell from the lines.
    pub fn survey(&mut self, square: Square) {
        if self.lines.is_free(square) {
            for side in [Stone::X, Stone::O] {
                self.note(slot(side, square), self.fresh_pattern(side, square));
                self.make_changes(side, 0);
                self.trail_length = 0;
            }
            self.meter.add(Task::SurveyCell, 1);
        }
    }

    /// A pattern as the lines have it now.
    #[inline(never)]
    pub fn fresh_pattern(&self, side: Stone, square: Square) -> CellPattern {
        let shape = |axis| self.shapes.get(self.lines.window(side, square, axis));
        CellPattern::new([
            shape(Axis::Across),
            shape(Axis::Down),
            shape(Axis::Falling),
            shape(Axis::Rising),
        ])
    }

    #[inline]
    pub fn pattern(&self, side: Stone, square: Square) -> CellPattern {
        self.patterns[slot(side, square)]
    }

    /// The patterns of X and O on the squares from `first` to `last` of one row.
    #[inline]
    pub fn patterns_between(&self, first: Square, last: Square) -> &[[CellPattern; 2]] {
        &self.patterns_by_square()[first.index()..=last.index()]
    }

    #[inline]
    pub fn threats(&self, side: Stone) -> &ThreatCounts {
        &self.threats.counts[side as usize]
    }

    /// Whether `side` can make just this threat somewhere.
    #[inline]
    pub fn can_make(&self, side: Stone, threat: Threat) -> bool {
        self.threats(side)[threat as usize] > 0
    }

    /// Where `side` can make a four or better.
    #[inline]
    pub fn fours(&self, side: Stone) -> &SquareSet {
        &self.threats.fours[side as usize]
    }

    /// An estimate for the side to move.
    #[inline(never)]
    pub fn evaluate(&self, mover: Stone) -> Score {
        let (own, foe) = (mover as usize, mover.other() as usize);
        let threats = [&self.threats.counts[own], &self.threats.counts[foe]];
        self.network.estimate([self.sums[own], self.sums[foe]], threats)
    }

    /// What a closer look adds to a move's ordering score. A move is better if the cells in line
    /// with it are strong too, since it strengthens or spoils those as well.
    #[inline(never)]
    pub fn order_of_neighbours(&self, mover: Stone, square: Square) -> i32 {
        let patterns = [Stone::X, Stone::O].map(|side| self.pattern(side, square));
        let along = |axis| {
            let x = self.network.neighbours(mover != Stone::X, patterns[0], axis);
            let o = self.network.neighbours(mover != Stone::O, patterns[1], axis);
            weigh_neighbours(
                self.patterns_by_square(),
                square.index(),
                axis.stride() as usize,
                [x, o],
            )
        };
        Axis::ALL.into_iter().map(along).sum()
    }

    /// The patterns of X and O on each square.
    #[inline]
    pub fn patterns_by_square(&self) -> &[[CellPattern; 2]] {
        self.patterns.as_chunks().0
    }
}

/// Adds up X's and O's weights for the squares on both sides of `middle`.
#[inline(never)]
fn weigh_neighbours(
    patterns: &[[CellPattern; 2]],
    middle: usize,
    stride: usize,
    [for_x, for_o]: [&NeighbourWeights; 2],
) -> i32 {
    let (mut order, mut before, mut after) = (0, middle, middle);
    for (for_x, for_o) in for_x.iter().zip(for_o) {
        (before, after) = (before.wrapping_sub(stride), after.wrapping_add(stride));
        for square in [before, after] {
            let [x, o] = patterns.get(square).unwrap_or(&[CellPattern::NONE; 2]);
            order += i32::from(for_x[x.class()]) + i32::from(for_o[o.class()]);
        }
    }
    order
}
