//! A player's place on one ladder, and how a result moves it.
//!
//! The points are the rating: an estimate of the player's skill on the CPUs' scale. A result says
//! that they played so many points above or below the opponent, and the estimate moves a share of
//! the way there. The share shrinks whenever a win follows a loss or a loss a win, since that
//! happens only near the right place, and it grows along a streak (Kesten's rule).

use ai::Level;

use super::rank::{Rank, Tier};

pub const PLACEMENTS: u32 = 3;
/// Where a newcomer has an even match.
const FIRST_POINTS: u32 =
    Level::Rookie.skill().points().midpoint(Level::Amateur.skill().points()) as u32;
/// Points stop here, so that they always fit their place on the screen.
pub const MOST_POINTS: u32 = 99_999;

/// How far above the opponent a win is taken to be, and how much further for each goal of its margin.
const WIN_POINTS: i32 = 110;
const GOAL_POINTS: i32 = 80;
/// Goals beyond this margin count for nothing. Giving up counts as losing by it, so playing on is
/// never the worse choice.
pub const WIDEST_MARGIN: i32 = 8;
/// A margin that says that the opponent was the wrong one.
const HEAVY_MARGIN: i32 = 4;

/// Shares of the way, in hundredths. A larger first one risks crushing a newcomer who was lucky. A
/// larger last one makes a settled rank wander.
const FIRST_SHARE: i32 = 60;
const LAST_SHARE: i32 = 9;
/// What each earlier match of a streak adds to the share, in hundredths of it, and how many count.
const STREAK_BONUS: i32 = 15;
const HEAVY_STREAK_BONUS: i32 = 50;
const LONGEST_STREAK: i32 = 3;

/// Any win gains this much, so there is no end to the ladder.
const LEAST_CHANGE: i32 = 3;
/// A tier is kept until the points are this far below it.
const GRACE_POINTS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub points: u32,
    /// `None` until the placement matches have been played.
    pub tier: Option<Tier>,
    pub best: Option<Rank>,
    pub played: u32,
    pub won: u32,
    /// Wins in a row, or below zero losses.
    pub streak: i16,
    /// How often a streak has ended.
    pub turns: u8,
    /// Decides the next opponent, so that switching off brings no other.
    pub seed: u32,
    /// The tier that the ranked screen last showed. A higher one is still to be celebrated.
    pub shown: Option<Tier>,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            points: FIRST_POINTS,
            tier: None,
            best: None,
            played: 0,
            won: 0,
            streak: 0,
            turns: 0,
            seed: 0,
            shown: None,
        }
    }
}

impl Standing {
    pub fn rank(&self) -> Option<Rank> {
        self.tier.map(|tier| Rank::within(tier, self.points))
    }

    pub fn is_tier_new(&self) -> bool {
        self.tier > self.shown
    }

    /// Points alone do not raise the tier: that takes a win once they are there.
    pub fn is_promotion_match(&self) -> bool {
        self.tier.is_some_and(|tier| Tier::of(self.points) > tier)
    }

    /// The points for beating an opponent with `rating` by `margin` goals, or below zero for losing.
    pub fn stake(&self, rating: u32, margin: i32) -> i32 {
        let margin = margin.clamp(-WIDEST_MARGIN, WIDEST_MARGIN);
        let (points, sign) = (self.points as i32, if margin > 0 { 1 } else { -1 });
        let shown = rating as i32 + sign * WIN_POINTS + margin * GOAL_POINTS;
        let change = (shown - points) * self.share(margin) / 100;
        if margin > 0 {
            change.max(LEAST_CHANGE).min(MOST_POINTS as i32 - points)
        } else {
            // Near the bottom there is always something left to lose.
            change.min(-LEAST_CHANGE).max(-(points / 3))
        }
    }

    /// After that match. `seed` picks the next opponent.
    pub fn after(&self, rating: u32, margin: i32, seed: u32) -> Self {
        let (is_win, played) = (margin > 0, self.played.saturating_add(1));
        let points = self.points.saturating_add_signed(self.stake(rating, margin));
        let tier = match self.tier {
            None => (played >= PLACEMENTS).then(|| Tier::of(points)),
            Some(_) if is_win && self.is_promotion_match() => Some(Tier::of(points)),
            Some(tier) if points + GRACE_POINTS < tier.floor() => Some(Tier::of(points)),
            kept => kept,
        };
        let streak = if self.turns_with(margin) { 0 } else { self.streak };
        Self {
            points,
            tier,
            best: self.best.max(tier.map(|tier| Rank::within(tier, points))),
            played,
            won: self.won.saturating_add(is_win.into()),
            streak: streak.saturating_add(if is_win { 1 } else { -1 }),
            turns: self.turns.saturating_add(self.turns_with(margin).into()),
            seed,
            shown: self.shown.min(tier),
        }
    }

    fn turns_with(&self, margin: i32) -> bool {
        self.streak != 0 && (self.streak > 0) != (margin > 0)
    }

    /// In hundredths.
    fn share(&self, margin: i32) -> i32 {
        let turns = i32::from(self.turns) + i32::from(self.turns_with(margin));
        // Matches count too, but not while the first streak is still looking for the right place.
        let played = if turns == 0 { 0 } else { self.played.min(100) as i32 };
        let share = (FIRST_SHARE * 100 / (100 + turns * 50 + played * 8)).max(LAST_SHARE);
        let bonus = match margin {
            _ if self.turns_with(margin) => 0,
            // A bad evening costs a settled player nothing extra.
            ..=0 if share == LAST_SHARE => 0,
            _ if margin.abs() >= HEAVY_MARGIN => HEAVY_STREAK_BONUS,
            _ => STREAK_BONUS,
        };
        share * (100 + bonus * i32::from(self.streak).abs().min(LONGEST_STREAK)) / 100
    }
}
