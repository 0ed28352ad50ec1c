//! The network in floating point, and how it learns: logistic regression through the hidden layer
//! for estimates, and softmax regression for move-ordering scores.

use std::{iter, vec::Vec};

use super::{
    UNIT, logistic,
    samples::{Choice, ROWS, Sample},
    table::{Table, add_scaled},
};
use crate::{
    Random,
    games::caro::engine::{
        network::{CEILING, HIDDEN, INPUTS, LANES, NEIGHBOURS, Pressure},
        patterns::{CLASSES, COMBINATIONS, CellPattern, Shape},
    },
};

const BATCH: usize = 512;
const RATE: f32 = 0.008;
/// The rate rises over so many steps, and then falls to nothing.
const WARM_UP: f32 = 200.0;
/// About how many moves the engine takes a closer look at.
const SHORTLIST: usize = 16;

/// A neuron's row is its weights, its bias and the weight of its output.
const BIAS: usize = INPUTS;
const OUTPUT: usize = INPUTS + 1;

/// Mean cross-entropies.
#[derive(Debug)]
pub struct Losses {
    pub estimate: f32,
    pub order: f32,
}

#[derive(Clone)]
pub struct Model {
    sums: Table<LANES>,
    neurons: Table<{ INPUTS + 2 }>,
    orders: Table<2>,
    contest_orders: Table<1>,
    neighbours: Table<1>,
}

impl Model {
    /// Takes the tables' numbers in the order of the file.
    fn new(numbers: &mut impl Iterator<Item = f32>) -> Self {
        Self {
            sums: Table::new(ROWS, numbers).sharing_by_shape(),
            neurons: Table::new(Pressure::COUNT * HIDDEN, numbers),
            orders: Table::new(COMBINATIONS, numbers).sharing_by_shape(),
            contest_orders: Table::new(CLASSES * CLASSES, numbers),
            neighbours: Table::new(2 * Shape::COUNT * NEIGHBOURS * CLASSES, numbers),
        }
    }

    /// Random neurons, so that each learns something else, and zeros for the rest.
    pub fn untrained(random: &mut Random) -> Self {
        let numbers = &mut iter::repeat_with(|| (random.below(201) as f32 - 100.0) / UNIT);
        let neurons = Table::new(Pressure::COUNT * HIDDEN, numbers);
        Self { neurons, ..Self::new(&mut iter::repeat(0.0)) }
    }

    pub fn from_file(file: &[u8]) -> Self {
        let numbers = file.as_chunks().0.iter();
        Self::new(&mut numbers.map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / UNIT))
    }

    /// The file that `Network::read` takes.
    pub fn to_file(&self) -> Vec<u8> {
        let tables = [
            self.sums.rows.as_flattened(),
            self.neurons.rows.as_flattened(),
            self.orders.rows.as_flattened(),
            self.contest_orders.rows.as_flattened(),
            self.neighbours.rows.as_flattened(),
        ];
        tables
            .concat()
            .into_iter()
            .flat_map(|weight| ((weight * UNIT) as i16).to_le_bytes())
            .collect()
    }

    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let (mut model, count) = (self.clone(), samples.len() as f32);
        let estimates: f32 = samples.iter().map(|sample| model.learn_estimate(sample)).sum();
        let lessons = samples.iter().filter(|sample| !sample.choices.is_empty());
        let orders: Vec<_> = lessons.map(|sample| model.learn_order(&sample.choices)).collect();
        Losses {
            estimate: estimates / count,
            order: orders.iter().sum::<f32>() / orders.len() as f32,
        }
    }

    pub fn fit(&mut self, samples: &[Sample], epochs: usize, random: &mut Random) {
        let mut order: Vec<&Sample> = samples.iter().collect();
        let (steps, mut step) = ((epochs * (samples.len() / BATCH)) as f32, 0.0);
        for _ in 0..epochs {
            random.shuffle(&mut order);
            for batch in order.chunks_exact(BATCH) {
                for sample in batch {
                    self.learn_estimate(sample);
                    self.learn_order(&sample.choices);
                }
                step += 1.0;
                let rate = RATE * (1.0 - step / steps) * f32::min(step / WARM_UP, 1.0);
                self.sums.step(rate / 2.0);
                self.neurons.step(rate);
                self.orders.step(rate);
                self.contest_orders.step(rate);
                self.neighbours.step(rate / 4.0);
            }
        }
    }

    /// The log-odds that the mover wins, with the inputs and each neuron's output.
    pub fn estimate(&self, sample: &Sample) -> (f32, [[f32; LANES]; 2], [f32; HIDDEN]) {
        let mut inputs = [[0.0; LANES]; 2];
        for (sums, rows) in inputs.iter_mut().zip(&sample.rows) {
            for &(row, times) in rows {
                add_scaled(sums, &self.sums.rows[usize::from(row)], times.into());
            }
        }
        let layer = &self.neurons.rows[sample.pressure as usize * HIDDEN..];
        let outputs = core::array::from_fn(|neuron| {
            let products = layer[neuron].iter().zip(inputs.as_flattened());
            let sum =
                products.fold(layer[neuron][BIAS], |sum, (weight, input)| sum + weight * input);
            sum.clamp(0.0, CEILING as f32 / UNIT)
        });
        let score = outputs.iter().zip(layer).map(|(output, neuron)| output * neuron[OUTPUT]).sum();
        (score, inputs, outputs)
    }

    /// Adds the slopes of one sample's loss, by backpropagation, and gives that loss.
    fn learn_estimate(&mut self, sample: &Sample) -> f32 {
        let (score, inputs, outputs) = self.estimate(sample);
        let guess = logistic(score).clamp(1e-6, 1.0 - 1e-6);
        let error = guess - sample.chance;
        let mut by_input = [[0.0; LANES]; 2];
        for (index, output) in (sample.pressure as usize * HIDDEN..).zip(outputs) {
            let (neuron, slopes) = (&self.neurons.rows[index], &mut self.neurons.slopes[index]);
            let by_sum = if output > 0.0 { error * neuron[OUTPUT] } else { 0.0 };
            slopes[OUTPUT] += error * output;
            slopes[BIAS] += by_sum;
            add_scaled(slopes, inputs.as_flattened(), by_sum);
            add_scaled(by_input.as_flattened_mut(), neuron, by_sum);
        }
        for (slopes, rows) in by_input.iter().zip(&sample.rows) {
            for &(row, times) in rows {
                add_scaled(&mut self.sums.slopes[usize::from(row)], slopes, times.into());
            }
        }
        -sample.chance * guess.ln() - (1.0 - sample.chance) * (1.0 - guess).ln()
    }

    /// The same for the choice of the first of `choices`. It gives the loss before a closer look.
    fn learn_order(&mut self, choices: &[Choice]) -> f32 {
        let contest = |[own, foe]: [CellPattern; 2]| own.class() * CLASSES + foe.class();
        let order = |&Choice { patterns: [own, foe], .. }: &Choice| {
            self.orders.rows[own.combination()][0]
                + self.orders.rows[foe.combination()][1]
                + self.contest_orders.rows[contest([own, foe])][0]
        };
        let orders: Vec<f32> = choices.iter().map(order).collect();
        let (loss, slopes) = softmax_loss(&orders);
        for (&Choice { patterns: [own, foe], .. }, slope) in choices.iter().zip(slopes) {
            self.orders.slopes[own.combination()][0] += slope;
            self.orders.slopes[foe.combination()][1] += slope;
            self.contest_orders.slopes[contest([own, foe])][0] += slope;
        }

        // The engine looks closer only at its shortlist.
        let mut sorted = orders.clone();
        sorted.sort_by(|one, other| other.total_cmp(one));
        let least = sorted.get(SHORTLIST).copied().unwrap_or(f32::MIN);
        if orders.first().is_none_or(|&chosen| chosen < least) {
            return loss;
        }
        let shortlist: Vec<_> =
            choices.iter().zip(orders).filter(|&(_, order)| order >= least).collect();
        let closer = shortlist.iter().map(|(choice, order)| {
            order
                + choice
                    .neighbours
                    .iter()
                    .map(|&row| self.neighbours.rows[usize::from(row)][0])
                    .sum::<f32>()
        });
        let (_, slopes) = softmax_loss(&closer.collect::<Vec<_>>());
        for ((choice, _), slope) in shortlist.into_iter().zip(slopes) {
            for row in choice.neighbours {
                self.neighbours.slopes[usize::from(row)][0] += slope;
            }
        }
        loss
    }
}

/// The cross-entropy of choosing the first of some log-odds, and its slope by each of them.
fn softmax_loss(orders: &[f32]) -> (f32, Vec<f32>) {
    let mut chances: Vec<f32> = orders.iter().map(|order| order.exp()).collect();
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    let Some(chosen) = chances.first_mut() else { return (0.0, chances) };
    let loss = -chosen.ln();
    *chosen -= 1.0;
    (loss, chances)
}
