//! Choosing a move with no look ahead.

use super::{lines::scramble, position::Position, square::Square, work::Task};
use crate::{games::caro::Stone, geometry::GridSize};

/// How carelessly to choose.
#[derive(Clone, Copy)]
pub struct Whim {
    salt: u32,
    /// Up to this much is added to each cell's urge.
    noise: u32,
    minds_the_foe: bool,
}

impl Whim {
    pub const NONE: Self = Self { salt: 0, noise: 0, minds_the_foe: true };

    /// Like a person who is new to the game, it sometimes thinks only of its own rows.
    pub fn of_a_beginner(salt: u32) -> Self {
        Self { salt, noise: 700, minds_the_foe: !scramble(salt).is_multiple_of(5) }
    }
}

/// The free cell that looks best for X; of equals, the nearest to the centre.
pub fn best_looking(position: &mut Position, size: GridSize, whim: Whim) -> Option<Square> {
    position.meter.add(Task::WeighMove, 4 * size.area());
    let squares = size.cells().map(|cell| Square::new(cell.x as usize, cell.y as usize));
    squares.filter(|&square| position.lines.is_free(square)).max_by_key(|&square| {
        let taking = position.prospect(Stone::X, square).urge_to_take();
        let spoiling = position.prospect(Stone::O, square).urge_to_spoil();
        // Noise must not send a stone to where it does nothing at all.
        let noise = if (taking, spoiling) == (0, 0) { 0 } else { whim.noise };
        let random = scramble(whim.salt ^ square.index() as u32) >> 16;
        let urge = taking + if whim.minds_the_foe { spoiling } else { 0 };
        let distance = square.cell().distance_squared(size.centre());
        (urge + ((random * noise) >> 16) as i32, core::cmp::Reverse(distance))
    })
}
