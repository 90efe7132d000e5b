//! Measures the sound that comes out of the emulator.
//!
//! `./dev test-host --test sound -- --nocapture` prints the figures.

mod effects;
mod module;
mod recording;
mod tunes;
