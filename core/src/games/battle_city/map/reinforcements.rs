//! The kinds of enemy, and the list of those that come during a level.

use core::fmt;

use serde::{Deserialize, Serialize};

/// A kind of enemy tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EnemyKind {
    /// Slow, and gone at one hit.
    Basic,
    /// Twice as fast.
    Fast,
    /// Fires fast bullets.
    Power,
    /// Takes four hits.
    Armour,
    /// Takes five hits, and hunts the player.
    Boss,
}

impl EnemyKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Basic, Self::Fast, Self::Power, Self::Armour, Self::Boss];

    /// Its name in map files: `basic`, `fast`, `power`, `armour` or `boss`.
    pub const fn word(self) -> &'static str {
        ["basic", "fast", "power", "armour", "boss"][self as usize]
    }

    /// The kind that `word` names, in either letter case. `armor` is read as `armour`.
    #[doc(hidden)] // For the simulator's readers.
    pub fn from_word(word: &str) -> Option<Self> {
        let word = if word.eq_ignore_ascii_case("armor") { "armour" } else { word };
        Self::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }
}

/// The enemies that arrive during a level, in order. It prints as a map's `enemies:` line does.
///
/// ```
/// use gridcade_core::games::battle_city::{EnemyKind, Reinforcements};
///
/// let mut coming = Reinforcements::NONE;
/// assert!(coming.add(6, EnemyKind::Basic) && coming.add(1, EnemyKind::Boss));
/// assert!(!coming.add(93, EnemyKind::Fast));
/// assert_eq!(coming.to_string(), "6 basic, 1 boss");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reinforcements(heapless::Vec<EnemyKind, { Reinforcements::MAX }, u8>);

impl Reinforcements {
    /// The most that a level can have.
    pub const MAX: usize = 99;

    /// Nobody comes.
    pub const NONE: Self = Self(heapless::Vec::new());

    /// What a map gets if it names no enemies at all.
    #[doc(hidden)] // For the simulator's readers.
    pub fn usual() -> Self {
        use EnemyKind::{Armour, Basic, Fast, Power};
        let groups = [(12, Basic), (4, Fast), (2, Power), (2, Armour)];
        Self(groups.into_iter().flat_map(|(n, kind)| core::iter::repeat_n(kind, n)).collect())
    }

    /// Appends `count` of `kind`. If that would pass [`Self::MAX`], it adds none and is false.
    #[must_use]
    pub fn add(&mut self, count: usize, kind: EnemyKind) -> bool {
        self.0.resize(self.0.len().saturating_add(count), kind).is_ok()
    }

    /// Each of them, in order of arrival.
    pub fn kinds(&self) -> &[EnemyKind] {
        &self.0
    }

    pub(crate) fn count_of(&self, kind: EnemyKind) -> usize {
        self.0.iter().filter(|&&other| other == kind).count()
    }

    /// One more of `kind`: after the last like it, else after the weaker ones. False if full.
    pub(crate) fn one_more(&mut self, kind: EnemyKind) -> bool {
        let weaker = || self.0.iter().rposition(|&other| (other as u8) < kind as u8);
        let after = self.0.iter().rposition(|&other| other == kind).or_else(weaker);
        self.0.insert(after.map_or(0, |index| index + 1), kind).is_ok()
    }

    /// Takes out the last of `kind`. False if there is none.
    pub(crate) fn one_fewer(&mut self, kind: EnemyKind) -> bool {
        let last = self.0.iter().rposition(|&other| other == kind);
        last.map(|index| self.0.remove(index)).is_some()
    }
}

impl fmt::Display for Reinforcements {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return out.write_str("none");
        }
        let mut separator = "";
        for group in self.0.chunk_by(|one, next| one == next) {
            write!(out, "{separator}{} {}", group.len(), group[0].word())?;
            separator = ", ";
        }
        Ok(())
    }
}
