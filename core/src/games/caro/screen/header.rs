//! The line above the board: a seat at each end, and a message between them.

use core::fmt;

use super::{
    art::Frame,
    info::ACCENT,
    stage::Turn,
    table::{Refusal, Table},
    words::NO_WIN_FOUND,
};
use crate::{
    display::{Color, DisplayInterface, Label, Point, Rectangle, SCREEN_SIDE, rectangle},
    games::caro::{CellName, Stone},
    text,
};

pub const HEIGHT: i32 = 14;
pub const AREA: Rectangle = rectangle(0, 0, SCREEN_SIDE, HEIGHT);
/// It has room for 18 letters.
pub const MESSAGE: Label = label(SEAT_WIDTH, SCREEN_SIDE - 2 * SEAT_WIDTH).centred();
const SEAT_WIDTH: i32 = 66;

/// A box whose capitals are in the middle of the header. A line's first row is for marks on
/// capitals, which no header has.
pub const fn label(x: i32, width: i32) -> Label {
    Label::new(x, -1, width)
}

pub fn draw_band(display: &mut dyn DisplayInterface) {
    display.fill(AREA, Color::Slate);
}

#[derive(Clone, Copy)]
pub enum Seat {
    Left,
    Right,
}

impl Seat {
    /// A player's mark and a name of up to 8 letters, on a lit ground on their turn.
    #[inline(never)]
    pub fn draw(
        self,
        display: &mut dyn DisplayInterface,
        stone: Stone,
        has_turn: bool,
        name: fmt::Arguments<'_>,
    ) {
        const NAME_WIDTH: i32 = SEAT_WIDTH - HEIGHT - 3;
        const RIGHT: i32 = SCREEN_SIDE - SEAT_WIDTH;
        let (left, mark, label) = match self {
            Self::Left => (0, 0, label(HEIGHT + 3, NAME_WIDTH)),
            Self::Right => (RIGHT, SCREEN_SIDE - HEIGHT, label(RIGHT, NAME_WIDTH).right()),
        };
        if has_turn {
            display.fill(rectangle(left, 0, SEAT_WIDTH, HEIGHT), ACCENT);
        }
        display.fill(rectangle(mark, 0, HEIGHT, HEIGHT), Color::Ice);
        display.sprite(Point::new(mark, 0), Frame::of(stone).sprite());
        display.text(label.color(if has_turn { Color::Black } else { Color::Silver }), name);
    }
}

/// Tells of a refusal, a thought or a hint, and says whether there was one.
pub fn draw_news(display: &mut dyn DisplayInterface, table: &Table, turn: Turn) -> bool {
    let language = display.language();
    if let Some(refusal) = table.refusal() {
        let reason = match refusal {
            Refusal::Taken => text!("That cell is taken", "Ô đã có quân"),
            Refusal::OffCentre => text!("Centre cell first", "Đi ô giữa trước"),
            Refusal::NothingToUndo => text!("Nothing to undo", "Không thể đi lại"),
            Refusal::NothingToRedo => text!("Nothing to redo", "Không thể làm lại"),
            Refusal::NoWinFound => NO_WIN_FOUND,
        };
        display.say(MESSAGE.color(Color::Orange), reason);
    } else if let Some(thought) = turn.thought() {
        let thinking = text!("Thinking", "Đang nghĩ").get(language);
        let dots = [".  ", ".. ", "...", " .."][usize::from(thought.ticks / 8 % 4)];
        display.text(MESSAGE.color(ACCENT), format_args!("{thinking}{dots}"));
    } else if let Some(hint) = turn.hint() {
        let advice = text!("Try", "Thử").get(language);
        display.text(MESSAGE.color(Color::Lime), format_args!("{advice} {}", CellName(hint)));
    } else {
        return false;
    }
    true
}
