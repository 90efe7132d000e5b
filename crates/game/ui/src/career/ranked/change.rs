//! What one match did to a rank.

use super::rank::Rank;
use super::standing::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankChange {
    /// After the match. `None` during the placement matches.
    pub rank: Option<Rank>,
    pub points: u32,
    /// Below zero for a loss.
    pub gain: i32,
    pub news: Option<News>,
}

/// The one thing most worth saying about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// This many placement matches have been played, and there are more.
    Placing(u8),
    Placed,
    Promoted,
    Demoted,
    PromotionMatchNext,
    DivisionUp,
    DivisionDown,
}

impl RankChange {
    pub fn between(before: &Standing, after: &Standing) -> Self {
        let news = match (before.rank(), after.rank()) {
            (_, None) => Some(News::Placing(after.played as u8)),
            (None, _) => Some(News::Placed),
            (Some(old), Some(new)) if new.tier > old.tier => Some(News::Promoted),
            (Some(old), Some(new)) if new.tier < old.tier => Some(News::Demoted),
            _ if after.is_promotion_match() => Some(News::PromotionMatchNext),
            (old, new) if new > old => Some(News::DivisionUp),
            (old, new) => (new < old).then_some(News::DivisionDown),
        };
        let gain = after.points as i32 - before.points as i32;
        Self { rank: after.rank(), points: after.points, gain, news }
    }
}
