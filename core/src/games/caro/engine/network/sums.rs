//! Four 16-bit sums in two words, so that a chip with no SIMD adds two at a time.

use core::ops::{Add, Sub};

pub const LANES: usize = 4;

/// Each word is one lane plus 65,536 times the next. A negative lane borrows from its neighbour,
/// and [`lanes`](Self::lanes) pays that back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums([i32; 2]);

impl Sums {
    pub const ZERO: Self = Self([0; 2]);

    pub const fn new([a, b, c, d]: [i16; LANES]) -> Self {
        const fn word(low: i16, high: i16) -> i32 {
            (low as i32).wrapping_add((high as i32) << 16)
        }
        Self([word(a, b), word(c, d)])
    }

    #[inline]
    pub fn lanes(self) -> [i32; LANES] {
        let low = |word: i32| i32::from(word as i16);
        let high = |word: i32| word.wrapping_sub(low(word)) >> 16;
        let [one, other] = self.0;
        [low(one), high(one), low(other), high(other)]
    }
}

impl Add for Sums {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self([self.0[0].wrapping_add(other.0[0]), self.0[1].wrapping_add(other.0[1])])
    }
}

impl Sub for Sums {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0].wrapping_sub(other.0[0]), self.0[1].wrapping_sub(other.0[1])])
    }
}
