//! The game as a player meets it, on a whole console.

mod bot;
mod campaign;
mod journey;
mod own_maps;
mod pairs;
mod recordings;
mod saves;

use std::{boxed::Box, string::String, vec::Vec};

use crate::{
    Game, Name,
    game::{Options, StartingPoint},
    games::battle_city::{
        BattleCity, Map,
        map::tests::{document_of, drawn},
        rules::{Round, Seat, Terms},
    },
    input::Button,
    saves::{MAX_ITEM_BYTES, Writer},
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

/// Paused in `game`, which has come to a console by way of a save.
fn resumed(game: &BattleCity) -> Rig {
    let mut buffer = [0; MAX_ITEM_BYTES];
    let mut writer = Writer::new(&mut buffer);
    game.save(&mut writer).unwrap();
    Rig::continuing(BattleCity::new(), game.info().save_version, writer.written())
}

/// The phases that follow one another while `frames` go by.
fn phases(rig: &mut Rig, frames: u32) -> Vec<String> {
    let mut phases: Vec<String> = (0..frames / 10).map(|_| rig.wait(10).phase()).collect();
    phases.dedup();
    phases
}

fn win_level_one(options: &[(&str, &str)]) -> Rig {
    win_a_level(Round::First, options)
}

/// Just after the one shot that wins a game's first level, where [`ONE_SHOT`] stands in for the city.
fn win_a_level(round: Round, options: &[(&str, &str)]) -> Rig {
    let mut game = Box::new(BattleCity::new());
    let mut chosen = Options::defaults(game.info().options);
    options.iter().for_each(|(name, value)| chosen.set(name, value).unwrap());
    game.start(&chosen, 0);
    let mut map = drawn(ONE_SHOT);
    map.set_name(Name::new(game.fight.name()).unwrap());
    game.fight.start(&map, Terms { round, ..game.fight.battle.next_terms() }, 0);

    let mut rig = resumed(&game);
    rig.press(&[Button::A, Button::A]).wait(10);
    assert_eq!(rig.phase(), "cleared");
    rig
}
