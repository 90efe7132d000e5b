//! The top three of a cup that is over. Leaving it clears the cup for another run.

use sim::Team;

use super::ending::Ending;
use super::{Cups, trophy};
use crate::career::league::{self, CUPS, Table};
use crate::context::Context;
use crate::face::{Face, Panel};
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::screens::{Screen, Transition, widgets};
use crate::signal::Music;
use crate::ui::look::Look;
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page, sway};

/// The middle of each step, by place.
const STEPS: [i32; 3] = [120, 55, 185];
const GROUND: i32 = 143;

pub struct Podium {
    cup: usize,
    table: Table,
}

impl Podium {
    pub fn new(cup: usize, context: &mut Context) -> Self {
        let table = league::table(cup, &context.progress);
        context.music(if table.trophy().is_some() { Music::Win } else { Music::Lose });
        Self { cup, table }
    }
}

impl Screen for Podium {
    fn name(&self) -> &'static str {
        "podium"
    }

    fn look(&self) -> Look {
        Look::VEILED
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if !matches!(pad.nav(), Some(Nav::Confirm | Nav::Back)) {
            return Transition::Stay;
        }
        context.acknowledge(Response::Confirmed);
        context.progress.campaigns.remove(CUPS[self.cup].key);
        context.save();
        let last = CUPS.len() - 1;
        if self.cup == last && self.table.place() == 0 {
            return Transition::fade(Ending::default());
        }
        let next = self.cup + usize::from(self.table.trophy().is_some());
        Transition::slide(Cups::at(next.min(last), context))
    }

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::footer(&[widgets::CONTINUE], page);
        for ((place, standing), x) in (0..).zip(&self.table.standings).zip(STEPS) {
            let fitted = context.career.fitted;
            let (team, body, outfit) = match standing.rival {
                Some(rival) => (Team::Orange, rival.body, rival.outfit),
                None => (Team::Blue, fitted.body(), fitted.outfit()),
            };
            let step = Face::Panel(Panel::Step(place, standing.name()));
            let top = GROUND - step.size().1;
            let hop = if team == Team::Blue { sway(page.age() * 2, 3).abs() } else { 0 };
            page.enter(Edge::Bottom, 8 - u32::from(place) * 4);
            page.centre_on(step, x, top).lit = team == Team::Blue;
            page.enter(
                if place == 2 { Edge::Right } else { Edge::Left },
                16 - u32::from(place) * 4,
            );
            page.centre_on(widgets::car(team, body, outfit.coat, 0), x, top - 32 - hop);
            if team == Team::Blue {
                page.centre_on(trophy(self.table.trophy()), x, top - 58 - hop);
            }
        }
        let words = ["CHAMPION!", "2ND PLACE", "3RD PLACE", "4TH PLACE", "5TH PLACE", "6TH PLACE"];
        let ink = if self.table.trophy().is_some() { Ink::Gold } else { Ink::White };
        widgets::verdict(words[self.table.place()], ink, page);
    }
}
