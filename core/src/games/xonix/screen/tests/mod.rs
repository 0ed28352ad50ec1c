//! Xonix on a console: its screens, sounds and saves.

mod arcade;
mod bot;

use std::vec::Vec;

use Button::{A, B, Down, Left, Right, Up, Y};
use serde_json::json;

use super::*;
use crate::{
    Random,
    display::{Color, SCREEN_SIDE},
    games::xonix::{
        Ground, Setup,
        rules::{self, tests::Scene},
    },
    geometry::Cell,
    input::{Button, Buttons, Input},
    saves::{Key, MAX_ITEM_BYTES, Owner, Slot, Store},
    testing::Rig,
};

const VERSION: u8 = 3;
const SAVED_GAME: Key = Key { owner: Owner(3), slot: Slot::InProgress };

fn bytes_of(game: &Xonix) -> Vec<u8> {
    let mut buffer = [0; MAX_ITEM_BYTES];
    let mut writer = Writer::new(&mut buffer);
    game.save(&mut writer).unwrap();
    writer.written().to_vec()
}

/// A console that has just continued `world`, with its level's enemies all but still in the
/// bottom-right corner.
fn rig_with(mut world: World) -> Rig {
    let enemy = rules::Enemy { position: [38 * 256 + 128, 23 * 256 + 128], speed: [1, 1] };
    world.enemies = core::iter::repeat_n(enemy, rules::enemy_count(world.level())).collect();
    continuing(world)
}

fn continuing(world: World) -> Rig {
    let mut rig =
        Rig::continuing(Xonix::new(), VERSION, &bytes_of(&Xonix { world, ..Xonix::new() }));
    rig.press(&[Y]);
    rig
}

fn calm_sea() -> Rig {
    rig_with(Scene::open_sea().world)
}

fn cross_own_trail(rig: &mut Rig) -> &mut Rig {
    rig.hold(Down, 8).hold(Right, 4).hold(Up, 4).hold(Left, 1)
}

fn win_the_level(rig: &mut Rig) -> &mut Rig {
    rig.hold(Right, 4 * 12).hold(Down, 4 * 23 + 1)
}

fn color_in_the_middle_of(rig: &Rig, cell: Cell) -> Option<Color> {
    use embedded_graphics::{pixelcolor::Rgb565, prelude::IntoStorage};
    let (x, y) = (i32::from(cell.x) * 6 + 3, 40 + i32::from(cell.y) * 6 + 3);
    let pixel = rig.panel[(y * SCREEN_SIDE + x) as usize];
    Color::ALL.iter().copied().find(|&color| Rgb565::from(color).into_storage() == pixel)
}

#[test]
fn it_fits_its_share_of_ram() {
    assert!(size_of::<Xonix>() <= 3 * 1024, "{}", size_of::<Xonix>());
}

#[test]
fn the_options_set_up_the_game_and_the_state_reports_it() {
    let mut rig = Rig::playing(Xonix::new(), 1, &[("lives", "5"), ("level", "4")]);
    let state = rig.hold(Down, 5).state();
    let fields = ["phase", "player", "lives", "level", "score", "percent"].map(|name| &state[name]);
    assert_eq!(json!(fields), json!(["playing", {"x": 20, "y": 2}, 5, 4, 0, 0]));
    assert_eq!(state["enemies"].as_array().unwrap().len(), 6);
    assert_eq!(state["grid"].as_array().unwrap().len(), 25);
    assert_eq!(state["grid"][0], "1".repeat(40));
    assert_eq!(state["grid"][2], "1000000000000000000020000000000000000001");
}

#[test]
fn power_ups_follow_their_option() {
    for (value, expected) in [("on", true), ("off", false)] {
        let mut rig = Rig::playing(Xonix::new(), 1, &[("power-ups", value)]);
        let appears =
            (0..1200).any(|_| rig.wait(1).game::<Xonix>().world.power_ups.pickup.is_some());
        assert_eq!(appears, expected);
    }
}

#[test]
fn every_page_of_the_menu_fits_in_both_languages() {
    let mut rig = Rig::new(Xonix::new(), 0);
    assert_eq!(rig.wait(1).press(&[A, Down, A]).phase(), "options");
    assert_eq!(rig.press(&[B, Down, A, A, A, A]).phase(), "help");
    assert_eq!(rig.press(&[A, Down, A]).phase(), "scores");
}

#[test]
fn taps_of_a_single_frame_are_all_taken() {
    let mut rig = calm_sea();
    rig.press(&[Down, Left, Down, Left, Down, Right]).wait(9);
    assert_eq!(rig.state()["player"], json!({"x": 19, "y": 3}));
}

#[test]
fn nothing_changes_while_paused() {
    let mut rig = Rig::playing(Xonix::new(), 1, &[]);
    let before = bytes_of(rig.hold(Down, 10).game());
    assert_eq!(rig.press(&[Y, Left]).wait(100).phase(), "paused");
    assert_eq!((bytes_of(rig.game()), rig.pixels_sent), (before, 0));
    assert_eq!(rig.press(&[Y]).phase(), "playing");
}

#[test]
fn a_capture_counts_at_once_and_its_picture_sweeps_out_from_the_landing() {
    let (near, far) = (Cell::new(17, 21), Cell::new(2, 2));
    let is_sea =
        |rig: &Rig| [near, far].map(|cell| color_in_the_middle_of(rig, cell) == Some(Color::Navy));
    let mut rig = calm_sea();
    let state = rig.hold(Down, 4 * 23 + 1).state();
    assert_eq!((&state["percent"], &state["score"]), (&json!(52), &json!(4600)));
    assert_eq!(is_sea(&rig), [true, true]);
    assert_eq!(is_sea(rig.wait(5)), [false, true]);
    assert_eq!(is_sea(rig.wait(25)), [false, false]);
    assert_eq!(color_in_the_middle_of(&rig, far), Some(Color::Forest));
}

#[test]
fn a_lost_trail_stays_on_show_and_is_gone_before_play_goes_on() {
    let mut rig = calm_sea();
    let first_of_trail = Cell::new(20, 1);
    rig.hold(Down, 4 * 23).hold(Right, 4).hold(Up, 4).hold(Left, 1);
    assert_eq!(rig.phase(), "life-lost");
    assert_eq!(rig.game::<Xonix>().world.ground(first_of_trail), Some(Ground::Sea));
    assert_eq!(color_in_the_middle_of(rig.wait(50), first_of_trail), Some(Color::Red));
    assert_eq!(color_in_the_middle_of(rig.wait(24), first_of_trail), Some(Color::Navy));
    assert_eq!(rig.wait(1).phase(), "playing");
}

#[test]
fn a_level_is_saved_once_its_winning_capture_has_been_seen() {
    let mut rig = calm_sea();
    let writes = rig.store.writes;
    assert_eq!(win_the_level(&mut rig).wait(79).phase(), "level-won");
    assert_eq!(rig.store.writes, writes);
    assert_eq!(rig.wait(1).phase(), "next-level");
    assert_eq!(rig.saved_game::<Xonix>(), Some(bytes_of(rig.game())));
    assert_eq!(rig.wait(300).state()["level"], 2);
    assert_eq!(rig.store.writes, writes + 1);
}

#[test]
fn the_banner_of_a_faster_level_fits() {
    let mut rig = rig_with(World::new(Setup { level: u16::MAX - 1, ..Setup::default() }, 0));
    assert_eq!(win_the_level(&mut rig).wait(90).phase(), "next-level");
}

#[test]
fn losing_enters_the_score_deletes_continue_and_comes_to_rest_and_a_plays_again() {
    let mut rig = calm_sea();
    rig.hold(Down, 4).hold(Left, 4).hold(Up, 4).hold(Right, 8);
    for _ in 0..3 {
        cross_own_trail(&mut rig).wait(80);
    }
    assert_eq!((rig.phase().as_str(), rig.pixels_sent), ("over", 0));
    assert_eq!(rig.game::<Xonix>().final_score(), Some(2));
    let slots: Vec<Slot> = rig.store.items.keys().map(|key| key.slot).collect();
    assert_eq!(slots, [Slot::Scores]);
    assert!((0..300).all(|_| rig.wait(1).pixels_sent == 0));

    let state = rig.press(&[A]).state();
    assert_eq!(json!([state["phase"], state["lives"], state["score"]]), json!(["playing", 3, 0]));
}

#[test]
fn b_leaves_a_game_that_is_over() {
    let mut rig = Rig::playing(Xonix::new(), 1, &[("lives", "1")]);
    assert_eq!(cross_own_trail(&mut rig).phase(), "over");
    assert_eq!(rig.press(&[B]).phase(), "menu");
}

#[test]
fn each_power_shows_its_time_until_it_runs_out() {
    for power in rules::Power::ALL {
        let mut rig = rig_with(Scene::open_sea().with_pickup(power, 20, 1).world);
        let news = |rig: &Rig| rig.panel[205 * 240..224 * 240].to_vec();
        rig.hold(Down, 4).hold(Left, 2).hold(Up, 4);
        let mut seen = Vec::from_iter((0..8).map(|_| news(rig.wait(60))));
        seen.dedup();
        assert_eq!(seen.len(), usize::from(power.duration() / 60));
        assert!(seen.last().unwrap().windows(2).all(|pair| pair[0] == pair[1]), "it is blank");
    }
}

#[test]
fn the_cutting_a_capture_and_a_lost_life_are_heard() {
    let mut rig = calm_sea();
    assert!(rig.wait(20).hold(Down, 1).console.tone().is_some());
    let cutting: Vec<_> = (0..8).map(|_| rig.wait(1).console.tone()).collect();
    assert_eq!(cutting[3..], [Some(220), None, None, None, Some(247)]);
    assert_eq!(rig.wait(83).console.tone(), None);
    assert!(rig.wait(1).console.tone().is_some());
    rig.wait(60).hold(Right, 8).hold(Up, 8).hold(Right, 4).hold(Down, 4);
    assert_eq!(rig.console.tone(), None);
    assert!(rig.hold(Left, 1).console.tone().is_some());
}

/// Holds a random direction, or none, for a random while.
fn random_steering(seed: u64) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed);
    core::iter::repeat_with(move || {
        let held = random.pick(&[Some(Up), Some(Right), Some(Down), Some(Left), None]).flatten();
        let input = Input::holding(held.into_iter().collect::<Buttons>());
        core::iter::repeat_n(input, 1 + random.below(24) as usize)
    })
    .flatten()
}

#[test]
fn a_continued_game_goes_on_exactly_as_the_unbroken_one() {
    let mut phases = std::collections::BTreeSet::new();
    for seed in 0..16 {
        let mut unbroken = Rig::playing(Xonix::new(), seed, &[("lives", "5")]);
        if seed < 4 {
            unbroken = calm_sea();
            win_the_level(&mut unbroken).wait(3 + 40 * seed as u32);
        }
        let mut steering = random_steering(seed);
        for input in steering.by_ref().take(seed.saturating_sub(3) as usize * 83) {
            unbroken.frame(&input);
        }
        phases.insert(unbroken.phase());
        if unbroken.phase() == "over" {
            continue;
        }
        unbroken.press(&[Y]);

        let mut continued = Rig::with_store(Xonix::new(), 99, unbroken.store.clone());
        assert_eq!(continued.wait(1).press(&[A, A]).phase(), "paused");
        unbroken.press(&[Y]);
        continued.press(&[Y]);
        for input in steering.take(300) {
            unbroken.frame(&input);
            continued.frame(&input);
            assert_eq!(bytes_of(unbroken.game()), bytes_of(continued.game()));
            assert!(unbroken.panel == continued.panel, "seed {seed}: {}", unbroken.state());
        }
    }
    let wanted = ["playing", "life-lost", "level-won", "next-level"];
    assert!(wanted.iter().all(|&phase| phases.contains(phase)), "{phases:?}");
}

#[test]
fn any_frame_of_a_game_in_progress_can_be_saved_and_restored() {
    let mut copy = Xonix::new();
    for (seed, mode) in (0..6).flat_map(|seed| [(seed, "classic"), (seed, "arcade")]) {
        let mut game = Xonix::new();
        let mut console = crate::Console::new([&mut game as &mut dyn Game], seed).unwrap();
        console.set_option("xonix", "lives", "5").unwrap();
        console.set_option("xonix", "mode", mode).unwrap();
        console.start("xonix").unwrap();
        for input in random_steering(seed).take(2500) {
            console.tick(&input);
            let game = console.find::<Xonix>().unwrap();
            let expected =
                if game.status() == Status::Over { Err(SaveError::Damaged) } else { Ok(()) };
            assert_eq!(copy.restore(&mut Reader::with_version(&bytes_of(game), VERSION)), expected);
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_by_the_rules() {
    damage_the_save_of(rig_with(Scene::open_sea().with_pickup(rules::Power::Speed, 30, 9).world));
    damage_the_save_of(continuing(Scene::arcade(6).world));
}

fn damage_the_save_of(mut rig: Rig) {
    let whole = bytes_of(rig.hold(Down, 93).wait(30).hold(Right, 8).hold(Up, 20).game());
    for length in 0..whole.len() {
        assert!(
            Xonix::new().restore(&mut Reader::with_version(&whole[..length], VERSION)).is_err()
        );
    }

    let (mut random, mut accepted) = (Random::new(0), 0);
    for index in (0..whole.len()).cycle().take(whole.len() * 8) {
        let mut damaged = whole.clone();
        damaged[index] = random.below(256) as u8;
        rig.store.write_versioned(SAVED_GAME, VERSION, &|item| item.put_bytes(&damaged)).unwrap();
        if rig.console.resume("xonix", &mut rig.store).is_ok() {
            accepted += 1;
            rig.console.tick(&Input::holding(Y));
            for input in random_steering(index as u64).take(100) {
                rig.console.tick(&input);
                let world = &rig.game::<Xonix>().world;
                assert!(world.enemies().all(|cell| world.ground(cell) == Some(Ground::Sea)));
            }
            rig.screen.update(&rig.console);
        }
    }
    assert!((100..whole.len() * 6).contains(&accepted), "{accepted} of {}", whole.len() * 8);
}

#[test]
fn a_save_in_a_later_format_is_called_newer() {
    let refusal = Xonix::new().restore(&mut Reader::new(&[FIRST_BYTE + 1]));
    assert_eq!(refusal, Err(SaveError::Newer));
}

#[test]
fn no_buttons_break_it_or_leave_a_stale_pixel() {
    for (seed, mode) in (0..).zip(["classic", "classic", "classic", "arcade"]) {
        let mut rig = Rig::playing(Xonix::new(), seed, &[("level", "5"), ("mode", mode)]);
        let mut random = Random::new(seed);
        for _ in 0..30 {
            rig.mash(&mut random, 50);
            rig.assert_panel_is_whole();
        }
    }
}

#[test]
fn the_median_frame_sends_under_a_twentieth_of_the_screen_even_with_eight_enemies() {
    for (mode, level) in [("classic", "1"), ("classic", "6"), ("arcade", "1"), ("arcade", "9")] {
        let mut rig =
            Rig::playing(Xonix::new(), 2, &[("lives", "5"), ("level", level), ("mode", mode)]);
        let mut sent = Vec::new();
        for input in random_steering(2).take(1500) {
            if rig.frame(&input).game::<Xonix>().status() == Status::Playing {
                sent.push(rig.pixels_sent);
            }
        }
        sent.sort();
        let median = sent[sent.len() / 2];
        std::println!("{mode} {level}: {median} pixels in the median of {} frames", sent.len());
        assert!(sent.len() > 300 && median < 240 * 240 / 20);
    }
}
