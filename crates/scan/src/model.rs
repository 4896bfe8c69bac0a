//! The small convolutional network that reads one cell. `train/train.py` makes its weights.

use crate::patch::SIDE;

static WEIGHTS: &[u8] = include_bytes!("model.bin");
/// The width, the stride and the output channels of each convolution.
const LAYERS: [(usize, usize, usize); 6] =
    [(5, 2, 24), (3, 2, 48), (3, 1, 48), (3, 2, 64), (4, 1, 128), (1, 1, 18)];

/// What the model makes of a cell. Each list has the natural logarithms of chances that add up to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    /// No digit, though perhaps pencil marks; a printed one; a handwritten one.
    pub kinds: [f32; 3],
    /// From 1 to 9, if there is a digit.
    pub digits: [f32; 9],
    /// By how many quarters the digit is turned to the right.
    pub turns: [f32; 4],
    /// The chance that the cell has part of a cage, a line or another shape of a rule.
    pub shape: f32,
}

pub(crate) struct Model(Vec<Convolution>);

struct Convolution {
    width: usize,
    stride: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By row, column, input and output.
    weights: Vec<f32>,
}

impl Model {
    pub fn load() -> Self {
        let (mut rest, mut inputs) = (WEIGHTS, 1);
        let layer = |(width, stride, outputs): (usize, usize, usize)| {
            let mut take =
                |count: usize| rest.split_off(..count).expect("the file fits the layers");
            let [scales, biases] = [(); 2].map(|()| {
                Vec::from_iter(
                    take(4 * outputs).as_chunks().0.iter().map(|it| f32::from_le_bytes(*it)),
                )
            });
            let bytes = take(width * width * inputs * outputs).iter().zip(scales.iter().cycle());
            let weights = bytes.map(|(&byte, scale)| f32::from(byte as i8) * scale).collect();
            Convolution {
                width,
                stride,
                inputs: std::mem::replace(&mut inputs, outputs),
                biases,
                weights,
            }
        };
        Self(LAYERS.map(layer).into())
    }

    pub fn look_at(&self, ink: &[f32]) -> Seen {
        let (mut values, mut side) = (ink.to_vec(), SIDE);
        for (number, layer) in self.0.iter().enumerate() {
            if number > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            (values, side) = layer.apply(&values, side);
        }
        Seen {
            kinds: log_chances(&values[..3]),
            digits: log_chances(&values[3..12]),
            turns: log_chances(&values[12..16]),
            shape: log_chances::<2>(&values[16..])[1].exp(),
        }
    }
}

impl Convolution {
    /// The values go by row, column and channel. A kernel of odd width reaches past the edge.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let (outputs, margin) = (self.biases.len(), self.width / 2 * (self.width % 2));
        let new_side = (side + 2 * margin - self.width) / self.stride + 1;
        let mut results = self.biases.repeat(new_side * new_side);
        for (place, sums) in results.chunks_exact_mut(outputs).enumerate() {
            for (tap, weights) in self.weights.chunks_exact(self.inputs * outputs).enumerate() {
                let y = (place / new_side * self.stride + tap / self.width).wrapping_sub(margin);
                let x = (place % new_side * self.stride + tap % self.width).wrapping_sub(margin);
                if x >= side || y >= side {
                    continue;
                }
                let inputs = &values[(y * side + x) * self.inputs..][..self.inputs];
                // About half of the inputs are 0.
                for (&input, weights) in inputs.iter().zip(weights.chunks_exact(outputs)) {
                    if input != 0.0 {
                        sums.iter_mut()
                            .zip(weights)
                            .for_each(|(sum, weight)| *sum += input * weight);
                    }
                }
            }
        }
        (results, new_side)
    }
}

fn log_chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = highest + scores.iter().map(|score| (score - highest).exp()).sum::<f32>().ln();
    std::array::from_fn(|index| scores[index] - total)
}
