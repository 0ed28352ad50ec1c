use std::{boxed::Box, format, vec::Vec};

use embedded_graphics::{pixelcolor::Rgb565, prelude::IntoStorage};
use serde_json::json;

use super::*;
use crate::{
    Game, Random,
    display::Color,
    games::battle_city::rules::tests::random_play::{fill_to_the_brim, fullest_map},
    input::{Button::*, Buttons},
    saves::MAX_ITEM_BYTES,
};

#[test]
fn the_state_tells_all_that_is_on_the_field() {
    let mut rig =
        playing_on(&drawn("TT@#%-.... TT@....... ~~@ PP PP . . . EE EE"), &[("lives", "5")]);
    let state = rig.hold(A, 1).state();
    assert_eq!(state["terrain"].as_array().unwrap().len(), 20);
    assert_eq!(state["terrain"][1], "....@@##%%--........");
    assert_eq!(state["terrain"][19], "EEEE................");
    assert_eq!(state["tanks"][0], json!({"kind": "player", "x": 0, "y": 24, "heading": "N"}));
    assert_eq!(state["tanks"][1]["kind"], "basic");
    assert_eq!(state["bullets"], json!([{"x": 6, "y": 22, "heading": "N"}]));
    let fields = ["phase", "emblem", "lives", "level", "score", "enemies_left"];
    assert_eq!(json!(fields.map(|field| &state[field])), json!(["playing", true, 5, 1, 0, 1]));
}

#[test]
fn of_two_directions_the_newer_wins_and_the_tank_fires_as_it_drives() {
    let mut rig = Rig::playing(BattleCity::new(), 0, &[]);
    rig.hold(Up, 4).hold(Buttons::from(Up).with(Left).with(A), 1);
    assert_eq!(rig.state()["tanks"][0]["heading"], "W");
    assert_eq!(rig.state()["bullets"][0]["heading"], "W");
}

#[test]
fn a_win_leads_through_the_tally_to_level_two_with_the_score() {
    let mut rig = win_level_one(&[]);
    assert_eq!(phases(&mut rig, 660), ["cleared", "tally", "travel", "playing"]);
    assert_eq!(
        (&rig.state()["level"], &rig.state()["score"]),
        (&json!(2), &json!(100 + 90 + 1500))
    );
}

#[test]
fn when_the_emblem_falls_the_game_is_over_and_a_plays_again() {
    let mut rig = playing_on(&drawn(OWN_GOAL), &[]);
    let state = rig.hold(A, 1).state();
    assert_eq!(json!([state["phase"], state["emblem"], state["lives"]]), json!(["over", false, 3]));
    assert_eq!(rig.wait(1).press(&[A; 100]).phase(), "over", "hammering the trigger skips nothing");
    let state = rig.wait(40).press(&[A]).state();
    assert_eq!(json!([state["phase"], state["emblem"]]), json!(["playing", true]));
}

#[test]
fn lost_practice_replays_its_city_and_a_lost_campaign_returns_to_level_one() {
    for first in [1, 3] {
        let mut rig = win_level_one(&[("level", &format!("{first}"))]);
        rig.console.set_option(ID, "level", "5").unwrap();
        assert_eq!(rig.wait(630).hold(Buttons::from(Right).with(A), 200).phase(), "over");
        let state = rig.wait(40).press(&[A]).state();
        assert_eq!(json!([state["phase"], state["level"]]), json!(["playing", first]));
    }
}

#[test]
fn only_a_normal_game_alone_from_the_shipped_level_one_earns_a_high_score() {
    let score = |rig: Rig| rig.game::<BattleCity>().final_score();
    assert_eq!(score(win_level_one(&[])), Some(100));
    for option in [("difficulty", "easy"), ("level", "2"), ("players", "2")] {
        assert_eq!(score(win_level_one(&[option])), None, "{option:?}");
    }
    assert_eq!(score(playing_on(&drawn(ONE_SHOT), &[])), None);
}

#[test]
fn a_lost_life_is_a_wait_and_the_last_one_is_the_end() {
    let mut rig = playing_on(&drawn("BB~~PP@ BB~~PP@ @@@@@@@ EE EE"), &[]);
    let lives = ["playing", "respawn", "playing", "respawn", "playing", "over"];
    assert_eq!(phases(&mut rig, 1500), lives);
    assert_eq!((&rig.state()["lives"], &rig.state()["emblem"]), (&json!(0), &json!(true)));
}

#[test]
fn each_city_leads_to_the_next() {
    for level in 1..10 {
        let mut rig = win_level_one(&[("level", &format!("{level}"))]);
        assert_eq!(rig.wait(130).press(&[A]).phase(), "travel");
        assert_eq!(rig.wait(30).press(&[A]).state()["level"], level + 1);
    }
}

#[test]
fn the_ending_leads_to_the_second_round_and_its_ending_is_the_end() {
    let mut rig = win_level_one(&[("level", "10")]);
    assert_eq!(phases(&mut rig, 1150), ["cleared", "tally", "ending", "travel", "playing"]);
    let state = rig.state();
    assert_eq!([&state["level"], &state["round"], &state["score"]], [1, 2, 1690]);

    let mut rig = win_a_level(Round::Second, &[("level", "10")]);
    assert_eq!(phases(&mut rig, 1000), ["cleared", "tally", "ending", "over"]);
    assert_eq!(rig.state()["emblem"], true);
    assert_eq!(rig.press(&[B]).phase(), "menu");
}

#[test]
fn a_game_from_the_menu_opens_with_its_postcard() {
    for button in [A, Up] {
        let mut rig = Rig::new(BattleCity::new(), 0);
        assert_eq!(rig.press(&[A, A]).phase(), "travel");
        assert_eq!(rig.press(&[button]).phase(), "playing");
    }
}

#[test]
fn the_game_over_card_leaves_the_panel_whole() {
    let mut rig = playing_on(&drawn(OWN_GOAL), &[]);
    let panel = |rig: &Rig| -> Vec<u16> {
        rig.panel.chunks(240).take(224).flat_map(|row| row[208..].to_vec()).collect()
    };
    let before = panel(&rig);
    assert_eq!(rig.hold(A, 1).wait(60).phase(), "over");
    assert!(panel(&rig) == before);
}

#[test]
fn the_fullest_battle_fits_in_a_save_and_on_the_screen() {
    let mut game = Box::new(BattleCity::new());
    let (map, squad) = fullest_map();
    game.fight.start(&map, Terms { first: squad, second: Some(squad), ..game.editor.terms() }, 1);
    fill_to_the_brim(&mut game.fight.battle);
    let mut rig = resumed(&game);
    let bytes = rig.store.items.values().next().unwrap().len();
    // What is left is for eight explosions, and for numbers that grow by a byte.
    assert!((3600..MAX_ITEM_BYTES - 160).contains(&bytes), "{bytes}");
    rig.wait(1).press(&[A]).wait(30).press(&[Y]).assert_panel_is_whole();
}

#[test]
fn the_view_follows_the_player_across_a_large_map() {
    let mut rig = playing_on(
        &drawn(&format!("PP{0}TT PP{0}TT EE EE", "-".repeat(46) + "~~")),
        &[("lives", "5")],
    );
    let yellow = Rgb565::from(Color::Yellow).into_storage();
    for _ in 0..12 {
        rig.hold(Right, 14).assert_panel_is_whole();
        let in_window = rig.panel.chunks(240).skip(16).take(208).flat_map(|row| &row[..208]);
        assert!(
            in_window.filter(|&&pixel| pixel == yellow).count() > 40,
            "{}",
            rig.state()["tanks"]
        );
        rig.hold(Right, 14);
    }
    assert!(rig.state()["tanks"][0]["x"].as_i64().unwrap() > 208);
}

#[test]
fn every_page_of_help_fits() {
    let mut rig = Rig::new(BattleCity::new(), 0);
    rig.press(&[A]);
    while rig.press(&[Down, A]).phase() != "help" {
        if rig.phase() == "editor" {
            rig.press(&[Y, Up, A, Down]);
        } else {
            rig.press(&[B]);
        }
        assert!(rig.console.frame() < 100, "{}", rig.phase());
    }
    rig.press(&[Right; 5]);
}

#[test]
fn no_input_breaks_the_game_or_leaves_a_stale_pixel() {
    for seed in 0..3 {
        let mut rig = Rig::playing(BattleCity::new(), seed, &[("level", "3")]);
        for _ in 0..10 {
            rig.mash(&mut Random::new(rig.console.frame().into()), 150);
            rig.assert_panel_is_whole();
        }
    }
}

#[test]
fn the_engine_is_heard_only_while_the_tank_is_driven() {
    let mut rig = playing_on(&drawn("PP......~~TT@ PP......~~TT@ ........@@@@@ EE EE"), &[]);
    let mut sounding = |held: Buttons, frames| {
        (0..frames).filter(|_| rig.hold(held, 1).console.tone().is_some()).count()
    };
    assert!(sounding(Buttons::NONE, 70) > 50, "the level opens with a tune");
    assert_eq!([sounding(Right.into(), 16), sounding(Buttons::NONE, 16)], [6, 0]);
}

#[test]
fn the_demo_destroys_tanks() {
    for seed in 0..4 {
        let mut rig = Rig::new(BattleCity::new(), seed);
        rig.press(&[Button::A]);
        (0..29 * 60).for_each(|_| rig.console.tick(&crate::input::Input::default()));
        let fight = &rig.game::<BattleCity>().fight;
        assert!(fight.battle.score() >= 300, "seed {seed}");
    }
}
