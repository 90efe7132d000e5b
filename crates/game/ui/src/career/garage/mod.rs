//! What a car can be given, and what earns each. None changes how it drives.

mod need;
mod rewards;
mod shelves;

use save::Progress;
use sim::Team;

use crate::stage::outfit::Outfit;
pub use need::{Honours, Need};
pub use rewards::{Reward, Rewards};
pub use shelves::{BODY, EXPLOSION, HORN, SHELVES, TITLE, TRAIL, WHEELS};

/// An index into each of [`SHELVES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fitted(pub [u8; SHELVES.len()]);

impl Fitted {
    /// What the save names, as far as it has been earned.
    pub fn recall(progress: &Progress, honours: &Honours) -> Self {
        Self(SHELVES.each_ref().map(|shelf| {
            let item = shelf.recall(&progress.garage);
            item.filter(|&item| honours.meet(shelf.values[item].0)).unwrap_or_default() as u8
        }))
    }

    /// Notes what differs from `before`.
    pub fn remember(&self, before: &Self, progress: &mut Progress) {
        for shelf in (0..SHELVES.len()).filter(|&shelf| self.0[shelf] != before.0[shelf]) {
            SHELVES[shelf].remember(self.on(shelf).value(), &mut progress.garage);
        }
    }

    pub fn on(&self, shelf: usize) -> Reward {
        Reward { shelf, item: self.0[shelf] }
    }

    pub fn with(mut self, reward: Reward) -> Self {
        self.0[reward.shelf] = reward.item;
        self
    }

    pub fn body(&self) -> u8 {
        self.0[BODY]
    }

    pub fn outfit(&self) -> Outfit {
        let [_body, parts @ ..] = self.0;
        Outfit::from_parts(parts, Team::Blue)
    }
}
