//! How the person has done against each level and each rung.

use serde::{Deserialize, Serialize};

use super::players::Opponent;
use crate::{
    game::Shelf,
    games::caro::Rung,
    saves::{Reader, SaveError, Slot, Writer},
};

const SLOT: Slot = Slot::Extra(1);
/// Where 0.1.0 kept its tally. It is read until there is one in [`SLOT`], and never changed.
const FIRST_SLOT: Slot = Slot::Extra(0);
const LEVELS: usize = 3;
pub const RUNGS: usize = Rung::LAST.number() as usize;
/// A count stops here, where it still fits the screen.
const MOST: u16 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    WonWithHelp,
    Drawn,
    Lost,
}

/// The games with each [`Verdict`].
pub type Record = [u16; 4];

/// Tells one game from another, even one with the same seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId {
    pub seed: u32,
    games_before: u32,
}

impl GameId {
    pub const fn new(seed: u32, games_before: u32) -> Self {
        Self { seed, games_before }
    }
}

/// The rung reached follows from the records, so one write both counts a win and moves the player up.
#[derive(Clone, Debug)]
pub struct Tally {
    /// The levels, then the rungs.
    records: [Record; LEVELS + RUNGS],
    /// If the power fails between counting a game and forgetting its save, it can be continued
    /// and end again. This keeps it from counting twice.
    last_counted: Option<GameId>,
}

impl Tally {
    pub const fn new() -> Self {
        Self { records: [[0; _]; _], last_counted: None }
    }

    /// 0.1.0 had only the levels, and did not know of help, so its wins stay plain wins.
    pub fn load(shelf: &mut Shelf<'_>) -> Option<Self> {
        use Verdict::{Drawn, Lost, Won, WonWithHelp};
        match shelf.read(SLOT) {
            Some(item) => Self::read(item, LEVELS + RUNGS, &[Won, WonWithHelp, Drawn, Lost]),
            None => Self::read(shelf.read(FIRST_SLOT)?, LEVELS, &[Won, Drawn, Lost]),
        }
    }

    /// An item has a count of each of `verdicts` for so many `opponents`, and then the last game.
    #[inline(never)]
    fn read(item: &[u8], opponents: usize, verdicts: &[Verdict]) -> Option<Self> {
        let (mut reader, mut tally) = (Reader::new(item), Self::new());
        for record in tally.records.iter_mut().take(opponents) {
            for &verdict in verdicts {
                record[verdict as usize] = reader.take().ok().filter(|&count| count <= MOST)?;
            }
        }
        tally.last_counted = reader.take().ok()?;
        Some(tally)
    }

    fn write(&self, item: &mut Writer<'_>) -> Result<(), SaveError> {
        self.records.as_flattened().iter().try_for_each(|count| item.put(count))?;
        item.put(&self.last_counted)
    }

    #[inline(never)]
    pub fn games(&self) -> u32 {
        self.records.as_flattened().iter().copied().map(u32::from).sum()
    }

    /// Adds a game to what is stored, which another window may have added to.
    pub fn count(
        &mut self,
        game: GameId,
        opponent: Opponent,
        verdict: Verdict,
        shelf: &mut Shelf<'_>,
    ) {
        if let Some(stored) = Self::load(shelf).filter(|stored| stored.games() >= self.games()) {
            *self = stored;
        }
        if self.last_counted.replace(game) != Some(game) {
            let count = &mut self.records[place_of(opponent)][verdict as usize];
            *count = MOST.min(*count + 1);
            // The console tells the player if this fails.
            let _ = shelf.write(SLOT, &|item| self.write(item));
        }
    }

    pub const fn against(&self, opponent: Opponent) -> Record {
        self.records[place_of(opponent)]
    }

    /// The rung above the highest that was beaten, or the last.
    #[inline(never)]
    pub fn rung_reached(&self) -> Rung {
        let beaten = self.records[LEVELS..].iter().rposition(|&[won, helped, ..]| won + helped > 0);
        Rung::new(beaten.map_or(1, |index| index as u8 + 2)).unwrap_or(Rung::LAST)
    }
}

const fn place_of(opponent: Opponent) -> usize {
    match opponent {
        Opponent::Level(level) => level.number() as usize - 1,
        Opponent::Rung(rung) => LEVELS + rung.number() as usize - 1,
    }
}
