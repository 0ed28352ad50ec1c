//! A numbered tile. A strip can meet 40 of them, so each row is painted in one pass from a bit mask.

use super::{Patch, Strip, magnifier::Magnifier};
use crate::{
    display::{Color, Sheet, Tile, TileLayer, sheet::pixel},
    sheet,
};

const HEIGHT: usize = 7;
/// The least side of a tile that has room for two wide digits.
const ROOMY: usize = 12;

/// The narrow digits and then the wide ones, row by row. Bit 0 is the leftmost pixel.
static DIGITS: [[u8; HEIGHT]; 20] = {
    const ART: Sheet = sheet!(include_str!("digits.art"));
    let (mut digits, mut index) = ([[0; _]; _], 0);
    while index < 20 * HEIGHT * ART.width() {
        let (frame, place) = (index / (HEIGHT * ART.width()), index % (HEIGHT * ART.width()));
        let is_set = ART.frame(frame as u8).unwrap()[place] != pixel::CLEAR;
        digits[frame][place / ART.width()] |= (is_set as u8) << (place % ART.width());
        index += 1;
    }
    digits
};

impl Strip<'_> {
    #[inline(never)]
    pub(super) fn numbered_tile(&mut self, cell: &Patch, tile: Tile, layer: &TileLayer) {
        let (side, zoom, number) =
            (layer.sheet.width(), usize::from(layer.zoom), usize::from(tile.overlay));
        let (digits, advance) = if side < ROOMY { (&DIGITS[..10], 4) } else { (&DIGITS[10..], 5) };
        // The board has no instruction to divide. This is exact below 100.
        let tens = (number * 103) >> 10;
        let (first, second) = match tens {
            0 => (&digits[number], &[0; HEIGHT]),
            _ => (&digits[tens], &digits[number - 10 * tens]),
        };
        let width = if tens == 0 { advance } else { 2 * advance };
        let (left, top) =
            ((side + 2).saturating_sub(width) / 2, (side + 1).saturating_sub(HEIGHT) / 2);

        let (ink, ground) = (self.bits(Color::White), self.bits(tile.overlay_sprite(layer).ink));
        let ruled_line = zoom.saturating_sub(cell.skipped_x).min(cell.width);
        let mut down = Magnifier::new(cell.skipped_y as u32, zoom as u32);
        for row in 0..cell.height {
            let y = down.advance();
            if y == 0 {
                continue;
            }
            let bits_of =
                |digit: &[u8]| digit.get(y.wrapping_sub(top)).map_or(0, |&bits| u32::from(bits));
            let mut dots = (bits_of(first) | bits_of(second) << advance) << left;
            if zoom > 1 {
                dots = stretched(dots, zoom);
            }
            dots >>= (cell.skipped_x + ruled_line).min(31);
            for out in &mut self.pixels[cell.offset + row * self.stride..][ruled_line..cell.width] {
                *out = if dots & 1 == 0 { ground } else { ink };
                dots >>= 1;
            }
        }
    }
}

/// With each bit `zoom` times over, as far as 32 bits go.
#[inline(never)]
fn stretched(mut dots: u32, zoom: usize) -> u32 {
    let (mut wide, mut block) = (0, (1_u32 << zoom) - 1);
    while dots != 0 {
        wide |= block * (dots & 1);
        (dots, block) = (dots >> 1, block << zoom);
    }
    wide
}
