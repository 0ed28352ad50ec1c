//! Finds the moves that threw away a forced win or allowed one. docs/caro-review.md says exactly
//! what each mark claims.

mod mark;
#[cfg(test)]
mod tests;

pub use mark::{Defence, Mark, Win};

use super::{
    Rule, Stone,
    solver::{Answer, OpenGame, Question, Scope, Solver, Verdict},
};
use crate::geometry::{Cell, GridSize};

const MOST_MARKS: usize = 20;
/// The longest win that is looked for, in threats.
const LONGEST_WIN: u8 = 16;
/// A defence counts once it is proved to hold for so many moves,
const LEAST_HORIZON: u8 = 8;
/// and for so many more than the win that it is compared with.
const MARGIN: u8 = 2;

/// How hard a review looks.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    /// The slices for each search for a win.
    pub win_slices: u32,
    /// And for each search for a defence.
    pub defence_slices: u32,
    /// A defence is tested for up to so many moves, while its slices last.
    pub horizon: u8,
}

impl Depth {
    /// What the board can do in a few seconds.
    pub const CONSOLE: Self = Self { win_slices: 32, defence_slices: 256, horizon: 10 };
    /// What a desktop can.
    pub const DESKTOP: Self = Self { win_slices: 640, defence_slices: 6400, horizon: LONGEST_WIN };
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

/// What a search for a defence found.
#[derive(Clone, Copy, Debug)]
enum Prospects {
    Unclear,
    Holds(Defence),
    /// In so many moves, and whether to a four or a three that is on the board.
    Lost {
        moves: u8,
        is_threatened: bool,
    },
}

impl Prospects {
    fn of(Answer { verdict, moves, cell }: Answer, solver: &Solver) -> Self {
        match verdict {
            Verdict::Proved => Self::Lost { moves, is_threatened: solver.attacker_has_a_threat() },
            Verdict::Unknown if solver.has_refuted_its_defence() => Self::Unclear,
            _ => Self::Holds(Defence {
                cell,
                horizon: (moves != Answer::ANY_LENGTH).then_some(moves),
            }),
        }
    }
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
    next_turn: Option<Prospects>,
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
            next_turn: None,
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
        let defend = |attacker| ask(attacker, self.horizon(depth.horizon), depth.defence_slices);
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
            Stage::Reply => (index + 1, defend(mover)),
            Stage::Alternative => (index, defend(mover.other())),
        };
        if !core::mem::replace(&mut self.is_asked, true) {
            solver.start(game(length), question);
        }
        if let Some(answer) = solver.think() {
            self.is_asked = false;
            let played = moves.get(index).copied();
            if self.stage == Stage::Win {
                self.take_win(answer, played);
            } else {
                self.take_prospects(Prospects::of(answer, solver), played);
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

    fn take_win(&mut self, answer: Answer, played: Option<Cell>) {
        let first = answer.cell.filter(|_| answer.verdict == Verdict::Proved);
        let found = first.map(|first| Win { first, moves: answer.moves });
        // If the other side had no defence after this move, then this move wins.
        let (kept, is_threat) = match (played, self.next_turn) {
            (Some(first), Some(Prospects::Lost { moves, is_threatened })) => {
                (Some(Win { first, moves: moves + 1 }), is_threatened)
            }
            _ => (None, false),
        };
        if let Some(win) = found.or(kept)
            && self.decided.is_some_and(|(index, _)| index == self.index + 2)
        {
            self.decided = Some((self.index, win));
        }
        // A quiet win is not held against the move before, since its alternatives are only tested
        // against threats.
        self.before = found.or(kept.filter(|_| is_threat));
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
                if let Some(known) = self.next_turn {
                    self.take_prospects(known, played);
                }
            }
        }
    }

    fn take_prospects(&mut self, prospects: Prospects, played: Option<Cell>) {
        if let Prospects::Holds(defence) = prospects
            && defence.holds_for(self.horizon(LEAST_HORIZON))
            && let Some(better) = self.before.map(|win| win.first).or(defence.cell)
            && Some(better) != played
        {
            self.mark(better, Some(defence));
        }
        self.step_back((self.stage == Stage::Alternative).then_some(prospects));
    }

    /// `moves`, or more if the win in hand is a long one.
    fn horizon(&self, moves: u8) -> u8 {
        moves.max(self.before.or(self.after).map_or(0, |win| win.moves + MARGIN))
    }

    fn mark(&mut self, better: Cell, defence: Option<Defence>) {
        let missed = self.before.map(|win| win.moves);
        let mark = Mark { index: self.index, better, missed, allowed: self.after, defence };
        // The review ends when the list is full, so there is room.
        let _ = self.marks.push(mark);
    }

    fn step_back(&mut self, prospects: Option<Prospects>) {
        (self.after, self.next_turn) = (self.before.take(), prospects);
        self.stage = if self.index == 0 || self.marks.is_full() { Stage::Done } else { Stage::Win };
        self.index = self.index.saturating_sub(1);
    }
}

impl Default for Review {
    fn default() -> Self {
        Self::new()
    }
}
