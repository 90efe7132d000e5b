//! Decides which sound effects play, how loud, where and on which channel.
//!
//! A [`Director`] hears what the game does and, once for each buffer of sound, tells a [`Speaker`]
//! what to change. It never uses more than [`VOICES`] channels or more than [`HEADROOM`] of the
//! output's range, so effects can neither take a channel from the music nor make the mix clip.
#![no_std]

mod cue;
mod director;
mod sound;
mod voices;

pub use director::{Director, Effect, Engine};
pub use sound::{SAMPLE_PEAK, Sound};
pub use voices::{HEADROOM, Speaker, Tone, VOICES};
