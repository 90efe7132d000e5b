//! Bodies, paints and boost trails, and what earns each. None changes how a car drives.

use save::{Medal, Progress};

use super::league::CUPS;
use super::rows::{Row, row};
use crate::paint::Coat;
use crate::stage::outfit::{BODIES, Outfit};
use Medal::{Bronze, Gold};
use Need::{Medals, Nothing, Trophy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// At least this finish in this one of [`CUPS`].
    Trophy(usize, Medal),
    /// This many drills with at least this medal.
    Medals(u8, Medal),
}

/// All that [`Need`]s ask about, counted once.
#[derive(Clone, Copy, Default)]
pub struct Honours {
    pub trophies: [Option<Medal>; CUPS.len()],
    medals: [u8; 3],
}

impl Honours {
    pub fn of(progress: &Progress) -> Self {
        let trophies = CUPS.each_ref().map(|cup| progress.trophies.get(cup.key).copied());
        Self { trophies, medals: progress.medals() }
    }

    pub fn medals(&self, at_least: Medal) -> u8 {
        self.medals[at_least as usize]
    }

    pub fn meet(&self, need: Need) -> bool {
        match need {
            Nothing => true,
            Trophy(cup, medal) => self.trophies[cup] >= Some(medal),
            Medals(count, medal) => self.medals(medal) >= count,
        }
    }

    /// Whether they open a cup: that takes a place on the last one's podium.
    pub fn open(&self, cup: usize) -> bool {
        cup.checked_sub(1).is_none_or(|last| self.trophies[last].is_some())
    }

    /// How many of a shelf's items they have earned.
    pub fn earned(&self, shelf: usize) -> usize {
        SHELVES[shelf].values.iter().filter(|(need, _)| self.meet(*need)).count()
    }
}

pub const BODY: usize = 0;
pub const PAINT: usize = 1;
pub const TRAIL: usize = 2;

/// Bodies and trails are in the order of their sprites, paints in that of [`COATS`].
pub static SHELVES: [Row<Need>; 3] = [
    row!("car", "Your car", CAR;
        Nothing, "dart", BODIES[0], ["A wedge racer.", "All cars handle", "alike."];
        Nothing, "bruiser", BODIES[1], ["A muscle car.", "All cars handle", "alike."];
        Medals(3, Bronze), "hopper", BODIES[2], ["A dune buggy.", "All cars handle", "alike."];
        Trophy(0, Bronze), "hauler", BODIES[3], ["A delivery van.", "All cars handle", "alike."];
        Trophy(1, Bronze), "scorch", BODIES[4], ["A hot rod.", "All cars handle", "alike."];
        Trophy(2, Bronze), "comet", BODIES[5], ["A rocket pod.", "All cars handle", "alike."];
    ),
    row!("paint", "Paint", DROP;
        Nothing, "factory", "Factory blue", ["Fresh off the", "line."];
        Nothing, "midnight", "Midnight", ["Best seen under", "floodlights."];
        Medals(1, Bronze), "lagoon", "Lagoon", ["Warm water, and", "not a cloud."];
        Trophy(0, Gold), "steel", "Blued steel", ["Hides the dents."];
        Medals(12, Bronze), "glacier", "Glacier", ["For a cool head."];
        Trophy(2, Gold), "indigo", "Indigo", ["The sky before", "a storm."];
        Medals(16, Gold), "neon", "Neon", ["Practice makes", "you glow."];
        Trophy(3, Gold), "royal", "Royal", ["Gold trim, for", "champions only."];
    ),
    row!("trail", "Boost trail", FLAME;
        Nothing, "smoke", "Smoke", ["Honest rocket", "exhaust."];
        Nothing, "bubbles", "Bubbles", ["Runs on soap."];
        Trophy(1, Gold), "stars", "Stars", ["Let them make", "a wish."];
        Medals(6, Gold), "hearts", "Hearts", ["No hard feelings."];
        Medals(20, Medal::Silver), "bolts", "Bolts", ["Strikes twice."];
        Trophy(3, Bronze), "rainbow", "Rainbow", ["There is a cup at", "the end of it."];
    ),
];

/// Every one is blue, so that the teams stay apart.
pub static COATS: [Coat; 8] = [
    Coat::BLUE,
    Coat::over_blue([0x181868, 0x2030a8, 0x4060e0, 0x90b0f8]),
    Coat::over_blue([0x085080, 0x1088c0, 0x30c8e8, 0xb0f8f0]),
    Coat::over_blue([0x284070, 0x4870b8, 0x80a8d8, 0xd8e8f8]),
    Coat::over_blue([0x2860b8, 0x5098e8, 0x98d0f8, 0xf0f8f8]),
    Coat::over_blue([0x302088, 0x5048e0, 0x8888f8, 0xd0d0f8]),
    Coat::over_blue([0x101850, 0x1030b8, 0x10d8f8, 0xf8f8f8]),
    Coat::over_blue([0x182080, 0x2040d0, 0x3878f8, 0xf8d848]),
];

/// An index into each of [`SHELVES`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Fitted(pub [usize; 3]);

impl Fitted {
    /// What the save names, as far as it has been earned.
    pub fn recall(progress: &Progress, honours: &Honours) -> Self {
        Self(SHELVES.each_ref().map(|shelf| {
            let item = shelf.recall(&progress.garage);
            item.filter(|&item| honours.meet(shelf.values[item].0)).unwrap_or_default()
        }))
    }

    pub fn remember(&self, progress: &mut Progress) {
        for (shelf, item) in SHELVES.iter().zip(self.0) {
            shelf.remember(&shelf.values[item].1, &mut progress.garage);
        }
    }

    pub fn body(&self) -> u8 {
        self.0[BODY] as u8
    }

    pub fn outfit(&self) -> Outfit {
        Outfit::plain(&COATS[self.0[PAINT]], self.0[TRAIL] as u8)
    }
}
