use core::fmt;

use super::Writer;

/// The most that one item can hold. With its key, version and checksum it fills a flash sector.
pub const MAX_ITEM_BYTES: usize = 4064;

/// How many of its users' own files (maps, species) each game can keep.
pub const DOCUMENT_SLOTS: u8 = 8;

/// Whose item it is: the console's, or one game's. A game's number must never change.
///
/// Numbers below 128 are kept for the games that ship with the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owner(pub u8);

impl Owner {
    /// The owner of the console's settings.
    pub const CONSOLE: Self = Self(0);
}

/// Which of an owner's items it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Slot {
    /// A game's options, or the console's settings.
    Options,
    /// The game in progress, offered as Continue.
    InProgress,
    /// The best scores.
    Scores,
    /// A user's own file, from 0 up to [`DOCUMENT_SLOTS`]. These travel over the USB link.
    Document(u8),
    /// Anything else that a game keeps, from 0 to 7, such as a tally of wins.
    Extra(u8),
}

/// The name of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    /// Whose it is.
    pub owner: Owner,
    /// Which of theirs it is.
    pub slot: Slot,
}

/// Small items that outlast a power cut: after one, each is its old or its new value.
pub trait Store {
    /// The item under `key`, or `None` if there is none.
    fn read(&mut self, key: Key) -> Result<Option<&[u8]>, SaveError>;

    /// Replaces the item under `key` with what `fill` writes, which may be called more than once.
    /// If that is what is there already, or `fill` fails, nothing is written.
    fn write(
        &mut self,
        key: Key,
        fill: &dyn Fn(&mut Writer<'_>) -> Result<(), SaveError>,
    ) -> Result<(), SaveError>;

    /// Removes the item under `key`. If there is none, nothing is written.
    fn remove(&mut self, key: Key) -> Result<(), SaveError>;
}

/// Why something could not be saved or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The store has no room left.
    Full,
    /// The item is longer than [`MAX_ITEM_BYTES`].
    TooLarge,
    /// The item's bytes make no sense.
    Damaged,
    /// A newer version of gridcade wrote the item, so it is neither read nor replaced.
    Newer,
    /// The saved game needs a document that has since been replaced or removed.
    Outdated,
    /// The flash chip or the file behind the store failed.
    Device,
}

impl fmt::Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Full => "there is no room left for saves",
            Self::TooLarge => "it is too large to save",
            Self::Damaged => "the save is damaged",
            Self::Newer => "the save is from a newer version of gridcade",
            Self::Outdated => "the save needs a species or map that has since changed",
            Self::Device => "the storage failed",
        })
    }
}

impl core::error::Error for SaveError {}
