//! What the game remembers, and how it is kept safe. `docs/saves.md` describes the format.
//!
//! agb's save manager is not used, because one flipped bit in its first sector wipes the save.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod append;
mod blocks;
mod chip;
mod clips;
mod decode;
mod encode;
mod progress;
mod record;
mod store;
mod unknown;

pub use blocks::Room;
pub use chip::{CHIP_BYTES, Chip};
pub use encode::CAREER_BYTES;
pub use progress::{Campaign, Choices, Clip, DrillRecord, Medal, Progress, Standing};
pub use record::PAYLOAD_BYTES;
pub use store::{Found, Loss, Store, Writing};
pub use unknown::Name;
