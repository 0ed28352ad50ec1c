use super::{Shape, Threat};
use crate::games::caro::engine::square::Axis;

/// All that one side would make by playing on a cell, in a word. From the lowest bit: four bits
/// for the shape on each axis, three for their threat, four for their class and nine for their
/// combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPattern(u32);

/// Room for the 340 combinations. Any nine bits are in range, which saves checking them.
pub const COMBINATIONS: usize = 512;
pub const CLASSES: usize = 16;

const THREAT_SHIFT: u32 = 16;
const CLASS_SHIFT: u32 = THREAT_SHIFT + 3;
const COMBINATION_SHIFT: u32 = CLASS_SHIFT + CLASSES.ilog2();

impl CellPattern {
    /// Of a cell that is taken, or far from that side's stones.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn new(shapes: [Shape; 4]) -> Self {
        Self(shapes.iter().rev().fold(0, |packed, &shape| packed << 4 | shape as u32)).summarised()
    }

    /// This pattern with `shape` on `axis`, or `None` if it has that already. Only its shapes are
    /// right until it is [`summarised`](Self::summarised).
    #[inline]
    pub fn changed_to(self, axis: Axis, shape: Shape) -> Option<Self> {
        let difference = self.shape_number(axis) ^ shape as u32;
        (difference != 0).then(|| Self(self.0 ^ difference << (4 * axis as u32)))
    }

    /// Works out the rest from the shapes.
    #[inline]
    pub fn summarised(self) -> Self {
        let pair = |two_shapes: u32| usize::from(TABLES.pairs[two_shapes as u8 as usize]);
        let summary = TABLES.summaries[pair(self.0) * PAIRS + pair(self.0 >> 8)];
        Self(self.0 & 0xffff | u32::from(summary) << THREAT_SHIFT)
    }

    /// Whether the shape on `axis` is `least` or stronger.
    #[inline]
    pub fn has(self, axis: Axis, least: Shape) -> bool {
        self.shape_number(axis) >= least as u32
    }

    #[inline]
    pub fn shape_number(self, axis: Axis) -> u32 {
        self.0 >> (4 * axis as u32) & 15
    }

    #[inline]
    pub fn threat(self) -> Threat {
        match self.0 >> THREAT_SHIFT & 7 {
            0 => Threat::None,
            1 => Threat::DoubleThree,
            2 => Threat::Four,
            3 => Threat::FourAndMore,
            4 => Threat::FourThree,
            5 => Threat::WinningFour,
            _ => Threat::Five,
        }
    }

    /// Quicker than comparing the two threats.
    #[inline]
    pub fn has_same_threat(self, other: Self) -> bool {
        (self.0 ^ other.0) >> THREAT_SHIFT & 7 == 0
    }

    /// The same number for the same four shapes, whichever axes they lie on. Beside an open four
    /// only the next strongest shape counts, and beside a five none does.
    #[inline]
    pub fn combination(self) -> usize {
        (self.0 >> COMBINATION_SHIFT) as usize
    }

    /// A rough grade, by the two strongest shapes. It is 0 up to one narrow open two.
    #[inline]
    pub fn class(self) -> usize {
        (self.0 >> CLASS_SHIFT) as usize % CLASSES
    }

    #[inline]
    pub fn is_notable(self) -> bool {
        self.class() != 0
    }
}

const fn class_of(best: Shape, second: Shape) -> u16 {
    use Shape::*;
    match (Threat::of(best, second), best, second) {
        (Threat::Five | Threat::WinningFour, ..) => 15,
        (Threat::FourThree, ..) => 14,
        (Threat::FourAndMore, ..) => 13,
        (Threat::Four, ..) => 12,
        (Threat::DoubleThree, ..) => 11,
        (_, OpenThree | WideThree, Three) => 10,
        (_, OpenThree | WideThree, Nothing) => 8,
        (_, OpenThree | WideThree, _) => 9,
        (_, Three, Three) => 7,
        (_, Three, Nothing) => 5,
        (_, Three, _) => 6,
        (_, WidestTwo, Nothing) => 2,
        (_, WidestTwo, _) => 4,
        (_, WideTwo, Nothing) => 1,
        (_, OpenTwo, Nothing) => 0,
        (_, OpenTwo | WideTwo, _) => 3,
        _ => 0,
    }
}

/// The number of ways to choose two shapes, in no order.
const PAIRS: usize = Shape::COUNT * (Shape::COUNT + 1) / 2;

struct Tables {
    /// The number of each pair of shapes.
    pairs: [u8; 256],
    /// The top half of a pattern, for two pairs.
    summaries: [u16; PAIRS * PAIRS],
}

static TABLES: Tables = {
    let mut tables = Tables { pairs: [0; _], summaries: [0; _] };
    // Weak shapes come first, so the entries in most use share few lines of the flash cache.
    let mut shapes = [0; 4];
    let mut combination = 0;
    while (shapes[0] as usize) < Shape::COUNT {
        tables.add(combination, shapes);
        let mut last = 3;
        while last > 0 && shapes[last] == shapes[last - 1] {
            shapes[last] = 0;
            last -= 1;
        }
        let that_count = match Shape::ALL[shapes[0] as usize] {
            Shape::Five => 0,
            Shape::OpenFour => 2,
            _ => 4,
        };
        combination += (last < that_count) as u16;
        shapes[last] += 1;
    }
    assert!((combination as usize) < COMBINATIONS);
    tables
};

impl Tables {
    /// `shapes` has the strongest first.
    const fn add(&mut self, combination: u16, [a, b, c, d]: [u8; 4]) {
        let (best, second) = (Shape::ALL[a as usize], Shape::ALL[b as usize]);
        let summary = Threat::of(best, second) as u16
            | class_of(best, second) << (CLASS_SHIFT - THREAT_SHIFT)
            | combination << (COMBINATION_SHIFT - THREAT_SHIFT);
        self.add_pairing([a, b], [c, d], summary);
        self.add_pairing([a, c], [b, d], summary);
        self.add_pairing([a, d], [b, c], summary);
    }

    const fn add_pairing(&mut self, one: [u8; 2], other: [u8; 2], summary: u16) {
        let (one, other) = (self.add_pair(one), self.add_pair(other));
        self.summaries[one * PAIRS + other] = summary;
        self.summaries[other * PAIRS + one] = summary;
    }

    const fn add_pair(&mut self, [strong, weak]: [u8; 2]) -> usize {
        let pair = strong * (strong + 1) / 2 + weak;
        self.pairs[(strong << 4 | weak) as usize] = pair;
        self.pairs[(weak << 4 | strong) as usize] = pair;
        pair as usize
    }
}
