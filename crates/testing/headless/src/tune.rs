//! Self-play search for a driver's knobs: an evolution strategy with mirrored samples.

use ai::{Driver, Knobs, Level};
use mapc::Map;
use rayon::prelude::*;
use sim::Mode;
use sim::math::Rng;

use crate::exam;
use crate::game::Report;
use crate::ladder::Pairing;
use crate::player::{Player, Yardstick};

/// Tuning uses seeds from here up, so that no ladder or exam that is reported has been seen.
pub const FIRST_SEED: u32 = 1 << 30;
/// Pairs of opposite samples in a generation.
const PAIRS: usize = 32;
/// How far a sample strays, and how far the best direction is followed, as shares of each range.
const SPREAD: f64 = 0.12;
const LEARNING_RATE: f64 = 0.15;
/// Exam questions for each sample, in football, and what each is worth in goals.
const QUESTIONS: u32 = 12;
const QUESTION_WORTH: f64 = 0.6;

/// A ball left alone for longer than this is being neglected.
const STAND_OFF_STEPS: u32 = 180;

pub struct Tuner {
    maps: Vec<&'static Map>,
    /// Each knob, from 0 to 1 across its range.
    mean: Vec<f64>,
    rng: Rng,
    next_seed: u32,
}

impl Tuner {
    /// Starts from the mode's present knobs. `maps` must all be for `mode`.
    pub fn new(mode: Mode, maps: Vec<&'static Map>, seed: u32) -> Self {
        let mut knobs = *Knobs::tuned(mode);
        let mean = Knobs::ALL.iter().map(|knob| {
            let (low, high) = (knob.range.start(), knob.range.end());
            f64::from(*(knob.value)(&mut knobs) - low) / f64::from(high - low)
        });
        Self {
            mean: mean.collect(),
            maps,
            rng: Rng::new(seed),
            next_seed: FIRST_SEED + (seed << 20),
        }
    }

    pub fn knobs(&self) -> Knobs {
        to_knobs(&self.mean)
    }

    /// Plays one generation against the present knobs and moves them. `pace` scales the move:
    /// let it fall from 1 toward 0. Returns the samples' mean fitness.
    pub fn improve(&mut self, pace: f64) -> f64 {
        let directions: Vec<Vec<f64>> = (0..PAIRS)
            .map(|_| {
                self.mean.iter().map(|_| if self.rng.chance(50) { 1.0 } else { -1.0 }).collect()
            })
            .collect();
        let results: Vec<[f64; 2]> = (directions.par_iter().enumerate())
            .map(|(pair, direction)| {
                [SPREAD, -SPREAD].map(|step| {
                    let sample: Vec<_> =
                        self.mean.iter().zip(direction).map(|(at, way)| at + way * step).collect();
                    self.fitness(to_knobs(&sample), pair, self.next_seed + pair as u32 * QUESTIONS)
                })
            })
            .collect();
        self.next_seed += PAIRS as u32 * QUESTIONS;

        let gains: Vec<_> = results.iter().map(|[plus, minus]| plus - minus).collect();
        let size =
            (gains.iter().map(|gain| gain * gain).sum::<f64>() / PAIRS as f64).sqrt().max(1e-9);
        for (knob, value) in self.mean.iter_mut().enumerate() {
            let slope: f64 =
                gains.iter().zip(&directions).map(|(gain, way)| gain * way[knob]).sum();
            *value = (*value + LEARNING_RATE * pace * slope / size / PAIRS as f64).clamp(0.0, 1.0);
        }
        results.iter().flatten().sum::<f64>() / (2 * PAIRS) as f64
    }

    /// In goals: matches against the present knobs and a yardstick, matches between
    /// two copies of the sample, and exam questions.
    fn fitness(&self, knobs: Knobs, pair: usize, seed: u32) -> f64 {
        // Leaked so that a driver stays small: a long search loses a few megabytes.
        let legend = |knobs| Driver {
            knobs: Some(&*Box::leak(Box::new(knobs))),
            ..Driver::new(Level::Legend)
        };
        let (sample, rival) = (legend(knobs), Player::Cpu(legend(self.knobs())));
        let yardstick = Yardstick::ALL[pair % Yardstick::ALL.len()].into();
        let map = self.maps[pair % self.maps.len()];
        let contests = [
            (rival, 1, 1.0),
            (rival, 1, 1.0),
            (yardstick, 1, 0.3),
            (Yardstick::Chaser.into(), 1, 0.3),
        ];
        let matches = (0..).zip(contests).map(|(number, (opponent, per_team, weight))| {
            let report = Pairing::new(Player::Cpu(sample), opponent, per_team, &[map])
                .game(number, seed)
                .play_out();
            weight * goal_difference(&report, number as usize % 2)
        });
        let questions =
            (seed..seed + QUESTIONS).filter(|_| map.arena.layout.mode == Mode::Football);
        let passed = questions
            .map(|seed| u8::from(exam::scores(sample, seed)) + u8::from(exam::saves(sample, seed)));
        let level = [Level::Pro, Level::Legend, Level::Star, Level::Legend][pair / 8 % 4];
        let twin = Player::Cpu(Driver { skill: level.skill(), ..sample });
        let twins = (0..5).map(|number| {
            flaws(
                &Pairing::new(twin, twin, if number < 2 { 1 } else { 2 }, &[map])
                    .game(number, seed)
                    .play_out(),
            )
        });
        matches.sum::<f64>() - twins.sum::<f64>()
            + QUESTION_WORTH * passed.map(f64::from).sum::<f64>()
    }
}

fn goal_difference(report: &Report, team: usize) -> f64 {
    f64::from(report.score[team])
        - f64::from(report.score[1 - team])
        - f64::from(report.own_goals[team]) / 2.0
}

/// What makes a match between equals poor to watch: a flood of goals, cheap ones, and standing about.
fn flaws(report: &Report) -> f64 {
    let sum = |pair: [u32; 2]| f64::from(pair[0] + pair[1]);
    let neglect =
        f64::from(report.longest_untouched_steps.saturating_sub(STAND_OFF_STEPS).min(600)) / 120.0;
    (sum(report.score) - 7.5).abs()
        + 6.0 * sum(report.own_goals)
        + 2.0 * sum(report.early_goals)
        + f64::from(report.stalls)
        + neglect
}

fn to_knobs(shares: &[f64]) -> Knobs {
    let mut knobs = *Knobs::tuned(Mode::Football);
    for (knob, share) in Knobs::ALL.iter().zip(shares) {
        let (low, high) = (knob.range.start(), knob.range.end());
        *(knob.value)(&mut knobs) =
            low + (share.clamp(0.0, 1.0) * f64::from(high - low)).round() as i32;
    }
    knobs
}
