//! Puzzles from the engine's games against itself. docs/caro-review.md tells how they are made.

mod referee;
#[cfg(test)]
mod tests;

pub use referee::{Referee, Ruling};

use super::{Board, Rule};
use crate::geometry::{Cell, GridSize};

/// A line for each puzzle, such as `3 2 ji hhgihg`: the moves to win in, the grade, a solution and the
/// game so far. A cell is a letter for its column and one for its row, as in SGF. Saves keep a
/// puzzle by its line, so lines may be added at the end but never changed.
const LIST: &[u8] = include_bytes!("list.txt");

/// Where each line begins.
const STARTS: [u16; Puzzle::COUNT] = {
    let (mut starts, mut line, mut at) = ([0; Puzzle::COUNT], 1, 0);
    while line < starts.len() {
        at += 1;
        if LIST[at - 1] == b'\n' {
            starts[line] = at as u16;
            line += 1;
        }
    }
    starts
};

/// A position where the side to move can force a win, and no faster than in [`win_in`](Self::win_in) moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: u16,
}

impl Puzzle {
    /// How many there are.
    pub const COUNT: usize = 112;
    /// The board of every puzzle.
    pub const SIZE: GridSize = GridSize::square(15);
    /// Their rule.
    pub const RULE: Rule = Rule::Exact;

    /// The puzzle with this index. The shortest wins come first.
    pub fn get(index: usize) -> Option<Self> {
        STARTS.get(index).map(|&start| Self { start })
    }

    /// The winner's moves against the best defence, the five included.
    pub fn win_in(self) -> u8 {
        self.text()[0] - b'0'
    }

    /// From 1, the easiest, to 5.
    pub fn grade(self) -> u8 {
        self.text()[2] - b'0'
    }

    /// A first move that wins in time. There may be another.
    pub fn solution(self) -> Cell {
        cell(&self.text()[4..])
    }

    /// Replaces the game on `board`.
    pub fn set_up(self, board: &mut Board) {
        // A test shows that none of these fails.
        let _ = board.reset(Self::SIZE, Self::RULE);
        for letters in self.text()[7..].chunks_exact(2) {
            if !letters[0].is_ascii_lowercase() || board.play(cell(letters)).is_err() {
                break;
            }
        }
    }

    /// From the start of its line.
    fn text(self) -> &'static [u8] {
        &LIST[self.start.into()..]
    }
}

fn cell(letters: &[u8]) -> Cell {
    Cell::new((letters[0] - b'a').into(), (letters[1] - b'a').into())
}
