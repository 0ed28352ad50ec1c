//! Proves or disproves forced wins. It shares no code with the engine, and guesses nothing.
//! docs/caro-review.md tells how it works.

mod expand;
mod line;
mod moves;
mod position;
mod search;
mod square;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod threats;
mod work;

use core::fmt;

use self::{
    line::Fill,
    search::{Search, Step, Value},
    table::Entry,
};
use super::{Board, Rule, Stone};
use crate::geometry::{Cell, GridSize};

/// Which moves the attacker may use. The defender may always use any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Any at all.
    AnyMoves,
    /// Each move must leave a four or a three standing: a victory by continuous threats (VCT). If the
    /// defender moves first, it cannot hide behind threats of its own: the attacker may answer each
    /// of them, and only then begin.
    Threats,
    /// The same, but forced blocks do not count toward [`Question::within`], so a defender's idle
    /// fours cannot push a win out of sight.
    ThreatsAndBlocks,
}

/// Can `attacker` force a win? Either side may be to move.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The side that is to win.
    pub attacker: Stone,
    /// In so many of its own moves, the five included. At least 1.
    pub within: u8,
    /// With which moves.
    pub scope: Scope,
    /// The solver gives up after so many slices.
    pub slices: u32,
}

/// What the solver found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The search ran out first.
    Unknown,
    /// The attacker wins against every defence.
    Proved,
    /// Some defence holds.
    Disproved,
}

/// The answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Whether there is such a win.
    pub verdict: Verdict,
    /// If it is proved, the most moves that the win takes. Otherwise there is no win within so many,
    /// which is [`Answer::ANY_LENGTH`] if no line of play was cut short.
    pub moves: u8,
    /// For an attacker, its winning move. For a defender, the move that holds out longest.
    pub cell: Option<Cell>,
}

impl Answer {
    /// Stands for any number of moves.
    pub const ANY_LENGTH: u8 = u8::MAX;
    const NONE_YET: Self = Self { verdict: Verdict::Unknown, moves: 0, cell: None };
}

/// A game that is still open, or was when it had only these moves.
#[derive(Clone, Copy)]
pub struct OpenGame<'a> {
    pub(super) size: GridSize,
    pub(super) rule: Rule,
    pub(super) moves: &'a [Cell],
}

impl<'a> From<&'a Board> for OpenGame<'a> {
    fn from(board: &'a Board) -> Self {
        Self { size: board.size(), rule: board.rule(), moves: board.moves() }
    }
}

/// Answers one [`Question`] at a time, a slice of work at a time, in fixed memory.
///
/// A reference to a [`SizedSolver`] of any size coerces to a reference to this.
#[repr(C)]
pub struct Solver<Table: ?Sized = [Entry]> {
    answer: Answer,
    within: u8,
    slices_left: u32,
    search: Search,
    table: Table,
}

/// A solver whose transposition table has `ENTRIES` entries of 8 bytes, a power of two.
pub type SizedSolver<const ENTRIES: usize> = Solver<[Entry; ENTRIES]>;

/// The solver that fits on the board.
pub type ConsoleSolver = SizedSolver<128>;

/// The solver of `gridcade caro review`.
pub type DesktopSolver = SizedSolver<16384>;

impl<const ENTRIES: usize> SizedSolver<ENTRIES> {
    /// A solver with no question.
    pub const fn new() -> Self {
        const { assert!(ENTRIES.is_power_of_two()) };
        Self {
            answer: Answer::NONE_YET,
            within: 0,
            slices_left: 0,
            search: Search::new(),
            table: [Entry::EMPTY; ENTRIES],
        }
    }
}

impl<const ENTRIES: usize> Default for SizedSolver<ENTRIES> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Table: ?Sized> fmt::Debug for Solver<Table> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("answer", &self.answer).finish_non_exhaustive()
    }
}

impl Solver {
    /// Does all the work of a question.
    pub fn solve(&mut self, board: &Board, question: Question) -> Answer {
        self.start(board.into(), question);
        loop {
            if let Some(answer) = self.think() {
                return answer;
            }
        }
    }

    /// How many of its slices the last question has not used.
    pub const fn slices_left(&self) -> u32 {
        self.slices_left
    }

    /// Whether the side to move wins at `cell`. This drops any question.
    pub(super) fn makes_five(&mut self, game: OpenGame, cell: Cell) -> bool {
        let position = &mut self.search.position;
        position.load(game.size, game.rule, game.moves);
        position.cells_of(Stone::after(game.moves.len()), Fill::Four).contains(cell.into())
    }

    /// Whether the attacker has a four or a three, in the game of a search that finished.
    pub(super) fn attacker_has_a_threat(&self) -> bool {
        let Search { position, attacker, .. } = &self.search;
        position.has(*attacker, Fill::Four) || position.winning_fours(*attacker).is_some()
    }

    /// Whether the search that ran out had found a longer win against the defence in its answer.
    pub(super) fn has_refuted_its_defence(&self) -> bool {
        self.search.first_move().is_some_and(|square| Some(square.cell()) != self.answer.cell)
    }

    /// Drops any earlier question. Its work counts toward the next slice.
    pub(super) fn start(&mut self, game: OpenGame, question: Question) {
        (self.answer, self.within, self.slices_left) =
            (Answer::NONE_YET, question.within, question.slices);
        self.table.fill(Entry::EMPTY);
        let search = &mut self.search;
        search.forget();
        search.position.load(game.size, game.rule, game.moves);
        (search.attacker, search.scope) = (question.attacker, question.scope);
        (search.mover, search.work) = (Stone::after(game.moves.len()), work::LOAD);
    }

    /// Does one slice of work. The search deepens a move at a time, so it finds the shortest win.
    pub(super) fn think(&mut self) -> Option<Answer> {
        self.slices_left = self.slices_left.saturating_sub(1);
        while self.search.work < work::SLICE {
            let depth = self.answer.moves + 1;
            let (value, square) = match self.search.step(depth, &mut self.table) {
                Step::Searching => continue,
                Step::TooDeep => return Some(self.answer),
                Step::Finished(value, square) => (value, square),
            };
            let Search { position, attacker, .. } = &self.search;
            // A defender that can stop nothing still blocks one five.
            let last_resort = || Some(expand::five(position, *attacker)?.cell());
            let cell = square.map(|square| square.cell()).or(self.answer.cell).or_else(last_resort);
            let (verdict, moves) = match value {
                Value::Won(moves) => (Verdict::Proved, moves),
                Value::HOLDS_FOR_GOOD => (Verdict::Disproved, Answer::ANY_LENGTH),
                Value::Holds(_) if depth >= self.within => (Verdict::Disproved, depth),
                Value::Holds(_) => (Verdict::Unknown, depth),
            };
            self.answer = Answer { verdict, moves, cell };
            if verdict != Verdict::Unknown {
                return Some(self.answer);
            }
        }
        self.search.work = 0;
        (self.slices_left == 0).then_some(self.answer)
    }
}
