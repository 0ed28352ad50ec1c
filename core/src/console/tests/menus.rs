use serde_json::json;

use super::*;
use crate::{Console, Language, SetupError, TICKS_PER_SECOND};

#[test]
fn a_twice_starts_the_game_and_b_leads_back_out() {
    let mut rig = launcher();
    assert_eq!(rig.wait(1).state(), json!({"frame": 1, "game": null, "phase": "launcher"}));
    assert_eq!(
        rig.press(&[A, A]).state(),
        json!({"frame": 5, "game": "counter", "phase": "playing", "count": 0})
    );
    assert_eq!(phase_after(&mut rig, &[Y, Up, A]), "menu");
    assert_eq!(phase_after(&mut rig, &[B]), "launcher");
}

#[test]
fn the_pointer_chooses_a_row() {
    let mut rig = launcher();
    assert_eq!(rig.click(120, 200).phase(), "launcher");
    assert_eq!(rig.click(120, 60).phase(), "menu");
    assert_eq!(
        rig.click(120, 105).click(220, 50).click(120, 110).click(120, 85).phase(),
        "playing"
    );
    assert_eq!(rig.game::<Counter>().step, 10);
}

#[test]
fn ok_keeps_options_cancel_drops_them_and_b_asks_which() {
    let endings =
        [(&[Up, Up, A][..], 100), (&[Up, A, Up], 1), (&[B, Up, A], 100), (&[B, Down, A, Up], 1)];
    for (ending, step) in endings {
        let mut rig = launcher();
        rig.press(&[A, Down, A, Left]).press(ending).press(&[A]);
        assert_eq!((rig.console.phase(), rig.game::<Counter>().step), ("playing", step));
    }
}

#[test]
fn b_asks_only_while_options_or_settings_have_changes() {
    for (way_in, page, way_out) in
        [(&[A, Down, A][..], "options", "menu"), (&[Down, A], "settings", "launcher")]
    {
        let mut rig = launcher();
        assert_eq!(phase_after(rig.press(way_in), &[Right, B]), "confirm");
        assert_eq!(phase_after(&mut rig, &[B]), page);
        assert_eq!((phase_after(&mut rig, &[Left, B]), rig.store.writes), (way_out, 0));
    }
}

#[test]
fn the_cursor_returns_to_the_entry_that_was_left() {
    for (row, phase) in [(1, "options"), (2, "help"), (3, "notepad"), (4, "scores")] {
        let mut rig = launcher();
        rig.press(&[A]).press(&[Down].repeat(row));
        assert_eq!(phase_after(&mut rig, &[A, B, A]), phase);
    }
    let mut rig = launcher();
    rig.press(&[A, Up, Up, A, B, Down, Down, A]);
    assert_eq!(phase_after(&mut rig, &[Y, Up, A, A]), "paused", "a game is left on Continue");
}

#[test]
fn the_launcher_marks_a_game_for_as_long_as_it_has_a_continue() {
    let picture = |rig: &Rig| restarted(rig).wait(1).panel.clone();
    let mut rig = playing();
    let plain = picture(&rig);
    assert!(picture(rig.press(&[Y])) != plain);
    assert!(picture(rig.press(&[Y, Down])) == plain);
}

#[test]
fn options_that_do_not_go_together_are_refused_with_the_reason() {
    let mut rig = launcher();
    assert_eq!(phase_after(&mut rig, &[A, Down, A, Down, Right, Down, Down, A]), "options");
    assert_eq!(rig.console.notices.message, Some(TOO_WIDE));
    assert_eq!(phase_after(&mut rig, &[Up, Right, Down, A]), "menu");
}

#[test]
fn help_returns_to_the_menu_that_opened_it() {
    assert_eq!(phase_after(&mut launcher(), &[A, Down, Down, A, A]), "help");
    assert_eq!(phase_after(&mut launcher(), &[A, Down, Down, A, A, A]), "menu");
    assert_eq!(phase_after(&mut playing(), &[Y, Down, Down, A, B]), "paused");
}

#[test]
fn nothing_reaches_a_paused_game() {
    let mut rig = playing();
    let thoughts = rig.press(&[Up]).game::<Counter>().thoughts;
    assert_eq!(thoughts, 2, "one thought for each tick");
    assert_eq!(phase_after(&mut rig, &[Y, Up, Down]), "paused");
    assert_eq!((rig.game::<Counter>().count, rig.game::<Counter>().thoughts), (1, thoughts));
    assert_eq!(phase_after(&mut rig, &[Y]), "playing");
}

#[test]
fn a_games_seed_depends_on_the_consoles_and_on_the_frame() {
    let seed_of = |seed, wait| {
        Rig::new(Counter::default(), seed).wait(wait).press(&[A, A]).game::<Counter>().seed
    };
    assert_eq!(seed_of(1, 5), seed_of(1, 5));
    assert_ne!(seed_of(1, 5), seed_of(2, 5));
    assert_ne!(seed_of(1, 5), seed_of(1, 6));
}

#[test]
fn quitting_asks_first_only_if_work_would_be_lost() {
    let mut rig = launcher();
    rig.console.open_page("counter", 0).unwrap();
    rig.press(&[Up]).frame(&request(Request::Quit));
    assert_eq!((phase_after(&mut rig, &[A]), rig.console.has_quit()), ("notepad", false));
    assert!(rig.frame(&request(Request::Quit)).press(&[Down, A]).console.has_quit());
    assert!(launcher().frame(&request(Request::Quit)).console.has_quit());
}

#[test]
fn a_setting_shows_at_once_and_cancel_takes_it_back() {
    let mut rig = launcher();
    assert_eq!(rig.press(&[Down, A, Right]).console.language(), Language::Vietnamese);
    assert_eq!(rig.press(&[Up, A]).console.language(), Language::English);
}

#[test]
fn the_backlight_dims_when_all_is_still_and_wakes_at_a_press() {
    let mut rig = playing();
    let backlight = |rig: &mut Rig| rig.screen.backlight_percent(&rig.console);
    assert_eq!(backlight(rig.wait(30 * TICKS_PER_SECOND)), 80);
    assert_eq!(backlight(rig.wait(1)), 5);
    assert_eq!(backlight(rig.press(&[Left])), 80);
}

#[test]
fn the_frame_counter_wraps_without_harm() {
    let mut rig = launcher();
    rig.console.frame = u32::MAX - 2;
    assert_eq!(
        rig.press(&[A, A, Up]).state(),
        json!({"frame": 3, "game": "counter", "phase": "playing", "count": 1})
    );
    assert_eq!(rig.screen.backlight_percent(&rig.console), 80);
}

#[test]
fn two_games_cannot_share_an_id_or_saves() {
    let mut twins: [Box<dyn Game>; 2] = [Box::<Counter>::default(), Box::<Counter>::default()];
    let console = Console::new(twins.iter_mut().map(|game| &mut **game), 0);
    assert!(matches!(console, Err(SetupError::Clash("counter"))));
}
