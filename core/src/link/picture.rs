//! The screen as runs of pixels, since its 115,200 bytes would take seconds to send.
//!
//! A run is one byte: its length less one, plus 128 if it repeats the pixels of the row above.
//! Otherwise its RGB565 colour follows, low byte first. No run passes the end of a row.

const WIDTH: usize = 240;

/// The pixels of a whole screen.
pub const PIXELS: usize = WIDTH * WIDTH;

const AS_ABOVE: u8 = 0x80;
const LONGEST_RUN: usize = 128;

/// Bounds the painting that one request can ask for.
const ROWS_PER_REPLY: usize = 40;

pub(super) type Row = [u16; WIDTH];

/// Fills `runs` with the pixels from `start` on. Gives their bytes' length and the next pixel.
pub(super) fn encode(
    start: usize,
    paint: &mut dyn FnMut(u8, &mut Row),
    runs: &mut [u8],
) -> (usize, usize) {
    let (first_row, mut x) = (start / WIDTH, start % WIDTH);
    let (mut above, mut row) = (&mut [0; WIDTH], &mut [0; WIDTH]);
    if first_row > 0 {
        paint(first_row as u8 - 1, above);
    }
    let last_row = WIDTH.min(first_row + ROWS_PER_REPLY);
    let mut length = 0;
    for y in first_row..last_row {
        paint(y as u8, row);
        while x < WIDTH {
            let ahead = &row[x..WIDTH.min(x + LONGEST_RUN)];
            let alike = ahead.iter().take_while(|&&pixel| pixel == ahead[0]).count();
            let pairs = ahead.iter().zip(&above[x..]);
            let repeated = pairs.take_while(|(pixel, above)| y > 0 && pixel == above).count();
            let [low, high] = ahead[0].to_le_bytes();
            let run: &[u8] = if repeated >= alike {
                &[AS_ABOVE | (repeated - 1) as u8]
            } else {
                &[(alike - 1) as u8, low, high]
            };
            let Some(room) = runs.get_mut(length..length + run.len()) else {
                return (length, y * WIDTH + x);
            };
            room.copy_from_slice(run);
            length += run.len();
            x += repeated.max(alike);
        }
        x = 0;
        core::mem::swap(&mut above, &mut row);
    }
    (length, last_row * WIDTH)
}

/// Paints `runs` into `picture` from the pixel `next`. Gives the pixel after them, or `None` if
/// they make no sense.
pub fn decode_pixels(mut runs: &[u8], picture: &mut [u16], mut next: usize) -> Option<usize> {
    while let Some(&run) = runs.split_off_first() {
        let end = next + usize::from(run & !AS_ABOVE) + 1;
        let pixels = picture.get_mut(next..end)?;
        if run & AS_ABOVE == 0 {
            pixels.fill(u16::from_le_bytes([*runs.split_off_first()?, *runs.split_off_first()?]));
        } else {
            picture.copy_within(next.checked_sub(WIDTH)?..end - WIDTH, next);
        }
        next = end;
    }
    Some(next)
}
