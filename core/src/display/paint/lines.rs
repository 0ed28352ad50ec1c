use embedded_graphics::geometry::Size;

use super::{Strip, widen};
use crate::display::{Color, Point, bounds::Bounds, scene::Edges};

impl Strip<'_> {
    #[inline(never)]
    pub(super) fn outline(&mut self, part: Bounds, edges: Edges, color: Color) {
        let (near, far) = (widen(edges.top_left), widen(edges.bottom_right));
        let across = Size::new((far.x - near.x + 1) as u32, 1);
        let down = Size::new(1, (far.y - near.y + 1) as u32);
        self.line(part, near, across, color);
        self.line(part, near, down, color);
        self.line(part, Point::new(near.x, far.y), across, color);
        self.line(part, Point::new(far.x, near.y), down, color);
    }

    #[inline(never)]
    pub(super) fn plot(&mut self, part: Bounds, origin: Point, heights: &[u8], color: Color) {
        let bits = self.bits(color);
        let (top, bottom) = (i32::from(part.top), i32::from(part.bottom));
        let first = (i32::from(part.left) - origin.x) as usize;
        let mut before = heights[first.saturating_sub(1)];
        for (&height, offset) in heights[first..][..part.width()].iter().zip(self.offset_of(part)..)
        {
            // Each column joins its own height to the one before.
            let from = (origin.y - i32::from(height.max(before))).max(top);
            let to = (origin.y - i32::from(height.min(before)) + 1).min(bottom);
            for y in from..to {
                self.pixels[offset + (y - top) as usize * self.stride] = bits;
            }
            before = height;
        }
    }

    fn line(&mut self, part: Bounds, corner: Point, size: Size, color: Color) {
        if let Some(line) = part.covered_by(corner, size) {
            self.fill(line, color);
        }
    }
}
