//! Two pages: what the game is made of, and what inspired it.

use sim::Team;

use crate::career::garage::Fitted;
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::{TROPHY, icons};
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State};
use crate::stage::dressed;
use crate::stage::outfit::Outfit;
use crate::widgets::common::{dots, label, note, prompt};
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::Response;
use crate::widgets::page::{Edge, Page, sway};

/// Each article's game, its title and its author.
const ARTICLES: [[&str; 3]; 2] = [
    ["Pocket League", "Writing a Gameboy Game in 2021: Physics", "an article by ty-porter"],
    ["Symbol*Merged", "Platforming physics", "an article by copyrat90"],
];

const TITLES: [&str; 2] = ["Credits", "Inspired by"];

pub struct Credits {
    pub page: usize,
}

fn show_making(fitted: Fitted, page: &mut Page) {
    const MADE: &[&str] = &["Code, art, fonts", "and music, under", "the MIT licence."];
    const BUILT: &[&str] = &["The Rust language,", "the agb library and", "the Tiled editor."];
    page.enter(Edge::Left, 0);
    page.put(note("Made for this game", MADE), 5, 34);
    page.enter(Edge::Right, 0);
    page.put(note("Built with", BUILT), 123, 34);
    let age = page.age();
    page.enter(Edge::Left, 6);
    dressed::car(Team::Blue, fitted.body(), &fitted.outfit(), age, (61, 100), page);
    page.enter(Edge::Right, 6);
    dressed::car(Team::Orange, 1, &Outfit::FACTORY[1], age, (179, 100), page);
    page.enter(Edge::Bottom, 10);
    page.centre(TROPHY, 99 - sway(age * 2, 4).abs());
}

fn show_inspiration(page: &mut Page) {
    for ([game, title, author], (edge, y)) in
        ARTICLES.into_iter().zip([(Edge::Left, 33), (Edge::Right, 89)])
    {
        page.enter(edge, 0);
        page.centre(prompt((&icons::BOOK, game)), y).lit = true;
        page.enter(edge, 3);
        page.centre(label(title, Ink::White), y + 20);
        page.centre(label(author, Ink::Gold), y + 32);
    }
}

impl Screen for Credits {
    const NAME: &'static str = "credits";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn update(&mut self, pad: Pad, Lent { signals, .. }: Lent<Self>) -> Transition {
        let (response, route) = match pad.nav() {
            None => return Transition::Stay,
            Some(Nav::Back) => (Response::Cancelled, Route::Menu("credits")),
            Some(_) => (Response::Changed, Route::Credits((self.page + 1) % TITLES.len())),
        };
        signals.acknowledge(response);
        Transition::Slide(route)
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        frame::header(TITLES[self.page], page);
        page.put(dots(self.page, TITLES.len()), 218, 7);
        frame::footer(&[frame::NEXT, frame::BACK], page);
        if self.page == 0 { show_making(career.fitted, page) } else { show_inspiration(page) }
    }
}
