//! How a run is being watched: its pace, its pauses, the cursor and the small effects.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::{
    TICKS_PER_SECOND,
    geometry::{Cell, GridSize},
};

const SECOND: u8 = TICKS_PER_SECOND as u8;
/// In rounds a second.
const SPEEDS: [u8; 7] = [1, 2, 4, 8, 15, 30, 60];
const USUAL_SPEED: u8 = 2;
/// Above this many rounds a second, effects would only be flicker.
const FASTEST_WITH_EFFECTS: u8 = 4;
const EFFECT_TICKS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Running,
    Paused,
    /// Holding still on a win, an extinction or the round limit.
    Result,
    Editing,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Effect {
    x: u8,
    y: u8,
    pub is_death: bool,
}

impl Effect {
    pub fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Playback {
    pub mode: Mode,
    pub shows_graph: bool,
    /// Whether the run has already stopped once for its win or extinction.
    pub end_was_shown: bool,
    /// It follows its creature as that walks.
    pub cursor: Option<Cell>,
    /// A bit for each species that had creatures after the last round.
    pub living: u16,
    speed: u8,
    /// A round is due when this reaches a second.
    clock: u8,
    effects: Vec<Effect, 16, u8>,
    effects_age: u8,
}

impl Playback {
    /// All zeros, for a game that has not started.
    pub const IDLE: Self = Self {
        mode: Mode::Running,
        shows_graph: false,
        end_was_shown: false,
        cursor: None,
        living: 0,
        speed: 0,
        clock: 0,
        effects: Vec::new(),
        effects_age: 0,
    };

    pub fn starting() -> Self {
        Self { speed: USUAL_SPEED, ..Self::IDLE }
    }

    /// Whether it could have been saved with a world of `size`.
    pub fn is_valid(&self, size: GridSize) -> bool {
        usize::from(self.speed) < SPEEDS.len() && self.cursor.is_none_or(|cell| size.contains(cell))
    }

    pub fn rounds_a_second(&self) -> u8 {
        SPEEDS[usize::from(self.speed)]
    }

    /// Returns whether there was another speed that way.
    pub fn change_speed(&mut self, by: i8) -> bool {
        let before = self.speed;
        self.speed = before.saturating_add_signed(by).min(SPEEDS.len() as u8 - 1);
        self.speed != before
    }

    /// Lets a tick go by. Returns whether a round should begin.
    pub fn advance(&mut self, can_begin: bool) -> bool {
        self.effects_age = self.effects_age.saturating_add(1);
        if self.effects_age >= EFFECT_TICKS {
            self.effects.clear();
        }
        if self.mode != Mode::Running {
            return false;
        }
        self.clock = self.clock.saturating_add(self.rounds_a_second());
        let is_due = can_begin && self.clock >= SECOND;
        if is_due {
            // A world too crowded for its speed runs slower, and builds up no debt.
            self.clock = (self.clock - SECOND).min(self.rounds_a_second() - 1);
        }
        is_due
    }

    pub fn begin_effects(&mut self) {
        self.effects.clear();
        self.effects_age = 0;
    }

    /// In a round with more than there is room for, the later ones go unmarked.
    pub fn add_effect(&mut self, cell: Cell, is_death: bool) {
        if self.mode == Mode::Paused || self.rounds_a_second() <= FASTEST_WITH_EFFECTS {
            let _ = self.effects.push(Effect { x: cell.x as u8, y: cell.y as u8, is_death });
        }
    }

    /// This round's effects, and whether they are in their second half.
    pub fn effects(&self) -> (&[Effect], bool) {
        (&self.effects, self.effects_age >= EFFECT_TICKS / 2)
    }
}
