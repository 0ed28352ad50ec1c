/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1, for a beginner. It looks at nothing beyond its own move, and is easily distracted.
    #[default]
    Beginner,
    /// Level 2, a good casual player. It looks a few moves ahead.
    Casual,
    /// Level 3, as strong as the board allows in three seconds.
    Strongest,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &'static [Self] = &[Self::Beginner, Self::Casual, Self::Strongest];

    /// The level with this number, from 1.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// 1, 2 or 3.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}
