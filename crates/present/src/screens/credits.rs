use super::main_menu::{Item, MainMenu};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::look::Look;
use crate::menu::Response;
use crate::pad::{Nav, Pad};
use crate::page::{Edge, Page};
use crate::paint::Ink;

/// Each line's text, ink and height on the screen.
const LINES: [(&str, Ink, i32); 9] = [
    ("Code, art and music", Ink::Gold, 28),
    ("Made for this game, under the MIT licence", Ink::White, 39),
    ("Built with", Ink::Gold, 55),
    ("Rust, agb and Tiled", Ink::White, 66),
    ("Inspired by two articles", Ink::Gold, 82),
    ("Writing a Gameboy Game in 2021: Physics", Ink::White, 93),
    ("on Pocket League, by ty-porter", Ink::Blue, 104),
    ("Platforming physics", Ink::White, 118),
    ("on Symbol*Merged, by copyrat90", Ink::Blue, 129),
];

pub struct Credits;

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    /// Darker than other menus: these lines have no plates behind them.
    fn look(&self) -> Look {
        Look { light: 2, tint: 10, ..Look::MENU }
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
        for (line, (text, ink, y)) in (0..).zip(LINES) {
            page.enter(if line % 2 == 0 { Edge::Left } else { Edge::Right }, line);
            page.centre(Face::Text(text, ink), y);
        }
    }
}
