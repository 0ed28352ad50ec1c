//! Places and directions in the form that is quickest on a chip with no divide instruction.

use crate::{
    games::caro::Board,
    geometry::{Cell, GridSize},
};

/// The greatest width or height.
pub const SIDE: usize = Board::LONGEST_SIDE as usize;
/// One more than the greatest [`Square::index`].
pub const SQUARES: usize = SIDE * 32;

/// Every four and open three can be made within so many cells of a stone.
pub const NEAR: usize = 2;

/// A cell as one number, 32 to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u16);

impl Square {
    pub const CORNER: Self = Self(0);

    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self::from_index(y * 32 + x)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn x(self) -> usize {
        self.index() % 32
    }

    #[inline]
    pub const fn y(self) -> usize {
        self.index() / 32
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.x() as i16, self.y() as i16)
    }

    /// How many cells lie between it and the nearest edge of a board that holds it.
    #[inline]
    pub fn distance_from_edge(self, size: GridSize) -> usize {
        let within = |place: usize, length: u16| place.min(usize::from(length) - 1 - place);
        within(self.x(), size.width).min(within(self.y(), size.height))
    }

    /// The square `steps` further on. It means nothing if that is off the board.
    #[inline]
    pub const fn along(self, axis: Axis, steps: i32) -> Self {
        Self((self.0 as i32 + axis.stride() * steps) as u16)
    }

    /// The axis on which one row of five could hold both squares.
    #[inline]
    pub const fn axis_to(self, other: Self) -> Option<Axis> {
        let (east, south) =
            (other.x() as i32 - self.x() as i32, other.y() as i32 - self.y() as i32);
        match (east, south) {
            (..-4 | 5.., _) | (_, ..-4 | 5..) => None,
            (_, 0) => Some(Axis::Across),
            (0, _) => Some(Axis::Down),
            _ if east == south => Some(Axis::Falling),
            _ if east == -south => Some(Axis::Rising),
            _ => None,
        }
    }
}

impl From<Cell> for Square {
    /// For a cell on the board.
    fn from(cell: Cell) -> Self {
        Self::new(cell.x as usize, cell.y as usize)
    }
}

/// One of the four ways that a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
    Falling,
    Rising,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// What one step adds to a square's index.
    #[inline]
    pub const fn stride(self) -> i32 {
        match self {
            Self::Across => 1,
            Self::Down => 32,
            Self::Falling => 33,
            Self::Rising => -31,
        }
    }
}

/// A set of squares: a word for each row, and one that says which rows are in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareSet {
    rows: [u32; SIDE],
    rows_in_use: u32,
}

impl SquareSet {
    pub const EMPTY: Self = Self { rows: [0; SIDE], rows_in_use: 0 };

    pub fn clear(&mut self) {
        for y in Bits(core::mem::take(&mut self.rows_in_use)) {
            self.rows[y as usize] = 0;
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows_in_use == 0
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.rows[square.y()] >> square.x() & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.rows[square.y()] |= 1 << square.x();
        self.rows_in_use |= 1 << square.y();
    }

    /// Inserts every square within [`NEAR`] of `square`, though some may be off the board.
    pub fn insert_around(&mut self, square: Square) {
        let columns = (((2 << (2 * NEAR)) - 1) << square.x() >> NEAR) & ((1 << SIDE) - 1);
        for y in square.y().saturating_sub(NEAR)..SIDE.min(square.y() + NEAR + 1) {
            self.rows[y] |= columns;
            self.rows_in_use |= 1 << y;
        }
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.keep_in_row(square.y(), !(1 << square.x()));
    }

    /// Drops the squares that `other` lacks.
    pub fn intersect(&mut self, other: &Self) {
        for y in Bits(self.rows_in_use) {
            self.keep_in_row(y as usize, other.rows[y as usize]);
        }
    }

    /// The squares, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let (mut rows, mut columns, mut y) = (Bits(self.rows_in_use), Bits(0), 0);
        core::iter::from_fn(move || {
            if columns.0 == 0 {
                y = rows.next()? as usize;
                columns = Bits(self.rows[y]);
            }
            columns.next().map(|x| Square::new(x as usize, y))
        })
    }

    #[inline]
    fn keep_in_row(&mut self, y: usize, columns: u32) {
        self.rows[y] &= columns;
        if self.rows[y] == 0 {
            self.rows_in_use &= !(1 << y);
        }
    }
}

/// The places of the ones in a word, from the lowest.
#[derive(Clone, Copy)]
pub struct Bits(pub u32);

impl Iterator for Bits {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        // The Cortex-M0+ cannot count zeros but multiplies in one cycle: each single bit
        // times a de Bruijn sequence has its own top five bits.
        const SEQUENCE: u32 = 0x077c_b531;
        static PLACES: [u8; 32] = {
            let mut places = [0; 32];
            let mut place = 0;
            while place < 32 {
                places[(SEQUENCE << place >> 27) as usize] = place;
                place += 1;
            }
            places
        };
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        Some(PLACES[(lowest.wrapping_mul(SEQUENCE) >> 27) as usize].into())
    }
}
