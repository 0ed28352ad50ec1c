//! The solver's clock. It counts work, not time, so an answer is the same on every machine. A unit
//! is about one cycle of the emulated board.

use super::{line::Fill, position::Position};
use crate::games::caro::Stone;

/// The work of one slice. The rest of 1,400,000 cycles is for costs that run over their average,
/// and for a long last step.
pub const SLICE: u32 = 1_080_000;

/// Setting up the largest board, full of stones, and emptying the console's table.
pub const LOAD: u32 = 300_000;

/// Placing a stone, and lifting it again.
pub const MOVE: u32 = 3000;

/// Looking for threats, which takes longer the more lines have one.
pub fn node(position: &Position) -> u32 {
    let lines = |side| position.lines_with(side, Fill::Three).count() as u32;
    1000 + 400 * (lines(Stone::X) + lines(Stone::O))
}

/// Finding and sorting so many moves.
pub const fn list(moves: u32) -> u32 {
    2000 + 600 * moves
}
