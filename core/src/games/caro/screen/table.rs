//! The board with its cursor and its undone moves, which games, reviews and puzzles share.

use serde::{Deserialize, Serialize};

use super::{layout::Layout, stage::Turn, tunes};
use crate::{
    display::Rectangle,
    game::Host,
    games::caro::{Board, Outcome},
    geometry::{Cell, GridSize},
    input::{Button, Controls},
    ui,
};

/// A new stone is half drawn for this many ticks.
pub const PEN_TICKS: u8 = 4;
/// How long after the last stone the closing card comes. Until then A does not move on.
pub const CARD_DELAY: u8 = 40;
const REFUSAL_TICKS: u8 = 60;

/// Why the last press did nothing. This is a stored format, so add new reasons last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Taken,
    OffCentre,
    NothingToUndo,
    NothingToRedo,
    NoWinFound,
}

/// A cell in half the room, for long lists.
pub type PackedCell = [u8; 2];

pub const fn pack(cell: Cell) -> PackedCell {
    [cell.x as u8, cell.y as u8]
}

pub const fn unpack([x, y]: PackedCell) -> Cell {
    Cell::new(x as i16, y as i16)
}

#[derive(Debug)]
pub struct Table {
    pub board: Board,
    /// The moves that can be redone, with the next one last.
    undone: heapless::Vec<PackedCell, { GridSize::square(Board::LONGEST_SIDE).area() }>,
    pub cursor: Cell,
    /// Ticks since the last stone was placed, up to 255. All the small animations run on it.
    pub stone_age: u8,
    /// The last refusal, and for how many more ticks it shows.
    pub refused: (Refusal, u8),
}

impl Table {
    pub const fn new() -> Self {
        Self {
            board: Board::unsized_yet(),
            undone: heapless::Vec::new(),
            cursor: Cell::new(0, 0),
            stone_age: 0,
            refused: (Refusal::Taken, 0),
        }
    }

    /// Forgets all but the board, which has just been set up.
    #[inline(never)]
    pub fn begin(&mut self) {
        self.undone.clear();
        (self.cursor, self.stone_age, self.refused.1) = (self.board.size().centre(), u8::MAX, 0);
    }

    pub const fn tick(&mut self) {
        self.stone_age = self.stone_age.saturating_add(1);
        self.refused.1 = self.refused.1.saturating_sub(1);
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome() != Outcome::Open
    }

    /// The cell that was clicked this tick.
    pub fn clicked(&self, controls: &Controls) -> Option<Cell> {
        Layout::of(self.board.size()).layer.cell_at(controls.click()?)
    }

    /// Moves the cursor, and says whether the player wants a stone there.
    pub fn steer(&mut self, controls: &Controls) -> bool {
        self.cursor = controls.steer(self.cursor, self.board.size());
        let pointed = controls.click().or(controls.hover());
        let cell = pointed.and_then(|point| Layout::of(self.board.size()).layer.cell_at(point));
        self.cursor = cell.unwrap_or(self.cursor);
        controls.pressed(Button::A) || cell.is_some() && controls.click().is_some()
    }

    /// Places a stone, or refuses to, and says which. What was undone is kept for as long as play
    /// follows it.
    #[inline(never)]
    pub fn place(&mut self, cell: Cell, host: &mut Host<'_>) -> bool {
        let stone = self.board.to_move();
        if self.board.play(cell).is_err() {
            self.refuse(Refusal::Taken, host);
            return false;
        }
        if self.undone.pop() != Some(pack(cell)) {
            self.undone.clear();
        }
        (self.stone_age, self.refused.1) = (0, 0);
        host.play(tunes::placed(stone));
        true
    }

    /// Takes back all but the first `count` moves.
    #[inline(never)]
    pub fn rewind(&mut self, count: usize) {
        while self.board.moves().len() > count {
            // A cell is either played or undone, so there is room.
            self.undone.extend(self.board.undo().map(pack));
        }
        (self.stone_age, self.refused.1) = (u8::MAX, 0);
    }

    /// The moves that can be redone, in order.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.undone.iter().rev().copied().map(unpack)
    }

    pub fn shows_card(&self, turn: Turn) -> bool {
        turn == Turn::Over && self.stone_age >= CARD_DELAY
    }

    /// A, or a click on the `card`, moves on. A direction or another click puts the card away.
    #[inline(never)]
    pub fn after_the_end(&self, turn: Turn, controls: &Controls, card: Rectangle) -> Turn {
        if self.stone_age < CARD_DELAY {
            turn
        } else if controls.pressed(Button::A) || self.shows_card(turn) && controls.clicked(card) {
            Turn::Rematch
        } else if controls.click().is_some() || controls.pressed_directions().next().is_some() {
            Turn::FinalPosition
        } else {
            turn
        }
    }

    /// Takes the cursor to a hint that has just been found.
    #[inline(never)]
    pub fn point_out(&mut self, hint: Cell, host: &mut Host<'_>) {
        (self.cursor, self.refused.1) = (hint, 0);
        host.play(tunes::HINT);
    }

    #[inline(never)]
    pub fn refuse(&mut self, refusal: Refusal, host: &mut Host<'_>) {
        self.refused = (refusal, REFUSAL_TICKS);
        host.play(ui::tunes::REFUSE);
    }

    pub fn refusal(&self) -> Option<Refusal> {
        (self.refused.1 > 0).then_some(self.refused.0)
    }

    /// How far the cursor is shaken to the right, while its cell is being refused.
    pub fn shake(&self) -> Option<i32> {
        const SWINGS: [i32; 6] = [2, -2, 2, -1, 1, -1];
        let swing = SWINGS.get(usize::from(REFUSAL_TICKS.saturating_sub(self.refused.1) / 3));
        matches!(self.refusal()?, Refusal::Taken | Refusal::OffCentre)
            .then(|| swing.copied().unwrap_or(0))
    }
}
