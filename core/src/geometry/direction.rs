use serde::{Deserialize, Serialize};

/// One of the four ways to face or move.
///
/// ```
/// use gridcade_core::geometry::Direction;
///
/// assert_eq!(Direction::North.right(), Direction::East);
/// assert_eq!(Direction::North.reversed().letter(), 'S');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Up the screen.
    #[default]
    North,
    /// To the right.
    East,
    /// Down the screen.
    South,
    /// To the left.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        self.turned(1)
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.turned(3)
    }

    /// The opposite way.
    pub const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// What one step adds to `x` and to `y`.
    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// Whether this is east or west.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    const fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }
}
