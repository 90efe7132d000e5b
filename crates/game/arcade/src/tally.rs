//! The score, and the combo that multiplies it.

use sim::math::Vec2;

/// What a plain point is worth with no combo.
const POINT: u16 = 10;
/// So many plain points in a row raise the multiplier by one.
pub const COMBO_STEP: u8 = 3;
pub const MOST_MULTIPLIER: u8 = 9;
/// Six digits, which is what the screens have room for.
const MOST_SCORE: u32 = 999_999;

/// What is fine about a point. It counts double, and raises the multiplier at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flair {
    /// The ball was met higher than one jump reaches.
    Aerial,
    Flip,
    /// Another target in the same flight.
    Double,
}

/// What one point earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub at: Vec2,
    pub worth: u16,
    pub flair: Option<Flair>,
    /// In steps. It stops at its largest value.
    pub age: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub score: u32,
    /// The touches, saves or targets.
    pub points: u16,
    pub best_multiplier: u8,
    pub last_award: Option<Award>,
    combo: u8,
}

impl Tally {
    pub fn multiplier(&self) -> u8 {
        1 + self.combo / COMBO_STEP
    }

    /// How many plain points it is on the way to the next multiplier.
    pub fn charge(&self) -> u8 {
        self.combo % COMBO_STEP
    }

    pub(crate) fn combo(&self) -> u8 {
        self.combo
    }

    pub(crate) fn award(&mut self, at: Vec2, flair: Option<Flair>) {
        let worth = (POINT * u16::from(self.multiplier())) << u16::from(flair.is_some());
        self.score = (self.score + u32::from(worth)).min(MOST_SCORE);
        self.points = self.points.saturating_add(1);
        let gain = if flair.is_some() { COMBO_STEP } else { 1 };
        self.combo = (self.combo + gain).min((MOST_MULTIPLIER - 1) * COMBO_STEP);
        self.best_multiplier = self.best_multiplier.max(self.multiplier());
        self.last_award = Some(Award { at, worth, flair, age: 0 });
    }

    pub(crate) fn break_combo(&mut self) {
        self.combo = 0;
    }

    pub(crate) fn tick(&mut self) {
        if let Some(award) = &mut self.last_award {
            award.age = award.age.saturating_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worths(tally: &mut Tally, flairs: &[Option<Flair>]) -> Vec<u16> {
        let award = |&flair| {
            tally.award(Vec2::ZERO, flair);
            tally.last_award.unwrap().worth
        };
        flairs.iter().map(award).collect()
    }

    #[test]
    fn three_in_a_row_or_one_fine_point_raise_the_multiplier_and_a_miss_ends_it() {
        let (mut tally, fine) = (Tally::default(), Some(Flair::Flip));
        assert_eq!(
            worths(&mut tally, &[None, None, None, None, fine, None]),
            [10, 10, 10, 20, 40, 30]
        );
        tally.break_combo();
        assert_eq!(worths(&mut tally, &[None]), [10]);
        assert_eq!((tally.score, tally.points, tally.best_multiplier), (130, 7, 3));
    }

    #[test]
    fn the_multiplier_and_the_score_stop_at_their_most() {
        let mut tally = Tally::default();
        worths(&mut tally, &[Some(Flair::Aerial); 70_000]);
        assert_eq!((tally.multiplier(), tally.score), (MOST_MULTIPLIER, MOST_SCORE));
    }
}
