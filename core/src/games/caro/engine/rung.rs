//! The ladder: ten strengths, from level 1 to level 3.

use super::{
    Level,
    skill::{LADDER, Skill},
};

/// A step of the ladder. Rung 1 is level 1, and rung 10 is level 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// The weakest.
    pub const FIRST: Self = Self(1);
    /// The strongest.
    pub const LAST: Self = Self(10);

    /// The rung with this number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::FIRST.0 <= number && number <= Self::LAST.0 { Some(Self(number)) } else { None }
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rung above, unless this is the last.
    pub const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(super) const fn skill(self) -> Skill {
        LADDER[self.0 as usize - 1]
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        match level {
            Level::Beginner => Self::FIRST,
            Level::Casual => Self(5),
            Level::Strongest => Self::LAST,
        }
    }
}
