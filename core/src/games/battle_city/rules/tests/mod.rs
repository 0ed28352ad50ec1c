//! Pictures here have a character for each 8 px quarter, as a map's text does.

mod bonuses;
mod bosses;
mod bullets;
mod driving;
mod levels;
mod pairs;
mod power_ups;
mod pressure;
pub(crate) mod random_play;

use std::{boxed::Box, string::String, vec::Vec};

use super::{
    Seat::{First, Second},
    bullet::Shooter,
    field::Ground,
    tank::Who,
    *,
};
use crate::{
    games::battle_city::map::{Mark, tests::drawn},
    geometry::Direction::{self, East, North, South, West},
};

const IDLE: Orders = Orders::new(None, false);
const FIRE: Orders = Orders::new(None, true);

const fn drive(heading: Direction) -> Orders {
    Orders::new(Some(heading), false)
}

/// A battle on `picture`. A missing emblem goes in the bottom right corner.
fn battle_with(picture: &str, reinforcements: &[(usize, EnemyKind)], seed: u64) -> Box<Battle> {
    battle_on(terms(false), picture, reinforcements, seed)
}

fn terms(is_pair: bool) -> Terms {
    Terms { second: is_pair.then_some(Terms::USUAL.first), ..Terms::USUAL }
}

fn battle_on(
    terms: Terms,
    picture: &str,
    reinforcements: &[(usize, EnemyKind)],
    seed: u64,
) -> Box<Battle> {
    let mut map = drawn(picture);
    if map.only_one(Thing::Emblem).is_none() {
        let size = map.quarters();
        let corner = Cell::new(size.width as i16 - 2, size.height as i16 - 2);
        map.paint(corner, Mark::Thing(Thing::Emblem)).unwrap();
    }
    for &(count, kind) in reinforcements {
        assert!(map.reinforcements_mut().add(count, kind));
    }
    let mut battle = Box::new(Battle::new());
    battle.start_with(&map, terms, seed);
    battle
}

/// A battle whose enemies stand still. One more never comes, so that it does not end.
fn still(picture: &str) -> Box<Battle> {
    let mut battle = battle_with(picture, &[(1, EnemyKind::Basic)], 0);
    battle.timers.freeze = u16::MAX;
    battle
}

impl Battle {
    fn run(&mut self, orders: Orders, frames: u16) {
        (0..frames).for_each(|_| self.tick(orders));
    }

    /// The frames that it takes until `is_done`.
    #[track_caller]
    fn run_until(&mut self, orders: Orders, limit: u32, is_done: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..=limit).find(|_| {
            self.tick(orders);
            is_done(self)
        });
        frames.expect("it did not happen in time")
    }

    /// Fires once towards `heading`, and waits for the bullet to land.
    fn shoot(&mut self, heading: Direction) {
        self.players[0].tank.heading = heading;
        self.tick(FIRE);
        self.run_until(IDLE, 300, |battle| battle.bullets.is_empty());
    }

    fn fire_from(&mut self, index: usize, heading: Direction, is_fast: bool) {
        let tank = Tank::new(self.enemies[index].tank.position, heading);
        self.bullets
            .push(Bullet::from(&tank, Shooter::Enemy(index as u8), is_fast, false))
            .unwrap();
    }

    fn player_at(&self) -> (i16, i16) {
        let position = self.player().unwrap().position;
        (position.x, position.y)
    }

    /// Compares the top-left of the field with a picture that has a character for each 4 px.
    #[track_caller]
    fn assert_pieces(&self, picture: &str) {
        let expected: Vec<&str> = picture.split_whitespace().collect();
        let character = |x, y| self.field.piece(Cell::new(x, y)).unwrap().character();
        let row = |(y, row): (i16, &&str)| (0..row.len() as i16).map(|x| character(x, y)).collect();
        assert_eq!((0..).zip(&expected).map(row).collect::<Vec<String>>(), expected);
    }
}
