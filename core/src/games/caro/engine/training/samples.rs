//! What there is to learn from each position of a game.

use std::vec::Vec;

use super::{UNIT, games::Game, logistic};
use crate::{
    games::caro::{
        Board, Engine, Outcome, Stone,
        engine::{
            network::{COUNTED, INLAND, MOST_COUNTED, NEIGHBOURS, Pressure},
            patterns::{CLASSES, COMBINATIONS, CellPattern, Shape, Threat},
            position::Position,
            score,
            square::{Axis, Square, SquareSet},
        },
    },
    geometry::Cell,
};

/// How much of a position's target comes from the position after it, and so on to the result.
/// This is the lambda of TD(lambda).
const HINDSIGHT: f32 = 0.8;

/// Where each of the network's tables of sums begins, in one list of rows.
pub const CONTEST_ROWS: usize = COMBINATIONS;
pub const COUNT_ROWS: usize = CONTEST_ROWS + CLASSES * CLASSES;
pub const STONE_ROWS: usize = COUNT_ROWS + 2 * COUNTED.len() * MOST_COUNTED;
pub const ROWS: usize = STONE_ROWS + INLAND + 1;

pub struct Sample {
    /// For the mover and its foe, each row that goes into the sums, and how many times.
    pub rows: [Vec<(u16, u16)>; 2],
    pub pressure: Pressure,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The cells that were worth a thought, the chosen one first. It is empty if the game was lost,
    /// or is not one that move ordering learns from.
    pub choices: Vec<Choice>,
}

pub struct Choice {
    /// The mover's and the foe's.
    pub patterns: [CellPattern; 2],
    /// The places of its neighbours' weights.
    pub neighbours: [u16; 2 * 4 * 2 * NEIGHBOURS],
}

impl Choice {
    fn new(position: &Position, square: Square) -> Self {
        let mut neighbours = Vec::new();
        for side in [Stone::X, Stone::O] {
            for axis in Axis::ALL {
                let shape = position.pattern(side, square).shape_number(axis) as usize;
                for (between, steps) in (0..NEIGHBOURS).zip(1..) {
                    for other in [square.along(axis, steps), square.along(axis, -steps)] {
                        let patterns = position.patterns_by_square().get(other.index());
                        let class = patterns.map_or(0, |patterns| patterns[side as usize].class());
                        let row = (side as usize * Shape::COUNT + shape) * NEIGHBOURS + between;
                        neighbours.push((row * CLASSES + class) as u16);
                    }
                }
            }
        }
        let patterns = [Stone::X, Stone::O].map(|side| position.pattern(side, square));
        Self { patterns, neighbours: neighbours.try_into().unwrap() }
    }
}

pub fn of_game(engine: &mut Engine, game: &Game, has_choices: bool) -> Vec<Sample> {
    let mut board = Board::new(game.size, game.rule).unwrap();
    for &(cell, _) in &game.moves {
        board.play(cell).unwrap();
    }
    let mut chance = if matches!(board.outcome(), Outcome::Won(_)) { 0.0 } else { 0.5 };
    let mut samples = Vec::new();
    for &(cell, score) in game.moves.iter().rev() {
        board.undo();
        chance = 1.0 - chance;
        let Some(score) = score else { continue };
        let hindsight = if score::is_win(score.abs()) { 0.0 } else { HINDSIGHT };
        chance = hindsight * chance + (1.0 - hindsight) * logistic(score as f32 / UNIT);
        engine.set_up(&board);
        samples.extend(sample(
            engine,
            chance,
            Some(cell).filter(|_| has_choices && !score::is_loss(score)),
        ));
    }
    samples
}

/// Of the position that `engine` has set up, unless the search would never estimate it.
pub fn sample(engine: &mut Engine, chance: f32, chosen: Option<Cell>) -> Option<Sample> {
    let position = &mut engine.search.position;
    let wins_outright =
        position.can_make(Stone::X, Threat::DoubleThree) && position.fours(Stone::O).is_empty();
    if wins_outright || position.can_make(Stone::O, Threat::Five) {
        return None;
    }
    let is_threatened = position.can_make(Stone::O, Threat::WinningFour);
    let mut spoilers = SquareSet::EMPTY;
    position.find_spoilers_of_winning_fours(Stone::O, &mut spoilers);

    let (mut times, mut choices, mut has_chosen) = ([[0; ROWS]; 2], Vec::new(), false);
    for cell in position.size.cells() {
        let square = Square::from(cell);
        let [own, foe] = [Stone::X, Stone::O].map(|side| position.pattern(side, square));
        for (times, [pattern, rival]) in times.iter_mut().zip([[own, foe], [foe, own]]) {
            times[pattern.combination()] += u16::from(pattern != CellPattern::NONE);
            let is_contested = pattern.is_notable() && rival.is_notable();
            times[CONTEST_ROWS + pattern.class() * CLASSES + rival.class()] +=
                u16::from(is_contested);
        }
        let is_playable =
            !is_threatened || spoilers.contains(square) || own.threat() >= Threat::Four;
        if chosen == Some(cell) {
            choices.insert(0, Choice::new(position, square));
            has_chosen = true;
        } else if chosen.is_some() && is_playable && [own, foe] != [CellPattern::NONE; 2] {
            choices.push(Choice::new(position, square));
        }
    }
    for (place, side) in [Stone::X, Stone::O].into_iter().enumerate() {
        for stone in engine.stones[place].iter() {
            times[place][STONE_ROWS + stone.distance_from_edge(position.size).min(INLAND)] += 1;
        }
        for (kind, threat) in COUNTED.into_iter().enumerate() {
            let count = usize::from(position.threats(side)[threat as usize]).min(MOST_COUNTED);
            if count > 0 {
                times[place]
                    [COUNT_ROWS + (place * COUNTED.len() + kind) * MOST_COUNTED + count - 1] = 1;
            }
        }
    }
    Some(Sample {
        rows: times.map(|times| (0..).zip(times).filter(|&(_, times)| times > 0).collect()),
        pressure: Pressure::from_foe(position.threats(Stone::O)),
        chance,
        choices: if has_chosen { choices } else { Vec::new() },
    })
}
