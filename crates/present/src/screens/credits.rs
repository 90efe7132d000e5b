//! Two pages: what the game is made of, and what inspired it.

use sim::Team;

use super::main_menu::{Item, MainMenu};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Nav, Pad};
use crate::paint::art::{TROPHY, icons};
use crate::paint::{Coat, Ink};
use crate::ui::look::Look;
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page, sway};

/// Each article's game, its title and its author.
const ARTICLES: [[&str; 3]; 2] = [
    ["Pocket League", "Writing a Gameboy Game in 2021: Physics", "an article by ty-porter"],
    ["Symbol*Merged", "Platforming physics", "an article by copyrat90"],
];

#[derive(Clone, Copy)]
pub enum Credits {
    Making,
    Inspiration,
}

fn show_making(context: &Context, page: &mut Page) {
    page.enter(Edge::Left, 0);
    page.put(
        Face::Note(
            "Made for this game",
            &["Code, art, fonts", "and music, under", "the MIT licence."],
        ),
        5,
        34,
    );
    page.enter(Edge::Right, 0);
    page.put(
        Face::Note(
            "Built with",
            &["The Rust language,", "the agb library and", "the Tiled editor."],
        ),
        123,
        34,
    );
    let (fitted, age) = (context.career.fitted, page.age());
    page.enter(Edge::Left, 6);
    page.centre_on(widgets::car(Team::Blue, fitted.body(), fitted.outfit().coat, age), 61, 100);
    page.enter(Edge::Right, 6);
    page.centre_on(widgets::car(Team::Orange, 1, &Coat::ORANGE, age), 179, 100);
    page.enter(Edge::Bottom, 10);
    page.centre(Face::Picture(TROPHY), 99 - sway(age * 2, 4).abs());
}

fn show_inspiration(page: &mut Page) {
    for ([game, title, author], (edge, y)) in
        ARTICLES.into_iter().zip([(Edge::Left, 33), (Edge::Right, 89)])
    {
        page.enter(edge, 0);
        page.centre(Face::Prompt((&icons::BOOK, game)), y).lit = true;
        page.enter(edge, 3);
        page.centre(Face::Text(title, Ink::White), y + 20);
        page.centre(Face::Text(author, Ink::Gold), y + 32);
    }
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let (response, transition) = match (pad.nav(), *self) {
            (None, _) => return Transition::Stay,
            (Some(Nav::Back), _) => {
                (Response::Cancelled, Transition::slide(MainMenu::at(Item::Credits)))
            }
            (_, Self::Making) => (Response::Changed, Transition::slide(Self::Inspiration)),
            (_, Self::Inspiration) => (Response::Changed, Transition::slide(Self::Making)),
        };
        context.acknowledge(response);
        transition
    }

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header(["Credits", "Inspired by"][*self as usize], page);
        page.put(Face::Dots(*self as u8, 2), 218, 7);
        widgets::footer(&[widgets::NEXT, widgets::BACK], page);
        match self {
            Self::Making => show_making(context, page),
            Self::Inspiration => show_inspiration(page),
        }
    }
}
