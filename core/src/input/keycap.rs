use crate::{
    display::{Sheet, Sprite},
    sheet,
};

static KEYCAPS: Sheet = sheet!(include_str!("keycaps.art"));

/// The picture of a button. A keyboard has the same letters, so a hint is true there too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keycap {
    /// A.
    A,
    /// B.
    B,
    /// X.
    X,
    /// Y.
    Y,
    /// All four directions.
    Pad,
    /// Up and down.
    UpDown,
    /// Left and right.
    LeftRight,
}

impl Keycap {
    pub(crate) const ALL: [Self; 7] =
        [Self::A, Self::B, Self::X, Self::Y, Self::Pad, Self::UpDown, Self::LeftRight];

    /// The picture, 11 pixels a side.
    pub const fn sprite(self) -> Sprite {
        Sprite::new(&KEYCAPS, self as u8)
    }
}
