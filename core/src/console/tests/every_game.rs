//! What must hold for every game in the list.

use super::*;
use crate::{Random, TICKS_PER_SECOND};

#[test]
fn down_then_a_twice_starts_each_game_in_the_list() {
    for (place, id) in ids().into_iter().enumerate() {
        let mut rig = whole_console(0, MemoryStore::default());
        let state = rig.press(&[Down].repeat(place)).press(&[A, A]).state();
        // Battle City opens with its first city's postcard.
        let phase = if id == "battle-city" { "travel" } else { "playing" };
        assert_eq!((state["game"].as_str(), state["phase"].as_str()), (Some(id), Some(phase)));
    }
}

/// Switches the console on `sittings` times with the saves of the time before, and each time
/// mashes one game's buttons for four `bursts`. Gives the frames played.
fn mash_every_game(sittings: u64, burst: u32) -> u32 {
    let (mut store, mut frames) = (MemoryStore::default(), 0);
    for (id, seed) in ids().into_iter().cycle().zip(0..sittings) {
        let (mut rig, mut random) = (whole_console(seed, store), Random::new(seed));
        for _ in 0..4 {
            rig.console.open_menu(id).unwrap();
            for _ in 0..10 {
                rig.mash(&mut random, burst / 10);
                rig.assert_panel_is_whole();
            }
        }
        frames += rig.console.frame();
        store = rig.store;
    }
    frames
}

#[test]
fn no_input_panics_and_the_picture_is_always_whole() {
    assert!(mash_every_game(12, 250) >= 12_000);
}

#[test]
#[ignore = "takes minutes"]
fn soak_for_24_hours() {
    assert!(mash_every_game(144, 9000) >= 24 * 60 * 60 * TICKS_PER_SECOND);
}

#[test]
fn a_still_screen_sends_nothing() {
    for id in ids() {
        let mut rig = whole_console(0, MemoryStore::default());
        rig.console.start(id).unwrap();
        // The pause menu, the help, the game's menu and the launcher.
        for buttons in [&[Y][..], &[Down, Down, A], &[B, Down, A], &[B]] {
            rig.wait(30).press(buttons);
            for _ in 0..60 {
                rig.wait(1);
                assert_eq!(rig.pixels_sent, 0, "{}", rig.state());
            }
        }
    }
}

#[test]
fn every_page_of_help_and_every_value_of_an_option_fits() {
    for id in ids() {
        let mut rig = whole_console(0, MemoryStore::default());
        rig.console.open_menu(id).unwrap();
        let info = rig.console.game().info();
        assert_eq!(phase_after(&mut rig, &[Down, A]), "options");
        for _ in Options::defaults(info.options).fields() {
            rig.press(&[Right; 6]).press(&[Down]);
        }
        // The last row is Cancel.
        assert_eq!(phase_after(&mut rig, &[Down, A, Down, A]), "help");
        assert_eq!(phase_after(&mut rig, &[A].repeat(info.help.len())), "menu");
    }
}

#[test]
fn the_launcher_reopens_on_the_last_game_which_is_written_only_when_it_changes() {
    let reopened =
        |rig: &Rig| whole_console(0, rig.store.clone()).press(&[A]).state()["game"].clone();
    let mut rig = whole_console(0, MemoryStore::default());
    rig.press(&[Down, A, B, Down, A]);
    assert_eq!((reopened(&rig), rig.store.writes), ("survival".into(), 0), "menus do not count");
    assert_eq!((reopened(rig.press(&[A])), rig.store.writes), ("xonix".into(), 1));

    let mut next_day = whole_console(0, rig.store.clone());
    assert_eq!((phase_after(&mut next_day, &[A, A]), next_day.store.writes), ("playing", 1));
    assert_eq!(reopened(next_day.press(&[Y, Up, A, B, Up, Up, A, A])), "survival");

    // A build without that game opens on its first.
    assert_eq!(restarted(&rig).press(&[A]).state()["game"], "counter");
}
