//! The arcade: three games for one car that get harder until they end, played for a score.
//!
//! A [`Run`] takes the place of [`sim::World::step`]. It steps the world, and then lets its game's
//! [`Rules`] move the ball and call a point or a miss. `docs/career.md` has the rules in words.
#![cfg_attr(not(test), no_std)]

mod game;
mod juggle;
mod keeper;
mod pitch;
mod run;
mod tally;
mod targets;
mod turn;
mod wave;

pub use game::Game;
pub use juggle::Juggle;
pub use keeper::{Keeper, Path};
pub use run::{LIVES, Rules, Run, State};
pub use tally::{Award, COMBO_STEP, Flair, MOST_MULTIPLIER, Tally};
pub use targets::{COMBO_STEPS, Targets};
pub use wave::{Twist, Wave};
