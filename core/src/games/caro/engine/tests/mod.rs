mod minimax;
mod oracle;
mod patterns;
mod play;
mod second_opinion;
mod tactics;

use std::boxed::Box;

use super::{Engine, Level, plan::Phase, square::Square};
use crate::{
    Random,
    games::caro::{Board, Outcome, Rule, solver::tests::oracle::free_cells},
    geometry::{Cell, GridSize},
};

/// An open game of random moves, with as many stones as could be placed up to `stones`.
fn random_board(random: &mut Random, size: GridSize, rule: Rule, stones: usize) -> Board {
    let mut board = Board::new(size, rule).unwrap();
    let mut cells = free_cells(&board);
    random.shuffle(&mut cells);
    for cell in cells {
        if board.moves().len() < stones && board.play(cell) != Ok(Outcome::Open) {
            board.undo();
        }
    }
    board
}

impl Engine {
    fn boxed() -> Box<Self> {
        Box::default()
    }

    /// Loads `board`, with the side to move as X, and stops before any thought.
    pub(super) fn set_up(&mut self, board: &Board) {
        self.start(board, Level::Strongest, 0);
        while !matches!(self.phase, Phase::Glance) {
            self.step();
        }
    }

    fn move_on(&mut self, board: &Board, level: Level, seed: u32) -> Cell {
        self.start(board, level, seed);
        self.finish().unwrap()
    }
}
