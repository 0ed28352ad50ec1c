//! Players' saves must outlast every update. tests/data/saves has an image from each version of
//! the format, with every kind of item, and what its games in progress held. Never make them anew:
//! when a format changes, raise the version, keep reading the old one, and add an image.

use std::fs;

use gridcade_core::{
    input::Button,
    saves::{Key, Owner, Slot, Store},
};
use serde_json::Value;

use super::machine::{Machine, blank_image};
use crate::support::in_repository;

const ITEMS: [(&str, Owner, &[Slot]); 4] = {
    use Slot::{Document, Extra, InProgress, Options, Scores};
    [
        ("survival", Owner(1), &[Options, InProgress, Document(0), Extra(0)]),
        ("caro", Owner(2), &[Options, InProgress, Extra(0)]),
        ("xonix", Owner(3), &[Options, InProgress, Scores]),
        ("battle-city", Owner(4), &[Options, InProgress, Scores, Document(0), Extra(0), Extra(1)]),
    ]
};

fn kept(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/data/saves").join(name)).unwrap()
}

#[test]
fn version_1_boots_in_its_language_with_no_complaint_and_no_write() {
    let mut machine = Machine::switch_on(kept("version-1.bin"), 0);
    let mut fresh = Machine::switch_on(blank_image(), 0);
    fresh.console.set_setting("language", "vi").unwrap();
    // A notice would cover the top of the screen.
    let top = |machine: &mut Machine| {
        machine.press(Button::B);
        machine.pixels()[..240 * 20].to_vec()
    };
    assert!(top(&mut machine) == top(&mut fresh));
    assert!(
        tour(kept("version-1.bin"), "caro") != tour(without(Owner::CONSOLE, Slot::Options), "caro")
    );
    assert!(machine.image() == kept("version-1.bin"));
}

#[test]
fn version_1_s_games_continue_where_they_were() {
    let expected: Value = serde_json::from_slice(&kept("version-1.json")).unwrap();
    let mut machine = Machine::switch_on(kept("version-1.bin"), 0);
    for (game, ..) in ITEMS {
        machine.console.resume(game, &mut *machine.store).unwrap();
        let state = machine.state();
        for (field, value) in expected[game].as_object().unwrap() {
            assert_eq!(state[field], *value, "{game}: {field}");
        }
    }
}

/// An item that could no longer be read would be passed over as if it were absent.
#[test]
fn each_item_of_version_1_still_shows_on_some_screen() {
    for (game, owner, slots) in ITEMS {
        let with_all = tour(kept("version-1.bin"), game);
        for &slot in slots {
            assert!(tour(without(owner, slot), game) != with_all, "{game}: {slot:?}");
        }
    }
}

fn without(owner: Owner, slot: Slot) -> Vec<u8> {
    let mut machine = Machine::switch_on(kept("version-1.bin"), 0);
    machine.store.remove(Key { owner, slot }).unwrap();
    machine.image()
}

/// The picture behind each entry of a game's menu, after a few changes are tried there.
fn tour(image: Vec<u8>, game: &str) -> Vec<Vec<u16>> {
    let behind = |entry| {
        let mut machine = Machine::switch_on(image.clone(), 0);
        machine.console.open_menu(game).unwrap();
        (0..entry).for_each(|_| machine.press(Button::Down));
        for button in [Button::A, Button::Down, Button::Right] {
            machine.press(button);
        }
        machine.pixels()
    };
    (0..7).map(behind).collect()
}
