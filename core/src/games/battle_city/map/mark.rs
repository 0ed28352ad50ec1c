//! What a quarter of a map can show.

/// The ground, which is laid in quarters of 8 px.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Open ground.
    Empty,
    /// Blocks tanks, until bullets wear it away.
    Brick,
    /// Blocks tanks and bullets.
    Steel,
    /// Hides what is under it.
    Forest,
    /// Blocks tanks, but not bullets.
    Water,
    /// Makes the player slide.
    Ice,
}

/// Something that stands on a map and fills two quarters by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// Where the player starts.
    Player,
    /// The emblem of peace.
    Emblem,
    /// Where reinforcements arrive.
    Spawn,
    /// A basic tank that is there from the start.
    Tank,
    /// A boss that is there from the start.
    Boss,
}

impl Thing {
    pub(crate) const fn is_enemy(self) -> bool {
        matches!(self, Self::Tank | Self::Boss)
    }
}

/// One character of a map's text: terrain, or a quarter of a thing.
///
/// ```
/// use gridcade_core::games::battle_city::{Mark, Terrain, Thing};
///
/// assert_eq!(Mark::from_character('e'), Some(Mark::Thing(Thing::Emblem)));
/// assert_eq!(Mark::Terrain(Terrain::Water).character(), '~');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Ground with nothing on it.
    Terrain(Terrain),
    /// A quarter of a thing, which always stands on open ground.
    Thing(Thing),
}

impl Mark {
    /// Open ground.
    pub const EMPTY: Self = Self::Terrain(Terrain::Empty);

    /// Every mark, in the order of its code. Stored maps hold these codes, so only append.
    pub(crate) const ALL: [Self; 11] = [
        Self::EMPTY,
        Self::Terrain(Terrain::Brick),
        Self::Terrain(Terrain::Steel),
        Self::Terrain(Terrain::Forest),
        Self::Terrain(Terrain::Water),
        Self::Terrain(Terrain::Ice),
        Self::Thing(Thing::Player),
        Self::Thing(Thing::Emblem),
        Self::Thing(Thing::Spawn),
        Self::Thing(Thing::Tank),
        Self::Thing(Thing::Boss),
    ];
    const CHARACTERS: &[u8; 11] = b".#@%~-PESTB";

    /// The mark that `character` stands for, in either letter case.
    pub fn from_character(character: char) -> Option<Self> {
        let byte = u8::try_from(character).ok()?.to_ascii_uppercase();
        Self::CHARACTERS.iter().position(|&known| known == byte).map(|code| Self::ALL[code])
    }

    /// One of `.#@%~-` or `PESTB`.
    pub const fn character(self) -> char {
        Self::CHARACTERS[self.code() as usize] as char
    }

    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Terrain(terrain) => terrain as u8,
            Self::Thing(thing) => Terrain::Ice as u8 + 1 + thing as u8,
        }
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }
}
