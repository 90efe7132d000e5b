use super::credits::Credits;
use super::help::Help;
use super::setup::SetupScreen;
use super::title::{self, Title};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::look::Look;
use crate::menu::{Choice, Choices, Focus, Response};
use crate::pad::Pad;
use crate::page::Page;
use crate::paint::art::icons;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play,
    Help,
    Credits,
}

static ITEMS: [Choice<Item>; 3] = [
    Choice { action: Item::Play, name: "play", label: "Play", icon: &icons::BALL },
    Choice { action: Item::Help, name: "help", label: "How to play", icon: &icons::BOOK },
    Choice { action: Item::Credits, name: "credits", label: "Credits", icon: &icons::STAR },
];

pub struct MainMenu {
    menu: Choices<Item>,
    /// Whether the logo is handed over from or to the title.
    logo_stays: bool,
}

impl MainMenu {
    pub fn at(item: Item) -> Self {
        Self { menu: Choices::at(&ITEMS, item), logo_stays: false }
    }

    pub fn after_title() -> Self {
        Self { logo_stays: true, ..Self::at(Item::Play) }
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
        let response = context.navigate(&mut self.menu, pad);
        if matches!(response, Response::Confirmed | Response::Cancelled) {
            self.logo_stays = response == Response::Cancelled;
        }
        match (response, self.menu.chosen()) {
            (Response::Confirmed, Item::Play) => Transition::slide(SetupScreen::new(context)),
            (Response::Confirmed, Item::Help) => Transition::fade(Help::default()),
            (Response::Confirmed, Item::Credits) => Transition::slide(Credits),
            (Response::Cancelled, _) => Transition::slide(Title::after_menu()),
            _ => Transition::Stay,
        }
    }

    fn show(&self, _: &Context, page: &mut Page) {
        title::logo(3, self.logo_stays, page);
        widgets::buttons(&self.menu, (55, 75), page);
        widgets::footer(&[widgets::SELECT, widgets::BACK], page);
    }
}
