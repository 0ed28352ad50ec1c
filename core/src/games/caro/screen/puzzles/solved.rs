//! Which puzzles have been solved.

use crate::{
    game::Shelf,
    games::caro::{Puzzle, screen::players::Help},
    saves::Slot,
};

const SLOT: Slot = Slot::Extra(2);
const BYTES: usize = 16;
const _: () = assert!(Puzzle::COUNT <= 8 * BYTES, "more puzzles need a new slot");

/// For each kind of [`Help`], a bit for each puzzle by its index. This is a stored format.
#[derive(Clone, Debug)]
pub struct Solved([[u8; BYTES]; 2]);

impl Solved {
    pub const NONE: Self = Self([[0; BYTES]; 2]);

    pub fn load(shelf: &mut Shelf<'_>) -> Self {
        let mut solved = Self::NONE;
        solved.add_stored(shelf);
        solved
    }

    #[inline(never)]
    fn add_stored(&mut self, shelf: &mut Shelf<'_>) {
        for (byte, stored) in
            self.0.as_flattened_mut().iter_mut().zip(shelf.read(SLOT).unwrap_or_default())
        {
            *byte |= stored;
        }
    }

    /// The least help that a puzzle has been solved with.
    #[inline(never)]
    pub fn best(&self, index: usize) -> Option<Help> {
        [Help::Unused, Help::Used].into_iter().find(|&help| self.has(index, help))
    }

    const fn has(&self, index: usize, help: Help) -> bool {
        self.0[help as usize][index / 8] >> (index % 8) & 1 != 0
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..Puzzle::COUNT).filter(|&index| self.best(index).is_some())
    }

    /// It goes round from the last puzzle to the first.
    #[inline(never)]
    pub fn first_unsolved_from(&self, start: usize) -> Option<usize> {
        (start..Puzzle::COUNT).chain(0..start).find(|&index| self.best(index).is_none())
    }

    /// Adds a puzzle to what is stored, which another window may have added to.
    pub fn add(&mut self, index: usize, help: Help, shelf: &mut Shelf<'_>) {
        if self.has(index, help) {
            return;
        }
        self.0[help as usize][index / 8] |= 1 << (index % 8);
        self.add_stored(shelf);
        // The console tells the player if this fails.
        let _ = shelf.write(SLOT, &|item| item.put_bytes(self.0.as_flattened()));
    }
}
