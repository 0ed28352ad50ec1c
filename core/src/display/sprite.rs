use embedded_graphics::geometry::Size;

use super::{Color, Sheet};
use crate::geometry::Direction;

/// One frame of a [`Sheet`], and how to show it.
///
/// ```
/// use gridcade_core::{display::{Color, Sheet, Sprite}, geometry::Direction, sheet};
///
/// static ARROW: Sheet = sheet!(".*.\n***");
/// let sprite = Sprite::new(&ARROW, 0).ink(Color::Red).facing(Direction::East).zoom(2);
/// assert_eq!((sprite.size().width, sprite.size().height), (4, 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub(super) sheet: &'static Sheet,
    pub(super) frame: u8,
    pub(super) ink: Color,
    pub(super) facing: Direction,
    pub(super) zoom: u8,
}

impl Sprite {
    /// That frame as it was drawn, with white ink.
    pub const fn new(sheet: &'static Sheet, frame: u8) -> Self {
        Self { sheet, frame, ink: Color::White, facing: Direction::North, zoom: 1 }
    }

    /// With `ink` for the art's `*`, and its shade for `+`.
    pub const fn ink(self, ink: Color) -> Self {
        Self { ink, ..self }
    }

    /// Turned so that the top of the art points that way.
    pub const fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    /// With each pixel as a square of `zoom` pixels a side.
    pub const fn zoom(self, zoom: u8) -> Self {
        Self { zoom: if zoom == 0 { 1 } else { zoom }, ..self }
    }

    /// Its size on the screen.
    pub const fn size(&self) -> Size {
        let Size { width, height } = self.sheet.frame_size();
        let (width, height) = (width * self.zoom as u32, height * self.zoom as u32);
        if self.facing.is_horizontal() {
            Size::new(height, width)
        } else {
            Size::new(width, height)
        }
    }
}
