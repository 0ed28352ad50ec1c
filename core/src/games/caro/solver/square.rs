//! Cells, packed for the solver's lists and sets.

use core::ops::{BitAndAssign, BitOrAssign};

use crate::{games::caro::Board, geometry::Cell};

pub const SIDE: usize = Board::LONGEST_SIDE as usize;

/// A cell as `32 * y + x`, which unpacks with no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(pub u16);

impl Square {
    /// Every square's number is below this.
    pub const END: u16 = 32 * SIDE as u16;

    pub const fn new(x: usize, y: usize) -> Self {
        Self((32 * y + x) as u16)
    }

    pub const fn x(self) -> usize {
        self.0 as usize % 32
    }

    pub const fn y(self) -> usize {
        self.0 as usize / 32
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.x() as i16, self.y() as i16)
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x as usize, cell.y as usize)
    }
}

#[derive(Clone)]
pub struct Squares([u32; SIDE]);

impl Squares {
    pub const NONE: Self = Self([0; SIDE]);
    pub const ALL: Self = Self([u32::MAX; SIDE]);

    pub fn contains(&self, square: Square) -> bool {
        self.0[square.y()] >> square.x() & 1 != 0
    }

    pub fn insert(&mut self, square: Square) {
        self.0[square.y()] |= 1 << square.x();
    }

    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let (mut y, mut row) = (0, self.0[0]);
        core::iter::from_fn(move || {
            while row == 0 {
                y += 1;
                row = *self.0.get(y)?;
            }
            Some(Square::new(take_lowest(&mut row), y))
        })
    }
}

impl BitAndAssign<&Self> for Squares {
    #[inline(never)]
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= other);
    }
}

impl BitOrAssign<&Self> for Squares {
    #[inline(never)]
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
    }
}

/// The places of the bits that are set, from the lowest.
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || (mask != 0).then(|| take_lowest(&mut mask)))
}

pub fn take_lowest(mask: &mut u32) -> usize {
    let place = mask.trailing_zeros();
    *mask &= *mask - 1;
    place as usize
}
