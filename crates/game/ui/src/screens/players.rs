//! Each player's feats and the best player, as a column of plates in a match's result.

use play::{Feat, Feats, Scorecard};
use sim::{MAX_CARS, Team};

use crate::paint::Ink;
use crate::paint::art::icons;
use crate::stage::Stage;
use crate::widgets::feats::sign;
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

const PITCH: i32 = 14;
/// Feats that do not fit take turns of this many frames.
const TURN_FRAMES: u32 = 64;
/// How many of their icons fit beside a name.
const ICONS: usize = 3;

const fn plate(parts: &'static [Part]) -> Layout {
    Layout { size: (112, 16), backing: Backing::Plate(PITCH), parts }
}

#[derive(Clone, Copy, Default)]
struct Player {
    feats: Feats,
    kinds_of_feat: u8,
    points: u32,
}

pub struct Players {
    by_car: [Player; MAX_CARS],
    pub best: u8,
}

impl Players {
    pub fn of(stage: &Stage, winner: Team) -> Self {
        let cards = &stage.live.judge.cards;
        let by_car = cards.0.each_ref().map(|card| {
            let feats = card.feats_done();
            Player { feats, kinds_of_feat: feats.count() as u8, points: card.points() }
        });
        Self { by_car, best: cards.best(stage.world().settings.cars, winner) }
    }

    /// Four plates from `top` down, blue's first, that began to enter so many `frames` ago. In a
    /// duel each player has two, and the second names the feats.
    pub fn show(&self, stage: &Stage, top: i32, frames: u32, page: &mut Page) {
        let (is_duel, turn) = (stage.world().settings.cars <= 2, (frames / TURN_FRAMES) as usize);
        for (row, car) in (0..).zip(if is_duel { [0, 0, 1, 1] } else { [0, 2, 1, 3] }) {
            let (player, card) = (&self.by_car[usize::from(car)], stage.live.judge.cards.of(car));
            let (name, is_best) = (stage.cast.name(car), car == self.best);
            let nth = |per_turn| {
                let turns = usize::from(player.kinds_of_feat).div_ceil(per_turn);
                player.feats.skip(if turns > 1 { turn % turns * per_turn } else { 0 })
            };
            let plate = match (is_duel, row % 2) {
                (true, 1) => nth(1).next().map_or_else(|| plain_work(card), |it| feat(it, card)),
                _ if is_duel || player.feats.is_empty() => {
                    with_points(name, is_best, player.points)
                }
                _ => with_icons(name, is_best, nth(ICONS)),
            };
            page.arrive(Edge::Left, frames.saturating_sub(2 * row as u32));
            page.put(plate.ink(Team::of_car(car.into())), 0, top + row * PITCH);
        }
    }
}

const NAME: Part = Label::of("{0}").inked().room(42).from(4, 2);
const BEST: Part = Part::Trim(&icons::BEST, (46, 3));

pub fn with_points(name: &'static str, is_best: bool, points: u32) -> Panel {
    const POINTS: Part = Label::of("{1} pts").room(42).up_to(108, 2);
    static LAYOUTS: [Layout; 2] = [plate(&[NAME, POINTS]), plate(&[NAME, BEST, POINTS])];
    LAYOUTS[usize::from(is_best)].with([name.into(), Value::Number(points.min(9_999))])
}

pub fn with_icons(
    name: &'static str,
    is_best: bool,
    mut feats: impl Iterator<Item = Feat>,
) -> Panel {
    const fn icon(slot: usize) -> Part {
        Part::Icon(slot, (115 - 14 * slot as i32, 7))
    }
    static LAYOUTS: [Layout; 2] = [
        plate(&[NAME, icon(1), icon(2), icon(3)]),
        plate(&[NAME, BEST, icon(1), icon(2), icon(3)]),
    ];
    let mut next = || feats.next().map_or(Value::None, |feat| sign(feat).0.into());
    LAYOUTS[usize::from(is_best)].with([name.into(), next(), next(), next()])
}

pub fn feat(feat: Feat, card: &Scorecard) -> Panel {
    static FEAT: Layout =
        plate(&[Part::Icon(2, (12, 7)), Label::of("{3}").ink(Ink::Gold).room(88).from(20, 2)]);
    let ((icon, name), times) = (sign(feat), card.times(feat));
    let pattern = Value::Pattern(if times > 1 { "{0} x{1}" } else { "{0}" });
    FEAT.with([name.into(), Value::number(times), icon.into(), pattern])
}

/// For a player with no feat.
pub fn plain_work(card: &Scorecard) -> Panel {
    static WORK: Layout = plate(&[Label::of("Scored {0}, saved {1}").room(104).from(4, 2)]);
    WORK.with([Value::number(card.goals), Value::number(card.saves)])
}
