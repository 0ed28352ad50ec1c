//! How many of each species the player wants at the start.

use heapless::Vec;

use super::roster::MOST_KNOWN;
use crate::{game::Shelf, games::survival::Species, saves::Slot};

const SLOT: Slot = Slot::Extra(0);

/// What the next sync has to do.
#[derive(Default)]
pub enum CountsChange {
    #[default]
    Nothing,
    Store,
    /// Go back to those that are stored.
    Undo,
}

/// The counts that were chosen on the Species page.
pub struct Counts {
    /// By the hash of the species' name, since a species may change its slot.
    chosen: Vec<(u32, u8), MOST_KNOWN, u8>,
    /// They leave everyone out, because the species that they left in have gone. They are set
    /// aside until one of those is back.
    pub are_set_aside: bool,
}

impl Counts {
    pub const NONE: Self = Self { chosen: Vec::new(), are_set_aside: false };

    pub fn load(shelf: &mut Shelf<'_>) -> Self {
        Self { chosen: shelf.get(SLOT).unwrap_or_default(), are_set_aside: false }
    }

    pub fn store(&self, shelf: &mut Shelf<'_>) {
        // The console tells the player if this fails.
        let _ = match self.chosen.is_empty() {
            true => shelf.remove(SLOT),
            false => shelf.put(SLOT, &self.chosen),
        };
    }

    /// How many of `species` start, if `each` do of those that have no count of their own.
    pub fn of(&self, species: &dyn Species, each: u16) -> u16 {
        let hash = name_hash(species);
        let chosen = self.chosen.iter().find(|chosen| chosen.0 == hash && !self.are_set_aside);
        chosen.map_or(each, |chosen| chosen.1.into())
    }

    /// Gives the name whose hash is `own` a count, or with `None` takes that away. Names that are
    /// not `known` lose theirs.
    pub fn choose(&mut self, own: u32, count: Option<u8>, known: &[u32]) {
        if self.are_set_aside {
            *self = Self::NONE;
        }
        self.chosen.retain(|&(hash, _)| hash != own && known.contains(&hash));
        // What is left has at most one count for each of the other species.
        self.chosen.extend(count.map(|count| (own, count)));
    }
}

/// A species' name in four bytes: its FNV-1a hash.
pub fn name_hash(species: &dyn Species) -> u32 {
    let bytes = species.species_name().bytes();
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
