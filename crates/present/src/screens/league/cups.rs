//! The four cups, each with the best trophy won in it.

use super::{Standings, trophy};
use crate::career::league::{self, CUPS, ROUNDS};
use crate::context::Context;
use crate::face::{Face, Panel};
use crate::pad::{Nav, Pad};
use crate::paint::art::icons;
use crate::screens::main_menu::{Item, MainMenu};
use crate::screens::{Screen, Transition, widgets};
use crate::signal::Music;
use crate::ui::menu::{Focus, Response, wrap};
use crate::ui::page::{Edge, Page, sway};

/// By the matches played.
const UNDER_WAY: [&str; ROUNDS + 1] =
    ["Round 1", "Round 2", "Round 3", "Round 4", "Round 5", "Over"];

pub struct Cups {
    cursor: usize,
    /// What each plinth says.
    states: [&'static str; CUPS.len()],
}

impl Cups {
    /// At the hardest cup that is under way, or else the hardest that is open.
    pub fn new(context: &mut Context) -> Self {
        let under_way =
            CUPS.iter().rposition(|cup| context.progress.campaigns.contains_key(cup.key));
        let open = (0..CUPS.len()).rfind(|&cup| is_open(cup, context));
        Self::at(under_way.or(open).unwrap_or_default(), context)
    }

    pub fn at(cursor: usize, context: &mut Context) -> Self {
        context.music(Music::League);
        Self { cursor, states: core::array::from_fn(|cup| state(cup, context)) }
    }
}

fn is_open(cup: usize, context: &Context) -> bool {
    context.career.honours.meet(league::entry(cup))
}

fn state(cup: usize, context: &Context) -> &'static str {
    match (context.progress.campaigns.get(CUPS[cup].key), context.career.honours.trophies[cup]) {
        _ if !is_open(cup, context) => "Locked",
        (Some(campaign), _) => UNDER_WAY[campaign.scores.len().min(ROUNDS)],
        (None, Some(medal)) => ["Bronze", "Silver", "Gold"][medal as usize],
        (None, None) => "Open",
    }
}

impl Screen for Cups {
    fn name(&self) -> &'static str {
        "league"
    }

    fn set_stage(&mut self, context: &mut Context) {
        context.open_scenery_at(context.setup.rows.venue(), Music::League);
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(Focus { item: CUPS[self.cursor].key, value: None })
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        match pad.nav() {
            None => {}
            Some(Nav::Confirm) if is_open(self.cursor, context) => {
                context.acknowledge(Response::Confirmed);
                return Transition::fade(Standings::new(self.cursor, context));
            }
            Some(Nav::Confirm) => _ = context.acknowledge(Response::Cancelled),
            Some(Nav::Back) => {
                context.acknowledge(Response::Cancelled);
                return Transition::fade(MainMenu::at(Item::League));
            }
            Some(nav) => {
                context.acknowledge(Response::Moved);
                self.cursor = wrap(self.cursor, nav.step(), CUPS.len());
            }
        }
        Transition::Stay
    }

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header("League", page);
        widgets::footer(&[widgets::SELECT, widgets::BACK], page);
        for (index, cup) in CUPS.iter().enumerate() {
            let focused = index == self.cursor;
            let (x, y) = (4 + index as i32 * 59, if focused { 32 } else { 37 });
            let hop = if focused { sway(page.age() * 2, 2).abs() } else { 0 };
            page.enter(if index < 2 { Edge::Left } else { Edge::Right }, index as u32);
            if is_open(index, context) {
                page.put(trophy(context.career.honours.trophies[index]), x + 12, y + 5 - hop);
            } else {
                page.put(Face::Icon(&icons::PADLOCK), x + 20, y + 13 - hop);
            }
            page.put(Face::Panel(Panel::Plinth(cup.word, self.states[index])), x, y).lit = focused;
        }
        let rule = match (is_open(self.cursor, context), self.cursor + 1 == CUPS.len()) {
            (false, _) => "Finish top three in the cup before it.",
            (true, false) => "Five matches. The top three move up.",
            (true, true) => "Five matches. Win it and you rule.",
        };
        page.enter(Edge::Bottom, 4);
        page.centre(Face::Caption(CUPS[self.cursor].about), 110);
        page.centre(Face::Caption(rule), 122);
    }
}
