//! The numbers that the engine learned by playing itself, and how they add up.
//!
//! All are log-odds in 256ths: of winning, or of a move's being the best.

#[rustfmt::skip]
mod learned;

pub use learned::{MOVING, PRESENCE, SPOILING, TAKING, TEMPO, WAITING};

use super::patterns::{Shape, THREATS, Threat};

/// The strongest shape with weights of its own. Nobody weighs a five: they play or block it.
const STRONGEST: usize = Shape::OpenFour as usize;
const SHAPE_WEIGHTS: usize = row_start(STRONGEST + 1);

/// The length of a [`Weights`].
pub const WEIGHTS: usize = SHAPE_WEIGHTS + THREATS.len();

/// A row for each shape: its own weight, then one for meeting each shape up to itself on
/// another line. The last row has a weight for each threat.
pub type Weights = [i16; WEIGHTS];

const fn row_start(shape: usize) -> usize {
    shape * (shape + 1) / 2 - 1
}

/// Which of the [`Weights`] a cell's shapes call on: up to four shapes, six pairs and a threat.
pub struct Terms {
    indices: [u8; 11],
    length: usize,
}

impl Terms {
    /// `shapes` has the strongest first.
    pub const fn of(shapes: [u8; 4], threat: Threat) -> Self {
        const fn capped(shape: u8) -> usize {
            if shape as usize > STRONGEST { STRONGEST } else { shape as usize }
        }
        let mut terms = Self { indices: [0; _], length: 0 };
        let mut one = 0;
        while one < 4 && shapes[one] != 0 {
            let row = row_start(capped(shapes[one]));
            terms.push(row);
            let mut other = one + 1;
            while other < 4 && shapes[other] != 0 {
                terms.push(row + capped(shapes[other]));
                other += 1;
            }
            one += 1;
        }
        if !matches!(threat, Threat::None) {
            terms.push(SHAPE_WEIGHTS + threat as usize);
        }
        terms
    }

    const fn push(&mut self, index: usize) {
        self.indices[self.length] = index as u8;
        self.length += 1;
    }

    pub const fn indices(&self) -> &[u8] {
        self.indices.split_at(self.length).0
    }

    pub const fn sum(&self, weights: &Weights) -> i16 {
        let (mut sum, mut rest) = (0, self.indices());
        while let [index, later @ ..] = rest {
            sum += weights[*index as usize];
            rest = later;
        }
        sum
    }
}
