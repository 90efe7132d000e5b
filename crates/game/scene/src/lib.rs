//! What a [`sim::World`] looks like, worked out with no hardware so that the host can test it.
//!
//! A [`Scene`] reads each step's world and events, and gives the console a [`Viewport`] for the
//! arena, [`Scenery`] for what lies behind it, and [`Sprites`]. `docs/graphics.md` is the tour.
#![cfg_attr(not(test), no_std)]

mod arcade;
mod ball;
mod blast;
mod camera;
mod car;
mod celebration;
pub mod debug;
mod effects;
mod guides;
mod items;
mod kit;
mod lifts;
mod particles;
mod preferences;
mod scene;
mod scenery;
pub mod sheets;
mod sprites;
mod stars;
pub mod theme;
mod time;
mod tint;
mod trail;
mod viewport;
mod weather;

pub use car::BODIES;
pub use kit::Kit;
pub use preferences::Preferences;
pub use scene::{Focus, Scene};
pub use scenery::{Raster, Scenery, Split};
pub use sprites::{LINE_CYCLES, MOST_SPRITES, Matrix, Sprite, Sprites, Upload, Uploads};
pub use time::{FRAME, Time};
pub use tint::Tint;
pub use viewport::{LIFE_SIZE, Point, SCREEN, Viewport};
