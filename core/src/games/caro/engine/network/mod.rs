//! The small neural network that estimates a position, and the tables that order its moves.
//!
//! Each side has four running [`Sums`]. Every free cell adds a learned row to them for its pattern,
//! and another if both sides want it. Every stone adds one for its distance from the edge. A stone
//! changes only some 24 patterns, so the sums are kept up to date cheaply, as in an NNUE. One hidden
//! layer then turns the eight sums into a score. It is what knows, for example, that threats are
//! worth little to a side that must answer one.
//!
//! All numbers are in 256ths. `training` learns them from the engine's games against itself.

mod file;
mod sums;

pub use sums::{LANES, Sums};

use super::{
    patterns::{CLASSES, COMBINATIONS, CellPattern, Shape, Threat},
    score::{LARGEST_ESTIMATE, Score},
    square::{Axis, Square},
};
use crate::{
    games::caro::{Rule, Stone},
    geometry::GridSize,
};

/// The mover's sums, then the other side's.
pub const INPUTS: usize = 2 * LANES;
pub const HIDDEN: usize = 16;
/// The threats whose number of cells is an input. No position with a five to make is estimated.
pub const COUNTED: [Threat; 5] = {
    use Threat::*;
    [DoubleThree, Four, FourAndMore, FourThree, WinningFour]
};
/// More cells with one threat count as this many.
pub const MOST_COUNTED: usize = 3;
/// How far along each axis a closer look at a move goes.
pub const NEIGHBOURS: usize = 3;
/// Stones further from the edge count as this far.
pub const INLAND: usize = 5;
/// A neuron's output is clipped here, so that no sum can overflow.
pub const CEILING: i32 = 16 * 256;

/// How many cells offer one side each threat.
pub type ThreatCounts = [u16; Threat::COUNT];

/// By how many cells lie between a move and its neighbour, and by the neighbour's class.
pub type NeighbourWeights = [[i16; CLASSES]; NEIGHBOURS];

static OPEN_ENDS: Network = Network::read(include_bytes!("exact.bin"));
static SHUT_ENDS: Network = Network::read(include_bytes!("blocked.bin"));

/// How hard the side to move is pressed. Each case has a hidden layer of its own.
#[derive(Clone, Copy)]
pub enum Pressure {
    Slight,
    /// The foe could make two threats at once.
    Fork,
    /// The foe could make a four that wins.
    OpenThree,
}

impl Pressure {
    pub const COUNT: usize = 3;

    #[inline]
    pub fn from_foe(counts: &ThreatCounts) -> Self {
        let can_make = |threat: Threat| counts[threat as usize] > 0;
        if can_make(Threat::WinningFour) {
            Self::OpenThree
        } else if can_make(Threat::FourThree) || can_make(Threat::DoubleThree) {
            Self::Fork
        } else {
            Self::Slight
        }
    }
}

/// Whole words, which the Cortex-M0+ loads faster than signed halves.
#[derive(Clone, Copy)]
struct Neuron {
    weights: [i32; INPUTS],
    bias: i32,
    output: i32,
}

#[repr(C, align(8))]
pub struct Network {
    /// What a cell adds to a side's sums, by that side's combination of shapes.
    cells: [Sums; COMBINATIONS],
    /// What it adds besides, by the other side's class and that side's. The file has only the
    /// first of each pair. The second, for the other side's sums, is its mirror image.
    contests: [[[Sums; 2]; CLASSES]; CLASSES],
    /// For the mover and then its foe, what one, two or more cells with each threat add.
    counts: [[[Sums; MOST_COUNTED]; COUNTED.len()]; 2],
    /// What each of a side's stones adds, by its distance from the edge.
    stones: [Sums; INLAND + 1],
    layers: [[Neuron; HIDDEN]; Pressure::COUNT],
    /// The move-ordering score for playing on one's own combination, and for spoiling the foe's.
    orders: [[i16; 2]; COMBINATIONS],
    /// What is added to that, by the mover's class and the foe's.
    contest_orders: [[i16; CLASSES]; CLASSES],
    /// What a neighbour adds to that in a closer look. It is for the mover and then its foe, by
    /// that side's shape on the axis between the two cells.
    neighbours: [[NeighbourWeights; Shape::COUNT]; 2],
}

impl Network {
    pub const fn for_rule(rule: Rule) -> &'static Self {
        if rule.can_shut_in() { &SHUT_ENDS } else { &OPEN_ENDS }
    }

    /// What a cell adds to the sums of the side that has `pattern` there.
    #[inline]
    pub fn cell(&self, pattern: CellPattern) -> Sums {
        self.cells[pattern.combination()]
    }

    /// What a stone adds to its side's sums.
    #[inline]
    pub fn stone(&self, square: Square, size: GridSize) -> Sums {
        self.stones[square.distance_from_edge(size).min(INLAND)]
    }

    /// Mends both sides' sums when the pattern of `side` on a cell goes from `old` to `new`, and
    /// the other side has `rival` there.
    #[inline(never)]
    pub fn contest(
        &self,
        sums: &mut [Sums; 2],
        side: Stone,
        rival: CellPattern,
        old: CellPattern,
        new: CellPattern,
    ) {
        let row = &self.contests[rival.class()];
        let (old, new) = (&row[old.class()], &row[new.class()]);
        let own = &mut sums[side as usize];
        *own = *own + new[0] - old[0];
        let rivals = &mut sums[side.other() as usize];
        *rivals = *rivals + new[1] - old[1];
    }

    /// The log-odds that this cell is the mover's best.
    #[inline]
    pub fn order(&self, own: CellPattern, foe: CellPattern) -> i32 {
        i32::from(self.orders[own.combination()][0])
            + i32::from(self.orders[foe.combination()][1])
            + i32::from(self.contest_orders[own.class()][foe.class()])
    }

    /// The weights of one side's neighbours on `axis`, for a cell where it has `pattern`.
    #[inline]
    pub fn neighbours(
        &self,
        is_the_foe: bool,
        pattern: CellPattern,
        axis: Axis,
    ) -> &NeighbourWeights {
        &self.neighbours[usize::from(is_the_foe)][pattern.shape_number(axis) as usize]
    }

    /// The log-odds that the mover wins. Both arguments have the mover first.
    #[inline]
    pub fn estimate(&self, sums: [Sums; 2], counts: [&ThreatCounts; 2]) -> Score {
        let mut inputs = [[0; LANES]; 2];
        for side in 0..2 {
            let mut sums = sums[side];
            for (threat, rows) in COUNTED.into_iter().zip(&self.counts[side]) {
                if let Some(more) = usize::from(counts[side][threat as usize]).checked_sub(1) {
                    sums = sums + rows[more.min(MOST_COUNTED - 1)];
                }
            }
            inputs[side] = sums.lanes();
        }
        let layer = &self.layers[Pressure::from_foe(counts[1]) as usize];
        (hidden_layer(layer, &inputs) >> 8).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

#[inline(never)]
fn hidden_layer(layer: &[Neuron; HIDDEN], inputs: &[[i32; LANES]; 2]) -> i32 {
    let mut total = 0;
    for neuron in layer {
        let products = neuron.weights.iter().zip(inputs.as_flattened());
        let sum = products.fold(neuron.bias, |sum, (weight, input)| sum + weight * input);
        if sum > 0 {
            total += (sum >> 8).min(CEILING) * neuron.output;
        }
    }
    total
}
