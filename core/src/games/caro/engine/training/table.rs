//! A table of weights that learns by gradient descent (AdamW).

use std::{vec, vec::Vec};

use super::UNIT;
use crate::games::caro::engine::patterns::{COMBINATIONS, CellPattern, Shape};

/// Keeps a weight that is seldom used from taking long steps.
const DAMPING: f32 = 0.1;
/// Holds the weights of rare patterns near their first values.
const DECAY: f32 = 0.02;
/// No weight is larger, so that the engine's sums cannot overflow.
const LARGEST: f32 = 16.0;

/// A row of `N` weights, with Adam's running means of their slopes and of those squared.
#[derive(Clone, Copy)]
struct Term<const N: usize> {
    weights: [f32; N],
    slopes: [f32; N],
    means: [f32; N],
    squares: [f32; N],
}

impl<const N: usize> Term<N> {
    const ZERO: Self =
        Self { weights: [0.0; N], slopes: [0.0; N], means: [0.0; N], squares: [0.0; N] };
}

/// Each row is its first value plus terms: one of its own, and any that it shares with other rows.
#[derive(Clone)]
pub struct Table<const N: usize> {
    /// Rounded as the engine will have them, so that learning makes up for the rounding.
    pub rows: Vec<[f32; N]>,
    /// The slope of the loss by each number of `rows`, since the last step.
    pub slopes: Vec<[f32; N]>,
    first_rows: Vec<[f32; N]>,
    terms: Vec<Term<N>>,
    /// A row, and a term that it shares.
    shares: Vec<(usize, usize)>,
}

impl<const N: usize> Table<N> {
    pub fn new(length: usize, numbers: &mut impl Iterator<Item = f32>) -> Self {
        let row = |_| [(); N].map(|()| numbers.next().expect("too few numbers"));
        let rows: Vec<_> = (0..length).map(row).collect();
        Self {
            first_rows: rows.clone(),
            rows,
            slopes: vec![[0.0; N]; length],
            terms: vec![Term::ZERO; length],
            shares: Vec::new(),
        }
    }

    /// For a table that begins with a row for each combination of shapes. Those rows share a term
    /// for each shape and each pair, so that a rare combination learns from the common ones.
    pub fn sharing_by_shape(mut self) -> Self {
        let first = self.terms.len();
        self.terms.resize(first + Shape::COUNT * Shape::COUNT, Term::ZERO);
        let mut is_done = [false; COMBINATIONS];
        for number in 0..Shape::COUNT.pow(4) {
            let shapes = [0, 1, 2, 3].map(|place| number / Shape::COUNT.pow(place) % Shape::COUNT);
            let row = CellPattern::new(shapes.map(|shape| Shape::ALL[shape])).combination();
            if !shapes.is_sorted_by(|one, other| one >= other) || is_done[row] {
                continue;
            }
            is_done[row] = true;
            let shapes: Vec<_> = shapes.into_iter().filter(|&shape| shape > 0).collect();
            for (place, shape) in shapes.iter().enumerate() {
                for other in shapes[place + 1..].iter().chain([&0]) {
                    self.shares.push((row, first + shape * Shape::COUNT + other));
                }
            }
        }
        self
    }

    pub fn step(&mut self, rate: f32) {
        for (term, slopes) in self.terms.iter_mut().zip(&self.slopes) {
            term.slopes = *slopes;
        }
        for &(row, term) in &self.shares {
            add_scaled(&mut self.terms[term].slopes, &self.slopes[row], 1.0);
        }
        self.slopes.fill([0.0; N]);
        for Term { weights, slopes, means, squares } in &mut self.terms {
            for lane in 0..N {
                // The tiny amount keeps idle means from becoming subnormal, which is very slow.
                let slope = core::mem::take(&mut slopes[lane]) + 1e-12;
                means[lane] += 0.1 * (slope - means[lane]);
                squares[lane] += 0.002 * (slope * slope - squares[lane]);
                weights[lane] -=
                    rate * (means[lane] / (squares[lane].sqrt() + DAMPING) + DECAY * weights[lane]);
            }
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        self.rows.clone_from(&self.first_rows);
        for (row, term) in self.rows.iter_mut().zip(&self.terms) {
            add_scaled(row, &term.weights, 1.0);
        }
        for &(row, term) in &self.shares {
            add_scaled(&mut self.rows[row], &self.terms[term].weights, 1.0);
        }
        for weight in self.rows.as_flattened_mut() {
            *weight = (weight.clamp(-LARGEST, LARGEST) * UNIT).round_ties_even() / UNIT;
        }
    }
}

pub fn add_scaled(sums: &mut [f32], amounts: &[f32], scale: f32) {
    sums.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += amount * scale);
}
