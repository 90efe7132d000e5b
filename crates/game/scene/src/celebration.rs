//! How each goal explosion goes off, as data. None has more sprites than the teams' own.

use sim::math::{Fix, Vec2, fix, vec2};

use crate::particles::Kind;
use crate::sheets::{self, Sheet, Slot};

/// A small copy of the explosion: how many frames late it is, and where, with x toward the middle of
/// the arena.
pub(crate) type Echo = (u32, Vec2);

const fn echoes<const COUNT: usize>(places: [(u32, i32, i32); COUNT]) -> [Echo; COUNT] {
    let (mut echoes, mut index) = ([(0, Vec2::ZERO); COUNT], 0);
    while index < COUNT {
        let (delay, x, y) = places[index];
        echoes[index] = (delay, Vec2::pixels(x, y));
        index += 1;
    }
    echoes
}

#[rustfmt::skip]
const CLUSTER: &[Echo] = &echoes([
    (5, 30, -20), (8, 36, 16), (12, 6, -40), (15, 60, -6),
    (19, 10, 34), (23, 50, -42), (28, 84, 12), (33, 88, -28),
]);
#[rustfmt::skip]
const SKY: &[Echo] = &echoes([
    (4, 24, -44), (7, 62, -26), (11, 56, -66), (15, 100, -50),
    (19, 12, -74), (23, 132, -28), (28, 96, -82), (33, 140, -66),
]);
/// Clear of each other, for a picture that should be seen whole.
const FAN: &[Echo] =
    &echoes([(5, 20, -50), (9, 54, -22), (13, 52, 20), (21, 66, -60), (27, 94, -4)]);
#[rustfmt::skip]
const STRIKES: &[Echo] = &echoes([
    (3, 10, -44), (6, 20, -72), (12, 52, -54), (14, 44, -24),
    (16, 50, 6), (25, 96, -50), (27, 88, -20), (29, 94, 10),
]);

#[derive(Debug)]
pub(crate) struct Celebration {
    pub sheet: &'static Sheet,
    pub echoes: &'static [Echo],
    pub debris_sheet: &'static Sheet,
    pub debris: Kind,
    /// Of the fan of debris that goes with the flash. If negative, it comes in from afar.
    pub speed: Fix,
    /// The velocity of the debris that follows, with x toward the middle. `None` for confetti.
    pub spray: Option<Vec2>,
}

const fn team(sheet: &'static Sheet) -> Celebration {
    Celebration {
        sheet,
        echoes: CLUSTER,
        debris_sheet: &sheets::FLARE,
        debris: Kind::streamed(&sheets::FLARE, Slot::Debris, 34).in_front(),
        speed: fix(8.0),
        spray: None,
    }
}

/// The frames for which the garage's debris flies.
pub(crate) const FLIGHT: u32 = 52;

const fn own(
    (sheet, debris_sheet): (&'static Sheet, &'static Sheet),
    echoes: &'static [Echo],
    [speed, gravity, across, down]: [f64; 4],
) -> Celebration {
    let debris = Kind::streamed(debris_sheet, Slot::Debris, FLIGHT).tumbling(0);
    Celebration {
        sheet,
        echoes,
        debris_sheet,
        debris: debris.falling(fix(gravity)),
        speed: fix(speed),
        spray: Some(vec2(fix(across), fix(down))),
    }
}

/// By team.
pub(crate) static TEAMS: [Celebration; 2] =
    [team(&sheets::EXPLOSION_BLUE), team(&sheets::EXPLOSION_ORANGE)];

/// The garage's, each with its debris's speed, gravity and spray.
pub(crate) static CELEBRATIONS: [Celebration; 8] = [
    own((&sheets::EXPLOSION_FIREWORKS, &sheets::DEBRIS_FIREWORKS), SKY, [5.0, 0.03, 3.0, -4.0]),
    own((&sheets::EXPLOSION_COMIC, &sheets::DEBRIS_COMIC), FAN, [5.5, 0.05, 3.0, -2.5]),
    own((&sheets::EXPLOSION_HEARTS, &sheets::DEBRIS_HEARTS), FAN, [3.5, -0.04, 2.5, 0.0]),
    own((&sheets::EXPLOSION_FROST, &sheets::DEBRIS_FROST), CLUSTER, [6.0, 0.06, 3.5, -1.5]),
    own((&sheets::EXPLOSION_JACKPOT, &sheets::DEBRIS_JACKPOT), FAN, [4.0, 0.13, 2.5, -5.5]),
    own((&sheets::EXPLOSION_THUNDER, &sheets::DEBRIS_THUNDER), STRIKES, [7.0, 0.0, 5.0, -1.5]),
    own((&sheets::EXPLOSION_SPOOKY, &sheets::DEBRIS_SPOOKY), FAN, [4.0, -0.05, 4.0, -0.5]),
    own((&sheets::EXPLOSION_VORTEX, &sheets::DEBRIS_VORTEX), &[], [-4.5, 0.0, 1.0, 0.0]),
];
