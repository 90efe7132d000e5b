//! Two ladders against CPUs, with no end.

mod change;
mod rank;
mod standing;

pub use change::{News, RankChange};
pub use rank::{Rank, Tier};
pub use standing::{PLACEMENTS, Standing};
