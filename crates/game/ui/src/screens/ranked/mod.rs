//! The ladder, and the show for a new tier.

mod ladder;
mod promotion;

pub use self::ladder::Ranked;
pub use self::promotion::Promotion;
