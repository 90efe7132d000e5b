//! Trains the CPUs' networks by self-play on the real simulation, with PPO.
//!
//! A [`Run`] goes in rounds. In each, every `Worker` plays a few seconds of many `Rally`s, and the
//! [`Learner`] then takes some steps toward the choices that turned out better than expected.

mod arenas;
mod course;
mod learner;
mod optimiser;
mod perceptron;
mod pitch;
mod ppo;
mod rally;
mod reward;
mod run;
mod sparring;
#[cfg(test)]
mod tests;
mod trainer;
mod worker;

pub use course::{Course, Reflexes, at};
pub use learner::Learner;
pub use run::{Checkpoint, Point, Run};
pub use trainer::exploit;
