//! Learns the networks from the engine's games against itself. One round is
//!
//! ```text
//! cargo test --release -p gridcade-core --lib learn_the_exact_network -- --ignored --nocapture
//! ```
//!
//! or the same with `blocked`. It rewrites that file in `network`. Keep the result only if
//! `gridcade caro match` shows a gain. docs/caro-engine.md has the settings.

mod games;
mod model;
mod samples;
mod table;

use std::{boxed::Box, env, format, fs, println, thread, vec::Vec};

use self::{games::Game, model::Model, samples::Sample};
use super::Engine;
use crate::{
    Random,
    games::caro::{Board, Rule, Stone},
};

/// The engine's numbers are in 256ths.
const UNIT: f32 = 256.0;
const GAMES: u64 = 24_000;
const SLICES_A_MOVE: u32 = 10;
const EPOCHS: usize = 5;
/// Move ordering learns fast and its samples are large, so it sees only one game in so many.
const GAMES_TO_A_LESSON_IN_ORDERING: u64 = 4;

const EXACT: &[u8] = include_bytes!("../network/exact.bin");
const BLOCKED: &[u8] = include_bytes!("../network/blocked.bin");

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The samples of each game, in the order of their seeds, however many cores play them.
fn self_play(rule: Rule, games: u64) -> Vec<Sample> {
    let share = games.div_ceil(thread::available_parallelism().unwrap().get() as u64);
    let play = |first: u64| {
        let engine = &mut Box::<Engine>::default();
        let samples = (first..games.min(first + share)).flat_map(|seed| {
            let game = Game::play(engine, rule, SLICES_A_MOVE, seed);
            samples::of_game(engine, &game, seed % GAMES_TO_A_LESSON_IN_ORDERING == 0)
        });
        samples.collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let firsts = (0..games).step_by(share as usize);
        let players: Vec<_> = firsts.map(|first| scope.spawn(move || play(first))).collect();
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    })
}

fn learn(rule: Rule, file: &[u8], name: &str) {
    let games = env::var("GAMES").map_or(GAMES, |games| games.parse().expect("GAMES is a number"));
    let samples = self_play(rule, games);
    let (held_out, taught) = samples.split_at(samples.len() / 10);
    let random = &mut Random::new(0);
    let is_afresh = env::var_os("AFRESH").is_some();
    let mut model = if is_afresh { Model::untrained(random) } else { Model::from_file(file) };
    let before = model.losses(held_out);
    model.fit(taught, EPOCHS, random);
    let after = model.losses(held_out);
    println!(
        "{} positions. Losses on the tenth held out: {before:?}, then {after:?}",
        samples.len()
    );
    assert!(after.estimate < before.estimate, "the estimates got no better");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/caro/engine/network");
    fs::write(format!("{folder}/{name}"), model.to_file()).unwrap();
}

#[test]
#[ignore = "plays for minutes, and rewrites a source file"]
fn learn_the_exact_network() {
    learn(Rule::Exact, EXACT, "exact.bin");
}

#[test]
#[ignore = "plays for minutes, and rewrites a source file"]
fn learn_the_blocked_network() {
    learn(Rule::Blocked, BLOCKED, "blocked.bin");
}

#[test]
fn the_model_that_learns_is_the_network_that_plays() {
    let (engine, mut compared) = (&mut Box::<Engine>::default(), 0);
    for (rule, file) in [(Rule::Exact, EXACT), (Rule::Blocked, BLOCKED)] {
        let model = Model::from_file(file);
        assert_eq!(model.to_file(), file);
        for seed in 0..6 {
            let game = Game::play(engine, rule, SLICES_A_MOVE, seed);
            let mut board = Board::new(game.size, rule).unwrap();
            for (cell, _) in game.moves {
                engine.set_up(&board);
                if let Some(sample) = samples::sample(engine, 0.5, None) {
                    let exact = (model.estimate(&sample).0 * UNIT).clamp(-3000.0, 3000.0);
                    let rounded = engine.search.position.evaluate(Stone::X).clamp(-3000, 3000);
                    assert!((exact - rounded as f32).abs() < 8.0, "{exact} is not {rounded}");
                    compared += 1;
                }
                board.play(cell).unwrap();
            }
        }
    }
    assert!(compared > 100, "only {compared} positions");
}

#[test]
fn a_model_learns_from_nothing() {
    let (samples, random) = (self_play(Rule::Exact, 40), &mut Random::new(0));
    let mut model = Model::untrained(random);
    let before = model.losses(&samples);
    model.fit(&samples, 100, random);
    let after = model.losses(&samples);
    assert!(after.estimate < 0.9 * before.estimate, "{before:?}, then {after:?}");
    assert!(after.order < 0.9 * before.order, "{before:?}, then {after:?}");
}
