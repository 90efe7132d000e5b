//! The two networks that learn: the policy, which the game keeps, and the critic, which it does not.

use ai::network::{INPUTS, ONE, WEIGHT_ONE, WIDTHS};
use ai::{Choice, Network, Observation};
use ndarray::ArrayView2;
use serde::{Deserialize, Serialize};

use crate::perceptron::{Perceptron, rows};

/// The critic is also told this many things that a player could not know yet.
pub const SECRETS: usize = 13;
/// A sample's row: a one, the observation, and the secrets.
pub const COLUMNS: usize = 1 + INPUTS + SECRETS;

#[derive(Clone, Serialize, Deserialize)]
pub struct Learner {
    pub(crate) policy: Perceptron,
    pub(crate) critic: Perceptron,
}

impl Learner {
    pub fn new(seed: u64) -> Self {
        let rng = &mut fastrand::Rng::with_seed(seed);
        Self {
            policy: Perceptron::new(&WIDTHS, rng),
            critic: Perceptron::new(&[COLUMNS - 1, 96, 64, 1], rng),
        }
    }

    /// Whether it was made for the inputs and layers that the game has now.
    pub(crate) fn fits_the_game(&self) -> bool {
        let shapes = |it: &Self| -> Vec<_> {
            it.policy.layers.iter().chain(&it.critic.layers).map(|it| it.dim()).collect()
        };
        shapes(self) == shapes(&Self::new(0))
    }

    /// The policy, rounded for the console.
    pub fn network(&self) -> Network {
        Network::new(|layer, input, output| {
            (self.policy.layers[layer][(input, output)] * WEIGHT_ONE as f32).round() as i8
        })
    }

    /// A choice for each row of `samples`, and its probability. The scores are multiplied by `sureness`.
    pub(crate) fn choose(
        &self,
        samples: &[f32],
        sureness: f32,
        rng: &mut fastrand::Rng,
    ) -> Vec<(Choice, f32)> {
        let pass = self.policy.forward(table(samples));
        let draw = |scores| {
            let (odds, mut left) = (softmax(scores, sureness), rng.f32());
            let is_drawn = |odds: &f32| {
                left -= odds;
                left < 0.0
            };
            // Rounding can leave the sum a hair under 1.
            let best = || (0..odds.len()).max_by(|&a, &b| odds[a].total_cmp(&odds[b]));
            let index = odds.iter().position(is_drawn).or_else(best).unwrap_or_default();
            (Choice(index as u8), odds[index])
        };
        rows(pass.outputs()).map(draw).collect()
    }
}

/// Adds one sample's row.
pub fn push_row(samples: &mut Vec<f32>, observation: &Observation, secrets: [f32; SECRETS]) {
    samples.push(1.0);
    samples.extend(observation.iter().map(|&it| f32::from(it.clamp(0, 255)) / ONE as f32));
    samples.extend(secrets);
}

pub fn table(samples: &[f32]) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((samples.len() / COLUMNS, COLUMNS), samples).expect("whole rows")
}

pub fn softmax(scores: &[f32], sureness: f32) -> [f32; Choice::COUNT] {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; _] = std::array::from_fn(|it| ((scores[it] - best) * sureness).exp());
    let share = 1.0 / odds.iter().sum::<f32>();
    odds.map(|it| it * share)
}
