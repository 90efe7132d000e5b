//! One share of a round: many rallies side by side, so that the network judges them all at once.

use fastrand::Rng;

use crate::course::Course;
use crate::learner::{COLUMNS, Learner};
use crate::ppo::{Batch, Next, Sample};
use crate::rally::Rally;

const RALLIES: usize = 48;
/// The choices that each car makes in a round.
const TURNS: usize = 48;

pub struct Worker {
    rallies: Vec<Rally>,
    pub batch: Batch,
    /// The order in which the samples are learned from.
    pub order: Vec<usize>,
    rng: Rng,
}

impl Worker {
    pub fn new(course: &Course, mut rng: Rng) -> Self {
        let rallies = (0..RALLIES).map(|_| course.rally(&mut rng)).collect();
        Self { rallies, batch: Batch::default(), order: Vec::new(), rng }
    }

    /// Plays a round into the batch.
    pub fn play(&mut self, learner: &Learner, course: &Course) {
        let Batch { rows, samples, .. } = &mut self.batch;
        rows.clear();
        samples.clear();
        self.rallies.iter().for_each(|rally| rally.observe(rows));
        for _ in 0..TURNS {
            let choices = learner.choose(&rows[samples.len() * COLUMNS..], 1.0, &mut self.rng);
            let mut choices = &choices[..];
            for rally in &mut self.rallies {
                let own = choices.split_off(..rally.pupils.len()).expect("one for each pupil");
                let ending = rally.play_turn(own.iter().map(|it| it.0), course.coaching);
                for (index, (&(choice, odds), pupil)) in own.iter().zip(&rally.pupils).enumerate() {
                    let next = ending.unwrap_or(Next::Row(rows.len() / COLUMNS + index));
                    samples.push(Sample { choice, odds, reward: pupil.reward, next });
                }
                if ending.is_some() {
                    *rally = course.rally(&mut self.rng);
                }
                rally.observe(rows);
            }
        }
        self.batch.assess(learner);
        self.order = (0..self.batch.samples.len()).collect();
        self.rng.shuffle(&mut self.order);
    }
}
