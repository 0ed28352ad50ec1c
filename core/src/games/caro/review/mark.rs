//! What a review finds.

use crate::{games::caro::Stone, geometry::Cell};

/// A forced win, proved against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its first move.
    pub first: Cell,
    /// The most moves that the winner needs, the five included.
    pub moves: u8,
}

/// A mistake. It has `missed` or `allowed`, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The place of the move in the game, from 0.
    pub index: u16,
    /// The first move of the win that was missed. Otherwise a move that allows no win by threats.
    pub better: Cell,
    /// The mover had a win in at most so many moves, and threw it away.
    pub missed: Option<u8>,
    /// The win that the other side has after the move.
    pub allowed: Option<Win>,
    /// What shows that the missed win is gone, or that `better` holds. A mark with both wins needs none.
    pub defence: Option<Defence>,
}

impl Mark {
    /// Who made the mistake.
    pub const fn side(&self) -> Stone {
        Stone::after(self.index as usize)
    }
}

/// A move after which the other side has no win by threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// None if the board is full.
    pub cell: Option<Cell>,
    /// No such win within so many moves. None stands for any number.
    pub horizon: Option<u8>,
}

impl Defence {
    pub(super) fn holds_for(self, moves: u8) -> bool {
        self.horizon.is_none_or(|horizon| horizon >= moves)
    }
}
