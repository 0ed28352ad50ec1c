//! One frame of the rules, in its order: the player, the enemies, the capture.

use serde::{Deserialize, Serialize};

use super::{
    Enemy, GOAL_CELLS, Ground, Phase, Power, World,
    player::{FRAMES_PER_STEP, Step},
};
use crate::geometry::{Cell, Direction};

/// How many frames each wait lasts.
const LIFE_LOST_WAIT: u8 = 75;
const LEVEL_WON_WAIT: u8 = 80;
const NEXT_LEVEL_WAIT: u8 = 90;

/// Each so many cells of one capture add one to what every cell of it is worth.
const CELLS_PER_MULTIPLE: u32 = 50;

/// What cost a life, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mishap {
    pub cell: Cell,
    /// The enemy's place in the list, or `None` if the player crossed its own trail.
    pub enemy: Option<u8>,
}

/// Something that happened in a frame, for the screen to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    SetSail,
    /// `cell`, which `was` sea or trail, became land when the player reached `landing`.
    CellWon {
        cell: Cell,
        was: Ground,
        landing: Cell,
    },
    /// Follows the capture's last `CellWon`.
    Captured {
        cells: u16,
        points: u32,
    },
    /// `cell` turned from trail to sea, after a mishap at `cause`.
    CellLost {
        cell: Cell,
        cause: Cell,
    },
    PickupAppeared,
    Took(Power),
    Entered(Phase),
}

pub(super) fn points_for(cells: u16) -> u32 {
    u32::from(cells) * (1 + u32::from(cells) / CELLS_PER_MULTIPLE)
}

impl World {
    /// Plays a frame, and calls `tell` with all that happens in it.
    pub(crate) fn step_and_tell(&mut self, held: Option<Direction>, tell: &mut impl FnMut(Event)) {
        self.phase_age = self.phase_age.saturating_add(1);
        let next = match self.phase {
            Phase::Playing => self.play(held, tell),
            _ => self.wait(),
        };
        if let Some(phase) = next {
            self.enter(phase);
            tell(Event::Entered(phase));
        }
    }

    /// Gives the next phase, if the wait is over.
    fn wait(&mut self) -> Option<Phase> {
        self.player.finish_stride();
        match (self.phase, self.phase_age) {
            (Phase::LifeLost, LIFE_LOST_WAIT..) => {
                self.player.return_to_harbour();
                self.mishap = None;
                Some(Phase::Playing)
            }
            (Phase::LevelWon, LEVEL_WON_WAIT..) => {
                self.lay_out_level(self.level.saturating_add(1), self.power_ups.are_on());
                Some(Phase::NextLevel)
            }
            (Phase::NextLevel, NEXT_LEVEL_WAIT..) => Some(Phase::Playing),
            _ => None,
        }
    }

    /// Gives the next phase, if this frame ends the play.
    fn play(&mut self, held: Option<Direction>, tell: &mut impl FnMut(Event)) -> Option<Phase> {
        let is_fast = self.power_ups.spend(Power::Speed);
        let stride = if is_fast { FRAMES_PER_STEP / 2 } else { FRAMES_PER_STEP };
        let step = self.player.advance(held, stride, &mut self.field);
        if step == Some(Step::SetSail) {
            tell(Event::SetSail);
        }
        self.take_pickup_on(Ground::Trail, tell);
        let own_fault = (step == Some(Step::CrossedOwnTrail))
            .then_some(Mishap { cell: self.player.cell, enemy: None });

        if let Some(mishap) = own_fault.or(self.move_enemies()) {
            return Some(self.lose_life(mishap, tell));
        }
        if step == Some(Step::Landed) {
            self.capture(tell);
            if self.field.land_won() >= GOAL_CELLS {
                return Some(Phase::LevelWon);
            }
        }
        if self.power_ups.advance(&self.field, &mut self.random) {
            tell(Event::PickupAppeared);
        }
        None
    }

    /// Gives the first enemy that was on the trail at any point: before, between or after its
    /// two moves.
    fn move_enemies(&mut self) -> Option<Mishap> {
        let are_frozen = self.power_ups.spend(Power::Freeze);
        let mut first = None;
        for (enemy, place) in self.enemies.iter_mut().zip(0..) {
            let before = enemy.trail_under(&self.field);
            let on_the_way = if are_frozen { None } else { enemy.glide(&self.field) };
            first = first.or(before.or(on_the_way).map(|cell| Mishap { cell, enemy: Some(place) }));
        }
        first
    }

    fn lose_life(&mut self, mishap: Mishap, tell: &mut impl FnMut(Event)) -> Phase {
        self.field.wash_trail_away(|cell| tell(Event::CellLost { cell, cause: mishap.cell }));
        self.mishap = Some(mishap);
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 { Phase::Over } else { Phase::LifeLost }
    }

    fn capture(&mut self, tell: &mut impl FnMut(Event)) {
        let (enemies, landing) = (self.enemies.iter().map(Enemy::cell), self.player.cell);
        let cells =
            self.field.capture(enemies, |cell, was| tell(Event::CellWon { cell, was, landing }));
        let points = points_for(cells);
        self.score = self.score.saturating_add(points);
        tell(Event::Captured { cells, points });
        self.take_pickup_on(Ground::Land, tell);
    }

    /// A pickup appears on sea, so on any other ground it has been crossed or captured.
    fn take_pickup_on(&mut self, ground: Ground, tell: &mut impl FnMut(Event)) {
        if let Some(power) = self.power_ups.take_if(|cell| self.field.get(cell) == Some(ground)) {
            tell(Event::Took(power));
        }
    }
}
