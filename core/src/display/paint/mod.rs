//! Turns a scene into pixels, one strip at a time.
//!
//! The board has about 32 cycles for each pixel before the wire has to wait, so art is copied
//! row by row through a palette, not drawn pixel by pixel through a `DrawTarget`.
//! What is `inline(never)` keeps its name in the firmware, which runs the busiest parts from RAM.

mod art;
mod lines;
mod magnifier;
mod number;
mod text;
mod tiles;

use tiles::Frames;

use super::{
    Color, Point,
    bounds::Bounds,
    scene::{Corner, Scene, Shape},
    sheet::pixel,
};

/// Half the screen.
const NARROWEST_CARD: u8 = 120;

type Palette = [u16; pixel::KINDS];

static BRIGHT: Palette = palette(false);
static DIMMED: Palette = palette(true);

const fn palette(dimmed: bool) -> Palette {
    /// Clears what a shift by two moves from one channel into the next.
    const QUARTER_MASK: u16 = 0x39e7;
    let mut palette = [0; _];
    let mut index = 0;
    while index < Color::ALL.len() {
        let color = Color::ALL[index];
        palette[pixel::of(color) as usize] =
            if dimmed { color.bits() >> 2 & QUARTER_MASK } else { color.bits() };
        index += 1;
    }
    palette
}

/// Paints the part of `scene` within `bounds` into `pixels`, row after row.
#[inline(never)]
pub(super) fn paint(scene: &Scene, bounds: Bounds, pixels: &mut [u16]) {
    let palette = if scene.dimmed.is_some() { DIMMED } else { BRIGHT };
    let mut strip = Strip { bounds, stride: bounds.width(), pixels, palette };

    // Whatever lies behind a fill of the whole strip cannot show. A card in front of a paused game
    // hides only the middle, which is still worth leaving out of the tiles.
    let (mut cover, mut card) = (None, None);
    for (index, item) in scene.items.iter().enumerate().rev() {
        let Bounds { left, top, right, bottom } = item.bounds;
        if top > bounds.top || bottom < bounds.bottom || !matches!(item.shape, Shape::Fill(_)) {
            continue;
        }
        if left <= bounds.left && right >= bounds.right {
            cover = Some(index);
            break;
        }
        if right - left >= NARROWEST_CARD {
            card = card.or(Some(index));
        }
    }
    if cover.is_none() {
        strip.fill(bounds, Color::Night);
    }

    let mut dimmed = scene.dimmed.is_some();
    for (index, item) in scene.items.iter().enumerate().skip(cover.unwrap_or(0)) {
        let Some(part) = item.bounds.overlap(bounds) else { continue };
        if dimmed && !scene.is_dimmed(index) {
            (dimmed, strip.palette) = (false, BRIGHT);
        }
        match item.shape {
            Shape::Fill(color) => strip.fill(part, color),
            Shape::Outline { edges, color } => strip.outline(part, edges, color),
            Shape::Sprite { corner, sprite } => strip.sprite(part, widen(corner), sprite),
            Shape::Text { corner, color, zoom } => {
                strip.text(part, widen(corner), scene.bytes_of(item), color, zoom);
            }
            Shape::Plot { origin, color } => {
                strip.plot(part, widen(origin), scene.bytes_of(item), color);
            }
            Shape::Tiles | Shape::Overlays => {
                let frames = match item.shape {
                    Shape::Overlays => Frames::Overlays,
                    _ if scene.overlays_raised => Frames::Bases,
                    _ => Frames::Both,
                };
                let hidden = card.filter(|&card| card > index).map(|card| scene.items[card].bounds);
                let Bounds { left, right, .. } = hidden.unwrap_or(Bounds::NOTHING);
                let before = Bounds { right: part.right.min(left), ..part };
                let after = Bounds { left: part.left.max(right), ..part };
                for side in [before, after] {
                    if side.left < side.right {
                        strip.tiles(side, &scene.tiles, frames);
                    }
                }
            }
        }
    }
}

fn widen((x, y): Corner) -> Point {
    Point::new(x.into(), y.into())
}

/// The quotient and the remainder. The board has no instruction for it, so this tries to do without.
#[inline(always)]
fn divide(number: usize, by: usize) -> (usize, usize) {
    if number < by { (0, number) } else { (number / by, number % by) }
}

/// Where some art lands in the strip, and how much of it lies left of and above that.
#[derive(Clone, Copy)]
struct Patch {
    offset: usize,
    width: usize,
    height: usize,
    skipped_x: usize,
    skipped_y: usize,
}

/// Pixels being painted. Each method takes the `part` of the strip that it may touch.
struct Strip<'a> {
    bounds: Bounds,
    /// From one row of `pixels` to the next.
    stride: usize,
    pixels: &'a mut [u16],
    palette: Palette,
}

impl Strip<'_> {
    fn bits(&self, color: Color) -> u16 {
        self.palette[usize::from(pixel::of(color))]
    }

    /// Where the top-left of `part` lies in `pixels`.
    fn offset_of(&self, part: Bounds) -> usize {
        usize::from(part.top - self.bounds.top) * self.stride
            + usize::from(part.left - self.bounds.left)
    }

    #[inline(never)]
    fn fill(&mut self, part: Bounds, color: Color) {
        let bits = self.bits(color);
        let mut offset = self.offset_of(part);
        for _ in 0..part.height() {
            let (groups, rest) = self.pixels[offset..][..part.width()].as_chunks_mut::<8>();
            groups.fill([bits; 8]);
            rest.fill(bits);
            offset += self.stride;
        }
    }
}
