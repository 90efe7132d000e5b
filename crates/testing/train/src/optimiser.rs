//! Muon: momentum, with each layer's step made orthogonal, so that no one direction rules it.

use ndarray::Array2;

use crate::perceptron::{MOST_WEIGHT, Perceptron};

const MOMENTUM: f32 = 0.9;
/// Keeps the weights small and the network able to change.
const DECAY: f32 = 0.01;

pub struct Optimiser {
    momenta: Vec<Array2<f32>>,
}

impl Optimiser {
    pub fn of(network: &Perceptron) -> Self {
        Self { momenta: network.layers.iter().map(|it| Array2::zeros(it.raw_dim())).collect() }
    }

    /// `rate` is the size of a typical weight's step.
    pub fn step(&mut self, network: &mut Perceptron, gradient: &[Array2<f32>], rate: f32) {
        for ((weights, momentum), slope) in
            network.layers.iter_mut().zip(&mut self.momenta).zip(gradient)
        {
            momentum.zip_mut_with(slope, |it, slope| *it = *it * MOMENTUM + slope);
            let step = orthogonal(&*momentum * MOMENTUM + slope);
            let size = rate * (weights.nrows().max(weights.ncols()) as f32).sqrt();
            weights.zip_mut_with(&step, |it, step| {
                *it = (*it * (1.0 - rate * DECAY) - step * size).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            });
        }
    }
}

/// Brings every singular value near to 1, by five rounds of Newton and Schulz's iteration.
fn orthogonal(mut matrix: Array2<f32>) -> Array2<f32> {
    matrix /= matrix.pow2().sum().sqrt() + f32::EPSILON;
    for _ in 0..5 {
        let square = matrix.t().dot(&matrix);
        let polynomial = square.dot(&square) * 2.0315 - square * 4.775;
        matrix = matrix.dot(&polynomial) + matrix * 3.4445;
    }
    matrix
}
