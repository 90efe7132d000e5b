//! The arcade: its list of games, a run, and a run's result.

mod hud;
mod list;
mod playing;
mod result;
mod table;
pub mod words;

pub use list::ArcadeList;
pub use playing::Arcading;
pub use result::ArcadeResult;
