//! What the last match, drill or arcade run moved. `screens::earnings` shows it.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::challenges::{CHALLENGES, Challenges, Change, Set, Shortlist, work_left};
use super::experience;
use super::ranked::RankChange;

/// How many of the challenges that only came nearer are worth showing.
const MOST_ADVANCED: usize = 3;

#[derive(Clone, Default)]
pub struct Earnings {
    /// After a ranked match. Set it after [`Career::earn`](super::Career::earn).
    pub rank: Option<RankChange>,
    /// The player's before it, and after it with the challenges' share.
    pub experience: Range<u32>,
    /// The challenges that it completed.
    pub done: Set,
    /// How many of the garage's rewards it unlocked.
    pub rewards: u8,
    /// The nearest of those that it brought nearer, by their places in the table.
    pub advanced: ArrayVec<u8, MOST_ADVANCED>,
    /// Whether it has a prize of which neither a result screen nor a notice has told.
    pub is_news: bool,
}

impl Earnings {
    /// With nothing in it yet.
    pub fn starting_at(experience: u32) -> Self {
        Self { experience: experience..experience, ..Self::default() }
    }

    /// Whether it brought a level, a challenge or a reward.
    pub fn has_prize(&self) -> bool {
        let Range { start, end } = self.experience;
        experience::level(end) > experience::level(start)
            || !self.done.is_empty()
            || self.rewards > 0
    }

    pub(super) fn take_in(&mut self, change: Change, challenges: &Challenges, experience: u32) {
        (self.experience.end, self.done) = (experience, change.done);
        let work = |index: usize| work_left(index, challenges.get(CHALLENGES[index].counter));
        let mut nearest = Shortlist::default();
        change.advanced.for_each(|index| nearest.offer((work(index), index as u8)));
        self.advanced = nearest.places().take(MOST_ADVANCED).collect();
    }
}
