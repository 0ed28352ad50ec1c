/// Which rows win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Exactly five. Six or more win nothing.
    #[default]
    Exact,
    /// Five or more.
    Free,
    /// Exactly five, unless the other side's stones stand directly at both ends.
    /// The edge never blocks.
    Blocked,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &'static [Self] = &[Self::Exact, Self::Free, Self::Blocked];

    /// `exact`, `free` or `blocked`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Free => "free",
            Self::Blocked => "blocked",
        }
    }

    /// Whether an unbroken row of `length` stones wins.
    pub(crate) const fn wins(self, length: u32, both_ends_blocked: bool) -> bool {
        match self {
            Self::Exact => length == 5,
            Self::Free => length >= 5,
            Self::Blocked => length == 5 && !both_ends_blocked,
        }
    }
}
