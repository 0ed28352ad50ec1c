//! Arcade on a console: its menu entries, scores, screens and saves.

use super::*;
use crate::input::Button::X;

const ARCADE_SCORES: Key = Key { owner: Owner(3), slot: Slot::Extra(7) };

fn from_the_menu() -> Rig {
    let mut rig = Rig::new(Xonix::new(), 0);
    rig.wait(1).press(&[A, Up, Up, A]);
    rig
}

fn is_arcade(rig: &Rig) -> bool {
    rig.state().get("time_left").is_some()
}

fn wait_for<'a>(rig: &'a mut Rig, phase: &str) -> &'a mut Rig {
    assert!((0..400).any(|_| rig.wait(1).console.phase() == phase), "{}", rig.state());
    rig
}

#[test]
fn the_menu_starts_arcade_with_a_banner_and_a_tune_and_new_game_stays_classic() {
    let mut rig = from_the_menu();
    assert_eq!((rig.phase().as_str(), rig.console.tone()), ("next-level", Some(440)));
    let state = wait_for(&mut rig, "playing").wait(10).state();
    assert_eq!(json!([state["time_left"], state["crawlers"]]), json!([5390, []]));

    assert_eq!(rig.press(&[Y, Down, A]).phase(), "confirm");
    assert!(is_arcade(rig.press(&[Down, A])), "the pause menu's New game keeps the mode");
    assert_eq!(rig.press(&[Y, Up, A, Down, A, Down, A]).phase(), "playing");
    assert!(!is_arcade(&rig));
}

#[test]
fn the_mode_is_not_among_the_options_and_is_not_saved_with_them() {
    let mut rig = Rig::new(Xonix::new(), 0);
    rig.console.set_option("xonix", "mode", "arcade").unwrap();
    assert_eq!(rig.wait(1).press(&[A, Down, A, Right, Down, Down, Down, A]).phase(), "menu");
    assert!(is_arcade(rig.press(&[A])));
    assert_eq!(rig.store.items[&Key { slot: Slot::Options, ..SAVED_GAME }], [5, 1, 0]);
}

#[test]
fn a_continued_game_scores_in_arcades_own_table_and_plays_again_as_arcade() {
    let mut rig = continuing(Scene::arcade(1).world);
    rig.hold(Down, 4).hold(Left, 4).hold(Up, 4);
    for _ in 0..3 {
        cross_own_trail(rig.hold(Right, 12).wait(4)).wait(80);
    }
    assert_eq!(rig.phase(), "over");
    assert!(rig.store.items.keys().eq([&ARCADE_SCORES]));
    assert_eq!(rig.press(&[X]).type_text("ann").press(&[A]).phase(), "scores");
    assert!(is_arcade(rig.press(&[B, A])));

    let table = |presses: &[Button], store: &crate::testing::MemoryStore| {
        let mut rig = Rig::with_store(Xonix::new(), 0, store.clone());
        assert_eq!(rig.wait(1).press(&[A]).press(presses).press(&[A]).phase(), "scores");
        rig.panel
    };
    let (classic, arcade, nothing) = ([Down; 3], [Up], Default::default());
    assert!(table(&classic, &rig.store) == table(&classic, &nothing));
    assert!(table(&arcade, &rig.store) != table(&arcade, &nothing));
}

#[test]
fn a_power_cut_after_the_score_is_stored_does_not_leave_the_game_to_be_scored_again() {
    let mut rig = continuing(Scene::arcade(1).world);
    let saved = rig.saved_game::<Xonix>().unwrap();
    let (empty_table, note) = ([0_u8, 0], crate::saves::checksum(&saved));
    rig.store.write(ARCADE_SCORES, &|item| item.put(&(empty_table, note))).unwrap();
    assert_eq!(rig.restarted(Xonix::new()).saved_game::<Xonix>(), None);
}

#[test]
fn a_tap_of_83_ms_walks_one_cell_in_arcade_and_two_in_classic() {
    for (mode, frames, x) in [
        ("arcade", 1, 21),
        ("arcade", 5, 21),
        ("arcade", 8, 21),
        ("arcade", 9, 22),
        ("arcade", 17, 24),
        ("classic", 5, 22),
    ] {
        let mut rig = Rig::playing(Xonix::new(), 0, &[("mode", mode)]);
        assert_eq!(rig.hold(Right, frames).wait(10).state()["player"]["x"], x, "{mode} {frames}");
    }
}

#[test]
fn every_sea_has_a_banner_that_fits() {
    for level in 1..=13 {
        let mut world = Scene::arcade(level).world;
        world.announce_level();
        assert_eq!(continuing(world).phase(), "next-level");
    }
}

#[test]
fn a_celebration_pays_its_bonus_once_even_if_it_is_saved_and_continued() {
    for level in [1, 12] {
        let mut scene = Scene::arcade(level);
        scene.win();
        let (score, bonus) = (scene.world.score(), scene.world.bonus().unwrap());
        let mut unbroken = continuing(scene.world);
        let mut continued = continuing(unbroken.wait(89).game::<Xonix>().world.clone());
        for rig in [&mut continued, &mut unbroken] {
            let state = wait_for(rig, "next-level").state();
            assert_eq!(state["score"], score + bonus.time + bonus.land);
            assert_eq!(state["level"], level + 1);
            rig.assert_panel_is_whole();
        }
    }
}

#[test]
fn a_crawler_and_the_timer_are_named_when_they_cost_a_life() {
    let mut scene = Scene::arcade(3);
    let mut chased = continuing(scene.wait(500).world.clone());
    let state = wait_for(&mut chased, "life-lost").state();
    assert_eq!(state["crawlers"], json!([state["player"]]));

    let mut late = Scene::arcade(1).world;
    late.arcade.as_mut().unwrap().time_left = 70;
    assert_eq!(wait_for(&mut continuing(late), "life-lost").state()["time_left"], 0);
}

#[test]
fn saves_of_versions_1_and_2_continue_with_their_start_unknown() {
    let mut rig = calm_sea();
    cross_own_trail(&mut rig);
    // Version 3 added the starting point at the end, which this game does not know.
    let (mut old, migrated) = (bytes_of(rig.game()), bytes_of(rig.game()));
    assert_eq!(old.pop(), Some(0));
    assert_eq!(bytes_of(Rig::continuing(Xonix::new(), 2, &old).game()), migrated);
    // Version 2 added one byte to a classic game: the last of these.
    assert_eq!(old[..11], [1, 2, 1, 0, 1, 0, 1, 40, 2, 0, 0]);
    old.remove(10);
    assert_eq!(bytes_of(Rig::continuing(Xonix::new(), 1, &old).game()), migrated);
}

#[test]
fn the_demo_wins_land_and_keeps_its_lives() {
    for seed in 0..4 {
        let mut rig = Rig::new(Xonix::new(), seed);
        rig.press(&[A]);
        (0..29 * 60).for_each(|_| rig.console.tick(&Input::default()));
        let world = rig.game::<Xonix>().world();
        assert!(world.score() >= 200 && world.lives() >= 3, "seed {seed}");
    }
}
