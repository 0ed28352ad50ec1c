//! The greedy move: the cell with the best move-ordering score, with no look ahead.

use super::{
    lines::scramble,
    patterns::CellPattern,
    position::Position,
    square::{Square, SquareSet},
    work::Task,
};
use crate::games::caro::Stone;

/// What the engine looks at for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    BothSides,
    /// Like a person who is busy with a plan, it overlooks all that the foe has short of a four.
    OwnRows,
}

/// The free cell in `near` that looks best for X, after adding up to `noise` to each one's
/// move-ordering score. Of equals it takes the nearest to the centre.
pub fn greedy_move(
    position: &mut Position,
    near: &SquareSet,
    attention: Attention,
    noise: u32,
    salt: u32,
) -> Option<Square> {
    let mut weighed = 0;
    let best = near.iter().filter(|&square| position.lines.is_free(square)).max_by_key(|&square| {
        weighed += 1;
        let foe = match attention {
            Attention::BothSides => position.pattern(Stone::O, square),
            Attention::OwnRows => CellPattern::NONE,
        };
        let own = position.pattern(Stone::X, square);
        // Noise must not send a stone to where it does nothing at all.
        let noise = if [own, foe] == [CellPattern::NONE; 2] { 0 } else { noise };
        let random = scramble(salt ^ square.index() as u32) >> 16;
        let distance = square.cell().distance_squared(position.size.centre());
        (
            position.network.order(own, foe) + ((random * noise) >> 16) as i32,
            core::cmp::Reverse(distance),
        )
    });
    position.meter.add(Task::WeighMove, 5 * weighed);
    best
}
