//! The stones as bits along every row, column and diagonal.

use super::{
    patterns::{REACH, Window},
    square::{Axis, SIDE, Square},
};
use crate::games::caro::Stone;

/// Room for the rows, the columns and both sets of diagonals.
const LINES: usize = (6 * SIDE).next_power_of_two();

/// A word for each line and side, with a one for each of that side's stones. What is off the
/// board has a one for both sides, so no row can wrap round an edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    words: [[u32; 2]; LINES],
    hash: u32,
}

impl Lines {
    pub const fn new() -> Self {
        Self { words: [[0; 2]; LINES], hash: 0 }
    }

    /// Puts every square off the board, until it is [opened](Self::open).
    pub fn close_all(&mut self) {
        self.words.as_flattened_mut().fill(u32::MAX);
        self.hash = 0;
    }

    /// Makes `square` a free cell of the board.
    pub fn open(&mut self, square: Square) {
        for axis in Axis::ALL {
            let (line, place) = locate(square, axis);
            for word in &mut self.words[line] {
                *word &= !(1 << (place + REACH));
            }
        }
    }

    /// Puts down a stone, or lifts the one that is there.
    #[inline(never)]
    pub fn toggle(&mut self, side: Stone, square: Square) {
        for axis in Axis::ALL {
            let (line, place) = locate(square, axis);
            self.words[line][side as usize] ^= 1 << (place + REACH);
        }
        self.hash ^= stone_hash(side, square);
    }

    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        let (line, place) = locate(square, Axis::Across);
        (self.words[line][0] | self.words[line][1]) >> (place + REACH) & 1 == 0
    }

    /// What `side` sees from `square` along `axis`.
    #[inline]
    pub fn window(&self, side: Stone, square: Square, axis: Axis) -> Window {
        let (line, place) = locate(square, axis);
        let words = &self.words[line];
        // Rotating keeps the cells before the window too, for `Window::shifted`.
        Window::new(
            words[side as usize].rotate_right(place),
            words[side.other() as usize].rotate_right(place),
        )
    }

    /// A number that is the same for the same stones, in whatever order they came.
    #[inline]
    pub fn hash(&self) -> u32 {
        self.hash
    }

    /// The hash after one more stone.
    #[inline]
    pub fn hash_with(&self, side: Stone, square: Square) -> u32 {
        self.hash ^ stone_hash(side, square)
    }
}

/// The line through `square`, and how far along it the square is.
#[inline]
fn locate(square: Square, axis: Axis) -> (usize, u32) {
    let (x, y) = (square.x(), square.y());
    let (line, place) = match axis {
        Axis::Across => (y, x),
        Axis::Down => (SIDE + x, y),
        Axis::Falling => ((3 * SIDE + x).wrapping_sub(y), x),
        Axis::Rising => (4 * SIDE + x + y, x),
    };
    (line % LINES, place as u32)
}

/// Zobrist keys are worked out, since a table of them would crowd the flash cache.
#[inline]
fn stone_hash(side: Stone, square: Square) -> u32 {
    scramble((square.index() * 2 + side as usize + 1) as u32)
}

/// Spreads every bit of `number` over the whole word.
#[inline]
pub const fn scramble(number: u32) -> u32 {
    let mixed = number.wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35)
}
