use super::{Rectangle, SCREEN_SIDE, bounds::Bounds, rectangle};

/// The side of the squares in which changes are tracked, and the height of a strip.
const SQUARE: u8 = 8;
const SQUARES: usize = SCREEN_SIDE as usize / SQUARE as usize;
const WHOLE_ROW: u32 = (1 << SQUARES) - 1;

/// The most pixels in one of [`Changes::strips`].
pub const STRIP_PIXELS: usize = SCREEN_SIDE as usize * SQUARE as usize;

/// The squares of 8x8 pixels that differ from the frame before.
///
/// ```
/// use gridcade_core::display::Changes;
///
/// assert_eq!(Changes::EVERYTHING.strips().count(), 30);
/// assert_eq!(Changes::EVERYTHING.pixel_count(), 240 * 240);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    /// Bit 0 is a row's leftmost square.
    rows: [u32; SQUARES],
}

impl Changes {
    /// No change at all.
    pub const NOTHING: Self = Self { rows: [0; SQUARES] };

    /// The whole screen.
    pub const EVERYTHING: Self = Self { rows: [WHOLE_ROW; SQUARES] };

    /// Whether the picture is the same as before.
    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// Rectangles 8 pixels high that cover the changes, in reading order.
    pub fn strips(&self) -> impl Iterator<Item = Rectangle> {
        let side = i32::from(SQUARE);
        self.rows.iter().zip(0..).flat_map(move |(&squares, row)| {
            // Sending one unchanged square costs less than setting up another strip.
            let mut rest = squares | (squares << 1 & squares >> 1);
            core::iter::from_fn(move || {
                (rest != 0).then(|| {
                    let first = rest.trailing_zeros();
                    let count = (rest >> first).trailing_ones();
                    rest &= u32::MAX << (first + count);
                    rectangle(first as i32 * side, row * side, count as i32 * side, side)
                })
            })
        })
    }

    /// How many pixels the strips hold. Each takes two bytes on the wire.
    pub fn pixel_count(&self) -> u32 {
        self.strips().map(|strip| strip.size.width * strip.size.height).sum()
    }

    pub(super) fn mark(&mut self, bounds: Bounds) {
        let columns = (1 << bounds.right.div_ceil(SQUARE)) - (1 << (bounds.left / SQUARE));
        let rows = usize::from(bounds.top / SQUARE)..usize::from(bounds.bottom.div_ceil(SQUARE));
        for row in &mut self.rows[rows] {
            *row |= columns;
        }
    }
}
