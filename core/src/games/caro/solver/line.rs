//! One row, column or diagonal, and its windows.
//!
//! A window is five cells in a line. It is live for a side if filling it would win: it has none of
//! the foe's stones, no stone of its own next to it where six do not win, and not the foe's at both
//! ends where that shuts a five in. Under every rule, a side has won just when a live window is
//! full. No stone ever brings a window back to life, and the solver's shortcuts all rest on that.

use super::square::bits;
use crate::games::caro::{Rule, Stone};

/// How many of a side's stones a live window has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Two,
    Three,
    Four,
}

/// A set of cells has a bit for each place along the line. A set of windows has the bit of each
/// window's first cell.
#[derive(Clone, Copy)]
pub struct Line {
    /// Each side's stones. A cell that is off the board is in both.
    taken: [u32; 2],
    /// By side and [`Fill`].
    windows: [[u16; 3]; 2],
}

impl Line {
    pub const ZERO: Self = Self { taken: [0; 2], windows: [[0; 3]; 2] };
    pub const OFF_THE_BOARD: Self = Self { taken: [u32::MAX; 2], ..Self::ZERO };

    pub fn free(&self) -> u32 {
        !(self.taken[0] | self.taken[1])
    }

    pub fn windows(&self, side: Stone, fill: Fill) -> u32 {
        self.windows[side as usize][fill as usize].into()
    }

    /// Adds or removes a stone. The windows are stale until [`survey`](Self::survey).
    pub fn toggle(&mut self, side: Stone, place: usize) {
        self.taken[side as usize] ^= 1 << place;
    }

    /// Works out `side`'s windows, all at once, and says whether they have changed.
    pub fn survey(&mut self, side: Stone, rule: Rule) -> bool {
        let (own, mut windows) = (self.stones(side), [0; 3]);
        if has_several(own) {
            let barred = self.taken[side.other() as usize];
            let mut dead = barred | barred >> 1;
            dead |= dead >> 2 | barred >> 4;
            if !rule.wins(6, false) {
                dead |= own << 1 | own >> 5;
            }
            if rule.can_shut_in() {
                let foe = self.stones(side.other());
                dead |= foe << 1 & foe >> 5;
            }
            // Two full adders sum the five cells of every window.
            let (ones, carry) = add(own, own >> 1, own >> 2);
            let (ones, second_carry) = add(ones, own >> 3, own >> 4);
            let (twos, fours) = ((carry ^ second_carry) & !dead, carry & second_carry & !dead);
            windows = [(twos & !ones) as u16, (twos & ones) as u16, (fours & !ones) as u16];
        }
        let [a, b, c] = core::mem::replace(&mut self.windows[side as usize], windows);
        a != windows[0] || b != windows[1] || c != windows[2]
    }

    /// The free cells of `windows`.
    pub fn cells_of(&self, windows: u32) -> u32 {
        let pairs = windows | windows << 1;
        (pairs | pairs << 2 | windows << 4) & self.free()
    }

    /// The free cells that lie in two or more of `windows`.
    pub fn shared_cells_of(&self, windows: u32) -> u32 {
        let (ones, carry) = add(windows, windows << 1, windows << 2);
        (carry | add(ones, windows << 3, windows << 4).1) & self.free()
    }

    /// The cells where a stone of the foe's would bear on one of `windows`.
    pub fn reach_of(&self, windows: u32, rule: Rule) -> u32 {
        let ends = if rule.can_shut_in() { windows >> 1 | windows << 5 } else { 0 };
        self.cells_of(windows) | ends & self.free()
    }

    /// The cells where one stone of the foe's would kill all of `side`'s `windows`.
    pub fn blocks_of(&self, side: Stone, windows: u32, rule: Rule) -> u32 {
        let foe = if rule.can_shut_in() { self.stones(side.other()) } else { 0 };
        bits(windows).fold(self.free(), |blocks, first| {
            let ends = (1 << first) >> 1 | 32 << first;
            blocks & (31 << first | if ends & foe != 0 { ends } else { 0 })
        })
    }

    fn stones(&self, side: Stone) -> u32 {
        self.taken[side as usize] & !self.taken[side.other() as usize]
    }
}

/// The windows that have the cell at `place`.
pub const fn windows_over(place: usize) -> u32 {
    (31 << place) >> 4
}

pub const fn has_several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// The sums and carries of three bits, at every place.
const fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}
