use super::*;
use crate::{
    Game, Random,
    games::battle_city::screen::info::LEVEL,
    input::{Button::*, Buttons},
    saves::{Key, Owner, Slot},
};

const IN_PROGRESS: Key = Key { owner: Owner(4), slot: Slot::InProgress };

fn restarted(rig: &Rig) -> Rig {
    Rig::with_store(BattleCity::new(), 99, rig.store.clone())
}

#[test]
fn a_continued_game_shows_the_same_pixels_as_the_unbroken_one() {
    let mut unbroken = Rig::playing(BattleCity::new(), 3, &[("level", "3")]);
    let mut random = Random::new(1);
    for _ in 0..4 {
        unbroken.hold(Buttons::from(Up).with(A), 45).press(&[Y]);
        let mut continued = restarted(&unbroken);
        continued.console.resume(ID, &mut continued.store).unwrap();
        for rig in [&mut unbroken, &mut continued] {
            rig.wait(1).press(&[A]);
        }
        for _ in 0..10 {
            let held = Buttons::from(random.pick(&[Up, Left]).unwrap()).with(A);
            assert!(unbroken.hold(held, 7).panel == continued.hold(held, 7).panel);
            assert_eq!(unbroken.state()["tanks"], continued.state()["tanks"]);
        }
        assert_eq!(continued.phase(), "playing");
    }
}

#[test]
fn nothing_is_written_in_the_thick_of_play() {
    let mut rig = Rig::playing(BattleCity::new(), 0, &[]);
    assert_eq!(rig.hold(Buttons::from(Up).with(A), 300).store.writes, 0);
}

#[test]
fn a_levels_end_saves_the_game_and_the_city_reached() {
    let highest = |rig: &Rig| rig.game::<BattleCity>().highest_offered(&LEVEL);
    assert_eq!(highest(&Rig::new(BattleCity::new(), 0)), Some(1));
    let mut rig = restarted(&win_level_one(&[]));
    assert_eq!(highest(&rig), Some(2));
    rig.console.resume(ID, &mut rig.store).unwrap();
    let state = rig.press(&[A]).wait(660).state();
    assert_eq!([&state["level"], &state["score"]], [2, 1690]);
}

#[test]
fn losing_deletes_the_saved_game_and_enters_the_score() {
    let mut rig = win_level_one(&[]);
    assert!(rig.wait(660).store.items.contains_key(&IN_PROGRESS));
    assert_eq!(rig.hold(Buttons::from(Right).with(A), 150).phase(), "over");
    assert!(!rig.store.items.contains_key(&IN_PROGRESS));
    assert!(rig.store.items.contains_key(&Key { slot: Slot::Scores, ..IN_PROGRESS }));
}

#[test]
fn a_damaged_save_is_refused_or_plays_without_a_panic() {
    let mut rig = playing_on(&drawn(ONE_SHOT), &[]);
    let saved = rig.press(&[A]).wait(10).store.items[&IN_PROGRESS].clone();
    let mut refused = 0;
    // The rules' own tests damage the battle, which comes after these bytes.
    for (at, byte) in (9..53).flat_map(|at| [0, 4, 127, 255].map(|byte| (at, byte))) {
        let mut damaged = saved.clone();
        damaged[at] = byte;
        rig.store.items.insert(IN_PROGRESS, damaged);
        match rig.console.resume(ID, &mut rig.store) {
            Ok(()) => drop(rig.press(&[A])),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 20, "{refused}");
}

#[test]
fn a_game_saved_by_version_1_goes_on_alone_in_the_first_round() {
    // gridcade 0.1.0 wrote this at the end of a level, with 100 points.
    let saved = include_bytes!("../../../../../../tests/data/saves/battle-city-version-1.bin");
    let mut rig = Rig::continuing(BattleCity::new(), 1, saved);
    let state = rig.press(&[A]).wait(660).state();
    assert_eq!(
        [&state["level"], &state["round"], &state["score"], &state["lives"]],
        [2, 1, 100, 3]
    );
    assert!(state.get("lives2").is_none());
}

#[test]
fn only_a_whole_map_is_taken_as_a_document_and_only_a_playable_one_is_played() {
    let (mut game, unfinished) = (BattleCity::new(), document_of(&drawn("PP PP")));
    assert!(game.document_name(&unfinished).is_some());
    assert_eq!(game.document_name(&unfinished[..unfinished.len() - 1]), None);
    assert!(game.use_document(&unfinished).is_err());
}

#[test]
fn the_game_keeps_within_its_share_of_the_boards_memory() {
    assert!(size_of::<BattleCity>() <= 14 * 1024, "{}", size_of::<BattleCity>());
}

#[test]
fn the_starting_point_is_saved_and_is_unknown_in_version_2() {
    let mut rig = Rig::playing(BattleCity::new(), 0, &[("lives", "5")]);
    let saved = rig.wait(9).press(&[Button::Y]).saved_game::<BattleCity>().unwrap();
    // Version 3 added the last two bytes.
    for (version, length, start) in
        [(3, saved.len(), Some(StartingPoint::new(1, 5))), (2, saved.len() - 2, None)]
    {
        let continued = Rig::continuing(BattleCity::new(), version, &saved[..length]);
        assert_eq!(continued.game::<BattleCity>().starting_point(), start);
        assert_eq!(continued.state()["tanks"], rig.state()["tanks"]);
    }
}
