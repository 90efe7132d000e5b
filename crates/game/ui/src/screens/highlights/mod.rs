//! Kept goals: their list, the screen that plays one, and the question when the cartridge is full.

mod caption;
mod list;
mod replace;
mod watch;

pub use list::HighlightList;
pub use replace::Replace;
pub use watch::Watch;
