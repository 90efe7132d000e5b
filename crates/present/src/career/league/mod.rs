//! Four cups, each a round robin of the player and five rivals.

mod cups;
mod table;

use alloc::borrow::ToOwned;

use ai::Level;
use save::{Campaign, Medal, Progress};

use crate::career::garage::Need;
use crate::setup::Fixture;
use crate::venue::Venue;
pub use cups::{CUPS, Cup, ROUNDS, Rival};
pub use table::{Standing, Table};

/// One of the player's matches.
#[derive(Clone, Copy)]
pub struct Tie {
    /// An index into [`CUPS`].
    pub cup: usize,
    pub round: usize,
}

impl Tie {
    pub fn rival(self) -> &'static Rival {
        &CUPS[self.cup].rivals[self.round]
    }

    /// The rival's home, or the first arena if that map has been taken out of the game.
    pub fn venue(self, venues: &[Venue]) -> usize {
        venues.iter().position(|venue| venue.key == self.rival().home).unwrap_or_default()
    }

    pub fn fixture(self, venues: &[Venue], body: u8, seed: u32) -> Fixture {
        let mate = self.rival().level.max(Level::Amateur);
        let standard =
            Fixture::standard(venues, self.venue(venues), self.rival().per_team, mate, seed);
        Fixture { body, rival: Some(self.rival()), ..standard }
    }

    /// Enters the result, and any trophy that it wins. `seed` is used if it is the cup's first.
    pub fn record(self, score: [u8; 2], seed: u32, progress: &mut Progress) {
        let key = CUPS[self.cup].key;
        let fresh = || Campaign { seed, scores: Default::default() };
        let campaign = progress.campaigns.entry(key.to_owned()).or_insert_with(fresh);
        campaign.scores.insert(self.rival().key.to_owned(), score);
        if let Some(trophy) = table(self.cup, progress).trophy() {
            let best = progress.trophies.entry(key.to_owned()).or_insert(trophy);
            *best = trophy.max(*best);
        }
    }
}

pub fn table(cup: usize, progress: &Progress) -> Table {
    Table::new(&CUPS[cup], progress.campaigns.get(CUPS[cup].key))
}

/// What opens a cup: a place on the last one's podium.
pub fn entry(cup: usize) -> Need {
    cup.checked_sub(1).map_or(Need::Nothing, |last| Need::Trophy(last, Medal::Bronze))
}
