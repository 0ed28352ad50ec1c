use core::fmt;

use crate::geometry::Cell;

/// A cell as players write it: a column letter, then a row number counted from the top.
///
/// ```
/// use gridcade_core::{games::caro::CellName, geometry::Cell};
///
/// assert_eq!(CellName::parse("H8"), Some(Cell::new(7, 7)));
/// assert_eq!(CellName(Cell::new(8, 0)).to_string(), "i1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName(pub Cell);

impl CellName {
    /// The cell that `name` stands for, in either letter case. It may be off any board.
    pub fn parse(name: &str) -> Option<Cell> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let row: i16 =
            digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse())?.ok()?;
        Some(Cell::new(i16::from(letter.to_ascii_lowercase() - b'a'), row - 1))
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell { x, y } = self.0;
        let letter = if (0..26).contains(&x) { char::from(b'a' + x as u8) } else { '?' };
        write!(out, "{letter}{}", i32::from(y) + 1)
    }
}
