//! The game as a player meets it, on a whole console.

mod bot;
mod journey;
mod recordings;
mod saves;

use crate::{
    games::battle_city::{
        BattleCity, Map,
        map::tests::{document_of, drawn},
    },
    input::Button,
    testing::Rig,
};

const ID: &str = "battle-city";

/// The enemy is boxed in ahead of the player, so one shot wins.
pub(super) const ONE_SHOT: &str = "TT@ TT@ ~~@ PP. PP. ... ... ... EE. EE.";
/// The emblem is ahead of the player, so one shot loses.
const OWN_GOAL: &str = "EE..~~TT@ EE..~~TT@ PP...@@@@ PP";

/// In the first frame of a game whose level 1 is `map`.
fn playing_on(map: &Map, options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::playing(BattleCity::new(), 0, options);
    rig.console.use_document(ID, &document_of(map)).unwrap();
    rig.console.start(ID).unwrap();
    rig.wait(1);
    rig
}

/// Just after the one shot that wins level 1.
fn win_level_one(options: &[(&str, &str)]) -> Rig {
    let mut rig = playing_on(&drawn(ONE_SHOT), options);
    rig.press(&[Button::A]).wait(10);
    assert_eq!(rig.phase(), "cleared");
    rig
}
