use embedded_graphics::{geometry::Point, primitives::Rectangle};

use super::{Color, Sheet, Sprite};
use crate::geometry::Direction;

/// What one cell of the tile layer shows: a frame of the layer's sheet, and perhaps a second
/// frame over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(super) frame: u8,
    pub(super) overlay: u8,
    /// The ink and, in the low two bits, the facing: a scene holds a thousand tiles.
    look: u8,
}

impl Tile {
    pub(super) const NO_FRAME: u8 = u8::MAX;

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

    pub(super) fn base_sprite(self, layer: &TileLayer) -> Sprite {
        let facing = Direction::ALL[usize::from(self.look & 3)];
        Sprite { frame: self.frame, facing, ..self.overlay_sprite(layer) }
    }

    pub(super) fn overlay_sprite(self, layer: &TileLayer) -> Sprite {
        let ink = Color::ALL[usize::from(self.look >> 2)];
        Sprite::new(layer.sheet, self.overlay).ink(ink).zoom(layer.zoom)
    }
}

/// A window on a grid of tiles. At most 1,024 cells may be in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileLayer {
    pub(super) sheet: &'static Sheet,
    pub(super) window: Rectangle,
    pub(super) scroll: Point,
    zoom: u8,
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

    /// How far apart cells are on the screen.
    pub(super) fn pitch(&self) -> Point {
        Point::zero() + self.sheet.frame_size() * u32::from(self.zoom)
    }
}
