//! Puts what the `present` crate describes on the screen: its page as sprites, its look as a veil.

mod lease;
mod overlay;
mod painter;
mod veil;

pub use overlay::Overlay;
pub use painter::painting_lines;
pub use veil::Veil;
