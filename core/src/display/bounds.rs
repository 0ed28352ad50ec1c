use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};

use super::SCREEN_SIDE;

/// A rectangle within the screen, in four bytes. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Bounds {
    pub const NOTHING: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };
    pub const SCREEN: Self =
        Self { left: 0, top: 0, right: SCREEN_SIDE as u8, bottom: SCREEN_SIDE as u8 };

    /// The part of these bounds that a rectangle at `corner` covers.
    #[inline]
    pub fn covered_by(self, corner: Point, size: Size) -> Option<Self> {
        let left = corner.x.max(self.left.into());
        let top = corner.y.max(self.top.into());
        let right = corner.x.saturating_add_unsigned(size.width).min(self.right.into());
        let bottom = corner.y.saturating_add_unsigned(size.height).min(self.bottom.into());
        (left < right && top < bottom).then_some(Self {
            left: left as u8,
            top: top as u8,
            right: right as u8,
            bottom: bottom as u8,
        })
    }

    pub fn on_screen(area: Rectangle) -> Option<Self> {
        Self::SCREEN.covered_by(area.top_left, area.size)
    }

    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        if top >= bottom {
            return None;
        }
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        (left < right).then_some(Self { left, top, right, bottom })
    }

    #[inline]
    pub fn corner(self) -> Point {
        Point::new(self.left.into(), self.top.into())
    }

    #[inline]
    pub fn width(self) -> usize {
        usize::from(self.right - self.left)
    }

    #[inline]
    pub fn height(self) -> usize {
        usize::from(self.bottom - self.top)
    }
}
