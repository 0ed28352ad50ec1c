//! Drives the demo's tank. It fires at what is in line, and otherwise heads for a power-up or the
//! nearest enemy. It plans no way there: it takes the best step at each quarter, and never turns
//! back unless it is stuck.

use crate::{
    games::battle_city::{
        Battle, Orders, Tank,
        rules::area::{Area, PIECE, TILE, nearest_quarter, pixel_of},
    },
    geometry::{Cell, Direction},
};

/// After this many frames on one quarter, the tank tries another way.
const PATIENCE: u8 = 45;

pub struct Pilot {
    /// The quarter on which it chose `way`, and the frames that it has driven since.
    place: Cell,
    frames: u8,
    way: Direction,
}

impl Pilot {
    pub const NEW: Self = Self { place: Cell::new(0, 0), frames: 0, way: Direction::North };

    pub fn orders(&mut self, battle: &Battle) -> Orders {
        let Some(tank) = battle.player() else { return Orders::default() };
        if let Some(heading) = aim(battle, tank, None) {
            return Orders::new(Some(heading).filter(|&it| it != tank.heading()), true);
        }
        let (place, is_stuck) = (nearest_quarter(tank.position()), self.frames >= PATIENCE);
        if place != self.place || is_stuck {
            let shunned = if is_stuck { self.way } else { self.way.reversed() };
            *self = Self { place, frames: 0, way: best_way(battle, place, shunned) };
        }
        self.frames += 1;
        Orders::new(Some(self.way), digs(battle, tank, self.way))
    }
}

fn best_way(battle: &Battle, place: Cell, shunned: Direction) -> Direction {
    let (field, here) = (battle.field(), pixel_of(place));
    let enemies = battle.enemies().iter().map(|enemy| enemy.tank().position());
    let prize = battle.prizes().first().map(|prize| prize.position);
    let quarry = prize.or(enemies.min_by_key(|at| at.distance_squared(here))).unwrap_or_default();
    let cost = |&way: &Direction| {
        let next = Area::tile(pixel_of(place.step(way)));
        let is_own_wall = next.overlaps(battle.wall()) && field.blocks_tanks(next);
        let is_closed = is_own_wall || !field.passable().has_room_at(place.step(way));
        (is_closed, way == shunned, pixel_of(place.step(way)).distance_squared(quarry))
    };
    Direction::ALL.into_iter().min_by_key(cost).unwrap_or(shunned)
}

/// Whether a tank that drives this `way` should shoot at a wall ahead. It spares the emblem's.
pub fn digs(battle: &Battle, tank: &Tank, way: Direction) -> bool {
    let shot = bullet_from(tank, way);
    way == tank.heading()
        && battle.field().stops_bullets(shot.ahead(way, TILE))
        && shot.gap_to(battle.wall(), way).is_none()
}

/// Where a bullet would start, once the tank had turned to `heading` and lined up.
fn bullet_from(tank: &Tank, heading: Direction) -> Area {
    let (at, grid) = (tank.position(), pixel_of(nearest_quarter(tank.position())));
    let corner =
        if heading.is_horizontal() { Cell::new(at.x, grid.y) } else { Cell::new(grid.x, at.y) };
    let (east, south) = heading.offset();
    Area::square(corner.moved(6 + 6 * east, 6 + 6 * south), PIECE)
}

/// The way to the nearest enemy, or oncoming bullet, that a shot would reach.
pub fn aim(battle: &Battle, tank: &Tank, friend: Option<&Tank>) -> Option<Direction> {
    let range = |heading: Direction| {
        let shot = bullet_from(tank, heading);
        let oncoming = battle
            .bullets()
            .iter()
            .filter(|it| !it.is_players() && it.heading() == heading.reversed());
        let targets = battle
            .enemies()
            .iter()
            .map(|enemy| enemy.tank().area())
            .chain(oncoming.map(|it| it.area()));
        let range = targets.filter_map(|target| shot.gap_to(target, heading)).min()?;
        let spares_emblem =
            shot.gap_to(Area::tile(battle.emblem()), heading).is_none() || range < TILE;
        let is_clear = range <= 0 || !battle.field().stops_bullets(shot.ahead(heading, range));
        let to_friend = friend.and_then(|friend| shot.gap_to(friend.area(), heading));
        (spares_emblem && to_friend.is_none_or(|gap| gap > range) && is_clear && range < 144)
            .then_some((range, heading))
    };
    Direction::ALL
        .into_iter()
        .filter_map(range)
        .min_by_key(|&(range, _)| range)
        .map(|(_, heading)| heading)
}
