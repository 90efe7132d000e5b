use super::credits::Credits;
use super::help::Help;
use super::setup::SetupScreen;
use super::title::{self, Title};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::look::Look;
use crate::menu::{Choice, Choices, Focus, Response};
use crate::pad::Pad;
use crate::page::{Edge, Page};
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

pub struct MainMenu(Choices<Item>);

impl MainMenu {
    pub fn at(item: Item) -> Self {
        Self(Choices::at(&ITEMS, item))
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
        Some(self.0.focus())
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        match (context.navigate(&mut self.0, pad), self.0.chosen()) {
            (Response::Confirmed, Item::Play) => Transition::slide(SetupScreen::new(context)),
            (Response::Confirmed, Item::Help) => Transition::fade(Help::default()),
            (Response::Confirmed, Item::Credits) => Transition::slide(Credits),
            (Response::Cancelled, _) => Transition::slide(Title::default()),
            _ => Transition::Stay,
        }
    }

    fn show(&self, _: &Context, page: &mut Page) {
        page.enter(Edge::Top, 0);
        title::logo(2, page);
        widgets::buttons(&self.0, (55, 75), page);
        widgets::footer(&[widgets::SELECT, widgets::BACK], page);
    }
}
