//! Where cars and ball were, step by step, in few bytes. `docs/saves.md` gives the format.
//!
//! A clip holds positions and no buttons, so it plays the same whatever becomes of the physics.
//! Any bytes are safe to play.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod body;
mod curve;
mod ghost;
mod happening;
mod highlight;
mod notes;
mod stream;

pub use ghost::{Ghost, GhostRecorder};
pub use highlight::{Highlight, HighlightRecorder, Label};
