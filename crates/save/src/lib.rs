//! What the game remembers, and how it is kept safe. `docs/saves.md` describes the format.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod progress;

pub use progress::{Campaign, Choices, DrillRecord, Medal, Progress};
