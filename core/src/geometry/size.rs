use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Cell;

/// The width and height of a grid, in cells. It reads and prints as `WxH`.
///
/// ```
/// use gridcade_core::geometry::{Cell, GridSize};
///
/// let size: GridSize = "15x10".parse().unwrap();
/// assert_eq!(size.centre(), Cell::new(7, 5));
/// assert!(!size.contains(Cell::new(15, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GridSize {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl GridSize {
    /// `width` columns by `height` rows.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// A square of `side` by `side`.
    pub const fn square(side: u16) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether both sides are from `shortest` to `longest`.
    pub fn has_sides_within(self, shortest: u16, longest: u16) -> bool {
        let allowed = shortest..=longest;
        allowed.contains(&self.width) && allowed.contains(&self.height)
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x >= 0 && cell.y >= 0 && (cell.x as u16) < self.width && (cell.y as u16) < self.height
    }

    /// The place of `cell` in reading order, if it is on the grid.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) {
            Some(cell.y as usize * self.width as usize + cell.x as usize)
        } else {
            None
        }
    }

    /// The middle cell; of two, the one further east or south.
    pub const fn centre(self) -> Cell {
        Cell::new((self.width / 2) as i16, (self.height / 2) as i16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height as i16)
            .flat_map(move |y| (0..self.width as i16).map(move |x| Cell::new(x, y)))
    }
}

impl fmt::Display for GridSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl FromStr for GridSize {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let side = |digits: &str| digits.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// Text that is not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseSizeError;

impl fmt::Display for ParseSizeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a size is a width and a height in cells, such as 15x15")
    }
}

impl core::error::Error for ParseSizeError {}
