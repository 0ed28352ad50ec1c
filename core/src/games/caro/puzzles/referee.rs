//! The console's side of a puzzle.

use crate::{
    games::caro::{
        Board, Stone,
        solver::{Answer, Question, Scope, Solver, Verdict},
    },
    geometry::Cell,
};

/// The slices for the search of threats, and then for that of all moves.
pub(super) const THREAT_SLICES: u32 = 120;
const ANY_MOVE_SLICES: u32 = 40;

/// A move, and whether the player can still win in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// On the console's turn, the defence that holds out longest. On the player's, a move that wins
    /// in time if the verdict is `Proved`.
    pub cell: Cell,
    /// `Disproved` holds for all the player's moves, threats or not.
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Fresh,
    /// A search of threats alone, which is quick enough to see to the end of the longest puzzle.
    Threats,
    /// That search found no win, so the next is of all moves.
    Between(Answer),
    AnyMoves(Answer),
}

/// Finds the most stubborn defence in a puzzle, or a hint, a slice at a time.
#[derive(Debug)]
pub struct Referee {
    stage: Stage,
    player: Stone,
    moves_left: u8,
}

impl Referee {
    /// A referee with nothing to rule on.
    pub const fn new() -> Self {
        Self { stage: Stage::Fresh, player: Stone::X, moves_left: 0 }
    }

    /// Turns to an open game that `player` must win within `moves_left` more moves.
    pub fn start(&mut self, player: Stone, moves_left: u8) {
        *self = Self { stage: Stage::Fresh, player, moves_left };
    }

    /// Does one slice of work. `solver` is used for nothing else meanwhile.
    pub fn think(&mut self, solver: &mut Solver, board: &Board) -> Option<Ruling> {
        let (attacker, within) = (self.player, self.moves_left);
        let mut ask = |scope, slices| {
            solver.start(board.into(), Question { attacker, within, scope, slices });
        };
        match self.stage {
            Stage::Fresh => {
                ask(Scope::Threats, THREAT_SLICES);
                self.stage = Stage::Threats;
            }
            Stage::Between(threats) => {
                ask(Scope::AnyMoves, ANY_MOVE_SLICES);
                self.stage = Stage::AnyMoves(threats);
            }
            Stage::Threats | Stage::AnyMoves(_) => {}
        }
        let answer = solver.think()?;
        let cell = match self.stage {
            Stage::AnyMoves(threats) if answer.verdict == Verdict::Unknown => threats.cell,
            Stage::AnyMoves(_) => answer.cell,
            _ if answer.verdict == Verdict::Proved => answer.cell,
            _ => {
                self.stage = Stage::Between(answer);
                return None;
            }
        };
        let any_free = || board.size().cells().find(|&cell| board.stone_at(cell).is_none());
        let cell = cell.or_else(any_free).unwrap_or(board.size().centre());
        Some(Ruling { cell, verdict: answer.verdict })
    }
}

impl Default for Referee {
    fn default() -> Self {
        Self::new()
    }
}
