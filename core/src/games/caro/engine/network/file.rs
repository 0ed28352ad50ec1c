//! A network's file: the numbers of each field in turn, as little-endian `i16`.

use super::{Network, Neuron, Sums};
use crate::games::caro::engine::patterns::CLASSES;

impl Network {
    /// For the compiler, which fails if the file has the wrong length.
    pub const fn read(mut file: &[u8]) -> Self {
        const fn number(file: &mut &[u8]) -> i16 {
            let Some((bytes, rest)) = file.split_first_chunk() else { panic!("too few numbers") };
            *file = rest;
            i16::from_le_bytes(*bytes)
        }
        const fn sums(file: &mut &[u8]) -> Sums {
            Sums::new([number(file), number(file), number(file), number(file)])
        }
        /// A `for` loop over a slice, which a `const fn` cannot have.
        macro_rules! fill {
            ($slice:expr, $value:expr) => {{
                let (slice, mut index): (&mut [_], _) = ($slice, 0);
                while index < slice.len() {
                    slice[index] = $value;
                    index += 1;
                }
            }};
        }
        const fn neuron(file: &mut &[u8]) -> Neuron {
            let mut weights = [0; _];
            fill!(&mut weights, number(file) as i32);
            Neuron { weights, bias: (number(file) as i32) << 8, output: number(file) as i32 }
        }
        let file = &mut file;
        let mut network = Self {
            cells: [Sums::ZERO; _],
            contests: [[[Sums::ZERO; _]; _]; _],
            counts: [[[Sums::ZERO; _]; _]; _],
            stones: [Sums::ZERO; _],
            layers: [[Neuron { weights: [0; _], bias: 0, output: 0 }; _]; _],
            orders: [[0; _]; _],
            contest_orders: [[0; _]; _],
            neighbours: [[[[0; _]; _]; _]; _],
        };
        fill!(&mut network.cells, sums(file));
        let mut index = 0;
        while index < CLASSES * CLASSES {
            let (own, rival, sums) = (index / CLASSES, index % CLASSES, sums(file));
            (network.contests[rival][own][0], network.contests[own][rival][1]) = (sums, sums);
            index += 1;
        }
        fill!(network.counts.as_flattened_mut().as_flattened_mut(), sums(file));
        fill!(&mut network.stones, sums(file));
        fill!(network.layers.as_flattened_mut(), neuron(file));
        fill!(network.orders.as_flattened_mut(), number(file));
        fill!(network.contest_orders.as_flattened_mut(), number(file));
        fill!(
            network.neighbours.as_flattened_mut().as_flattened_mut().as_flattened_mut(),
            number(file)
        );
        assert!(file.is_empty(), "too many numbers");
        network
    }
}
