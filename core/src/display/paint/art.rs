//! Sprites and tiles.

use embedded_graphics::geometry::Size;

use super::{Palette, Strip, magnifier::Magnifier};
use crate::{
    display::{Color, Point, Sprite, Tile, bounds::Bounds, sheet::pixel, tile_view::TileView},
    geometry::Direction,
};

const WIDEST_UNROLLED: usize = 16;

/// [`Color::shade`] as a table.
static SHADES: [Color; Color::ALL.len()] = {
    let mut shades = [Color::Night; _];
    let mut index = 0;
    while index < shades.len() {
        shades[index] = Color::ALL[index].shade();
        index += 1;
    }
    shades
};

/// Where some art lands in the strip, and how much of it lies left of and above that.
#[derive(Clone, Copy)]
struct Patch {
    offset: usize,
    width: usize,
    height: usize,
    skipped_x: usize,
    skipped_y: usize,
}

impl Strip<'_> {
    /// A strip meets up to a hundred tiles, so all that can be is worked out once for each row.
    #[inline(never)]
    pub(super) fn tiles(&mut self, part: Bounds, view: &TileView, bases: bool, overlays: bool) {
        let Some(placement) = &view.placement else { return };
        let (layer, pitch) = (&placement.layer, placement.layer.pitch());
        let skipped = part.corner() - placement.corner;
        let (pitch_x, pitch_y) = (pitch.x as usize, pitch.y as usize);
        let (first_column, first_skipped_x) = divide(skipped.x as usize, pitch_x);
        let (first_row, mut skipped_y) = divide(skipped.y as usize, pitch_y);
        let columns = usize::from(view.grid.size().width);

        let mut row_start = first_row * columns + first_column;
        let (mut row_offset, mut rows_left) = (self.offset_of(part), part.height());
        while rows_left > 0 {
            let height = (pitch_y - skipped_y).min(rows_left);
            // Counted from the left edge of the first tile, which may be outside the strip.
            let (mut left, right) = (0, first_skipped_x + part.width());
            for &tile in &view.grid.values()[row_start..] {
                let base = bases && tile.frame != Tile::NO_FRAME;
                let overlay = overlays && tile.overlay != Tile::NO_FRAME;
                if base || overlay {
                    let from = left.max(first_skipped_x);
                    let patch = Patch {
                        offset: row_offset + from - first_skipped_x,
                        width: (left + pitch_x).min(right) - from,
                        height,
                        skipped_x: from - left,
                        skipped_y,
                    };
                    if base {
                        self.tile(patch, tile.base_sprite(layer));
                    }
                    if overlay {
                        self.art(&patch, tile.overlay_sprite(layer));
                    }
                }
                left += pitch_x;
                if left >= right {
                    break;
                }
            }
            row_start += columns;
            row_offset += height * self.stride;
            (rows_left, skipped_y) = (rows_left - height, 0);
        }
    }

    #[inline(always)]
    fn tile(&mut self, mut patch: Patch, sprite: Sprite) {
        // An oblong tile that faces east or west no longer fills its cell.
        if sprite.sheet.width() != sprite.sheet.height() {
            let Size { width, height } = sprite.size();
            patch.width = patch.width.min((width as usize).saturating_sub(patch.skipped_x));
            patch.height = patch.height.min((height as usize).saturating_sub(patch.skipped_y));
            if patch.width == 0 || patch.height == 0 {
                return;
            }
        }
        self.art(&patch, sprite);
    }

    pub(super) fn sprite(&mut self, part: Bounds, corner: Point, sprite: Sprite) {
        let skipped = part.corner() - corner;
        let patch = Patch {
            offset: self.offset_of(part),
            width: part.width(),
            height: part.height(),
            skipped_x: skipped.x as usize,
            skipped_y: skipped.y as usize,
        };
        self.art(&patch, sprite);
    }

    #[inline(never)]
    fn art(&mut self, patch: &Patch, sprite: Sprite) {
        let Some(art) = sprite.sheet.frame(sprite.frame) else { return };
        self.use_ink(sprite.ink);
        let walk = Walk::of(sprite);
        if sprite.zoom > 1 {
            return self.zoomed(patch, art, &walk, sprite.zoom.into());
        }
        let mut source = walk.index(patch.skipped_x, patch.skipped_y);
        if sprite.facing == Direction::North && patch.width <= WIDEST_UNROLLED {
            return self.upright(patch, &art[source..], walk.down);
        }
        let mut offset = patch.offset;
        for _ in 0..patch.height {
            let row = &mut self.pixels[offset..][..patch.width];
            copy_row(row, &self.palette, art, source, walk.across);
            (offset, source) = (offset + self.stride, source.wrapping_add(walk.down));
        }
    }

    /// Most of the screen goes through here, so a row is written out pixel by pixel, with no loop.
    #[inline(never)]
    fn upright(&mut self, patch: &Patch, mut art: &[u8], art_stride: usize) {
        let (stride, palette, width) = (self.stride, &self.palette, patch.width);
        let mut pixels = &mut self.pixels[patch.offset..];
        for rows_below in (0..patch.height).rev() {
            let (row, codes) = (&mut pixels[..width], &art[..width]);
            macro_rules! copy {
                ($($x:literal)*) => {
                    const _: () = assert!([$($x),*].len() == WIDEST_UNROLLED);
                    'row: {
                        $(
                            let Some((out, &code)) = row.get_mut($x).zip(codes.get($x)) else { break 'row };
                            put(out, code, palette);
                        )*
                    }
                };
            }
            copy!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
            if rows_below > 0 {
                (pixels, art) = (&mut pixels[stride..], &art[art_stride..]);
            }
        }
    }

    #[inline(never)]
    fn zoomed(&mut self, patch: &Patch, art: &[u8], walk: &Walk, zoom: usize) {
        let (first_x, first_repeats) = divide(patch.skipped_x, zoom);
        let mut down = Magnifier::new(patch.skipped_y as u32, zoom as u32);
        let mut offset = patch.offset;
        for _ in 0..patch.height {
            let mut source = walk.index(first_x, down.advance());
            let (mut colour, mut repeats_left) =
                (look_up(art[source], &self.palette), zoom - first_repeats);
            for out in &mut self.pixels[offset..][..patch.width] {
                if repeats_left == 0 {
                    source = source.wrapping_add(walk.across);
                    (colour, repeats_left) = (look_up(art[source], &self.palette), zoom);
                }
                if let Some(bits) = colour {
                    *out = bits;
                }
                repeats_left -= 1;
            }
            offset += self.stride;
        }
    }

    #[inline(always)]
    fn use_ink(&mut self, ink: Color) {
        self.palette[usize::from(pixel::INK)] = self.bits(ink);
        self.palette[usize::from(pixel::INK_SHADE)] = self.bits(SHADES[ink as usize]);
    }
}

/// On its own, so that the board's eight registers can hold the whole loop.
#[inline(never)]
fn copy_row(row: &mut [u16], palette: &Palette, art: &[u8], mut source: usize, step: usize) {
    for out in row {
        put(out, art[source], palette);
        source = source.wrapping_add(step);
    }
}

#[inline(always)]
fn put(out: &mut u16, code: u8, palette: &Palette) {
    if let Some(bits) = look_up(code, palette) {
        *out = bits;
    }
}

#[inline(always)]
fn look_up(code: u8, palette: &Palette) -> Option<u16> {
    (code != pixel::CLEAR).then(|| palette[usize::from(code) % pixel::KINDS])
}

/// The quotient and the remainder. The board has no instruction for it, so this tries to do without.
#[inline(always)]
fn divide(number: usize, by: usize) -> (usize, usize) {
    if number < by { (0, number) } else { (number / by, number % by) }
}

/// How to step through a frame's bytes to show it turned. A step back is a sum that wraps.
struct Walk {
    /// The byte at the top-left on the screen.
    start: usize,
    across: usize,
    down: usize,
}

impl Walk {
    #[inline(always)]
    fn of(sprite: Sprite) -> Self {
        let (width, height) = (sprite.sheet.width(), sprite.sheet.height());
        let (back, up) = (1_usize.wrapping_neg(), width.wrapping_neg());
        let (start, across, down) = match sprite.facing {
            Direction::North => (0, 1, width),
            Direction::East => ((height - 1) * width, up, 1),
            Direction::South => (height * width - 1, back, up),
            Direction::West => (width - 1, width, back),
        };
        Self { start, across, down }
    }

    #[inline(always)]
    fn index(&self, x: usize, y: usize) -> usize {
        self.start.wrapping_add(x.wrapping_mul(self.across)).wrapping_add(y.wrapping_mul(self.down))
    }
}
