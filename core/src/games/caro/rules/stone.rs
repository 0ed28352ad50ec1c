use core::fmt;

/// A side, and the mark that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Stone {
    /// The other side.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The side that moves after `moves` stones have been played.
    #[inline]
    pub(crate) const fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}
