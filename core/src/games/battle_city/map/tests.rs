use std::{string::ToString, vec::Vec};

use super::*;
use crate::{
    Random,
    saves::{MAX_ITEM_BYTES, Writer},
};

/// A map from a picture with a character for each quarter, grown to the least size if need be.
pub(crate) fn drawn(picture: &str) -> Map {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let tiles = |quarters: usize| (quarters.div_ceil(2) as u16).max(Map::MIN_SIDE);
    let mark_at = |Cell { x, y }| {
        let byte = rows.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&b'.');
        Mark::from_character(char::from(*byte)).unwrap()
    };
    let mut map = Map::new();
    map.fill(GridSize::new(tiles(rows[0].len()), tiles(rows.len())), &mark_at).unwrap();
    map
}

/// A map of any size with a player and an emblem, which may or may not be playable.
pub(crate) fn random_map(random: &mut Random) -> Map {
    let mut map = Map::new();
    let longest = random.pick(&[3, 9, 22]).unwrap();
    let mut side = || Map::MIN_SIDE + random.below(longest) as u16;
    map.reset(GridSize::new(side(), side())).unwrap();
    let size = map.quarters();
    let mut paint = |mark, random: &mut Random| {
        let mut within = |length: u16| random.below(u32::from(length) - 1) as i16;
        let _ = map.paint(Cell::new(within(size.width), within(size.height)), mark);
    };
    for _ in 0..random.below(size.area() as u32 / 2) {
        paint(Mark::from_code(random.pick(&[1, 1, 1, 1, 2, 3, 4, 5, 5]).unwrap()).unwrap(), random);
    }
    for _ in 0..random.below(24) {
        paint(Mark::Thing(random.pick(&[Thing::Tank, Thing::Boss, Thing::Spawn]).unwrap()), random);
    }
    paint(Mark::Thing(Thing::Emblem), random);
    paint(Mark::Thing(Thing::Player), random);
    for _ in 0..random.below(30) {
        assert!(map.reinforcements.add(1, random.pick(&EnemyKind::ALL).unwrap()));
    }
    if map.emblem.is_some() { map } else { random_map(random) }
}

pub(crate) fn document_of(map: &Map) -> Vec<u8> {
    let mut buffer = [0; MAX_ITEM_BYTES];
    let mut writer = Writer::new(&mut buffer);
    map.write_document(&mut writer).unwrap();
    writer.written().to_vec()
}

#[test]
fn what_is_painted_removes_each_thing_that_it_touches() {
    let mut map = drawn(
        "TTBBSS..PP
         TTBBSS..PP
         ..##",
    );
    map.paint(Cell::new(1, 1), Mark::Thing(Thing::Player)).unwrap();
    map.paint(Cell::new(5, 1), Mark::Terrain(Terrain::Water)).unwrap();
    let expected = drawn(
        "......
         .PP..~
         .PP#..",
    );
    assert_eq!(map, expected);
}

#[test]
fn a_seventeenth_tank_is_refused_unless_it_replaces_one() {
    let mut map = drawn(&["TTTTTTTT "; 8].concat());
    let before = map.clone();
    assert_eq!(map.paint(Cell::new(8, 8), Mark::Thing(Thing::Boss)), Err(MapError::TooManyTanks));
    assert_eq!(map.paint(Cell::new(9, 8), Mark::Thing(Thing::Spawn)), Err(MapError::Outside));
    assert_eq!(map, before);
    assert_eq!(map.paint(Cell::new(0, 0), Mark::Thing(Thing::Boss)), Ok(()));
}

#[test]
fn shrinking_removes_a_thing_that_the_new_edge_cuts() {
    let mut map = drawn(
        "#........PP#
         .........PP#",
    );
    map.resize(GridSize::square(5)).unwrap();
    assert_eq!(map, drawn("#"));
}

#[test]
fn each_missing_part_is_named() {
    assert_eq!(drawn("EETT EETT").check(), Err(Problem::NoPlayer));
    assert_eq!(drawn("PPTT PPTT").check(), Err(Problem::NoEmblem));
    assert_eq!(drawn("PPEESS PPEESS").check(), Err(Problem::NoEnemy));
    let mut map = drawn("PPEETT PPEETT");
    assert_eq!(map.check(), Ok(()));
    map.reinforcements = Reinforcements::usual();
    assert_eq!(map.check(), Err(Problem::NoSpawn));
}

#[test]
fn an_enemy_is_in_reach_through_brick_or_across_water() {
    for picture in [
        "PP##TT@ PP##TT@ EE@@@@@ EE",
        "PP~~TT@ PP~~TT@ EE@@@@@ EE",
        "PP~~~~@
         PP~~TT@
         EE@@TT@
         EE@@@@@",
    ] {
        assert_eq!(drawn(picture).check(), Ok(()), "{picture}");
    }
}

#[test]
fn an_enemy_is_out_of_reach_behind_steel_the_emblem_or_a_corner() {
    for (picture, thing, x, y) in [
        ("PP.@TT@ PP.@TT@ EE@@@@@ EE", Thing::Tank, 4, 0),
        // The gap is a quarter wide, and every bullet clips its side.
        ("PP..BB@ PP.@BB@ EE@@@@@ EE", Thing::Boss, 4, 0),
        ("PPEESS@TT PPEESS@TT @@@@@@@", Thing::Spawn, 4, 0),
        (
            "PP~~~~@
             PP~~~~@
             EE@@TT@
             EE@@TT@",
            Thing::Tank,
            4,
            2,
        ),
    ] {
        assert_eq!(drawn(picture).check(), Err(Problem::OutOfReach(thing, Cell::new(x, y))));
    }
}

#[test]
fn any_map_comes_back_from_its_document_and_from_its_text() {
    let (mut random, mut copy) = (Random::new(1), Map::new());
    for _ in 0..200 {
        let map = random_map(&mut random);
        copy.read_document(&document_of(&map)).unwrap();
        assert_eq!(copy, map);
        copy.reset(GridSize::square(5)).unwrap();
        copy.read_plain(&map.to_string()).unwrap();
        assert_eq!(copy, map);
    }
}

#[test]
fn a_damaged_document_is_refused_or_read_as_just_what_it_says() {
    let (mut random, mut copy, mut refused) = (Random::new(2), Map::new(), 0);
    for _ in 0..1000 {
        let mut document = document_of(&random_map(&mut random));
        let range = random.pick(&[4, document.len() as u32]).unwrap();
        document[random.below(range) as usize] = random.below(256) as u8;
        match copy.read_document(&document) {
            Ok(()) => assert_eq!(document_of(&copy), document),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn changing_a_count_keeps_the_order_of_arrival() {
    let mut list = Reinforcements::NONE;
    assert!(list.add(1, EnemyKind::Basic) && list.add(1, EnemyKind::Boss));
    assert!(list.add(1, EnemyKind::Basic) && list.one_more(EnemyKind::Boss));
    assert!(list.one_more(EnemyKind::Fast) && list.one_fewer(EnemyKind::Basic));
    assert!(!list.one_fewer(EnemyKind::Power));
    assert_eq!(list.to_string(), "1 basic, 2 boss, 1 fast");
}
