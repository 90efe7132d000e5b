use super::main_menu::{Item, MainMenu};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::ui::look::Look;
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page};

/// Each line, and its height on the screen.
static LINES: [(Face, i32); 9] = [
    (Face::Prompt((&icons::STAR, "Code, art and music")), 26),
    (Face::Text("Made for this game, under the MIT licence", Ink::White), 42),
    (Face::Prompt((&icons::GEAR, "Built with")), 54),
    (Face::Text("Rust, agb and Tiled", Ink::White), 70),
    (Face::Prompt((&icons::BOOK, "Inspired by two articles")), 82),
    (Face::Text("Writing a Gameboy Game in 2021: Physics", Ink::White), 98),
    (Face::Text("on Pocket League, by ty-porter", Ink::Gold), 108),
    (Face::Text("Platforming physics", Ink::White), 120),
    (Face::Text("on Symbol*Merged, by copyrat90", Ink::Gold), 130),
];

pub struct Credits;

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if !matches!(pad.nav(), Some(Nav::Confirm | Nav::Back)) {
            return Transition::Stay;
        }
        context.acknowledge(Response::Cancelled);
        Transition::slide(MainMenu::at(Item::Credits))
    }

    fn show(&self, _: &Context, page: &mut Page) {
        widgets::header("Credits", page);
        widgets::footer(&[widgets::BACK], page);
        for (line, &(face, y)) in (0..).zip(&LINES) {
            page.enter(if line % 2 == 0 { Edge::Left } else { Edge::Right }, line);
            page.centre(face, y).lit = matches!(face, Face::Prompt(_));
        }
    }
}
