//! Copying one frame of art through the palette.
//!
//! Most of the screen goes through [`Strip::upright`] and [`Strip::turned`]. Their widths are
//! constants, so a row needs no loop and no checks, and a pixel takes the board ten cycles.

use super::{Palette, Patch, Strip, divide, magnifier::Magnifier};
use crate::{
    display::{Color, Point, Sprite, bounds::Bounds, sheet::pixel},
    geometry::Direction,
};

/// The side of the tiles that have a fast way of being turned.
const SIDE: usize = 8;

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

impl Strip<'_> {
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
    pub(super) fn art(&mut self, patch: &Patch, sprite: Sprite) {
        let Some(art) = sprite.sheet.frame(sprite.frame) else { return };
        self.palette[usize::from(pixel::INK)] = self.bits(sprite.ink);
        self.palette[usize::from(pixel::INK_SHADE)] = self.bits(SHADES[sprite.ink as usize]);
        if sprite.facing != Direction::North || sprite.zoom > 1 {
            return self.turned_or_zoomed(patch, art, sprite);
        }

        let art_stride = sprite.sheet.width();
        let art = &art[patch.skipped_y * art_stride + patch.skipped_x..];
        let mut done = 0;
        while done < patch.width {
            let (offset, art) = (patch.offset + done, &art[done..]);
            done += match patch.width - done {
                8.. => self.upright::<8>(offset, patch.height, art, art_stride),
                6.. => self.upright::<6>(offset, patch.height, art, art_stride),
                4.. => self.upright::<4>(offset, patch.height, art, art_stride),
                2.. => self.upright::<2>(offset, patch.height, art, art_stride),
                _ => self.upright::<1>(offset, patch.height, art, art_stride),
            };
        }
    }

    /// Copies a band of columns, and returns its width.
    #[inline(never)]
    fn upright<const WIDTH: usize>(
        &mut self,
        offset: usize,
        height: usize,
        mut art: &[u8],
        art_stride: usize,
    ) -> usize {
        let (mut pixels, stride, palette) =
            (&mut self.pixels[offset..], self.stride, &self.palette);
        for rows_below in (0..height).rev() {
            for (out, &code) in pixels[..WIDTH].iter_mut().zip(&art[..WIDTH]) {
                put(out, code, palette);
            }
            if rows_below > 0 {
                (pixels, art) = (&mut pixels[stride..], &art[art_stride..]);
            }
        }
        WIDTH
    }

    #[inline(never)]
    fn turned_or_zoomed(&mut self, patch: &Patch, art: &[u8], sprite: Sprite) {
        let (width, height) = (sprite.sheet.width(), sprite.sheet.height());
        if sprite.zoom == 1
            && (width, patch.width) == (SIDE, SIDE)
            && let Ok(art) = art.try_into()
        {
            return match sprite.facing {
                Direction::East => self.turned::<{ Direction::East as usize }>(patch, art),
                Direction::West => self.turned::<{ Direction::West as usize }>(patch, art),
                _ => self.turned::<{ Direction::South as usize }>(patch, art),
            };
        }
        let walk = Walk::new(width, height, sprite.facing);
        if sprite.zoom > 1 {
            return self.zoomed(patch, art, &walk, sprite.zoom.into());
        }
        let (mut offset, mut source) = (patch.offset, walk.index(patch.skipped_x, patch.skipped_y));
        for _ in 0..patch.height {
            let row = &mut self.pixels[offset..][..patch.width];
            copy_row(row, &self.palette, art, source, walk.across);
            (offset, source) = (offset + self.stride, source.wrapping_add(walk.down));
        }
    }

    #[inline(never)]
    fn turned<const FACING: usize>(&mut self, patch: &Patch, art: &[u8; SIDE * SIDE]) {
        let walk = Walk::new(SIDE, SIDE, Direction::ALL[FACING]);
        let (mut pixels, stride, palette) =
            (&mut self.pixels[patch.offset..], self.stride, &self.palette);
        let last = patch.skipped_y + patch.height - 1;
        for y in patch.skipped_y..SIDE {
            for (x, out) in pixels[..SIDE].iter_mut().enumerate() {
                put(out, art[walk.index(x, y % SIDE)], palette);
            }
            if y == last {
                break;
            }
            pixels = &mut pixels[stride..];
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

/// How to step through a frame's bytes to show it turned. A step back is a sum that wraps.
struct Walk {
    /// The byte at the top-left on the screen.
    start: usize,
    across: usize,
    down: usize,
}

impl Walk {
    #[inline(always)]
    fn new(width: usize, height: usize, facing: Direction) -> Self {
        let (back, up) = (1_usize.wrapping_neg(), width.wrapping_neg());
        let (start, across, down) = match facing {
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
