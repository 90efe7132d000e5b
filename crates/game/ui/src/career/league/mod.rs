//! Four cups, each a round robin of the player and five rivals.

mod cups;
mod table;

use alloc::borrow::ToOwned;

use ai::{Driver, Level};
use play::{Kind, Tie};
use save::{Campaign, Progress};

use crate::stage::fixture::Fixture;
use crate::stage::outfit::Outfit;
use crate::stage::venue::Venue;
pub use cups::{CUPS, ROUNDS, Rival};
pub use table::{Standing, Table};

pub fn rival(tie: Tie) -> &'static Rival {
    &CUPS[tie.cup].rivals[tie.round]
}

/// The rival's home, or the first arena if that map has been taken out of the game.
pub fn venue(tie: Tie, venues: &[Venue]) -> usize {
    venues.iter().position(|venue| venue.key == rival(tie).home).unwrap_or_default()
}

/// For a player with this `body` and `outfit`.
pub fn fixture(tie: Tie, venues: &[Venue], body: u8, outfit: Outfit, seed: u32) -> Fixture {
    let (rival, home) = (rival(tie), (venues, venue(tie, venues)));
    let (cpu, mate) =
        (Driver::new(rival.level).with_style(rival.style), rival.level.max(Level::Amateur));
    Fixture::standard(Kind::League(tie), home, rival.per_team, mate, seed)
        .with_player(body, outfit)
        .with_rival(rival.name, cpu, rival.body, rival.outfit)
        .with_face(rival.face)
}

/// Enters the result, and any trophy that it wins. `seed` is used if it is the cup's first.
pub fn record(tie: Tie, score: [u8; 2], seed: u32, progress: &mut Progress) {
    let key = CUPS[tie.cup].key;
    let fresh = || Campaign { seed, scores: Default::default() };
    let campaign = progress.campaigns.entry(key.to_owned()).or_insert_with(fresh);
    campaign.scores.insert(rival(tie).key.to_owned(), score);
    if let Some(trophy) = table(tie.cup, progress).trophy() {
        let best = progress.trophies.entry(key.to_owned()).or_insert(trophy);
        *best = trophy.max(*best);
    }
}

pub fn table(cup: usize, progress: &Progress) -> Table {
    Table::new(&CUPS[cup], progress.campaigns.get(CUPS[cup].key))
}
