//! The player's own maps, played from the list.

use serde_json::json;

use super::*;
use crate::{
    input::Button::*,
    saves::{Key, Owner, Slot},
};

/// In the list of maps, with these saved, and a campaign to continue.
fn listing(pictures: &[&str]) -> Rig {
    let mut rig = Rig::playing(BattleCity::new(), 0, &[]);
    rig.press(&[Y]);
    for (slot, picture) in (0..).zip(pictures) {
        let key = Key { owner: Owner(4), slot: Slot::Document(slot) };
        rig.store.items.insert(key, document_of(&drawn(picture)));
    }
    let mut rig = rig.restarted(BattleCity::new());
    rig.console.open_page(ID, 1).unwrap();
    rig.wait(1);
    rig
}

/// From a postcard through a map that one shot wins, to just after its tally.
fn win(rig: &mut Rig) -> &mut Rig {
    assert_eq!(rig.wait(30).phase(), "travel");
    rig.press(&[A, A]).wait(130).press(&[A]).wait(10)
}

#[test]
fn one_map_is_played_again_or_left_for_the_list_and_nothing_is_stored() {
    let mut rig = listing(&[OWN_GOAL, ONE_SHOT]);
    let stored = rig.store.items.clone();
    assert_eq!(win(rig.press(&[Down, Down, A, A])).wait(40).phase(), "over");
    assert_eq!(rig.state()["score"], 1690);
    assert_eq!(rig.press(&[A]).wait(10).press(&[Y]).phase(), "paused");
    assert_eq!(win(rig.press(&[Y])).wait(40).press(&[B]).phase(), "maps");

    assert_eq!(rig.press(&[Up, A, A]).wait(10).press(&[A, A]).phase(), "over");
    assert_eq!(rig.store.items, stored);
}

#[test]
fn all_playable_maps_are_played_in_a_row_with_one_score() {
    let mut rig = listing(&["PP PP", ONE_SHOT, "EE EE", ONE_SHOT]);
    let state = win(win(rig.press(&[A, Down, A]))).state();
    assert_eq!(json!([state["phase"], state["level"], state["score"]]), json!(["over", 2, 3380]));
}

#[test]
fn with_no_playable_map_the_list_stays() {
    let mut rig = listing(&["PP PP"]);
    assert_eq!(rig.press(&[A, Down, A]).wait(10).phase(), "maps");
    assert_eq!(rig.press(&[A, A]).wait(10).phase(), "maps");
}

#[test]
fn a_notice_ends_when_a_dialog_opens() {
    let corner = |rig: &mut Rig| rig.panel[240 * 240 - 1];
    let mut rig = listing(&["PP PP"]);
    let plain = corner(&mut rig);
    assert_ne!(corner(rig.press(&[A, Down, A]).wait(10).press(&[Down])), plain);
    assert_eq!(corner(rig.wait(2).press(&[A])), plain);
}
