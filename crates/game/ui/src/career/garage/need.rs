//! What earns a reward.

use save::{Medal, Progress};

use crate::career::challenges::{Challenges, Counter, Set};
use crate::career::experience;
use crate::career::league::CUPS;
use crate::career::ranked::Tier;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// At least this finish in this one of [`CUPS`].
    Trophy(usize, Medal),
    /// This many drills with at least this medal.
    Medals(u8, Medal),
    Level(u8),
    /// By its place in their table.
    Challenge(usize),
    /// On either ladder, at any time.
    Tier(Tier),
}

/// All that [`Need`]s ask about, counted once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Honours {
    pub trophies: [Option<Medal>; CUPS.len()],
    medals: [u8; 3],
    pub level: u8,
    /// How many have been reached.
    tiers: u8,
    challenges: Set,
}

impl Honours {
    pub fn of(progress: &Progress, challenges: &Challenges) -> Self {
        Self {
            trophies: CUPS.each_ref().map(|cup| progress.trophies.get(cup.key).copied()),
            medals: progress.medals(),
            level: experience::level(progress.experience),
            tiers: challenges.get(Counter::TIER).min(u8::MAX.into()) as u8,
            challenges: challenges.done,
        }
    }

    /// Those of them that there were before levels, challenges and ranks.
    pub fn of_cups_and_drills(self) -> Self {
        Self { trophies: self.trophies, medals: self.medals, ..Self::default() }
    }

    pub fn medals(&self, at_least: Medal) -> u8 {
        self.medals[at_least as usize]
    }

    pub fn meet(&self, need: Need) -> bool {
        match need {
            Need::Nothing => true,
            Need::Trophy(cup, medal) => self.trophies[cup] >= Some(medal),
            Need::Medals(count, medal) => self.medals(medal) >= count,
            Need::Level(level) => self.level >= level,
            Need::Challenge(challenge) => self.challenges.has(challenge),
            Need::Tier(tier) => self.tiers > tier as u8,
        }
    }

    /// Whether they open a cup: that takes a place on the last one's podium.
    pub fn open(&self, cup: usize) -> bool {
        cup.checked_sub(1).is_none_or(|last| self.trophies[last].is_some())
    }
}
