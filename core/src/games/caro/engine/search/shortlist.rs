//! Keeping the best few of many moves.

use core::ops::Range;

use crate::games::caro::engine::square::Square;

/// A square and its move-ordering score in one word, so that one comparison orders two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(i32);

impl Move {
    pub const BLANK: Self = Self(0);

    #[inline]
    pub fn new(square: Square, order: i32) -> Self {
        Self(order << 16 | square.index() as i32)
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::from_index((self.0 as u16).into())
    }

    /// The log-odds that it is the best move.
    #[inline]
    pub fn order(self) -> i32 {
        self.0 >> 16
    }
}

/// The best of the moves that it is offered, in order, in the room after a node's list.
pub struct Shortlist<'a> {
    room: &'a mut [Move],
    length: usize,
    /// What a move must beat to get in.
    least_order: i32,
    /// The node's earlier moves, which are not listed again.
    listed: &'a [Move],
    /// A measure of the work of sorting.
    pub shifts: usize,
}

impl<'a> Shortlist<'a> {
    /// It keeps up to `width` moves. The node has those in `listed` already.
    pub fn new(moves: &'a mut [Move], listed: Range<usize>, width: usize) -> Self {
        let (earlier, room) = moves.split_at_mut(listed.end);
        let width = width.min(room.len());
        let least_order = if width == 0 { i32::MAX } else { i32::MIN };
        Self {
            room: &mut room[..width],
            length: 0,
            least_order,
            listed: &earlier[listed],
            shifts: 0,
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn offer(&mut self, square: Square, order: i32) {
        if order > self.least_order {
            self.insert(Move::new(square, order));
        }
    }

    /// Adds to each move's score, and sorts them again.
    #[inline]
    pub fn adjust(&mut self, amount: impl Fn(Square) -> i32) {
        for index in 0..self.length {
            let old = self.room[index];
            let new = Move::new(old.square(), old.order() + amount(old.square()));
            self.room[index] = merge(&mut self.room[..index], new);
            self.shifts += index;
        }
    }

    #[inline(never)]
    fn insert(&mut self, new: Move) {
        self.shifts += 4 + self.listed.len() + self.length;
        if self.listed.iter().any(|old| old.square() == new.square()) {
            return;
        }
        let worst = merge(&mut self.room[..self.length], new);
        if let Some(free) = self.room.get_mut(self.length) {
            *free = worst;
            self.length += 1;
        }
        if self.length == self.room.len() {
            self.least_order = self.room[self.length - 1].order();
        }
    }
}

/// Puts `new` among moves that are in order, and gives back the worst of them all.
#[inline]
fn merge(sorted: &mut [Move], mut new: Move) -> Move {
    for old in sorted {
        if new > *old {
            core::mem::swap(old, &mut new);
        }
    }
    new
}
