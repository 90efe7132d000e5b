//! Whom a standing meets next, and where. It follows from the standing alone.

use ai::{Driver, Level, Skill, Style};
use play::Kind;
use sim::math::Rng;
use sim::{Mode, Team};

use super::ladder::Ladder;
use super::rank::Tier;
use super::standing::Standing;
use crate::stage::fixture::Fixture;
use crate::stage::outfit::{BODIES, Outfit};
use crate::stage::venue::Venue;
use crate::widgets::face::Face;

/// An opponent is within this many points of the player, streaks apart.
const SPREAD: u32 = 40;
/// From the second match of a streak on, each moves the opponent this far, up to so many times:
/// wins are tested, and after two losses there is an easier match.
const STREAK_POINTS: i32 = 20;
const LONGEST_STREAK: i32 = 4;
/// A promotion match is against someone this far ahead.
const GATEKEEPER_POINTS: i32 = 30;

/// A prime number of them, so that [`NAME_STRIDE`] meets all before any comes again.
pub static NAMES: [&str; 61] = [
    "Axle", "Bandit", "Biscuit", "Blitz", "Bolero", "Bramble", "Buckle", "Cinder", "Clutch",
    "Cobalt", "Cricket", "Dash", "Diesel", "Domino", "Drift", "Echo", "Fender", "Fizz", "Flint",
    "Gasket", "Ginger", "Gizmo", "Grit", "Hazard", "Hubcap", "Indy", "Jinx", "Juno", "Kestrel",
    "Kiwi", "Lasso", "Lotus", "Mango", "Maple", "Mocha", "Nitro", "Noodle", "Onyx", "Otter",
    "Pepper", "Pickle", "Piston", "Quill", "Radar", "Ripple", "Rogue", "Saffron", "Skid", "Socket",
    "Sparks", "Sprocket", "Tango", "Tinker", "Torque", "Truffle", "Vesper", "Waffle", "Wasabi",
    "Widget", "Yoyo", "Ziggy",
];
const NAME_STRIDE: usize = 23;

/// A name always has the same face, car and style, so that players come to know it.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub name: &'static str,
    pub face: Face,
    pub body: u8,
    pub outfit: Outfit,
    pub style: Style,
    pub rating: u32,
    /// An index into the venues.
    pub venue: usize,
    ladder: Ladder,
    /// The player's own, for a teammate.
    partner: Skill,
}

/// Of the next opponent. Above the scale's top there is nobody stronger.
pub fn rating(standing: &Standing) -> u32 {
    let lead = if standing.is_promotion_match() {
        GATEKEEPER_POINTS
    } else {
        let streak = i32::from(standing.streak).clamp(-LONGEST_STREAK, LONGEST_STREAK);
        let luck = Rng::new(standing.seed).below(2 * SPREAD + 1) as i32 - SPREAD as i32;
        luck + if streak.abs() > 1 { streak * STREAK_POINTS } else { 0 }
    };
    Skill::new(standing.points as i32 + lead).points() as u32
}

impl Opponent {
    pub fn next(ladder: Ladder, standing: &Standing, venues: &[Venue]) -> Self {
        let turn = standing.played as usize % NAMES.len() + ladder as usize * (NAMES.len() / 2);
        let name = turn * NAME_STRIDE % NAMES.len();
        // The higher they stand, the more they have won for their cars.
        let flair = 20 + 10 * Tier::of(standing.points) as u8;
        let mut chance = Rng::new(name as u32);
        let mut pick = |count: usize| chance.below(count as u32) as usize;
        Self {
            name: NAMES[name],
            face: Face::from_seed(name as u32),
            body: pick(BODIES.len()) as u8,
            outfit: Outfit::from_seed(name as u32, flair, Team::Orange),
            style: Style::ALL[pick(Style::ALL.len())],
            rating: rating(standing),
            venue: venue(standing.played, venues),
            ladder,
            partner: Skill::new(standing.points as i32),
        }
    }

    /// For a player with this `body` and `outfit`.
    pub fn fixture(&self, venues: &[Venue], (body, outfit): (u8, Outfit), seed: u32) -> Fixture {
        let (place, per_team) = ((venues, self.venue), self.ladder.per_team());
        let mut fixture = Fixture::standard(Kind::Ranked, place, per_team, Level::default(), seed);
        fixture.seats.fill(Some(Driver::at(self.partner)));
        let cpu = Driver::at(Skill::new(self.rating as i32)).with_style(self.style);
        fixture
            .with_player(body, outfit)
            .with_rival(self.name, cpu, self.body, self.outfit)
            .with_face(self.face)
    }
}

/// The football arenas in turn, or the first of any kind if there is none.
fn venue(played: u32, venues: &[Venue]) -> usize {
    let mut pitches =
        (0..venues.len()).filter(|&it| venues[it].arena.layout.mode == Mode::Football);
    let turn = (played as usize).checked_rem(pitches.clone().count());
    turn.and_then(|turn| pitches.nth(turn)).unwrap_or_default()
}
