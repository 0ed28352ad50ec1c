use embedded_graphics::geometry::Size;

use super::{Strip, magnifier::Magnifier};
use crate::display::{Color, LETTER_WIDTH, LINE_HEIGHT, Point, bounds::Bounds, font::Glyph};

impl Strip<'_> {
    #[inline(never)]
    pub(super) fn text(
        &mut self,
        part: Bounds,
        corner: Point,
        glyphs: &[u8],
        color: Color,
        zoom: u8,
    ) {
        let bits = self.bits(color);
        let size = Size::new(LETTER_WIDTH as u32, LINE_HEIGHT as u32) * u32::from(zoom);
        let mut corner = corner;
        for &glyph in glyphs {
            if let Some(part) = part.covered_by(corner, size) {
                let skipped = part.corner() - corner;
                match zoom {
                    1 => self.glyph(part, skipped, Glyph(glyph), bits),
                    _ => self.zoomed_glyph(part, skipped, Glyph(glyph), bits, zoom.into()),
                }
            }
            corner.x += size.width as i32;
        }
    }

    /// `skipped` is how much of the glyph lies left of and above `part`.
    fn glyph(&mut self, part: Bounds, skipped: Point, glyph: Glyph, bits: u16) {
        let visible = (1 << part.width()) - 1;
        let mut row_offset = self.offset_of(part);
        for &row in &glyph.bitmap()[skipped.y as usize..][..part.height()] {
            let (mut dots, mut offset) = (u32::from(row) >> skipped.x & visible, row_offset);
            while dots != 0 {
                if dots & 1 != 0 {
                    self.pixels[offset] = bits;
                }
                (dots, offset) = (dots >> 1, offset + 1);
            }
            row_offset += self.stride;
        }
    }

    #[inline(never)]
    fn zoomed_glyph(&mut self, part: Bounds, skipped: Point, glyph: Glyph, bits: u16, zoom: u32) {
        let across = Magnifier::new(skipped.x as u32, zoom);
        let mut down = Magnifier::new(skipped.y as u32, zoom);
        let mut offset = self.offset_of(part);
        for _ in 0..part.height() {
            let dots = glyph.bitmap()[down.advance()];
            if dots != 0 {
                let mut across = across;
                for pixel in &mut self.pixels[offset..][..part.width()] {
                    if dots >> across.advance() & 1 != 0 {
                        *pixel = bits;
                    }
                }
            }
            offset += self.stride;
        }
    }
}
