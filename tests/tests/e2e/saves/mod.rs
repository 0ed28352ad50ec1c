//! Saves, through the whole console and every game.

mod kept;
pub mod machine;

use gridcade_core::{
    Random,
    input::{Button, Input},
    saves::IMAGE_BYTES,
};

use self::machine::{Machine, blank_image, random_play};

/// Plays `game` for a while, pauses, and pulls the cable. The console that never lost power and
/// the one that continues must then go on alike, frame for frame.
fn assert_continues_exactly(game: &str, options: &[(&str, &str)]) {
    let mut frames_compared = 0;
    // Random play soon loses some games, so those take more seeds.
    for seed in 0..100 {
        if frames_compared > 2000 {
            break;
        }
        let mut unbroken = Machine::switch_on(blank_image(), seed);
        for (name, value) in options {
            unbroken.console.set_option(game, name, value).unwrap();
        }
        unbroken.console.start(game).unwrap();
        // Caro's first stone must go where the cursor starts.
        unbroken.press(Button::A);
        let mut play = random_play(seed);
        for input in play.by_ref().take(30 + 197 * seed as usize % 700) {
            if unbroken.state()["phase"] != "over" {
                unbroken.frame(&input);
            }
        }
        if unbroken.state()["phase"] == "over" {
            continue;
        }
        unbroken.pause();

        let mut continued = Machine::switch_on(unbroken.image(), seed + 100);
        continued.console.resume(game, &mut *continued.store).unwrap();
        for machine in [&mut unbroken, &mut continued] {
            machine.press(Button::Y);
            // A search is not saved. It starts again, and must find the same move, only later.
            while machine.state()["thinking"] == true {
                machine.frame(&Input::default());
            }
        }
        for (frame, input) in play.take(500).enumerate() {
            let state = unbroken.state();
            assert_eq!(continued.state(), state, "seed {seed}, frame {frame} after the pause");
            if state["phase"] == "over" {
                break;
            }
            if frame % 25 == 0 {
                assert!(continued.pixels() == unbroken.pixels(), "seed {seed}, frame {frame}");
            }
            unbroken.frame(&input);
            continued.frame(&input);
            frames_compared += 1;
        }
    }
    assert!(frames_compared > 2000, "only {frames_compared} frames were compared");
}

#[test]
fn survival_continues_exactly() {
    assert_continues_exactly("survival", &[]);
}

#[test]
fn caro_continues_exactly() {
    assert_continues_exactly("caro", &[]);
    assert_continues_exactly("caro", &[("opponent", "human")]);
}

#[test]
fn xonix_continues_exactly() {
    assert_continues_exactly("xonix", &[]);
}

#[test]
fn battle_city_continues_exactly() {
    assert_continues_exactly("battle-city", &[]);
}

/// Every game can be started, paused, and continued after a restart.
fn assert_works(image: Vec<u8>) {
    let mut machine = Machine::switch_on(image, 0);
    let games: Vec<&str> = machine.console.game_ids().collect();
    let mut paused = Vec::new();
    for game in &games {
        // Whatever is offered as Continue must be fit to play, or else be refused.
        if machine.console.resume(game, &mut *machine.store).is_ok() {
            machine.press(Button::Y);
            random_play(0).take(20).for_each(|input| machine.frame(&input));
        }
        machine.console.start(game).unwrap();
        machine.frame(&Input::default());
        machine.pause();
        paused.push(machine.state());
    }
    let mut restarted = Machine::switch_on(machine.image(), 0);
    for (game, paused) in games.iter().zip(paused) {
        restarted.console.resume(game, &mut *restarted.store).unwrap();
        assert_eq!(restarted.state(), paused);
    }
}

#[test]
fn random_flash_boots_to_a_working_console() {
    let mut random = Random::new(1);
    for _ in 0..5 {
        assert_works((0..IMAGE_BYTES).map(|_| random.below(256) as u8).collect());
    }
    assert_works(vec![0; IMAGE_BYTES]);
}

#[test]
fn damaged_flash_boots_to_a_working_console() {
    let mut machine = Machine::switch_on(blank_image(), 0);
    let games: Vec<&str> = machine.console.game_ids().collect();
    for (seed, game) in (0..24).zip(games.iter().cycle()) {
        machine.console.start(game).unwrap();
        random_play(seed).take(60).for_each(|input| machine.frame(&input));
        machine.pause();
    }
    let sound = machine.image();
    let used = sound.iter().rposition(|&byte| byte != 0xff).unwrap() as u32;
    let mut random = Random::new(2);
    for _ in 0..30 {
        let mut image = sound.clone();
        for _ in 0..=random.below(20) {
            image[random.below(used) as usize] ^= 1 << random.below(8);
        }
        assert_works(image);
    }
}

#[test]
fn flash_is_never_written_in_the_thick_of_play() {
    for game in ["survival", "xonix", "battle-city"] {
        let mut machine = Machine::switch_on(blank_image(), 1);
        machine.console.start(game).unwrap();
        let (mut image, mut writes) = (machine.image(), 0);
        for (frame, input) in random_play(1).take(3000).enumerate() {
            if frame == 1500 {
                machine.pause();
            } else {
                machine.frame(&input);
            }
            if machine.store.flash().unwrap().bytes() != image {
                assert_ne!(machine.state()["phase"], "playing", "{game}, frame {frame}");
                (image, writes) = (machine.image(), writes + 1);
            }
        }
        assert!(writes > 0, "{game} never saved");
    }
}
