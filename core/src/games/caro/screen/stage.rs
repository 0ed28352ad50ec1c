//! Where the screen stands, between one press and the next.

use super::{puzzles::Attempt, review::Reviewing};
use crate::{geometry::Cell, ui::Menu};

/// What the screen shows and waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Stage {
    Game(Turn),
    Review(Reviewing),
    Results,
    /// The ladder, before one of its games.
    Ladder(Menu),
    /// The list of puzzles, with the cursor on this index.
    PuzzleList(usize),
    Puzzle(Attempt),
    Demo {
        turn: Turn,
        seed: u32,
    },
}

/// Where a game or a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Turn {
    Person,
    /// A person's turn, while the computer looks for a hint. An earlier hint stays on show.
    SeekingHint {
        thought: Thought,
        earlier: Option<Cell>,
    },
    /// A person's turn, with this cell marked.
    Hinted(Cell),
    Computer(Thought),
    /// It has ended, and a card says how.
    Over,
    /// The player has put that card away, to see the board.
    FinalPosition,
    /// The player has asked to go on, so what starts next follows from this ending.
    Rematch,
}

impl Turn {
    /// The cell that is marked as a hint.
    pub const fn hint(self) -> Option<Cell> {
        match self {
            Self::Hinted(cell) => Some(cell),
            Self::SeekingHint { earlier, .. } => earlier,
            _ => None,
        }
    }

    pub const fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::FinalPosition | Self::Rematch)
    }

    pub const fn thought(mut self) -> Option<Thought> {
        self.thought_mut().copied()
    }

    const fn thought_mut(&mut self) -> Option<&mut Thought> {
        match self {
            Self::SeekingHint { thought, .. } | Self::Computer(thought) => Some(thought),
            _ => None,
        }
    }

    pub const fn tick(&mut self) {
        if let Some(thought) = self.thought_mut() {
            thought.ticks = thought.ticks.saturating_add(1);
        }
    }

    /// Gives an unfinished thought one `slice` of work. The frame that begins a thought has more to
    /// paint, so it gets none.
    pub fn think(&mut self, slice: impl FnOnce() -> Option<Cell>) {
        if let Some(thought @ Thought { ticks: 1.., answer: None }) = self.thought_mut() {
            thought.answer = slice();
        }
    }
}

/// How far the computer has got with a move or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    /// Ticks since it began, up to 255.
    pub ticks: u8,
    pub answer: Option<Cell>,
}

impl Thought {
    pub const NEW: Self = Self { ticks: 0, answer: None };

    /// The move, once it has waited long enough to be seen and heard apart from the player's.
    pub fn reply(self) -> Option<Cell> {
        const LEAST_TICKS: u8 = 8;
        self.answer.filter(|_| self.ticks >= LEAST_TICKS)
    }
}
