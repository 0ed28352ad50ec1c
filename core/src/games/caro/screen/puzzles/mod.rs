//! Trying a puzzle: the player attacks, and the console defends.

mod draw;
pub mod list;
mod solved;

pub use solved::Solved;

use super::{
    Caro,
    players::Help,
    stage::{Stage, Thought, Turn},
    table::Refusal,
    tunes,
};
use crate::{
    game::Host,
    games::caro::{Board, Outcome, Puzzle, Stone, Verdict},
    geometry::Cell,
    input::{Button, Controls},
    ui,
};

/// A puzzle that is being tried. It is never saved: only solving it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub index: usize,
    /// How many stones the puzzle begins with.
    start: usize,
    win_in: u8,
    pub turn: Turn,
    /// Only a hint is help here. Undo is no more than trying again.
    pub help: Help,
    /// Whether the player still wins in time, by the referee's last ruling.
    verdict: Verdict,
    /// After so many of the player's moves, the win was last proved to be still there.
    proved_after: usize,
}

impl Attempt {
    fn player(self) -> Stone {
        Stone::after(self.start)
    }

    fn moves_made(self, board: &Board) -> usize {
        (board.moves().len() - self.start).div_ceil(2)
    }

    pub fn is_in_doubt(self, board: &Board) -> bool {
        self.moves_made(board) > self.proved_after
    }

    pub fn moves_left(self, board: &Board) -> u8 {
        self.win_in - self.moves_made(board) as u8
    }

    pub fn is_solved(self, board: &Board) -> bool {
        board.outcome() == Outcome::Won(self.player())
    }
}

impl Caro {
    #[inline(never)]
    pub(super) fn open_puzzle(&mut self, index: usize, help: Help) {
        let Some(puzzle) = Puzzle::get(index) else { return };
        puzzle.set_up(&mut self.table.board);
        self.table.begin();
        let (start, win_in) = (self.table.board.moves().len(), puzzle.win_in());
        let (turn, verdict) = (Turn::Person, Verdict::Proved);
        self.stage =
            Stage::Puzzle(Attempt { index, start, win_in, turn, help, verdict, proved_after: 0 });
    }

    pub(super) fn think_in_puzzle(&mut self, mut attempt: Attempt) {
        let made = attempt.moves_made(&self.table.board);
        attempt.turn.think(|| {
            let ruling = self.referee.think(&mut self.solver, &self.table.board)?;
            attempt.verdict = ruling.verdict;
            if ruling.verdict == Verdict::Proved {
                attempt.proved_after = made;
            }
            Some(ruling.cell)
        });
        self.stage = Stage::Puzzle(attempt);
    }

    pub(super) fn tick_puzzle(
        &mut self,
        mut attempt: Attempt,
        controls: &Controls,
        host: &mut Host<'_>,
    ) {
        attempt.turn.tick();
        let wants_stone = self.table.steer(controls);
        let made = attempt.moves_made(&self.table.board);
        if controls.pressed(Button::Y) || controls.pressed(Button::B) && made == 0 {
            host.play(ui::tunes::BACK);
            return self.stage = Stage::PuzzleList(attempt.index);
        }
        attempt.turn = match attempt.turn {
            _ if controls.pressed(Button::B) => {
                host.play(ui::tunes::BACK);
                self.table.rewind(attempt.start + 2 * (made - 1));
                attempt.proved_after = attempt.proved_after.min(made - 1);
                Turn::Person
            }
            turn if turn.has_ended() => {
                self.table.after_the_end(turn, controls, self.table.card_area(1))
            }
            turn @ Turn::Computer(thought) => {
                thought.reply().map_or(turn, |cell| self.place_in_puzzle(attempt, cell, host))
            }
            _ if wants_stone => self.place_in_puzzle(attempt, self.table.cursor, host),
            Turn::SeekingHint { thought: Thought { answer: Some(cell), .. }, .. } => {
                if attempt.verdict == Verdict::Proved {
                    self.table.point_out(cell, host);
                    attempt.help = Help::Used;
                    Turn::Hinted(cell)
                } else {
                    self.table.refuse(Refusal::NoWinFound, host);
                    Turn::Person
                }
            }
            Turn::Person | Turn::Hinted(_) if controls.pressed(Button::X) => {
                // The first move is known, and would take the referee longest.
                let known = Puzzle::get(attempt.index).filter(|_| made == 0);
                let answer = known.map(|puzzle| puzzle.solution());
                attempt.verdict = Verdict::Proved;
                self.call_referee(attempt);
                Turn::SeekingHint {
                    thought: Thought { ticks: 0, answer },
                    earlier: attempt.turn.hint(),
                }
            }
            turn => turn,
        };
        self.stage = Stage::Puzzle(attempt);
        if attempt.turn == Turn::Rematch {
            self.move_on(attempt, host);
        }
    }

    /// Tries a failed puzzle again, or goes on from a solved one to the next that is not.
    fn move_on(&mut self, attempt: Attempt, host: &mut Host<'_>) {
        host.play(ui::tunes::CHOOSE);
        if !attempt.is_solved(&self.table.board) {
            self.open_puzzle(attempt.index, attempt.help);
        } else if let Some(next) = self.solved.first_unsolved_from(attempt.index) {
            self.open_puzzle(next, Help::Unused);
        } else {
            self.stage = Stage::PuzzleList(attempt.index);
        }
    }

    /// Any stone may be placed, so every way to win in time is accepted.
    fn place_in_puzzle(&mut self, attempt: Attempt, cell: Cell, host: &mut Host<'_>) -> Turn {
        if !self.table.place(cell, host) {
            return attempt.turn;
        }
        let board = &self.table.board;
        let has_defended = board.to_move() == attempt.player();
        let is_refuted = has_defended && attempt.verdict == Verdict::Disproved;
        if is_refuted || self.table.is_over() || attempt.moves_left(board) == 0 {
            host.play(if attempt.is_solved(board) { tunes::WON } else { tunes::LOST });
            Turn::Over
        } else if has_defended {
            Turn::Person
        } else {
            self.call_referee(attempt);
            Turn::Computer(Thought::NEW)
        }
    }

    fn call_referee(&mut self, attempt: Attempt) {
        let board = &self.table.board;
        self.referee.start(attempt.player(), attempt.moves_left(board));
    }
}
