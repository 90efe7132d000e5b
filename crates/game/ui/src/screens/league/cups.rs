//! The four cups, each with the best trophy won in it.

use super::trophy;
use crate::career::Career;
use crate::career::league::{CUPS, REMATCH, ROUNDS};
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::{Music, Signals};
use crate::widgets::common::{caption, icon};
use crate::widgets::frame;
use crate::widgets::menu::{Focus, Response, wrap};
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

/// A cup's name and state, under room for its trophy.
static PLINTH: Layout = Layout {
    size: (56, 64),
    backing: Backing::Card,
    parts: &[
        Part::Band(38, 39),
        Label::of("{1}").around(28, 40),
        Label::of("{2}").ink(Ink::Gold).around(28, 50),
    ],
};

pub struct Cups {
    cursor: usize,
    plinths: [Panel; CUPS.len()],
}

impl Cups {
    /// Without a `cup`, at the hardest that is under way, or else the hardest that is open.
    pub fn new(cup: Option<usize>, career: &Career, signals: &mut Signals) -> Self {
        signals.music(Music::League);
        let cursor = cup
            .or_else(|| {
                CUPS.iter().rposition(|cup| career.progress.campaigns.contains_key(cup.key))
            })
            .or_else(|| (0..CUPS.len()).rfind(|&cup| career.honours.open(cup)));
        Self {
            cursor: cursor.unwrap_or_default(),
            plinths: core::array::from_fn(|cup| plinth(cup, career)),
        }
    }
}

fn plinth(cup: usize, career: &Career) -> Panel {
    let campaign = career.progress.campaigns.get(CUPS[cup].key);
    let played = campaign.map(|it| it.scores.keys().filter(|&key| key != REMATCH).count());
    let state = match (played, career.honours.trophies[cup]) {
        _ if !career.honours.open(cup) => "Locked",
        (Some(ROUNDS..), _) => "Over",
        (Some(played), _) if played + 1 == ROUNDS => "Final",
        (Some(_), _) => "Round {0}",
        (None, Some(medal)) => ["Bronze", "Silver", "Gold"][medal as usize],
        (None, None) => "Open",
    };
    let round = Value::Number(played.unwrap_or_default() as u32 + 1);
    PLINTH.with([round, CUPS[cup].word.into(), Value::Pattern(state)])
}

impl Screen for Cups {
    const NAME: &'static str = "league";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn set_stage(&mut self, Lent { stage, career, signals, .. }: Lent<Self, Write>) {
        stage.open_scenery(career.setup.venue());
        signals.music(Music::League);
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(Focus { item: CUPS[self.cursor].key, value: None })
    }

    fn update(&mut self, pad: Pad, Lent { career, signals, .. }: Lent<Self>) -> Transition {
        let (response, transition) = match pad.nav() {
            None => return Transition::Stay,
            Some(Nav::Confirm) if career.honours.open(self.cursor) => {
                (Response::Confirmed, Transition::Fade(Route::Table(self.cursor)))
            }
            Some(Nav::Confirm) => (Response::Cancelled, Transition::Stay),
            Some(Nav::Back) => (Response::Cancelled, Transition::Fade(Route::Menu("league"))),
            Some(nav) => {
                self.cursor = wrap(self.cursor, nav.step(), CUPS.len());
                (Response::Moved, Transition::Stay)
            }
        };
        signals.acknowledge(response);
        transition
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        frame::header("League", page);
        frame::footer(&[frame::SELECT, frame::BACK], page);
        for (index, &plinth) in self.plinths.iter().enumerate() {
            let focused = index == self.cursor;
            let (x, y) = (4 + index as i32 * 59, if focused { 32 } else { 37 });
            let hop = if focused { sway(page.age() * 2, 2).abs() } else { 0 };
            page.enter(if index < 2 { Edge::Left } else { Edge::Right }, index as u32);
            if career.honours.open(index) {
                page.put(trophy(career.honours.trophies[index]), x + 12, y + 5 - hop);
            } else {
                page.put(icon(&icons::PADLOCK), x + 20, y + 13 - hop);
            }
            page.put(plinth, x, y).lit = focused;
        }
        let rule = match (career.honours.open(self.cursor), self.cursor + 1 == CUPS.len()) {
            (false, _) => "Finish top three in the cup before it.",
            (true, false) => "Five matches. The top three move up.",
            (true, true) => "Five matches. Win it and you rule.",
        };
        page.enter(Edge::Bottom, 4);
        page.centre(caption(CUPS[self.cursor].about), 110);
        page.centre(caption(rule), 122);
    }
}
