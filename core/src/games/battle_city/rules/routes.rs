//! Shortest ways to the player from every place, found a little in each frame.
//!
//! A breadth-first search spreads from the player in waves, a row of bits at a time. A new search
//! overwrites the last as it spreads. Until it arrives a boss follows the old ways, which lead
//! to where the player was and so into the new ones.

use serde::{Deserialize, Serialize};

use crate::{
    games::battle_city::map::{MAX_QUARTERS, places::Places},
    geometry::{Cell, Direction},
};

/// The rows of bits that a frame may work on, give or take a wave.
const ROWS_A_FRAME: i16 = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Go(Direction),
    NotYetKnown,
    None,
}

/// All that a saved game needs of the search. The rest follows from this and the barriers,
/// because a change of barriers starts everything afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The goal of the last search that ran to its end.
    finished: Option<Cell>,
    /// The goal of the search under way.
    running: Option<Cell>,
    waves: u16,
}

impl Progress {
    const NONE: Self = Self { finished: None, running: None, waves: 0 };
}

#[derive(Clone, Debug)]
pub(super) struct Routes {
    progress: Progress,
    /// What the last finished search reached.
    known: Places,
    /// What the latest search has reached, and its last wave.
    seen: Places,
    wave: Places,
    /// The first and the last row of `wave` that are not empty.
    wave_rows: (i16, i16),
    /// Two bits for each place give its way: east or west, and east or south.
    horizontal: Places,
    forward: Places,
}

impl Routes {
    pub const fn new() -> Self {
        Self {
            progress: Progress::NONE,
            known: Places::EMPTY,
            seen: Places::EMPTY,
            wave: Places::EMPTY,
            wave_rows: (0, 0),
            horizontal: Places::EMPTY,
            forward: Places::EMPTY,
        }
    }

    /// Must be called whenever a barrier comes or goes.
    pub fn forget(&mut self) {
        self.progress = Progress::NONE;
        self.known.clear();
        self.seen.clear();
    }

    pub fn advance(&mut self, passable: &Places, player: Cell) {
        if self.progress.running.is_none() && self.progress.finished != Some(player) {
            self.begin(player);
        }
        let mut rows = 0;
        while self.progress.running.is_some() && rows < ROWS_A_FRAME {
            rows += self.spread(passable);
        }
    }

    pub fn way_from(&self, place: Cell) -> Way {
        let Progress { finished, running, .. } = self.progress;
        let is_fresh = self.seen.contains(place);
        if !is_fresh && !self.known.contains(place) {
            return if finished.is_some() { Way::None } else { Way::NotYetKnown };
        }
        if Some(place) == running.filter(|_| is_fresh).or(finished) {
            return Way::NotYetKnown;
        }
        Way::Go(match (self.horizontal.contains(place), self.forward.contains(place)) {
            (false, false) => Direction::North,
            (false, true) => Direction::South,
            (true, false) => Direction::West,
            (true, true) => Direction::East,
        })
    }

    fn begin(&mut self, goal: Cell) {
        (self.progress.running, self.progress.waves) = (Some(goal), 0);
        for places in [&mut self.seen, &mut self.wave] {
            places.clear();
            places.set(goal, true);
        }
        let row = goal.y.clamp(0, MAX_QUARTERS as i16);
        self.wave_rows = (row, row);
    }

    /// Makes the next wave, and returns the number of rows that it took.
    fn spread(&mut self, passable: &Places) -> i16 {
        let (first, last) = (self.wave_rows.0 - 1, self.wave_rows.1 + 1);
        let (mut rows, mut above) = (None, 0);
        for y in first..=last {
            let (here, below) = (self.wave.row(y), self.wave.row(y + 1));
            let touched = above | below | here << 1 | here >> 1;
            let new = touched & passable.room_in_row(y) & !self.seen.row(y);
            if new != 0 {
                let horizontal = new & !(above | below);
                let forward = (horizontal & here >> 1) | (new & below);
                self.horizontal.set_row(y, self.horizontal.row(y) & !new | horizontal);
                self.forward.set_row(y, self.forward.row(y) & !new | forward);
                self.seen.set_row(y, self.seen.row(y) | new);
                rows = Some((rows.map_or(y, |(top, _)| top), y));
            }
            self.wave.set_row(y, new);
            above = here;
        }
        match rows {
            Some(rows) => (self.wave_rows, self.progress.waves) = (rows, self.progress.waves + 1),
            None => {
                self.progress = Progress { finished: self.progress.running, ..Progress::NONE };
                self.known.clone_from(&self.seen);
            }
        }
        last - first + 1
    }

    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// Searches again, as far as a saved game had got.
    pub fn catch_up(&mut self, passable: &Places, saved: Progress) {
        self.forget();
        for (goal, waves) in [(saved.finished, u16::MAX), (saved.running, saved.waves)] {
            let Some(goal) = goal else { continue };
            self.begin(goal);
            while self.progress.running.is_some() && self.progress.waves < waves {
                self.spread(passable);
            }
        }
    }
}
