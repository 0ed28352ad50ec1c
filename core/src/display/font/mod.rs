//! The console's font: ASCII, every Vietnamese letter, and a few symbols.

mod table;
#[cfg(test)]
mod tests;
mod vowel;

use table::{BITMAPS, BY_CHARACTER, FIRST_VOWEL};
use vowel::Vowel;

/// The width of a letter in pixels, with the gap after it.
pub const LETTER_WIDTH: i32 = 6;

/// The height of a line in pixels. Capitals fill rows 5 to 11; the rows above them are for
/// Vietnamese, which stacks two marks on a letter.
pub const LINE_HEIGHT: i32 = 14;

/// A glyph's rows from the top. Bit 0 is the leftmost pixel.
pub(super) type Bitmap = [u8; LINE_HEIGHT as usize];

/// One of the font's pictures, by its place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    /// The box that stands for a character that the font lacks.
    pub(super) const MISSING: Self = Self(table::letter_index('\u{7f}'));
    pub(super) const ELLIPSIS: Self = Self(table::letter_index('…'));

    pub(crate) fn of(character: char) -> Option<Self> {
        if (' '..='~').contains(&character) {
            return Some(Self(character as u8 - b' '));
        }
        let code = u16::try_from(u32::from(character)).ok()?;
        let found = BY_CHARACTER.binary_search_by_key(&code, |&(code, _)| code).ok()?;
        Some(Self(BY_CHARACTER[found].1))
    }

    /// This letter with a combining `mark` added, which is how macOS spells Vietnamese.
    pub(super) fn with_mark(self, mark: char) -> Option<Self> {
        let vowel = match self.0.checked_sub(FIRST_VOWEL) {
            Some(index) => Vowel::from_index(index),
            None => Vowel::plain(self.0 + b' ')?,
        };
        Some(Self(FIRST_VOWEL + vowel.with_mark(mark)?.index()))
    }

    pub(super) fn bitmap(self) -> &'static Bitmap {
        &BITMAPS[usize::from(self.0)]
    }
}
