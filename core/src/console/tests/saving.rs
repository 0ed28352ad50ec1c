use super::*;
use crate::{
    Language,
    saves::{Key, Slot},
};

const IN_PROGRESS: Key = Key { owner: Owner(200), slot: Slot::InProgress };

#[test]
fn pausing_saves_and_continue_takes_the_game_up_paused() {
    for pause in [Input::holding(Y), request(Request::Pause), request(Request::Quit)] {
        let mut rig = playing();
        assert_eq!(rig.press(&[Up, Up]).store.writes, 0, "nothing is written in play");
        let mut next_day = restarted(rig.frame(&pause));
        assert_eq!(phase_after(&mut next_day, &[A, A]), "paused");
        assert_eq!(next_day.press(&[A, Up]).game::<Counter>().count, 3);
    }
}

#[test]
fn pausing_again_with_nothing_changed_writes_nothing() {
    assert_eq!(playing().press(&[Up, Y, Y, Y, Y, Y]).store.writes, 1);
}

#[test]
fn losing_deletes_continue_and_pausing_afterwards_does_not_bring_it_back() {
    let mut rig = playing();
    assert!(rig.press(&[Y, Y]).store.items.contains_key(&IN_PROGRESS));
    assert!(!rig.press(&[Down, Y]).store.items.contains_key(&IN_PROGRESS));
}

#[test]
fn new_game_asks_before_it_replaces_a_saved_one() {
    let mut rig = restarted(playing().press(&[Up, Y]));
    assert_eq!(phase_after(&mut rig, &[A, Down, A]), "confirm");
    assert_eq!(phase_after(&mut rig, &[A]), "menu");
    assert!(rig.store.items.contains_key(&IN_PROGRESS));
    assert_eq!(phase_after(&mut rig, &[A, Down, A]), "playing");
    assert!(!rig.store.items.contains_key(&IN_PROGRESS));
}

#[test]
fn options_and_settings_outlast_a_restart() {
    let mut rig = launcher();
    rig.press(&[A, Down, A, Right, Up, Up, A, B]).press(&[Down, A, Right, Up, Up, A]);
    rig.console.enter_safe_mode();
    let mut next_day = restarted(rig.wait(1));
    assert_eq!(
        (next_day.console.language(), next_day.console.safe_mode()),
        (Language::Vietnamese, true)
    );
    assert_eq!(next_day.press(&[A, A]).game::<Counter>().step, 10);
}

#[test]
fn a_save_that_fails_is_said_so_and_the_game_goes_on() {
    use SaveError::*;
    for error in [Full, TooLarge, Damaged, Newer, Outdated, Device] {
        let mut rig = playing();
        rig.store.failure = Some(error);
        assert_eq!(rig.press(&[Up, Y]).console.notices.message, Some(words::trouble(error)));
        assert_eq!(phase_after(rig.wait(300), &[Y]), "playing");
    }
}

#[test]
fn a_damaged_save_is_said_so_and_left_alone() {
    let mut rig = launcher();
    rig.store.items.insert(IN_PROGRESS, [0xff].into());
    let mut rig = restarted(&rig);
    assert_eq!(phase_after(&mut rig, &[A, A]), "menu");
    assert_eq!(rig.console.notices.message, Some(words::trouble(SaveError::Damaged)));
    assert_eq!(rig.store.writes, 0);
}
