//! Everything between the buttons and the picture that needs no hardware.
//!
//! The ROM gives a [`Game`] the buttons once a frame. It gets back a [`Stage`] with the world to
//! draw, a [`Page`] of things to show in front of it, a [`Look`] for the veil between the two, and
//! [`Signal`]s for the log and the speaker.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod banner;
mod context;
mod face;
mod game;
mod hud;
mod lessons;
mod look;
mod menu;
mod pace;
mod pad;
mod page;
pub mod paint;
mod replay;
mod screens;
mod session;
mod setup;
mod signal;
mod stage;
mod stats;
#[cfg(test)]
mod tests;
mod venue;

pub use face::Face;
pub use game::Game;
pub use hud::Readings;
pub use look::Look;
pub use pad::Buttons;
pub use page::{Page, Piece};
pub use signal::{Line, Music, Signal};
pub use stage::{Audience, Stage};
pub use venue::Venue;
