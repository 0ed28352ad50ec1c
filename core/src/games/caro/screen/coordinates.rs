//! The columns' letters and the rows' numbers.
//!
//! They stand beside the board. A board that leaves no room there has them pencilled in the free
//! cells of its first row or column.

use super::{header, layout::Layout};
use crate::{
    display::{Color, DisplayInterface, LETTER_WIDTH, LINE_HEIGHT, Label},
    geometry::{Cell, GridSize},
};

/// From the top of a `b` to the bottom of a `g`. They are the lowest rows of a line.
const LETTER_HEIGHT: i32 = 9;
/// Between the board and a number, for the cursor.
const GAP: i32 = 3;

/// A set of cells of the first row and the first column. It ignores all others.
#[derive(Clone, Copy)]
pub struct EdgeCells {
    row: u32,
    column: u32,
}

impl EdgeCells {
    pub const NONE: Self = Self { row: 0, column: 0 };

    pub fn with(self, Cell { x, y }: Cell) -> Self {
        Self {
            row: self.row | u32::from(y == 0) << x,
            column: self.column | u32::from(x == 0) << y,
        }
    }

    fn contains(self, cell: Cell) -> bool {
        let Self { row, column } = Self::NONE.with(cell);
        self.row & row | self.column & column != 0
    }
}

pub fn draw(
    display: &mut dyn DisplayInterface,
    layout: &Layout,
    size: GridSize,
    focus: Option<Cell>,
    taken: EdgeCells,
) {
    let (corner, first) = (layout.paper().top_left, layout.frame_of(Cell::new(0, 0)));
    let (middle, pitch) = (first.center(), (first.size.width - u32::from(layout.zoom)) as i32);
    let color = |is_beside, is_in_focus| match (is_beside, is_in_focus) {
        (true, true) => Color::Yellow,
        (true, false) => Color::Silver,
        (false, true) => Color::Black,
        (false, false) => Color::Grey,
    };

    let letters_fit = corner.y - LETTER_HEIGHT > header::HEIGHT;
    let y = if letters_fit { corner.y - LINE_HEIGHT } else { middle.y - LETTER_HEIGHT };
    for x in (0..size.width as i16).filter(|&x| letters_fit || !taken.contains(Cell::new(x, 0))) {
        let label = Label::new(middle.x - 2 + i32::from(x) * pitch, y, LETTER_WIDTH)
            .color(color(letters_fit, focus.is_some_and(|cell| cell.x == x)));
        display.text(label, format_args!("{}", char::from(b'a' + x as u8)));
    }

    let width = if size.height < 10 { LETTER_WIDTH } else { 2 * LETTER_WIDTH } - 1;
    let numbers_fit = corner.x >= width + GAP;
    let top = if numbers_fit {
        Label::new(corner.x - GAP - width, middle.y - 8, width).right()
    } else {
        Label::new(middle.x - width / 2, middle.y - 8, width).centred()
    };
    let has_room = |y| numbers_fit || (y > 0 || letters_fit) && !taken.contains(Cell::new(0, y));
    for y in (0..size.height as i16).filter(|&y| has_room(y)) {
        let label = top
            .moved(0, i32::from(y) * pitch)
            .color(color(numbers_fit, focus.is_some_and(|cell| cell.y == y)));
        display.text(label, format_args!("{}", y + 1));
    }
}
