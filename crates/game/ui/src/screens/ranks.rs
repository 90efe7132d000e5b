//! How a rank looks, on any screen that shows one.

use crate::career::ranked::{News, Rank, RankChange, Tier};
use crate::paint::art::{emblems, icons};
use crate::paint::{Bitmap, Ink, Picture};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

/// Unranked, and then by tier.
static LOOKS: [(&&Picture, &Bitmap); 1 + Tier::ALL.len()] = [
    (&emblems::UNRANKED, &icons::TIER_UNRANKED),
    (&emblems::BRONZE, &icons::TIER_BRONZE),
    (&emblems::SILVER, &icons::TIER_SILVER),
    (&emblems::GOLD, &icons::TIER_GOLD),
    (&emblems::PLATINUM, &icons::TIER_PLATINUM),
    (&emblems::DIAMOND, &icons::TIER_DIAMOND),
    (&emblems::MASTER, &icons::TIER_MASTER),
    (&emblems::CHAMPION, &icons::TIER_CHAMPION),
    (&emblems::APEX, &icons::TIER_APEX),
];

/// 96 by 64 pixels, with a palette of its own.
pub fn emblem(tier: Option<Tier>) -> &'static Picture {
    LOOKS[tier.map_or(0, |tier| tier as usize + 1)].0
}

pub fn icon(tier: Option<Tier>) -> &'static Bitmap {
    LOOKS[tier.map_or(0, |tier| tier as usize + 1)].1
}

/// Its tier and its division, as in "Gold II" or "Apex 7".
pub fn name(rank: Option<Rank>) -> [Value; 2] {
    match rank {
        None => ["Unranked".into(), Value::None],
        Some(Rank { tier: Tier::Apex, division }) => ["Apex ".into(), Value::Number(division + 1)],
        Some(Rank { tier, division }) => {
            [tier.name().into(), [" I", " II", " III"][division as usize].into()]
        }
    }
}

/// A plate of 128 by 16 pixels: the rank after a match, and the points that it won or lost.
pub fn change(change: &RankChange) -> Panel {
    static CHANGE: Layout = Layout {
        size: (128, 16),
        backing: Backing::Plate(16),
        parts: &[
            Part::Icon(0, (13, 8)),
            Label::of("{1}{2}").room(70).from(22, 3),
            Label::of("{3}").inked().room(30).up_to(122, 3),
        ],
    };
    let ([tier, division], icon) = (name(change.rank), icon(change.rank.map(|it| it.tier)));
    let ink = if change.gain > 0 { Ink::Gold } else { Ink::Orange };
    CHANGE.with([icon.into(), tier, division, Value::Signed(change.gain)]).ink(ink)
}

/// A few words to go with that plate, and whether they are good news.
pub fn news(news: News) -> (&'static str, bool) {
    match news {
        News::Placing(1) => ("Placement 1 of 3", false),
        News::Placing(_) => ("Placement 2 of 3", false),
        News::Placed => ("You have a rank!", true),
        News::Promoted => ("Promoted!", true),
        News::Demoted => ("Down a tier", false),
        News::PromotionMatchNext => ("Promotion match!", true),
        News::DivisionUp => ("Division up!", true),
        News::DivisionDown => ("Division down", false),
    }
}
