//! What must hold whatever the player does, checked apart from the rules' own collision code.

use super::*;
use crate::{
    Name,
    games::battle_city::{cities::City, map::tests::random_map},
    geometry::GridSize,
    saves::{MAX_ITEM_BYTES, Reader, Writer},
};

pub(super) fn bytes_of(battle: &Battle) -> Vec<u8> {
    let mut buffer = [0; MAX_ITEM_BYTES];
    let mut writer = Writer::new(&mut buffer);
    battle.save(&mut writer).unwrap();
    writer.written().to_vec()
}

/// A player who mashes the buttons, and is given power-ups out of the blue.
#[derive(Clone)]
struct Masher(Random, Orders);

impl Masher {
    fn play(&mut self, battle: &mut Battle) {
        let Self(random, orders) = self;
        if random.one_in(12) {
            let drive = random.pick(&Direction::ALL).filter(|_| !random.one_in(6));
            *orders = Orders::new(drive, random.one_in(2));
        }
        if random.one_in(500) {
            let gifts = [PowerUp::Shovel, PowerUp::Star, PowerUp::Star, PowerUp::Life];
            battle.apply(random.pick(&gifts).unwrap());
        }
        battle.tick(*orders);
    }

    /// Starts the shipped cities and random maps by turns.
    fn start(&mut self, battle: &mut Battle, game: u32) {
        let mut map = random_map(&mut self.0);
        if game.is_multiple_of(2) {
            City::number((game / 2 % 10 + 1) as u8).unwrap().draw_on(&mut map);
        }
        let difficulty = self.0.pick(&[Difficulty::Normal, Difficulty::Easy]).unwrap();
        battle.start(&map, Squad::new(5), difficulty, game.into());
    }
}

/// Whether the square has any of `characters` under it, or is off the field.
fn touches(field: &Field, corner: Cell, side: i16, characters: &[char]) -> bool {
    let pieces = |start: i16| start.div_euclid(4)..=(start + side - 1).div_euclid(4);
    pieces(corner.y).any(|y| {
        pieces(corner.x).any(|x| {
            field.piece(Cell::new(x, y)).is_none_or(|it| characters.contains(&it.character()))
        })
    })
}

fn overlap(one: Cell, one_side: i16, other: Cell, other_side: i16) -> bool {
    let on_axis = |one: i16, other: i16| (1 - one_side..other_side).contains(&(one - other));
    on_axis(one.x, other.x) && on_axis(one.y, other.y)
}

#[test]
fn in_a_million_frames_nothing_overlaps_and_no_bullet_passes_through_anything() {
    let (mut battle, mut masher) = (Box::new(Battle::new()), Masher(Random::new(1), IDLE));
    let (mut frames, mut flights, mut game) = (0, 0, 0);
    while frames < 1_000_000 {
        masher.start(&mut battle, game);
        for _ in 0..4000 {
            let before = battle.bullets.clone();
            masher.play(&mut battle);
            frames += 1;

            let enemies = || battle.enemies.iter().map(|enemy| enemy.tank.position);
            let player = battle.player().map(Tank::position);
            for (index, tank) in enemies().chain(player).enumerate() {
                assert!(!touches(&battle.field, tank, 16, &['#', '@', '~', 'E']), "game {game}");
                assert!(!enemies().take(index).any(|other| overlap(tank, 16, other, 16)));
            }
            for bullet in &battle.bullets {
                // No step is longer than a bullet, so to pass a thing it must end a frame in it.
                let (east, south) = bullet.heading.offset();
                let back = -i16::from(bullet.pixels_a_frame());
                let from = bullet.position.moved(east * back, south * back);
                let mut muzzles =
                    battle.enemies.iter().map(Enemy::tank).chain([&battle.player.tank]);
                let has_flown = before.iter().any(|old| old.position == from);
                let shooter_died =
                    || battle.events.iter().any(|it| matches!(it, Event::Destroyed(..)));
                assert!(
                    has_flown
                        || muzzles.any(|tank| tank.muzzle(tank.heading) == from)
                        || shooter_died()
                );
                flights += u32::from(has_flown);

                assert!(
                    !touches(&battle.field, bullet.position, 4, &['#', '@', 'E']),
                    "game {game}"
                );
                let is_in = |tank| overlap(bullet.position, 4, tank, 16);
                assert!(if bullet.is_players() {
                    !enemies().any(is_in)
                } else {
                    !player.is_some_and(is_in)
                });
                let mut foes =
                    battle.bullets.iter().filter(|it| it.is_players() != bullet.is_players());
                assert!(!foes.any(|other| overlap(bullet.position, 4, other.position, 4)));
            }
            if battle.outcome.is_some() {
                break;
            }
        }
        game += 1;
    }
    assert!(game > 250 && flights > 500_000, "{game} games, {flights} frames of flight");
}

#[test]
fn a_restored_battle_goes_on_exactly_as_the_unbroken_one() {
    let (mut unbroken, mut restored) = (Box::new(Battle::new()), Box::new(Battle::new()));
    let mut masher = Masher(Random::new(2), IDLE);
    for game in 0..60 {
        masher.start(&mut unbroken, game);
        for _ in 0..8 {
            let saved = bytes_of(&unbroken);
            let mut reader = Reader::new(&saved);
            restored.restore(&mut reader).unwrap();
            reader.finish().unwrap();
            let mut twin = masher.clone();
            for _ in 0..masher.0.clone().below(300) {
                masher.play(&mut unbroken);
                twin.play(&mut restored);
            }
            assert_eq!(bytes_of(&restored), bytes_of(&unbroken), "game {game}");
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_without_a_panic() {
    let (mut battle, mut masher) = (Box::new(Battle::new()), Masher(Random::new(3), IDLE));
    let mut refused = 0;
    for game in 0..30 {
        masher.start(&mut battle, game);
        (0..300).for_each(|_| masher.play(&mut battle));
        let (saved, terrain) = (bytes_of(&battle), battle.field.size().area());
        for _ in 0..100 {
            let mut damaged = saved.clone();
            let at = terrain + masher.0.below((saved.len() - terrain) as u32) as usize;
            damaged[at] = masher.0.pick(&[0, 1, 2, 100, 127, 255]).unwrap();
            match battle.restore(&mut Reader::new(&damaged)) {
                Ok(()) => (0..60).for_each(|_| masher.play(&mut battle)),
                Err(_) => refused += 1,
            }
        }
    }
    assert!((300..2700).contains(&refused), "{refused}");
}

/// The level that takes the most bytes to save.
pub(crate) fn fullest_map() -> (Map, Squad) {
    let mut map = Map::new();
    map.reset(GridSize::square(Map::MAX_SIDE)).unwrap();
    let things = [Thing::Player, Thing::Emblem, Thing::Spawn].into_iter().chain([Thing::Boss; 16]);
    for (x, thing) in (7..).zip(things) {
        map.paint(Cell::new(2 * x, 50), Mark::Thing(thing)).unwrap();
    }
    assert!(map.reinforcements_mut().add(99, EnemyKind::Boss));
    map.set_name(Name::new(&"n".repeat(Name::MAX_BYTES)).unwrap());
    (map, Squad { lives: 99, stars: 3, score: u32::MAX })
}

/// Adds all that can be on the field at once.
pub(crate) fn fill_to_the_brim(battle: &mut Battle) {
    battle.enemies.iter_mut().for_each(|enemy| enemy.hits_left = 1);
    [PowerUp::Helmet, PowerUp::Shovel, PowerUp::Clock].into_iter().for_each(|it| battle.apply(it));
    while !battle.bullets.is_full() {
        battle.fire_from(15, North, true);
    }
    while !battle.prizes.is_full() {
        battle
            .prizes
            .push(Prize { power_up: PowerUp::Star, position: Cell::new(400, 384) })
            .unwrap();
    }
}
