//! Tiers and their divisions, laid over the CPUs' scale of skill.

use core::ops::Range;

use ai::{Level, Skill};

/// In every tier but the top one.
const DIVISIONS: u32 = 3;
/// The top tier has a division for each so many points, without end.
const TOP_DIVISION_POINTS: u32 = 100;

/// Saves hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Bronze,
    Silver,
    Gold,
    Platinum,
    Diamond,
    Master,
    Champion,
    Apex,
}

/// The points at which each tier starts. They follow the levels, wherever those lie.
const FLOORS: [u32; Tier::ALL.len()] = {
    const fn at(level: Level) -> u32 {
        level.skill().points() as u32
    }
    let (amateur, pro, legend) = (at(Level::Amateur), at(Level::Pro), at(Level::Legend));
    let beyond = (Skill::HIGHEST.points() as u32 - legend) / 3;
    let (gold, star) = (amateur.midpoint(pro), at(Level::Star));
    [0, amateur, gold, pro, star, legend, legend + beyond, legend + 2 * beyond]
};

impl Tier {
    pub const ALL: [Self; 8] = [
        Self::Bronze,
        Self::Silver,
        Self::Gold,
        Self::Platinum,
        Self::Diamond,
        Self::Master,
        Self::Champion,
        Self::Apex,
    ];

    pub fn of(points: u32) -> Self {
        Self::ALL.into_iter().rfind(|tier| tier.floor() <= points).unwrap_or(Self::Bronze)
    }

    pub const fn floor(self) -> u32 {
        FLOORS[self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// Its name in the log.
    pub const fn key(self) -> &'static str {
        ["bronze", "silver", "gold", "platinum", "diamond", "master", "champion", "apex"]
            [self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold", "Platinum", "Diamond", "Master", "Champion", "Apex"]
            [self as usize]
    }

    fn division_points(self) -> u32 {
        self.next().map_or(TOP_DIVISION_POINTS, |next| (next.floor() - self.floor()) / DIVISIONS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub tier: Tier,
    /// From 0, the lowest.
    pub division: u32,
}

impl Rank {
    /// The division of `tier` that is nearest to `points`.
    pub fn within(tier: Tier, points: u32) -> Self {
        let division = points.saturating_sub(tier.floor()) / tier.division_points();
        let last = if tier.next().is_some() { DIVISIONS - 1 } else { u32::MAX };
        Self { tier, division: division.min(last) }
    }

    /// How many ranks lie below it.
    pub fn step(self) -> u32 {
        self.tier as u32 * DIVISIONS + self.division
    }

    pub fn at_step(step: u32) -> Self {
        let tier = *Tier::ALL.get((step / DIVISIONS) as usize).unwrap_or(&Tier::Apex);
        Self { tier, division: step - tier as u32 * DIVISIONS }
    }

    pub fn points(self) -> Range<u32> {
        let width = self.tier.division_points();
        let start = self.tier.floor() + self.division * width;
        match self.tier.next() {
            Some(next) if self.division == DIVISIONS - 1 => start..next.floor(),
            _ => start..start + width,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ranks_cover_all_points_in_order_and_go_on_past_the_scale() {
        let mut last = Rank::at_step(0);
        for points in 0..Skill::HIGHEST.points() as u32 * 2 {
            let rank = Rank::within(Tier::of(points), points);
            assert!(rank.points().contains(&points), "{points} is not in {rank:?}");
            assert_eq!(rank, Rank::at_step(last.step() + u32::from(rank != last)));
            last = rank;
        }
        assert!(last.tier == Tier::Apex && last.division > 2 * DIVISIONS);
    }

    #[test]
    fn the_top_tier_is_beyond_legend_and_on_the_scale() {
        let top = Tier::Apex.floor() as i32;
        assert!(Level::Legend.skill().points() < top && top < Skill::HIGHEST.points());
    }
}
