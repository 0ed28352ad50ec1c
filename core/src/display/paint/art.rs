//! Sprites and tiles.

use embedded_graphics::geometry::Size;

use super::{Palette, Strip, magnifier::Magnifier};
use crate::{
    display::{Point, Sprite, Tile, bounds::Bounds, sheet::pixel, tile_view::TileView},
    geometry::Direction,
};

impl Strip<'_> {
    pub(super) fn tiles(&mut self, part: Bounds, view: &TileView, bases: bool, overlays: bool) {
        let Some(placement) = view.placement else { return };
        let (layer, pitch) = (&placement.layer, placement.layer.pitch());
        let size = Size::new(pitch.x as u32, pitch.y as u32);
        let first = (part.corner() - placement.corner).component_div(pitch);
        let start = placement.corner + first.component_mul(pitch);

        let mut corner = start;
        for row in view.grid.rows().skip(first.y as usize) {
            corner.x = start.x;
            for &tile in &row[first.x as usize..] {
                let base = bases && tile.frame != Tile::NO_FRAME;
                let overlay = overlays && tile.overlay != Tile::NO_FRAME;
                if base {
                    self.tile(part, corner, size, tile.base_sprite(layer));
                }
                if overlay {
                    self.tile(part, corner, size, tile.overlay_sprite(layer));
                }
                corner.x += pitch.x;
                if corner.x >= part.right.into() {
                    break;
                }
            }
            corner.y += pitch.y;
            if corner.y >= part.bottom.into() {
                break;
            }
        }
    }

    fn tile(&mut self, part: Bounds, corner: Point, size: Size, sprite: Sprite) {
        // An oblong tile that faces east or west would stick out of its cell.
        if let Some(part) = part.covered_by(corner, size.component_min(sprite.size())) {
            self.sprite(part, corner, sprite);
        }
    }

    pub(super) fn sprite(&mut self, part: Bounds, corner: Point, sprite: Sprite) {
        let Some(art) = sprite.sheet.frame(sprite.frame) else { return };
        self.palette[usize::from(pixel::INK)] = self.bits(sprite.ink);
        self.palette[usize::from(pixel::INK_SHADE)] = self.bits(sprite.ink.shade());

        let walk = Walk::of(sprite);
        let skipped = part.corner() - corner;
        let across = Magnifier::new(skipped.x as u32, sprite.zoom.into());
        let mut down = Magnifier::new(skipped.y as u32, sprite.zoom.into());
        let mut offset = self.offset_of(part);
        for _ in 0..part.height() {
            let row_start = walk.start + down.advance() as isize * walk.down;
            let row = &mut self.pixels[offset..][..part.width()];
            if sprite.zoom == 1 && walk.across == 1 {
                let source = &art[row_start as usize + skipped.x as usize..];
                row.iter_mut().zip(source).for_each(|(out, &code)| put(out, code, &self.palette));
            } else {
                let mut across = across;
                for out in row {
                    let index = row_start + across.advance() as isize * walk.across;
                    put(out, art[index as usize], &self.palette);
                }
            }
            offset += self.bounds.width();
        }
    }
}

#[inline(always)]
fn put(out: &mut u16, code: u8, palette: &Palette) {
    if code != pixel::CLEAR {
        *out = palette[usize::from(code) % pixel::KINDS];
    }
}

/// How to step through a frame's bytes to show it turned.
struct Walk {
    /// The byte at the top-left on the screen.
    start: isize,
    across: isize,
    down: isize,
}

impl Walk {
    fn of(sprite: Sprite) -> Self {
        let (width, height) = (sprite.sheet.width() as isize, sprite.sheet.height() as isize);
        let (start, across, down) = match sprite.facing {
            Direction::North => (0, 1, width),
            Direction::East => ((height - 1) * width, -width, 1),
            Direction::South => (height * width - 1, -1, -width),
            Direction::West => (width - 1, width, -1),
        };
        Self { start, across, down }
    }
}
