//! One frame of the rules, in its order: the player, the enemies, the capture.

use serde::{Deserialize, Serialize};

use super::{
    Arcade, Enemy, Ground, Mode, Phase, Power, Threats, World,
    player::{FRAMES_PER_STEP, Step},
};
use crate::geometry::{Cell, Direction};

/// How many frames each wait lasts.
const LIFE_LOST_WAIT: u8 = 75;
const LEVEL_WON_WAIT: u8 = 80;
const NEXT_LEVEL_WAIT: u8 = 90;
/// Arcade's waits are longer, for the celebration and for a banner with more to read.
const CELEBRATION_WAIT: u8 = 250;
const NEXT_SEA_WAIT: u8 = 150;
/// The frame of the celebration in which the bonus is paid.
pub const BONUS_AGE: u8 = 90;

/// Each so many cells of one capture add one to what every cell of it is worth.
const CELLS_PER_MULTIPLE: u32 = 50;

/// What cost a life, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mishap {
    pub cell: Cell,
    pub cause: Cause,
}

/// The first two are stored as the `Option<u8>` of version 1 was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    OwnTrail,
    /// By its place in the list.
    Enemy(u8),
    Crawler,
    Timer,
}

/// Something that happened in a frame, for the screen to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    SetSail,
    /// The trail grew by this cell.
    Sailed(Cell),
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
    CellEaten(Cell),
    /// One of the timer's last seconds has begun.
    TimeIsShort,
    BonusPaid,
    ExtraLife,
    PickupAppeared,
    Took(Power),
    Entered(Phase),
}

pub(super) fn points_for(cells: u16) -> u32 {
    u32::from(cells) * (1 + u32::from(cells) / CELLS_PER_MULTIPLE)
}

impl World {
    /// Plays a frame, and calls `tell` with all that happens in it.
    pub(crate) fn step_and_tell(&mut self, held: Option<Direction>, tell: &mut dyn FnMut(Event)) {
        self.phase_age = self.phase_age.saturating_add(1);
        if let Some(arcade) = &mut self.arcade {
            arcade.extra_life_news = arcade.extra_life_news.saturating_sub(1);
        }
        let next = match self.phase {
            Phase::Playing => self.play(held, tell),
            _ => self.wait(tell),
        };
        if let Some(phase) = next {
            self.enter(phase);
            tell(Event::Entered(phase));
        }
    }

    /// Gives the next phase, if the wait is over.
    fn wait(&mut self, tell: &mut dyn FnMut(Event)) -> Option<Phase> {
        let (won_wait, next_wait) = match self.mode() {
            Mode::Classic => (LEVEL_WON_WAIT, NEXT_LEVEL_WAIT),
            Mode::Arcade => (CELEBRATION_WAIT, NEXT_SEA_WAIT),
        };
        self.player.finish_stride();
        match (self.phase, self.phase_age) {
            (Phase::LifeLost, LIFE_LOST_WAIT..) => {
                self.player.return_to_harbour();
                if let Some(arcade) = &mut self.arcade {
                    arcade.regroup(Threats::of(self.level), self.player.cell);
                }
                self.mishap = None;
                Some(Phase::Playing)
            }
            (Phase::LevelWon, age) if age >= won_wait => {
                let level = self.level.saturating_add(1);
                self.lay_out_level(self.mode(), level, self.power_ups.are_on());
                Some(Phase::NextLevel)
            }
            (Phase::LevelWon, BONUS_AGE) => {
                let bonus = self.bonus()?;
                tell(Event::BonusPaid);
                self.add_points(bonus.time + bonus.land, tell);
                None
            }
            (Phase::NextLevel, age) if age >= next_wait => Some(Phase::Playing),
            _ => None,
        }
    }

    /// Gives the next phase, if this frame ends the play.
    fn play(&mut self, held: Option<Direction>, tell: &mut dyn FnMut(Event)) -> Option<Phase> {
        let is_fast = self.power_ups.spend(Power::Speed);
        let stride = if is_fast { FRAMES_PER_STEP / 2 } else { FRAMES_PER_STEP };
        let heeds_hold = self.arcade.as_mut().is_none_or(Arcade::heeds_hold);
        let step = self.player.advance(held.filter(|_| heeds_hold), stride, &mut self.field);
        match step {
            Some(Step::SetSail) => tell(Event::SetSail),
            Some(Step::Sailed) => tell(Event::Sailed(self.player.cell)),
            _ => {}
        }
        self.take_pickup_on(Ground::Trail, tell);
        let own_fault = (step == Some(Step::CrossedOwnTrail))
            .then_some(Mishap { cell: self.player.cell, cause: Cause::OwnTrail });

        let (are_frozen, has_landed) =
            (self.power_ups.spend(Power::Freeze), step == Some(Step::Landed));
        // Nothing is eaten as the player lands, so a capture is of the field that was on show.
        let eaters = if has_landed { 0 } else { self.eaters() };
        let touched = self.move_enemies(are_frozen, eaters, tell);
        if let Some(mishap) = own_fault.or(touched).or(self.move_crawlers(are_frozen)) {
            return Some(self.lose_life(mishap, tell));
        }
        if has_landed {
            self.capture(tell);
        }
        if let Some(arcade) = &mut self.arcade {
            arcade.note_step(step);
            self.player.moor(&self.field);
        }
        if has_landed && self.field.land_won() >= self.field.goal() {
            return Some(Phase::LevelWon);
        }
        if let Some(mishap) = self.run_timer(tell) {
            return Some(self.lose_life(mishap, tell));
        }
        if self.power_ups.advance(&self.field, &mut self.random) {
            tell(Event::PickupAppeared);
        }
        None
    }

    /// Gives the first enemy that was on the trail at any point: before, between or after its
    /// two moves.
    fn move_enemies(
        &mut self,
        are_frozen: bool,
        eaters: usize,
        tell: &mut dyn FnMut(Event),
    ) -> Option<Mishap> {
        let mut first = None;
        for place in 0..self.enemies.len() {
            let before = self.enemies[place];
            let on_the_way = if are_frozen { None } else { self.enemies[place].glide(&self.field) };
            let touched = before.trail_under(&self.field).or(on_the_way);
            first = first.or(touched.map(|cell| Mishap { cell, cause: Cause::Enemy(place as u8) }));
            if place < eaters {
                self.bite(before, self.enemies[place], tell);
            }
        }
        first
    }

    fn lose_life(&mut self, mishap: Mishap, tell: &mut dyn FnMut(Event)) -> Phase {
        self.field.wash_trail_away(|cell| tell(Event::CellLost { cell, cause: mishap.cell }));
        self.mishap = Some(mishap);
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 { Phase::Over } else { Phase::LifeLost }
    }

    fn capture(&mut self, tell: &mut dyn FnMut(Event)) {
        let (enemies, landing) = (self.enemies.iter().map(Enemy::cell), self.player.cell);
        let cells =
            self.field.capture(enemies, |cell, was| tell(Event::CellWon { cell, was, landing }));
        let points = points_for(cells);
        self.add_points(points, tell);
        tell(Event::Captured { cells, points });
        self.take_pickup_on(Ground::Land, tell);
    }

    /// A pickup appears on sea, so on any other ground it has been crossed or captured.
    fn take_pickup_on(&mut self, ground: Ground, tell: &mut dyn FnMut(Event)) {
        if let Some(power) = self.power_ups.take_if(|cell| self.field.get(cell) == Some(ground)) {
            tell(Event::Took(power));
        }
    }
}
