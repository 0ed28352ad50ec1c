//! The five best scores, as they are stored.
//!
//! The item has three parts, and 0.1.0 wrote and reads only the first:
//! 1. The points and initials of each score, and the initials last used.
//! 2. The details: a byte for the latest score's place, counted from 1, then three for each place:
//!    the level that its game began on, little-endian, and the lives. 0 is "not known".
//! 3. The checksum of a saved game whose score is in the table, only while that save is there.

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Shelf, StartingPoint},
    saves::{Reader, SaveError, Slot},
};

pub(super) const PLACES: usize = 5;
pub(super) const LETTERS: usize = 3;

/// Where each mode's table is kept.
pub(super) const SLOTS: [Slot; 2] = [Slot::Scores, Slot::Extra(7)];

type Initials = String<{ LETTERS * 4 }, u8>;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HighScore {
    pub points: u32,
    pub initials: Initials,
    /// As it is stored among the details.
    #[serde(skip)]
    start: [u8; 3],
}

impl HighScore {
    /// `None` if the game did not say, or if the score is from 0.1.0.
    pub fn start(&self) -> Option<StartingPoint> {
        let [low, high, lives] = self.start;
        Some(StartingPoint::new(u16::from_le_bytes([low, high]), lives)).filter(|it| it.level > 0)
    }
}

/// A checksum has at most five bytes, so one that follows the scores directly is never taken for
/// the details.
const DETAILS_BYTES: usize = 1 + 3 * PLACES;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ScoreTable {
    /// Best first.
    pub best: Vec<HighScore, PLACES, u8>,
    pub last_initials: Initials,
    /// The place of the score that was last entered or signed.
    #[serde(skip)]
    pub latest: Option<u8>,
    /// The checksum of a saved game whose score is in the table, until that save is removed.
    #[serde(skip)]
    pub scored_save: Option<u32>,
}

/// A change to the table. It is made at the next sync, to the table that the store has then,
/// so that two windows on one save file keep each other's scores.
pub(super) enum ScoreChange {
    Enter(u32, Option<StartingPoint>),
    Sign(HighScore, Initials),
}

impl ScoreTable {
    pub fn load(shelf: &mut Shelf<'_>, mode: usize) -> Option<Self> {
        let mut reader = Reader::new(shelf.read(SLOTS[mode])?);
        let mut table: Self = reader.take().ok()?;
        if let Ok([latest, starts @ ..]) = reader.take_bytes(DETAILS_BYTES) {
            let places = table.best.len() as u8;
            table.latest = latest.checked_sub(1).filter(|&place| place < places);
            for (score, &start) in table.best.iter_mut().zip(starts.as_chunks().0) {
                score.start = start;
            }
        }
        Some(Self { scored_save: reader.take().ok(), ..table })
    }

    pub fn save(&self, shelf: &mut Shelf<'_>, mode: usize) -> Result<(), SaveError> {
        let mut details = [0; DETAILS_BYTES];
        details[0] = self.latest.map_or(0, |place| place + 1);
        for (score, bytes) in self.best.iter().zip(details[1..].as_chunks_mut().0) {
            *bytes = score.start;
        }
        shelf.write(SLOTS[mode], &|writer| {
            writer.put(self)?;
            writer.put_bytes(&details)?;
            self.scored_save.map_or(Ok(()), |checksum| writer.put(&checksum))
        })
    }

    /// Makes the change, and gives the place of the score that it concerns.
    pub fn apply(&mut self, change: &ScoreChange) -> Option<usize> {
        let place = match change {
            ScoreChange::Enter(points, start) => self.enter(*points, *start)?,
            ScoreChange::Sign(score, initials) => {
                let place = self.best.iter().rposition(|other| other == score)?;
                self.best[place].initials.clone_from(initials);
                self.last_initials.clone_from(initials);
                place
            }
        };
        self.latest = Some(place as u8);
        Some(place)
    }

    /// The place of the score that X signs: the latest or, if that is not known, the best that
    /// has no initials.
    pub fn place_to_sign(&self) -> Option<usize> {
        let unsigned = || self.best.iter().position(|score| score.initials.is_empty());
        self.latest.map(usize::from).or_else(unsigned)
    }

    /// Enters `points` if they earn a place, and gives the place. Of equals, the older leads.
    fn enter(&mut self, points: u32, start: Option<StartingPoint>) -> Option<usize> {
        let place = self.best.iter().take_while(|score| score.points >= points).count();
        if points == 0 || place == PLACES {
            return None;
        }
        let start = start.map_or([0; 3], |StartingPoint { level, lives }| {
            let [low, high] = level.to_le_bytes();
            [low, high, lives]
        });
        self.best.truncate(PLACES - 1);
        self.best
            .insert(place, HighScore { points, initials: self.last_initials.clone(), start })
            .ok()?;
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_keeps_the_five_best_with_the_older_of_equals_first() {
        let mut table = ScoreTable::default();
        let places = [30, 50, 30, 0, 10, 20, 10, 40].map(|points| table.enter(points, None));
        assert_eq!(places, [Some(0), Some(0), Some(2), None, Some(3), Some(3), None, Some(1)]);
        assert!(table.best.iter().map(|score| score.points).eq([50, 40, 30, 30, 20]));
    }
}
