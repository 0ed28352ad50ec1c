//! A game's menu that is left alone.

use super::*;
use crate::{TICKS_PER_SECOND, display::Point, input::Pointer};

const SECOND: u32 = TICKS_PER_SECOND;

fn in_the_menu_of(id: &str, store: MemoryStore) -> Rig {
    let mut rig = whole_console(5, store);
    rig.console.open_menu(id).unwrap();
    rig
}

/// Lets time go by without painting, which is most of a rig's work.
fn skip(rig: &mut Rig, ticks: u32) -> &mut Rig {
    for _ in 0..ticks {
        rig.console.tick(&Input::default());
        rig.console.sync(&mut rig.store);
        assert!(!rig.console.shows_demo() || rig.console.tone().is_none());
    }
    rig
}

#[test]
fn each_game_plays_itself_in_silence_until_the_backlight_dims_and_stores_nothing() {
    let backlight = |rig: &mut Rig| rig.screen.backlight_percent(&rig.console);
    for id in ids() {
        let mut rig = in_the_menu_of(id, MemoryStore::default());
        let (menu, mut pictures) = (rig.wait(1).panel.clone(), Vec::new());
        assert!(skip(&mut rig, 8 * SECOND - 3).wait(1).panel == menu, "{id}");
        for _ in 8..30 {
            pictures.push(skip(&mut rig, SECOND - 1).wait(1).panel.clone());
            assert_eq!((rig.console.phase(), backlight(&mut rig)), ("menu", 80), "{id}");
        }
        pictures.dedup();
        assert!(pictures.len() >= 12, "{id} showed {} pictures", pictures.len());
        assert!(rig.wait(1).panel == menu && backlight(&mut rig) == 5, "{id}");
        assert!((0..10 * SECOND).all(|_| rig.wait(1).pixels_sent == 0), "{id}");
        assert_eq!(rig.store.writes, 0, "{id}");
    }
}

#[test]
fn a_demo_changes_nothing_in_the_game_that_follows_it() {
    for id in ids() {
        let mut saved = in_the_menu_of(id, MemoryStore::default());
        saved.press(&[A, Right]).wait(20).press(&[Y]);
        // Continue, and then New game in place of it.
        for way_in in [&[A, A][..], &[Down, A, Down, A]] {
            let [after_demo, without] = [true, false].map(|has_demo| {
                let mut rig = in_the_menu_of(id, saved.store.clone());
                if !has_demo {
                    rig.press(&[B]);
                    skip(&mut rig, 10 * SECOND - 4).press(&[A]);
                } else {
                    assert!(skip(&mut rig, 10 * SECOND).console.shows_demo(), "{id}");
                }
                rig.press(way_in).press(&[Down, A]);
                skip(&mut rig, 60).press(&[Y]);
                (rig.state(), rig.store.items, rig.panel)
            });
            assert_eq!(after_demo.0, without.0);
            assert!(after_demo == without, "{id}");
        }
    }
}

#[test]
fn any_input_or_notice_ends_a_demo_and_a_press_does_what_it_does_in_the_menu() {
    let pointer = Some(Pointer { at: Point::new(5, 5), pressed: false });
    for (input, phase) in [
        (Input::holding(A), "playing"),
        (Input::holding(B), "launcher"),
        (Input::holding(X), "menu"),
        (Input::holding(Down), "menu"),
        (Input { held2: Up.into(), ..Input::default() }, "menu"),
        (Input { pointer, ..Input::default() }, "menu"),
        (Input { battery_low: true, ..Input::default() }, "menu"),
    ] {
        let mut rig = in_the_menu_of("xonix", MemoryStore::default());
        assert!(skip(&mut rig, 8 * SECOND).wait(1).console.shows_demo());
        assert_eq!((rig.frame(&input).console.shows_demo(), rig.console.phase()), (false, phase));
        rig.assert_panel_is_whole();
    }
}

#[test]
fn the_menu_of_a_game_with_no_demo_stays_still() {
    let mut rig = launcher();
    rig.press(&[A]);
    assert!((0..31 * SECOND).all(|_| rig.wait(1).pixels_sent == 0));
    assert_eq!(rig.game::<Counter>().thoughts, 0);
}
