//! What a car has from the garage, apart from its colours: trail, topper and goal explosion.

use sim::math::{Fix, fix};
use sim::{MAX_CARS, Team};

use crate::celebration::{CELEBRATIONS, Celebration};
use crate::particles::Kind;
use crate::sheets::{self, Sheet, Slot};

/// Each by its place on the garage's shelf. 0, or any that there is not, is the factory's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    pub trail: u8,
    pub topper: u8,
    pub explosion: u8,
}

impl Kit {
    /// The last of each.
    pub const LAST: Self = Self {
        trail: TRAILS.len() as u8,
        topper: TOPPERS.len() as u8,
        explosion: CELEBRATIONS.len() as u8,
    };
}

/// What a boost leaves behind.
#[derive(Debug)]
pub(crate) struct Exhaust {
    pub sheet: &'static Sheet,
    /// By seat, since each has its own copy of the sheet.
    pub puffs: [Kind; MAX_CARS],
}

const fn exhaust(sheet: &'static Sheet, frames: u32, gravity: Fix) -> Exhaust {
    const fn puff(sheet: &Sheet, seat: usize, frames: u32, gravity: Fix) -> Kind {
        Kind::streamed(sheet, Slot::Exhaust(seat), frames).falling(gravity).behind()
    }
    let puffs = [
        puff(sheet, 0, frames, gravity),
        puff(sheet, 1, frames, gravity),
        puff(sheet, 2, frames, gravity),
        puff(sheet, 3, frames, gravity),
    ];
    Exhaust { sheet, puffs }
}

/// By team.
static SMOKE: [Exhaust; 2] = [
    exhaust(&sheets::EXHAUST_BLUE, 16, Fix::ZERO),
    exhaust(&sheets::EXHAUST_ORANGE, 16, Fix::ZERO),
];

static TRAILS: [Exhaust; 11] = [
    exhaust(&sheets::EXHAUST_BUBBLES, 20, fix(-0.03)),
    exhaust(&sheets::EXHAUST_STARS, 20, Fix::ZERO),
    exhaust(&sheets::EXHAUST_HEARTS, 20, fix(-0.02)),
    exhaust(&sheets::EXHAUST_BOLTS, 18, Fix::ZERO),
    exhaust(&sheets::EXHAUST_RAINBOW, 20, Fix::ZERO),
    exhaust(&sheets::EXHAUST_NOTES, 20, fix(-0.05)),
    exhaust(&sheets::EXHAUST_LEAVES, 20, fix(0.03)),
    exhaust(&sheets::EXHAUST_SNOW, 20, fix(0.02)),
    exhaust(&sheets::EXHAUST_FIRE, 20, fix(-0.04)),
    exhaust(&sheets::EXHAUST_COINS, 20, fix(0.08)),
    exhaust(&sheets::EXHAUST_PLASMA, 20, Fix::ZERO),
];

static TOPPERS: [Sheet; 13] = [
    sheets::TOPPER_PARTY,
    sheets::TOPPER_CONE,
    sheets::TOPPER_DUCK,
    sheets::TOPPER_PROPELLER,
    sheets::TOPPER_BUNNY,
    sheets::TOPPER_FIN,
    sheets::TOPPER_TOP_HAT,
    sheets::TOPPER_SIREN,
    sheets::TOPPER_VIKING,
    sheets::TOPPER_WIZARD,
    sheets::TOPPER_FLAG,
    sheets::TOPPER_HALO,
    sheets::TOPPER_CROWN,
];

/// A [`Kit`], looked up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Worn {
    pub exhaust: &'static Exhaust,
    pub topper: Option<&'static Sheet>,
    /// `None` for the team's own.
    pub celebration: Option<&'static Celebration>,
}

impl Worn {
    pub fn new(kit: Kit, team: Team) -> Self {
        let chosen = |item: u8| usize::from(item).wrapping_sub(1);
        Self {
            exhaust: TRAILS.get(chosen(kit.trail)).unwrap_or(&SMOKE[team.index()]),
            topper: TOPPERS.get(chosen(kit.topper)),
            celebration: CELEBRATIONS.get(chosen(kit.explosion)),
        }
    }
}
