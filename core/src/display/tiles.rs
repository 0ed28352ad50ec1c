use embedded_graphics::{geometry::Point, primitives::Rectangle};

use super::{Color, Sheet, Sprite};
use crate::geometry::{Cell, Direction};

/// What one cell of the tile layer shows: a frame of the layer's sheet, and perhaps a second
/// frame over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(super) frame: u8,
    pub(super) overlay: u8,
    /// From the top bit down: whether `overlay` is a number, the ink, and two bits of facing.
    /// They are packed because a scene holds a thousand tiles.
    look: u8,
}

impl Tile {
    pub(super) const NO_FRAME: u8 = u8::MAX;
    const NUMBERED: u8 = 1 << 7;

    /// A cell that shows whatever lies under the layer. It is the quickest to paint.
    pub const CLEAR: Self = Self::new(Self::NO_FRAME);

    /// That frame as it was drawn, with white ink.
    #[inline]
    pub const fn new(frame: u8) -> Self {
        Self { frame, overlay: Self::NO_FRAME, look: (Color::White as u8) << 2 }
    }

    /// With `ink` for the art's `*`, and its shade for `+`, in the overlay too.
    #[inline]
    pub const fn ink(self, ink: Color) -> Self {
        Self { look: (ink as u8) << 2 | self.look & 3, ..self }
    }

    /// Turned so that the top of the art points that way. The overlay stays upright.
    /// Only square tiles can face east or west.
    #[inline]
    pub const fn facing(self, facing: Direction) -> Self {
        Self { look: self.look & !3 | facing as u8, ..self }
    }

    /// With a second frame on top.
    #[inline]
    pub const fn overlay(self, overlay: u8) -> Self {
        Self { overlay, ..self }
    }

    /// A square of `ground` with a `number` below 100 on it, for tiles that show 10 to 32 pixels wide.
    /// What lies under the layer shows along its top and left, as ruled lines.
    pub(crate) const fn numbered(number: u8, ground: Color) -> Self {
        Self { frame: Self::NO_FRAME, overlay: number, look: (ground as u8) << 2 | Self::NUMBERED }
    }

    pub(super) const fn is_numbered(self) -> bool {
        self.look & Self::NUMBERED != 0
    }

    pub(super) fn base_sprite(self, layer: &TileLayer) -> Sprite {
        let facing = Direction::ALL[usize::from(self.look & 3)];
        Sprite { frame: self.frame, facing, ..self.overlay_sprite(layer) }
    }

    pub(super) fn overlay_sprite(self, layer: &TileLayer) -> Sprite {
        let ink = Color::ALL[usize::from(self.look >> 2 & 31)];
        Sprite::new(layer.sheet, self.overlay).ink(ink).zoom(layer.zoom)
    }
}

/// A window on a grid of tiles. At most 1,024 cells may be in view.
///
/// ```
/// use gridcade_core::display::{DisplayInterface, Point, Sheet, Tile, TileLayer, rectangle};
/// use gridcade_core::{geometry::Cell, sheet};
///
/// static SQUARES: Sheet = sheet!("w k");
/// const BOARD: TileLayer = TileLayer::new(&SQUARES, rectangle(24, 16, 192, 192)).zoom(24);
///
/// fn draw_chessboard(display: &mut dyn DisplayInterface) {
///     display.tiles(BOARD, &|cell| Tile::new((cell.x + cell.y) as u8 % 2));
/// }
///
/// assert_eq!(BOARD.cell_at(Point::new(50, 20)), Some(Cell::new(1, 0)));
/// assert_eq!(BOARD.area_of(Cell::new(1, 0)), rectangle(48, 16, 24, 24));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileLayer {
    pub(super) sheet: &'static Sheet,
    pub(super) window: Rectangle,
    pub(super) scroll: Point,
    pub(super) zoom: u8,
}

impl TileLayer {
    /// Tiles from `sheet`, seen through `window`, with cell (0, 0) at its top-left.
    pub const fn new(sheet: &'static Sheet, window: Rectangle) -> Self {
        Self { sheet, window, scroll: Point::zero(), zoom: 1 }
    }

    /// With the grid's pixel `scroll` at the window's top-left.
    pub const fn scrolled(self, scroll: Point) -> Self {
        Self { scroll, ..self }
    }

    /// With each pixel of the art as a square of `zoom` pixels a side.
    pub const fn zoom(self, zoom: u8) -> Self {
        Self { zoom: if zoom == 0 { 1 } else { zoom }, ..self }
    }

    /// Where `cell` is on the screen, even if that is outside the window.
    pub fn area_of(&self, cell: Cell) -> Rectangle {
        let corner =
            self.window.top_left - self.scroll + Point::from(cell).component_mul(self.pitch());
        Rectangle::new(corner, self.sheet.frame_size() * u32::from(self.zoom))
    }

    /// The cell that shows at `point`, if that is within the window.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.window.contains(point).then(|| self.cell_under(point))
    }

    fn cell_under(&self, point: Point) -> Cell {
        let (pixel, pitch) = (point - self.window.top_left + self.scroll, self.pitch());
        Cell::new(pixel.x.div_euclid(pitch.x) as i16, pixel.y.div_euclid(pitch.y) as i16)
    }

    /// How far apart cells are on the screen.
    pub(super) fn pitch(&self) -> Point {
        Point::zero() + self.sheet.frame_size() * u32::from(self.zoom)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x.into(), cell.y.into())
    }
}
