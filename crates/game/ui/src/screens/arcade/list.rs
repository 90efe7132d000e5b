//! The three games, each with its poster and its table.

use arcade::Game;

use super::{table, words};
use crate::career::Career;
use crate::career::arcade::{self as scores, Table};
use crate::pad::{Nav, Pad};
use crate::paint::art::icons;
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::Stage;
use crate::widgets::common::caption;
use crate::widgets::frame;
use crate::widgets::menu::{Focus, Response, wrap};
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Label, Layout};
use crate::widgets::text::Hint;

const HINTS: &[Hint] = &[(&icons::PAD, "Choose"), (&icons::BUTTON_A, "Start"), frame::BACK];
/// Of the poster and the table.
const TOP: i32 = 48;

static TAB: Layout = Layout {
    size: (80, 16),
    backing: Backing::Plate(16),
    parts: &[Label::of("{0} {1}").middle(0, 3)],
};

pub struct ArcadeList {
    game: Game,
    tables: [Table; Game::ALL.len()],
    /// `None` if the game's map has been taken out.
    venues: [Option<usize>; Game::ALL.len()],
    /// The screen's age, and its age when the game last changed.
    age: u32,
    changed: u32,
}

impl ArcadeList {
    /// Without a `game`, at the first that has no score yet.
    pub fn new(game: Option<Game>, stage: &Stage, career: &Career) -> Self {
        let tables = Game::ALL.map(|game| scores::table(game, &career.progress));
        let untried = || Game::ALL.into_iter().find(|&game| tables[game as usize][0] == 0);
        Self {
            game: game.or_else(untried).unwrap_or(Game::Juggle),
            tables,
            venues: Game::ALL.map(|game| stage.venue_of(game)),
            age: 0,
            changed: 0,
        }
    }
}

impl Screen for ArcadeList {
    const NAME: &'static str = "arcade";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    /// A run that was given up has been recorded since this was opened.
    fn set_stage(&mut self, Lent { stage, career, signals, .. }: Lent<Self, Write>) {
        *self = Self::new(Some(self.game), stage, career);
        stage.open_scenery(career.setup.venue());
        signals.music(Music::Title);
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(Focus { item: self.game.key(), value: None })
    }

    fn update(&mut self, pad: Pad, Lent { signals, .. }: Lent<Self>) -> Transition {
        self.age += 1;
        let (response, transition) = match (pad.nav(), self.venues[self.game as usize]) {
            (None, _) => return Transition::Stay,
            (Some(Nav::Confirm), Some(venue)) => {
                (Response::Confirmed, Transition::Fade(Route::ArcadeRun(self.game, venue)))
            }
            (Some(Nav::Confirm), None) => (Response::Cancelled, Transition::Stay),
            (Some(Nav::Back), _) => (Response::Cancelled, Transition::Slide(Route::Menu("arcade"))),
            (Some(nav), _) => {
                self.game = Game::ALL[wrap(self.game as usize, nav.step(), Game::ALL.len())];
                self.changed = self.age;
                (Response::Moved, Transition::Stay)
            }
        };
        signals.acknowledge(response);
        transition
    }

    fn show(&self, _: &State, page: &mut Page) {
        frame::header("Arcade", page);
        frame::footer(HINTS, page);
        for (place, game) in (0..).zip(Game::ALL) {
            let (about, is_chosen) = (words::about(game), game == self.game);
            let hop = if is_chosen { 1 + sway(page.age() * 2, 1).abs() } else { 0 };
            page.enter(Edge::Top, place as u32 * 2);
            page.put(TAB.with([about.icon.into(), about.name.into()]), 2 + place * 78, 29 - hop)
                .lit = is_chosen;
        }
        page.enter(Edge::Left, self.changed);
        page.put(words::poster(self.game), 5, TOP);
        table::show(&self.tables[self.game as usize], None, (141, TOP), self.changed, page);
        let rule = match self.venues[self.game as usize] {
            Some(_) => words::about(self.game).rule,
            None => "Its arena is not on this cartridge.",
        };
        page.enter(Edge::Bottom, 4);
        page.centre(caption(rule), 125);
    }
}
