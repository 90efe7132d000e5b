//! The top three of a cup that is over. Leaving it clears the cup for another run.

use sim::Team;

use super::trophy;
use crate::career::Career;
use crate::career::league;
use crate::career::league::{CUPS, Table};
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::HEADING;
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::{Music, Signals};
use crate::stage::dressed;
use crate::stage::outfit::Outfit;
use crate::widgets::banner::verdict;
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::Response;
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Label, Layout, Panel};
use crate::widgets::text::Value;

/// The middle of each step, by place.
const STEPS: [i32; 3] = [120, 55, 185];
const GROUND: i32 = 143;

/// `place` counts from 0.
fn step(place: u8, name: &'static str) -> Panel {
    static STEP: Layout = Layout {
        size: (64, 48),
        backing: Backing::Card,
        parts: &[
            Label::of("{0}").font(&HEADING).inked().around(32, 3),
            Label::of("{1}").around(32, 18),
        ],
    };
    let ink = [Ink::Gold, Ink::White, Ink::Orange][usize::from(place)];
    STEP.with([Value::number(place + 1), name.into()]).ink(ink).sized(64, 48 - i32::from(place) * 8)
}

pub struct Podium {
    cup: usize,
    table: Table,
}

impl Podium {
    pub fn new(cup: usize, career: &Career, signals: &mut Signals) -> Self {
        let table = league::table(cup, &career.progress);
        signals.music(if table.trophy().is_some() { Music::Win } else { Music::Lose });
        Self { cup, table }
    }
}

impl Screen for Podium {
    const NAME: &'static str = "podium";
    const REVEALS: bool = true;

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DIMMED
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, Lent { career, signals, .. }: Lent<Self>) -> Transition {
        if !matches!(pad.nav(), Some(Nav::Confirm | Nav::Back)) {
            return Transition::Stay;
        }
        signals.acknowledge(Response::Confirmed);
        career.clear_cup(self.cup);
        let last = CUPS.len() - 1;
        if self.cup == last && self.table.place() == 0 {
            return Transition::Fade(Route::Ending);
        }
        let next = self.cup + usize::from(self.table.trophy().is_some());
        Transition::Slide(Route::Cups(Some(next.min(last))))
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        frame::footer(&[frame::CONTINUE], page);
        for ((place, standing), x) in (0..).zip(&self.table.standings).zip(STEPS) {
            let fitted = career.fitted;
            let (team, body, outfit) = match standing.rival {
                Some(rival) => (Team::Orange, rival.body, rival.outfit),
                None => (Team::Blue, fitted.body(), fitted.outfit()),
            };
            let step = step(place, standing.name());
            let top = GROUND - step.size().1;
            let hop = if team == Team::Blue { sway(page.age() * 2, 3).abs() } else { 0 };
            page.enter(Edge::Bottom, 8 - u32::from(place) * 4);
            page.centre_on(step, x, top).lit = team == Team::Blue;
            page.enter(
                if place == 2 { Edge::Right } else { Edge::Left },
                16 - u32::from(place) * 4,
            );
            // The trophy goes where a topper would.
            dressed::car(team, body, &Outfit { topper: 0, ..outfit }, 0, (x, top - 32 - hop), page);
            if team == Team::Blue {
                page.centre_on(trophy(self.table.trophy()), x, top - 58 - hop);
            }
        }
        let words = ["CHAMPION!", "2ND PLACE", "3RD PLACE", "4TH PLACE", "5TH PLACE", "6TH PLACE"];
        let ink = if self.table.trophy().is_some() { Ink::Gold } else { Ink::White };
        verdict(words[self.table.place()], ink, page);
    }
}
