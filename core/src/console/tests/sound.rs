use super::*;
use crate::saves::{Key, Slot};

fn notes(rig: &mut Rig, ticks: usize) -> Vec<u16> {
    let mut notes: Vec<_> = (0..ticks).filter_map(|_| rig.wait(1).console.tone()).collect();
    notes.dedup();
    notes
}

#[test]
fn the_launcher_greets_once_at_power_on() {
    let mut rig = launcher();
    assert_eq!(notes(&mut rig, 30), [784, 1047, 1319, 1175, 1568, 2093]);
    assert_eq!(notes(rig.press(&[A, B]).wait(5), 30), [0; 0]);
    assert_eq!(notes(&mut playing(), 30), [0; 0]);
}

#[test]
fn each_game_opens_with_a_tune_of_its_own() {
    let mut tunes = Vec::new();
    for id in ids() {
        let mut rig = whole_console(0, MemoryStore::default());
        rig.console.open_menu(id).unwrap();
        // Battle City's begins after its postcard.
        rig.press(if id == "battle-city" { &[A, Left] } else { &[A] });
        let tune = notes(&mut rig, 50);
        assert!(tune.len() >= 5 && !tunes.contains(&tune), "{id}: {tune:?}");
        tunes.push(tune);
    }
}

#[test]
fn the_volume_has_four_steps_and_outlasts_a_restart() {
    let mut rig = launcher();
    rig.press(&[Up, A, Down]);
    assert_eq!([(); 5].map(|()| rig.press(&[Right]).console.volume_percent()), [0, 10, 32, 100, 0]);
    assert_eq!(rig.console.tone(), None);
    assert_eq!(restarted(rig.press(&[Right, B, Up, A])).console.volume_percent(), 10);
}

#[test]
fn released_settings_keep_their_meaning() {
    for (sound, percent) in [(0, 100), (1, 0)] {
        let mut rig = launcher();
        rig.store
            .items
            .insert(Key { owner: Owner::CONSOLE, slot: Slot::Options }, [0, sound, 40, 1].into());
        let console = restarted(&rig).console;
        assert_eq!((console.volume_percent(), console.safe_mode()), (percent, true));
    }
}

#[test]
fn x_in_the_pause_menu_mutes_until_it_brings_the_volume_back() {
    let mut rig = launcher();
    rig.press(&[Up, A, Down, Left, B, Up, A]).press(&[Up, A, A]).wait(30);
    assert_eq!(rig.press(&[Up]).console.tone(), Some(440));
    assert_eq!(rig.press(&[Y, X, Y, Up]).console.tone(), None);
    let mut next_day = restarted(&rig);
    assert_eq!(next_day.console.volume_percent(), 0);
    assert_eq!(restarted(next_day.press(&[A, A, X])).console.volume_percent(), 32);
}

#[test]
fn mute_and_the_volume_each_undo_the_others_silence() {
    let mut rig = playing();
    rig.console.set_setting("sound", "off").unwrap();
    assert_eq!(restarted(rig.press(&[Y, X])).console.volume_percent(), 100);
    // Settings then shows Off, and the next step is Quiet.
    rig.press(&[X, Up, A, B, Down, A, Down, Right, B, Up, A]);
    assert_eq!(restarted(&rig).console.volume_percent(), 10);
}
