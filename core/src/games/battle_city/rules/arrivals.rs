//! Reinforcements, which come one at a time, at each spawn point in turn.

use serde::{Deserialize, Serialize};

use super::{Battle, area::Area, enemy::Enemy};
use crate::{
    games::battle_city::map::{Map, Reinforcements},
    geometry::Cell,
};

/// Nobody comes while this many enemies are on the field.
const CROWD: usize = 4;
/// Frames that the spawn point flashes first.
const FLASH: u8 = 48;
/// Frames from one arrival to the next flash.
const GAP: u8 = 72;
/// Frames that it waits at a spawn point that is taken, before it tries the next.
const PATIENCE: u8 = 180;
/// Counting from 1, the reinforcements that leave a power-up.
pub(super) const PRIZE_CARRIERS: [u8; 3] = [4, 11, 18];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Arrivals {
    list: Reinforcements,
    arrived: u8,
    /// The top-left pixel of the spawn point that is flashing, or that was used last.
    pub spawn: Option<Cell>,
    is_flashing: bool,
    wait: u8,
    held_up: u8,
}

impl Arrivals {
    pub const fn of(list: Reinforcements) -> Self {
        Self { list, arrived: 0, spawn: None, is_flashing: false, wait: 0, held_up: 0 }
    }

    pub fn still_to_come(&self) -> usize {
        self.list.kinds().len().saturating_sub(self.arrived.into())
    }

    /// Where an enemy is about to appear.
    pub fn flash(&self) -> Option<Cell> {
        self.spawn.filter(|_| self.is_flashing)
    }
}

impl Battle {
    pub(super) fn run_arrivals(&mut self) {
        let arrivals = &mut self.arrivals;
        arrivals.wait = arrivals.wait.saturating_sub(1);
        let Some(&kind) = arrivals.list.kinds().get(usize::from(arrivals.arrived)) else { return };
        if arrivals.wait > 0 || self.enemies.len() >= CROWD {
            return;
        }
        let Some(place) = arrivals.flash() else {
            arrivals.spawn = self.field.spawn_after(arrivals.spawn);
            (arrivals.is_flashing, arrivals.wait, arrivals.held_up) = (true, FLASH, 0);
            return;
        };
        let is_taken = self.has_tank_in(Area::tile(place), None);
        let arrivals = &mut self.arrivals;
        if is_taken {
            // A player who stands on one spawn point must not hold up the level for good.
            arrivals.held_up = arrivals.held_up.saturating_add(1);
            let next = (arrivals.held_up == PATIENCE).then(|| self.field.spawn_after(Some(place)));
            arrivals.is_flashing = next.is_none_or(|next| next == Some(place));
            return;
        }
        let serial = Map::MAX_TANKS as u8 + arrivals.arrived;
        let mut enemy = Enemy::new(kind, place, serial, &mut self.random);
        arrivals.arrived += 1;
        (arrivals.is_flashing, arrivals.wait) = (false, GAP);
        enemy.carries_prize = PRIZE_CARRIERS.contains(&arrivals.arrived);
        // There is room, since fewer than a crowd are on the field.
        let _ = self.enemies.push(enemy);
    }
}
