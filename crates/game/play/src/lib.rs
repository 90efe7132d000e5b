//! One match: its world, its CPUs, its statistics and its tape, in a value that can be cloned.
//!
//! [`Match::step`] is the only loop that asks for buttons and steps a world with them. The game,
//! the lab and the tests differ in nothing but the [`Drive`] that they give it.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod driver;
mod feats;
mod game;
mod kind;
mod stats;
mod tape;
mod touches;

pub use driver::{Drive, Inputs, NO_INPUTS};
pub use feats::{BUZZER_SECONDS, Feat, Feats, Judge, Scorecard, Scorecards, is_aerial, is_long};
pub use game::{Match, Outcome, Seats};
pub use kind::{Kind, Tie};
pub use stats::{Stats, km_per_hour};
pub use tape::Tape;
pub use touches::{Touch, Touches};
