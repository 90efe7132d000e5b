//! The network, in integers: four layers, with ReLU between them.

mod layer;

use core::fmt;

use sim::Mode;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use layer::{BLOCK, Row, weigh};

pub const INPUTS: usize = 120;
pub const OUTPUTS: usize = 36;
/// The inputs, each hidden layer, and the scores.
pub const WIDTHS: [usize; 5] = [INPUTS, 96, 72, 72, OUTPUTS];

/// What 1.0 is in an input or an activation, which are unsigned bytes, and in a weight, a signed one.
pub const ONE: i32 = 32;
pub const WEIGHT_ONE: i32 = 64;
/// The fraction bits of a sum. It has 16 bits in all, so training keeps it within ±16.0.
pub const SUM_BITS: u32 = (ONE * WEIGHT_ONE).ilog2();

/// A network takes each as 0 to 255. A value that has a sign is given twice, once negated.
pub type Observation = [i16; INPUTS];
/// The first layer's sums: half the work of a choice.
pub type Impression = [i16; WIDTHS[1]];
pub type Scores = [i16; OUTPUTS];

/// Where each layer's rows start, and where the last one's end.
const STARTS: [usize; WIDTHS.len()] = {
    let (mut starts, mut layer) = ([0; _], 1);
    while layer < WIDTHS.len() {
        assert!(WIDTHS[layer].is_multiple_of(BLOCK));
        starts[layer] = starts[layer - 1] + (WIDTHS[layer - 1] + 1) * WIDTHS[layer] / BLOCK;
        layer += 1;
    }
    starts
};

/// Its bytes are the format of the files in `networks/`.
#[derive(Clone, PartialEq, Eq, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct Network([Row; STARTS[WIDTHS.len() - 1]]);

impl Network {
    /// The game's own, as `./dev lab train` made them.
    pub fn of(mode: Mode) -> &'static Self {
        static NETWORKS: [Network; Mode::ALL.len()] = [
            zerocopy::include_value!("../../networks/football.bin"),
            zerocopy::include_value!("../../networks/hoops.bin"),
            zerocopy::include_value!("../../networks/volley.bin"),
            zerocopy::include_value!("../../networks/classic.bin"),
        ];
        &NETWORKS[mode as usize]
    }

    /// From `weight(layer, input, output)`. Input 0 is the bias, and the others count from 1.
    pub fn new(weight: impl Fn(usize, usize, usize) -> i8) -> Self {
        Self(core::array::from_fn(|index| {
            let layer = STARTS.partition_point(|&start| start <= index) - 1;
            let (within, rows) = (index - STARTS[layer], WIDTHS[layer] + 1);
            Row::new(|output| weight(layer, within % rows, within / rows * BLOCK + output))
        }))
    }

    pub fn perceive(&self, observation: &Observation, impression: &mut Impression) {
        weigh(observation, 0, self.layer(0), impression);
    }

    #[inline(never)]
    pub fn judge(&self, impression: &Impression) -> Scores {
        const SHIFT: u32 = WEIGHT_ONE.ilog2();
        let (mut second, mut third, mut scores) = ([0; WIDTHS[2]], [0; WIDTHS[3]], [0; _]);
        weigh(impression, SHIFT, self.layer(1), &mut second);
        weigh(&second, SHIFT, self.layer(2), &mut third);
        weigh(&third, SHIFT, self.layer(3), &mut scores);
        scores
    }

    #[inline(always)]
    fn layer(&self, index: usize) -> &[Row] {
        &self.0[STARTS[index]..STARTS[index + 1]]
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Network").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use sim::math::Rng;

    use super::*;

    #[test]
    fn it_gives_what_plain_sums_would() {
        for seed in 0..20 {
            let weight = |layer: usize, input: usize, output: usize| {
                let place = (seed << 24) + (layer << 16) + (input << 8) + output;
                (Rng::new(place as u32).bits() as i8) / 16
            };
            let rng = &mut Rng::new(seed as u32);
            let observation: Observation = core::array::from_fn(|_| rng.below(600) as i16 - 300);
            let mut values = observation.map(i32::from).to_vec();
            let mut sums = Vec::new();
            for (layer, &width) in WIDTHS[1..].iter().enumerate() {
                let inputs = || [ONE].into_iter().chain(values.iter().map(|&it| it.clamp(0, 255)));
                let product = |(input, value), output| value * weight(layer, input, output) as i32;
                let sum = |output| inputs().enumerate().map(|it| product(it, output)).sum::<i32>();
                sums = (0..width).map(sum).collect();
                values =
                    sums.iter().map(|sum| (sum + WEIGHT_ONE / 2).div_euclid(WEIGHT_ONE)).collect();
            }
            let (network, mut impression) = (Network::new(weight), [0; _]);
            network.perceive(&observation, &mut impression);
            assert_eq!(network.judge(&impression).map(i32::from)[..], sums, "seed {seed}");
        }
    }
}
