use serde::{Deserialize, Serialize};

use super::Direction;

/// A place on a grid. It is signed so that a step off the edge is still a cell.
///
/// ```
/// use gridcade_core::geometry::{Cell, Direction};
///
/// let outside = Cell::new(0, 3).step(Direction::West);
/// assert_eq!(outside, Cell::new(-1, 3));
/// assert_eq!(outside.distance_squared(Cell::new(2, 7)), 25);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The cell `east` columns and `south` rows away.
    pub const fn moved(self, east: i16, south: i16) -> Self {
        Self::new(self.x.wrapping_add(east), self.y.wrapping_add(south))
    }

    /// The neighbour in `direction`.
    pub const fn step(self, direction: Direction) -> Self {
        let (east, south) = direction.offset();
        self.moved(east, south)
    }

    /// The four cells that share a side with this one, clockwise from north.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The square of the straight-line distance, which orders distances without a root.
    pub const fn distance_squared(self, other: Self) -> u32 {
        let across = self.x.abs_diff(other.x) as u32;
        let down = self.y.abs_diff(other.y) as u32;
        (across * across).saturating_add(down * down)
    }
}
