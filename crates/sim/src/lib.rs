//! The deterministic fixed-point simulation.
#![no_std]

pub mod arena;
mod events;
mod input;
pub mod math;
mod settings;
pub mod tuning;

pub use events::{Event, Events, Shot};
pub use input::Input;
pub use settings::{BoostRule, MAX_CARS, Mode, Mutators, Settings, Team};
