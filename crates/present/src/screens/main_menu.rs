//! Two columns of choices under the logo.

use super::credits::Credits;
use super::drills::{DrillList, Drilling};
use super::garage::Garage;
use super::help::Help;
use super::league::Cups;
use super::lobby::Lobby;
use super::options::OptionsScreen;
use super::setup::SetupScreen;
use super::title::{self, Title};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Nav, Pad};
use crate::paint::art::icons;
use crate::ui::look::Look;
use crate::ui::menu::{Choice, Choices, Focus, Response};
use crate::ui::page::{Edge, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play,
    League,
    Drills,
    Link,
    Garage,
    Options,
    Help,
    Credits,
}

static ITEMS: &[Choice<Item>] = &[
    Choice { action: Item::Play, name: "play", label: "Play", icon: &icons::BALL },
    Choice { action: Item::League, name: "league", label: "League", icon: &icons::CUP },
    Choice { action: Item::Drills, name: "drills", label: "Drills", icon: &icons::MEDAL_GOLD },
    Choice { action: Item::Link, name: "link", label: "Link play", icon: &icons::PLUG },
    Choice { action: Item::Garage, name: "garage", label: "Garage", icon: &icons::CAR },
    Choice { action: Item::Options, name: "options", label: "Options", icon: &icons::GEAR },
    Choice { action: Item::Help, name: "help", label: "How to play", icon: &icons::BOOK },
    Choice { action: Item::Credits, name: "credits", label: "Credits", icon: &icons::STAR },
];

/// The items stand in two columns of this many.
const COLUMN_ROWS: usize = 4;

pub struct MainMenu {
    menu: Choices<Item>,
    /// Whether the logo is handed over from or to the title.
    logo_stays: bool,
}

impl MainMenu {
    pub fn at(item: Item) -> Self {
        Self { menu: Choices::at(ITEMS, item), logo_stays: false }
    }

    pub fn after_title() -> Self {
        Self { logo_stays: true, ..Self::at(Item::Play) }
    }

    fn change_column(&mut self, context: &mut Context) {
        if let Some(item) = ITEMS.get((self.menu.cursor() + COLUMN_ROWS) % (2 * COLUMN_ROWS)) {
            self.menu = Choices::at(ITEMS, item.action);
            context.acknowledge(Response::Moved);
        }
    }
}

impl Screen for MainMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn look(&self) -> Look {
        Look::VEILED
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if let Some(transition) = Drilling::take_suggestion(pad, context) {
            self.logo_stays = false;
            return transition;
        }
        if matches!(pad.nav(), Some(Nav::Left | Nav::Right)) {
            self.change_column(context);
        }
        let response = context.navigate(&mut self.menu, pad);
        if matches!(response, Response::Confirmed | Response::Cancelled) {
            self.logo_stays = response == Response::Cancelled;
        }
        match (response, self.menu.chosen()) {
            (Response::Confirmed, Item::Play) => Transition::slide(SetupScreen::new(context)),
            (Response::Confirmed, Item::League) => Transition::slide(Cups::new(context)),
            (Response::Confirmed, Item::Drills) => Transition::slide(DrillList::new(context)),
            (Response::Confirmed, Item::Garage) => Transition::slide(Garage::new(context)),
            (Response::Confirmed, Item::Options) => Transition::slide(OptionsScreen::new(context)),
            (Response::Confirmed, Item::Link) => Transition::slide(Lobby::new(context, None)),
            (Response::Confirmed, Item::Help) => Transition::fade(Help::default()),
            (Response::Confirmed, Item::Credits) => Transition::slide(Credits::Making),
            (Response::Cancelled, _) => Transition::slide(Title::after_menu()),
            _ => Transition::Stay,
        }
    }

    fn show(&self, context: &Context, page: &mut Page) {
        title::logo(3, self.logo_stays, page);
        for (place, item) in ITEMS.iter().enumerate() {
            let (column, row) = ((place / COLUMN_ROWS) as i32, (place % COLUMN_ROWS) as i32);
            page.enter(if column == 0 { Edge::Left } else { Edge::Right }, row as u32 * 2);
            let (x, y) = (31 + column * 95 - row * 4, 76 + row * 16);
            page.put(Face::Control((item.icon, item.label)), x, y).lit =
                place == self.menu.cursor();
        }
        widgets::footer(&[widgets::SELECT, widgets::BACK], page);
        Drilling::suggest(context, page);
    }
}
