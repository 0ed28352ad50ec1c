use crate::games::caro::engine::square::{NEAR, SIDE, Square};

/// The rectangle of cells that are worth a look: those near the stones.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Area {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl Area {
    /// A placeholder of all zeros.
    pub const NOWHERE: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };

    /// It may reach past the board, where no cell has a pattern.
    #[inline]
    pub fn around(square: Square) -> Self {
        let before = |place: usize| (place as u8).saturating_sub(NEAR as u8);
        let after = |place: usize| (place as u8 + NEAR as u8).min(SIDE as u8 - 1);
        Self {
            left: before(square.x()),
            top: before(square.y()),
            right: after(square.x()),
            bottom: after(square.y()),
        }
    }

    #[cfg(test)]
    pub fn whole(size: crate::geometry::GridSize) -> Self {
        Self { left: 0, top: 0, right: size.width as u8 - 1, bottom: size.height as u8 - 1 }
    }

    #[inline]
    pub fn including(self, square: Square) -> Self {
        let other = Self::around(square);
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The first and last square of each row.
    #[inline]
    pub(super) fn rows(self) -> impl Iterator<Item = (Square, Square)> {
        let rows = usize::from(self.top)..usize::from(self.bottom) + 1;
        rows.map(move |y| (Square::new(self.left.into(), y), Square::new(self.right.into(), y)))
    }
}
