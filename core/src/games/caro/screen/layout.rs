//! Where a board of any size goes on the screen.

use embedded_graphics::geometry::Size;

use super::art::{CELLS_10, CELLS_12, CELLS_13, CELLS_16};
use crate::{
    display::{Point, Rectangle, SCREEN_SIDE, Sheet, TileLayer, rectangle},
    geometry::{Cell, GridSize},
    ui::HINTS_TOP,
};

/// The first row that the board or its cursor may touch. Recordings click on pixels, so moving
/// the board would break them.
pub const BOARD_TOP: i32 = 20;
/// The room for the board, leaving a margin for its edge and the cursor.
const ROOM: Point = Point::new(SCREEN_SIDE - 4, HINTS_TOP - BOARD_TOP - 4);

/// Each sheet with its zoom, from the largest cells.
static SCALES: [(&Sheet, u8); 8] = [
    (&CELLS_16, 2),
    (&CELLS_13, 2),
    (&CELLS_12, 2),
    (&CELLS_10, 2),
    (&CELLS_16, 1),
    (&CELLS_13, 1),
    (&CELLS_12, 1),
    (&CELLS_10, 1),
];

pub struct Layout {
    pub layer: TileLayer,
    pub zoom: u8,
    area: Rectangle,
}

impl Layout {
    /// The largest cells that fit.
    #[inline(never)]
    pub fn of(size: GridSize) -> Self {
        let (columns, rows) = (i32::from(size.width), i32::from(size.height));
        let pitch_of =
            |(sheet, zoom): (&Sheet, u8)| sheet.frame_size().width as i32 * i32::from(zoom);
        let fits = |&scale: &(&Sheet, u8)| {
            columns * pitch_of(scale) <= ROOM.x && rows * pitch_of(scale) <= ROOM.y
        };
        let (sheet, zoom) = SCALES.iter().copied().find(fits).unwrap_or((&CELLS_10, 1));
        let pitch = pitch_of((sheet, zoom));
        let (width, height) = (columns * pitch, rows * pitch);
        let (x, y) = (SCREEN_SIDE - width - 1, BOARD_TOP + HINTS_TOP - height - 1);
        let area = rectangle(x / 2, y / 2, width, height);
        Self { layer: TileLayer::new(sheet, area).zoom(zoom), zoom, area }
    }

    /// The cells, and the lines that close the last row and column.
    pub fn paper(&self) -> Rectangle {
        self.closed(self.area)
    }

    /// A cell with the lines all round it.
    #[inline(never)]
    pub fn frame_of(&self, cell: Cell) -> Rectangle {
        self.closed(self.layer.area_of(cell))
    }

    /// A cell's own ruled lines are above it and to its left. This adds the other two.
    fn closed(&self, cells: Rectangle) -> Rectangle {
        Rectangle::new(cells.top_left, cells.size + Size::new_equal(self.zoom.into()))
    }
}
