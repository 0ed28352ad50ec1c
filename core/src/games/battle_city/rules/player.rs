//! The player's tank, and what lasts from one level to the next.

use serde::{Deserialize, Serialize};

use super::{
    Battle, Event, Outcome, SECOND,
    area::Area,
    bullet::{Bullet, Shooter},
    field::Ground,
    tank::{Speed, Tank, Who},
};
use crate::geometry::{Cell, Direction};

const SPEED: Speed = Speed(24);
const SHIELD_AT_START: u16 = 3 * SECOND;
const WAIT_AFTER_DEATH: u8 = 90;
/// Frames between shots while the trigger stays down. A new press does not wait.
const REPEAT_FIRE: u8 = 12;
/// Frames that the tank runs on over ice.
const SLIDE: u8 = 16;

/// What the player asks of the tank for one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    pub(crate) drive: Option<Direction>,
    pub(crate) fire: bool,
}

impl Orders {
    /// Drive this way or stand still, with the trigger down or not.
    pub const fn new(drive: Option<Direction>, fire: bool) -> Self {
        Self { drive, fire }
    }
}

/// What the player takes from city to city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squad {
    pub(crate) lives: u8,
    pub(crate) stars: u8,
    pub(crate) score: u32,
}

impl Squad {
    pub(crate) const MAX_LIVES: u8 = 99;
    pub(crate) const MAX_STARS: u8 = 3;

    /// A squad that sets out with `lives`.
    pub const fn new(lives: u8) -> Self {
        Self { lives, stars: 0, score: 0 }
    }

    /// The lives left, counting the one in play.
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// The points so far.
    pub const fn score(&self) -> u32 {
        self.score
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    /// There is only ever this one, which is off the field while `absent`.
    pub tank: Tank,
    pub start: Cell,
    /// After a lost life, the frames until the next may begin.
    pub absent: Option<u8>,
    pub shield: u16,
    slide: u8,
    /// Frames until a trigger that stays down fires again.
    reload: u8,
}

impl Player {
    pub const NOWHERE: Self = Self { shield: 0, ..Self::at(Cell::new(0, 0)) };

    pub const fn at(start: Cell) -> Self {
        let tank = Tank::new(start, Direction::North);
        Self { tank, start, absent: None, shield: SHIELD_AT_START, slide: 0, reload: 0 }
    }
}

impl Battle {
    pub(super) fn run_player(&mut self, orders: Orders) {
        match self.player.absent {
            None => {
                self.player.shield = self.player.shield.saturating_sub(1);
                self.drive_player(orders.drive);
                self.work_trigger(orders.fire);
            }
            Some(0) if self.has_tank_in(Area::tile(self.player.start), None) => {}
            Some(0) => self.player = Player::at(self.player.start),
            Some(wait) => self.player.absent = Some(wait - 1),
        }
    }

    fn drive_player(&mut self, drive: Option<Direction>) {
        let middle = Area::square(self.player.tank.area().centre().moved(-1, -1), 2);
        let is_on_ice = self.field.has(Ground::ICE, middle);
        let is_sliding = is_on_ice && self.player.slide > 0;
        self.player.slide = match drive {
            _ if !is_on_ice => 0,
            Some(_) => SLIDE,
            None => self.player.slide.saturating_sub(1),
        };
        if let Some(heading) = drive {
            self.turn(Who::Player, heading);
        }
        if (drive.is_some() || is_sliding) && self.player.tank.is_due_a_step(SPEED) {
            self.step(Who::Player);
        }
    }

    fn work_trigger(&mut self, is_down: bool) {
        self.player.reload = if is_down { self.player.reload.saturating_sub(1) } else { 0 };
        let stars = self.squad.stars;
        let may_fly = if stars >= 2 { 2 } else { 1 };
        if is_down && self.player.reload == 0 && self.bullets_of(Shooter::Player) < may_fly {
            let bullet = Bullet::from(&self.player.tank, Shooter::Player, stars >= 1, stars >= 3);
            if self.bullets.push(bullet).is_ok() {
                self.player.reload = REPEAT_FIRE;
                self.announce(Event::Fired);
            }
        }
    }

    /// Takes a life, unless the shield is up. The tank leaves the field at once, so a second
    /// bullet in the same frame finds nothing to hit.
    pub(super) fn hit_player(&mut self) {
        if self.player.shield > 0 {
            return;
        }
        self.player.absent = Some(WAIT_AFTER_DEATH);
        self.squad.lives = self.squad.lives.saturating_sub(1);
        self.squad.stars = 0;
        self.announce(Event::LifeLost(self.player.tank.area().centre()));
        if self.squad.lives == 0 {
            self.outcome.get_or_insert(Outcome::OutOfLives);
        }
    }
}
