//! How a rank looks, on any screen that shows one.

use crate::career::ranked::{News, PLACEMENTS, Rank, RankChange, Standing, Tier};
use crate::paint::art::{HEADING, emblems, icons};
use crate::paint::{Bitmap, Ink, Picture};
use crate::widgets::common::glint;
use crate::widgets::page::{Page, sway};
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
    LOOKS[place(tier)].0
}

pub const fn icon(tier: Option<Tier>) -> &'static Bitmap {
    LOOKS[place(tier)].1
}

const fn place(tier: Option<Tier>) -> usize {
    if let Some(tier) = tier { tier as usize + 1 } else { 0 }
}

/// The emblem afloat, with its middle at `x`, and the glint that goes round it. Two pieces.
pub fn show_emblem(tier: Option<Tier>, x: i32, y: i32, page: &mut Page) {
    const GLINTS: [(i32, i32); 4] = [(-17, 18), (16, 42), (15, 18), (-2, 55)];
    let y = y + sway(page.age() / 2, 1);
    let (across, down) = GLINTS[page.age() as usize / 64 % GLINTS.len()];
    page.centre_on(glint(page.age()).filter(|_| tier.is_some()), x + across, y + down - 8);
    page.centre_on(emblem(tier), x, y);
}

/// Its name in large letters, in the middle of 112 pixels.
pub fn title(rank: Option<Rank>) -> Panel {
    static TITLE: Layout = Layout {
        size: (112, 16),
        backing: Backing::None,
        parts: &[Label::of("{0}{1}").font(&HEADING).middle(1, 0)],
    };
    TITLE.with(name(rank))
}

/// Its tier and its division, as in "Gold II" or "Apex 7".
fn name(rank: Option<Rank>) -> [Value; 2] {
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
    let ink = if change.gain > 0 { Ink::Gold } else { Ink::Orange };
    with_figure(change.rank, Value::Signed(change.gain)).ink(ink)
}

/// The same with the points that are held, or the placement matches that have been played.
pub fn plate(standing: &Standing) -> Panel {
    let figure = match standing.tier {
        Some(_) => Value::Number(standing.points),
        None => Value::Fraction(standing.played.min(PLACEMENTS), PLACEMENTS),
    };
    with_figure(standing.rank(), figure).ink(Ink::Gold)
}

fn with_figure(rank: Option<Rank>, figure: Value) -> Panel {
    static PLATE: Layout = Layout {
        size: (128, 16),
        backing: Backing::Plate(16),
        parts: &[
            Part::Icon(0, (13, 8)),
            Label::of("{1}{2}").room(70).from(21, 3),
            Label::of("{3}").inked().room(30).up_to(123, 3),
        ],
    };
    let [tier, division] = name(rank);
    PLATE.with([icon(rank.map(|it| it.tier)).into(), tier, division, figure])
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
