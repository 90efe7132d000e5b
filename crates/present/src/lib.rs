//! Everything between the buttons and the picture that needs no hardware.
//!
//! The ROM gives a [`Game`] the buttons once a frame. It gets back a [`Stage`] with the world to
//! draw, a [`Page`] of things to show in front of it, a [`Look`] for the veil between the two, and
//! [`Signal`]s for the log and the speaker.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod banner;
mod career;
mod context;
mod drills;
mod face;
mod game;
mod garage;
mod hands;
mod hud;
mod keeper;
mod league;
mod lessons;
mod linked;
mod look;
mod menu;
mod notices;
mod options;
mod pace;
mod pad;
mod page;
pub mod paint;
mod panel;
mod replay;
mod rows;
mod screens;
mod session;
mod setup;
mod signal;
mod stage;
mod stats;
#[cfg(test)]
mod tests;
mod totals;
mod venue;

pub use drills::{DrillFace, Exercise, Figure};
pub use face::Face;
pub use game::Game;
pub use garage::Outfit;
pub use hud::Readings;
pub use keeper::SaveWork;
pub use look::Look;
pub use options::Options;
pub use pad::Buttons;
pub use page::{Page, Piece};
pub use panel::Panel;
pub use signal::{Line, Music, Signal};
pub use stage::{Audience, Stage};
pub use venue::Venue;
