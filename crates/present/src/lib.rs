//! Everything between the buttons and the picture that needs no hardware.
//!
//! The ROM gives a [`Game`] the buttons once a frame. It gets back a [`Stage`] with the world to
//! draw, a [`Page`] of things to show in front of it, a [`Look`] for the veil between the two, and
//! [`Signal`]s for the log and the speaker.
//!
//! | module | job |
//! | --- | --- |
//! | `game`, `screens` | one screen runs at a time, on the `context` that all of them share |
//! | `setup`, `play`, `linked` | a match: choosing it, playing it, and sharing it over the cable |
//! | `career` | what outlasts a match: options, league, drills, garage, and when they are saved |
//! | `ui`, `face`, `paint` | where things are on a page, what they look like, and their pixels |
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod career;
mod context;
mod face;
mod game;
mod linked;
mod pad;
pub mod paint;
mod play;
mod screens;
mod setup;
mod signal;
#[cfg(test)]
mod tests;
mod ui;
mod venue;

pub use career::controls::Controls;
pub use career::drills::Exercise;
pub use career::garage::Outfit;
pub use career::keeper::SaveWork;
pub use career::options::Options;
pub use face::{DrillFace, Face, Figure, Panel};
pub use game::Game;
pub use pad::Buttons;
pub use play::hud::Readings;
pub use play::stage::{Audience, Stage};
pub use signal::{Line, Music, Signal};
pub use ui::look::Look;
pub use ui::page::{Page, Piece};
pub use venue::Venue;
