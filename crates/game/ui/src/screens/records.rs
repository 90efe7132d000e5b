//! The player's bests, and on a second page the lifetime totals.

use alloc::vec;
use alloc::vec::Vec;

use save::Medal;

use crate::career::challenges::Counter;
use crate::career::league::CUPS;
use crate::career::totals::TOTALS;
use crate::career::{Career, bests};
use crate::pad::{Nav, Pad};
use crate::paint::art::{HEADING, icons};
use crate::paint::{Bitmap, Ink};
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State};
use crate::widgets::common::{dots, figure};
use crate::widgets::frame;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

const ROWS: usize = 6;
const TOP: i32 = 29;
const PITCH: i32 = 19;

/// A record in large figures. In its `name`, `{0}` stands for `detail`.
fn best(icon: &'static Bitmap, name: &'static str, detail: u32, count: u32) -> Panel {
    static BEST: Layout = Layout {
        size: (208, 16),
        backing: Backing::Plate(16),
        parts: &[
            Part::Icon(1, (15, 8)),
            Label::of("{2}").room(136).from(26, 3),
            Label::of("{3}").font(&HEADING).ink(Ink::Gold).room(36).up_to(199, 1),
        ],
    };
    let [detail, count] = [detail, count].map(|it| Value::Number(it.min(99_999)));
    BEST.with([detail, icon.into(), Value::Pattern(name), count])
}

pub struct Records {
    bests: Vec<Panel>,
    totals: Vec<Panel>,
    shows_totals: bool,
    /// Since the page was turned.
    frames: u32,
}

impl Records {
    #[inline(never)]
    pub fn new(career: &Career) -> Self {
        Self { bests: bests_of(career), totals: totals_of(career), shows_totals: false, frames: 0 }
    }
}

fn bests_of(Career { progress, challenges, .. }: &Career) -> Vec<Panel> {
    let (speed, times) = bests::hardest_hit(progress);
    let [streak, longest] = [Counter::STREAK, Counter::BEST_STREAK].map(|it| challenges.get(it));
    let in_a_match = |icon, name, key| best(icon, name, 0, progress.total(key));
    let hits = if times > 0 { "Matches at {0} km/h" } else { "Matches at your top speed" };
    vec![
        best(&icons::FLAME, "Wins in a row (now {0})", streak, longest),
        in_a_match(&icons::CUP, "Widest win", bests::WIDEST_WIN),
        in_a_match(&icons::BALL, "Goals in a match", bests::MOST_GOALS),
        in_a_match(&icons::FEAT_LINE_SAVE, "Saves in a match", bests::MOST_SAVES),
        in_a_match(&icons::STAR, "Feats in a match", bests::MOST_FEATS),
        best(&icons::FEAT_POWER, hits, speed, times),
    ]
}

fn totals_of(Career { progress, honours, .. }: &Career) -> Vec<Panel> {
    let cups = honours.trophies.iter().filter(|&&it| it == Some(Medal::Gold)).count();
    let totals = TOTALS.iter().map(|&(key, name, unit)| (name, progress.total(key) / unit, None));
    let won = [
        ("Experience", progress.experience, None),
        ("Cups won", cups as u32, Some(CUPS.len() as u8)),
        ("Drill medals", honours.medals(Medal::Bronze).into(), None),
        ("Gold medals", honours.medals(Medal::Gold).into(), None),
    ];
    totals.chain(won).map(|(name, count, out_of)| figure(name, count, out_of)).collect()
}

impl Screen for Records {
    const NAME: &'static str = "records";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(Focus { item: if self.shows_totals { "totals" } else { "bests" }, value: None })
    }

    fn update(&mut self, pad: Pad, Lent { signals, .. }: Lent<Self>) -> Transition {
        self.frames += 1;
        match pad.nav() {
            None => Transition::Stay,
            Some(Nav::Confirm | Nav::Back) => {
                signals.acknowledge(Response::Cancelled);
                Transition::Slide(Route::Garage)
            }
            Some(_) => {
                (self.shows_totals, self.frames) = (!self.shows_totals, 0);
                signals.acknowledge(Response::Moved);
                Transition::Stay
            }
        }
    }

    fn show(&self, _: &State, page: &mut Page) {
        frame::header(if self.shows_totals { "Totals" } else { "Records" }, page);
        page.put_up_to(dots(self.shows_totals.into(), 2), 234, 8);
        frame::footer(const { &[(&icons::PAD, "Turn page"), frame::BACK] }, page);
        let panels = if self.shows_totals { &self.totals } else { &self.bests };
        for (place, &panel) in panels.iter().enumerate() {
            let row = (place % ROWS) as i32;
            let (edge, x) = match place < ROWS {
                true if self.shows_totals => (Edge::Left, 1),
                true => (Edge::Left, 26 - row * 4),
                false => (Edge::Right, 119),
            };
            page.arrive(edge, self.frames.saturating_sub(row as u32 * 2));
            page.put(panel, x, TOP + row * PITCH);
        }
    }
}
