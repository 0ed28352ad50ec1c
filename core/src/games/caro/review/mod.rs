//! Finds the moves that threw away a forced win or allowed one. docs/caro-review.md says exactly
//! what each mark claims.

#[cfg(test)]
mod tests;

use super::{
    Rule, Stone,
    solver::{Answer, OpenGame, Question, Scope, Solver, Verdict},
};
use crate::geometry::{Cell, GridSize};

const MOST_MARKS: usize = 20;
/// The longest win that is looked for, in threats.
const LONGEST_WIN: u8 = 16;
/// A defence must hold for this many moves longer than the win that it is compared with.
const MARGIN: u8 = 2;

/// A forced win, proved against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its first move.
    pub first: Cell,
    /// The most moves that the winner needs, the five included.
    pub moves: u8,
}

/// A mistake. It has `missed` or `allowed`, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The place of the move in the game, from 0.
    pub index: u16,
    /// The first move of the win that was missed. Otherwise a move that allows no win by threats.
    pub better: Cell,
    /// The mover had a win in at most so many moves, and threw it away.
    pub missed: Option<u8>,
    /// The win that the other side has after the move.
    pub allowed: Option<Win>,
    /// What shows that the missed win is gone, or that `better` holds. A mark with both wins needs none.
    pub defence: Option<Defence>,
}

impl Mark {
    /// Who made the mistake.
    pub const fn side(&self) -> Stone {
        Stone::after(self.index as usize)
    }
}

/// A move after which the other side has no win by threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// None if the board is full.
    pub cell: Option<Cell>,
    /// No such win within so many moves. None stands for any number.
    pub horizon: Option<u8>,
}

/// How hard a review looks.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    /// The slices for each search for a win.
    pub win_slices: u32,
    /// And for each search for a defence.
    pub defence_slices: u32,
    /// A defence must hold for at least so many moves.
    pub horizon: u8,
}

impl Depth {
    /// What the board can do in a few seconds.
    pub const CONSOLE: Self = Self { win_slices: 30, defence_slices: 240, horizon: 8 };
    /// What a desktop can.
    pub const DESKTOP: Self = Self { win_slices: 600, defence_slices: 6000, horizon: 10 };
}

/// What is being looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Done,
    /// Whether the last move ended the game.
    Ending,
    /// A win for the side to move.
    Win,
    /// A defence after the move, against the mover.
    Reply,
    /// A defence in place of the move.
    Alternative,
}

/// Works back from the end of a game, a slice at a time.
#[derive(Debug)]
pub struct Review {
    stage: Stage,
    is_asked: bool,
    size: GridSize,
    rule: Rule,
    depth: Depth,
    /// How many moves were played before the one in hand.
    index: u16,
    /// The wins of the side to move, before that move and after it.
    before: Option<Win>,
    after: Option<Win>,
    /// The search for an alternative to the next move, which is also one for a reply to this one.
    next_defence: Option<Answer>,
    next_was_threatened: bool,
    decided: Option<(u16, Win)>,
    marks: heapless::Vec<Mark, MOST_MARKS>,
}

impl Review {
    /// A review of nothing.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Done,
            is_asked: false,
            size: GridSize::new(0, 0),
            rule: Rule::Exact,
            depth: Depth { win_slices: 0, defence_slices: 0, horizon: 0 },
            index: 0,
            before: None,
            after: None,
            next_defence: None,
            next_was_threatened: false,
            decided: None,
            marks: heapless::Vec::new(),
        }
    }

    /// Turns to a legal game of `length` moves, which may be over or not.
    pub fn start(&mut self, size: GridSize, rule: Rule, length: usize) {
        self.start_with(size, rule, length, Depth::CONSOLE);
    }

    /// Like [`start`](Self::start), at another depth than the console's.
    pub fn start_with(&mut self, size: GridSize, rule: Rule, length: usize, depth: Depth) {
        let stage = if length == 0 { Stage::Done } else { Stage::Ending };
        *self = Self { stage, size, rule, depth, index: length as u16, ..Self::new() };
    }

    /// Does one slice of work. `moves` is the whole game, and `solver` is used for nothing else meanwhile.
    pub fn think(&mut self, solver: &mut Solver, moves: &[Cell]) {
        let (size, rule, index) = (self.size, self.rule, usize::from(self.index));
        let game = |length| OpenGame { size, rule, moves: &moves[..length] };
        let (mover, depth) = (Stone::after(index), self.depth);
        let ask = |attacker, within, slices| Question {
            attacker,
            within,
            scope: Scope::ThreatsAndBlocks,
            slices,
        };
        let defend = |attacker, win| ask(attacker, self.horizon_for(win), depth.defence_slices);
        let (length, question) = match self.stage {
            Stage::Done => return,
            Stage::Ending => {
                self.stage = Stage::Win;
                let last = moves[index - 1];
                if solver.makes_five(game(index - 1), last) {
                    let win = Win { first: last, moves: 1 };
                    self.index -= 1;
                    (self.before, self.decided) = (Some(win), Some((self.index, win)));
                    self.step_back(None);
                }
                return;
            }
            Stage::Win => (index, ask(mover, LONGEST_WIN, depth.win_slices)),
            Stage::Reply => (index + 1, defend(mover, self.before)),
            Stage::Alternative => (index, defend(mover.other(), self.after)),
        };
        if !core::mem::replace(&mut self.is_asked, true) {
            solver.start(game(length), question);
        }
        if let Some(answer) = solver.think() {
            self.is_asked = false;
            if self.stage == Stage::Win {
                self.take_win(answer, moves);
            } else {
                self.next_was_threatened = solver.has_proved_a_threat();
                self.take_defence(answer, moves);
            }
        }
    }

    /// Whether it has reached the first move, or has no room for more marks.
    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// How many moves it has yet to reach.
    pub fn moves_left(&self) -> usize {
        if self.is_done() { 0 } else { self.index.into() }
    }

    /// The mistakes so far, the latest move first.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// In a game that was won, the place of the move from which the winner is proved to have had a
    /// forced win at every turn, and that win. The game may have been decided earlier.
    pub const fn decided(&self) -> Option<(u16, Win)> {
        self.decided
    }

    /// Removes the newest mark. A caller that does so after each slice never runs out of room.
    pub fn take_mark(&mut self) -> Option<Mark> {
        self.marks.pop()
    }

    fn horizon_for(&self, win: Option<Win>) -> u8 {
        self.depth.horizon.max(win.map_or(0, |win| win.moves + MARGIN))
    }

    fn take_win(&mut self, answer: Answer, moves: &[Cell]) {
        let first = answer.cell.filter(|_| answer.verdict == Verdict::Proved);
        let played = moves.get(usize::from(self.index)).copied();
        // If the other side had no defence after this move, then this move wins.
        let kept = self.next_defence.filter(|defence| defence.verdict == Verdict::Proved);
        let kept = played.zip(kept).map(|(first, kept)| Win { first, moves: kept.moves + 1 });
        let found = first.map(|first| Win { first, moves: answer.moves });
        if let Some(win) = found.or(kept)
            && self.decided.is_some_and(|(index, _)| index == self.index + 2)
        {
            self.decided = Some((self.index, win));
        }
        // A quiet win is not held against the move before, since its alternatives are only tested
        // against threats.
        self.before = found.or(kept.filter(|_| self.next_was_threatened));
        match (self.before, self.after) {
            _ if played.is_none() || played == first || kept.is_some() => self.step_back(None),
            (None, None) => self.step_back(None),
            (Some(win), Some(_)) => {
                self.mark(win.first, None);
                self.step_back(None);
            }
            (None, Some(_)) => self.stage = Stage::Alternative,
            (Some(_), None) => {
                self.stage = Stage::Reply;
                let horizon = self.horizon_for(self.before);
                let is_enough =
                    |known: &Answer| known.verdict != Verdict::Disproved || known.moves >= horizon;
                if let Some(known) = self.next_defence.filter(is_enough) {
                    self.take_defence(known, moves);
                }
            }
        }
    }

    fn take_defence(&mut self, answer: Answer, moves: &[Cell]) {
        let played = moves[usize::from(self.index)];
        let better =
            self.before.map(|win| win.first).or(answer.cell).filter(|&cell| cell != played);
        if let Some(better) = better.filter(|_| answer.verdict == Verdict::Disproved) {
            let horizon = Some(answer.moves).filter(|&moves| moves != Answer::ANY_LENGTH);
            self.mark(better, Some(Defence { cell: answer.cell, horizon }));
        }
        self.step_back((self.stage == Stage::Alternative).then_some(answer));
    }

    fn mark(&mut self, better: Cell, defence: Option<Defence>) {
        let missed = self.before.map(|win| win.moves);
        let mark = Mark { index: self.index, better, missed, allowed: self.after, defence };
        // The review ends when the list is full, so there is room.
        let _ = self.marks.push(mark);
    }

    fn step_back(&mut self, defence: Option<Answer>) {
        (self.after, self.next_defence) = (self.before.take(), defence);
        self.stage = if self.index == 0 || self.marks.is_full() { Stage::Done } else { Stage::Win };
        self.index = self.index.saturating_sub(1);
    }
}

impl Default for Review {
    fn default() -> Self {
        Self::new()
    }
}
