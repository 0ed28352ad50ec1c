//! Games of the engine against itself.

use std::vec::Vec;

use crate::{
    Random,
    games::caro::{Board, Engine, Level, Outcome, Rule, engine::score::Score},
    geometry::{Cell, GridSize},
};

/// A game this long is taken to be drawn.
const LONGEST_GAME: usize = 90;

pub struct Game {
    pub rule: Rule,
    pub size: GridSize,
    /// Each move, with the score that the search gave it, if it made one.
    pub moves: Vec<(Cell, Option<Score>)>,
}

impl Game {
    /// Plays from a few random stones, with a weaker move now and then for variety.
    pub fn play(engine: &mut Engine, rule: Rule, slices: u32, seed: u64) -> Self {
        let (mut random, mut moves) = (Random::new(seed), Vec::new());
        let size =
            GridSize::square(if random.one_in(6) { 9 + random.below(12) as u16 } else { 15 });
        let mut board = Board::new(size, rule).unwrap();
        let (random_stones, spread) = (2 + random.below(5) as usize, 2 + random.below(2));
        let near = |random: &mut Random, cell: Cell, reach: u32| {
            let [east, south] = [(); 2].map(|()| random.below(2 * reach + 1) as i16 - reach as i16);
            cell.moved(east, south)
        };
        let middle = near(&mut random, size.centre(), 2);
        while board.outcome() == Outcome::Open && moves.len() < LONGEST_GAME {
            let (cell, score) = if moves.len() < random_stones {
                (near(&mut random, middle, spread), None)
            } else {
                let level = if random.one_in(30) { Level::Casual } else { Level::Strongest };
                engine.start(&board, level, random.below(u32::MAX));
                engine.allow_slices(slices);
                let cell = engine.finish().unwrap();
                let has_searched = level == Level::Strongest && engine.nodes() > 0;
                (cell, has_searched.then_some(engine.score))
            };
            if board.play(cell).is_ok() {
                moves.push((cell, score));
            }
        }
        Self { rule, size, moves }
    }
}
