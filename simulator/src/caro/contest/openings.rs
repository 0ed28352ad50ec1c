//! A few random stones to begin from, since engines left to themselves repeat one game.

use std::collections::HashSet;

use gridcade_core::{Random, games::caro::Board, geometry::Cell};

/// Two stones each: too few for a three, and neither side has more.
const STONES: usize = 4;
/// They lie within this many cells of a point that is as near to the centre.
const SPREAD: u32 = 2;
/// After so many tries an opening may be one that was played before.
const TRIES: usize = 100;

pub struct Openings {
    random: Random,
    played: HashSet<Vec<Cell>>,
}

impl Openings {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), played: HashSet::new() }
    }

    /// Replaces the moves on `board`.
    pub fn set_up_next(&mut self, board: &mut Board) {
        for _ in 0..TRIES {
            while board.undo().is_some() {}
            let middle = self.near(board.size().centre());
            while board.moves().len() < STONES {
                // A cell that is taken or off the board is just drawn again.
                let _ = board.play(self.near(middle));
            }
            if self.played.insert(board.moves().to_vec()) {
                return;
            }
        }
    }

    fn near(&mut self, cell: Cell) -> Cell {
        let [east, south] =
            [(); 2].map(|()| self.random.below(2 * SPREAD + 1) as i16 - SPREAD as i16);
        cell.moved(east, south)
    }
}
