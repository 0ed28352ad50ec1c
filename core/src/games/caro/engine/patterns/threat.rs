use super::Shape;

/// How forcing a stone would be, over all four of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// Wins, unless the foe has fours to play.
    DoubleThree,
    /// A four that leads nowhere.
    Four,
    /// A four, with an open two or a three that more fours may grow from.
    FourAndMore,
    /// A four and an open three: wins, unless blocking the four makes a four.
    FourThree,
    /// An open four, or two fours: wins, unless the foe has a five to play.
    WinningFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// The threat of a stone whose two strongest shapes are these.
    pub(super) const fn of(best: Shape, second: Shape) -> Self {
        use Shape::*;
        match (best, second) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::WinningFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, Nothing) => Self::Four,
            (Four, _) => Self::FourAndMore,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            _ => Self::None,
        }
    }
}
