//! Where linked consoles meet: everyone picks a team and a car, and the parent picks the match.

mod show;

use link::{Ending, Offer, PARENT, Parent};
use play::Kind;

use super::route::{Route, Transition};
use super::screen::{Lent, Read, Screen, State, Write};
use crate::career::Career;
use crate::career::setup::{ARENA, CAR, CPU, MODE, MUTATORS, PRESET, Setup, TEAMS};
use crate::linked::{Card, Lineup, Session};
use crate::pad::Pad;
use crate::signal::{Line, Music, Signals};
use crate::widgets::menu::{self, Focus, Response};
use crate::widgets::page::Page;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Team,
    /// A row of the player's own setup.
    Own(usize),
    /// A row of the parent's.
    Rule(usize),
}

const ROWS: [Row; 15] = [
    Row::Team,
    Row::Own(CAR),
    Row::Rule(TEAMS),
    Row::Rule(MODE),
    Row::Rule(ARENA),
    Row::Rule(CPU),
    Row::Rule(MUTATORS.start),
    Row::Rule(MUTATORS.start + 1),
    Row::Rule(MUTATORS.start + 2),
    Row::Rule(MUTATORS.start + 3),
    Row::Rule(MUTATORS.start + 4),
    Row::Rule(MUTATORS.start + 5),
    Row::Rule(MUTATORS.start + 6),
    Row::Rule(MUTATORS.start + 7),
    Row::Rule(PRESET),
];

/// Who else is on the cable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    /// This many, this console included.
    Players(usize),
    OtherBuild,
    OtherArenas,
    /// Others, in a match that began without this console.
    Busy,
    ParentLeft,
}

impl Company {
    fn of(lobby: &link::Lobby) -> Self {
        match (lobby.parent(), lobby.stranger()) {
            (Parent::Playing, _) => Self::Busy,
            (Parent::Gone, _) => Self::ParentLeft,
            (_, Some(theirs)) if theirs.build != lobby.fingerprint().build => Self::OtherBuild,
            (_, Some(_)) => Self::OtherArenas,
            (_, None) => Self::Players(lobby.offers().iter().flatten().count()),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Players(count) => ["players 1", "players 2", "players 3", "players 4"][count - 1],
            Self::OtherBuild => "refused build",
            Self::OtherArenas => "refused arenas",
            Self::Busy => "busy",
            Self::ParentLeft => "parent left",
        }
    }
}

pub struct Lobby {
    cursor: usize,
    is_ready: bool,
    /// Whether there is anything to save.
    changed: bool,
    /// Why the last match stopped, until the next press.
    ending: Option<Ending>,
    /// Whether a console was waiting for that match to end. Also until the next press.
    has_newcomer: bool,
    company: Company,
    /// The offers that the fields below were worked out from.
    offers: [Option<Offer>; link::SEATS],
    rules: Setup,
    lineup: Lineup,
}

impl Lobby {
    pub fn new(
        ending: Option<Ending>,
        Career { setup: own, fitted, .. }: &Career,
        session: &mut Session,
        signals: &mut Signals,
    ) -> Self {
        session.link.wear(fitted.outfit().to_number());
        session.link.open();
        let mut lobby = Self {
            cursor: 0,
            is_ready: false,
            changed: false,
            ending,
            has_newcomer: session.is_awaited,
            company: Company::Players(1),
            offers: [None; _],
            rules: own.with_number(0),
            lineup: Lineup::new([None; _], [0; _], &own.fixture(0)),
        };
        lobby.exchange_offers(own, session, signals);
        lobby
    }

    fn exchange_offers(&mut self, own: &Setup, session: &mut Session, signals: &mut Signals) {
        let link = &mut session.link;
        let card = Card { body: own.body(), swapped: session.is_swapped }.to_bits();
        link.offer(Offer { ready: self.is_ready, card, rules: own.to_number() });
        let offers = link.lobby().offers();
        if core::mem::replace(&mut self.offers, offers) != offers {
            let rules = offers[PARENT].map_or_else(|| own.to_number(), |offer| offer.rules);
            self.rules = own.with_number(rules);
            let cards = offers.map(|offer| offer.map(|offer| offer.card));
            self.lineup = Lineup::new(cards, link.lobby().outfits(), &self.rules.fixture(0));
        }
        let company = Company::of(link.lobby());
        let before = core::mem::replace(&mut self.company, company);
        if before != company {
            // Once the parent is back, that it stopped the match is old news.
            self.ending.take_if(|_| before == Company::ParentLeft);
            signals.log(Line::Link(company.name()));
        }
    }

    fn can_change(&self, session: &Session) -> bool {
        !matches!(ROWS[self.cursor], Row::Rule(_)) || session.link.lobby().seat() == PARENT
    }

    fn respond(&mut self, pad: Pad, own: &mut Setup, session: &mut Session) -> Response {
        let can_change = self.can_change(session);
        let response = menu::respond(pad, &mut self.cursor, ROWS.len(), |index, step| {
            match ROWS[index] {
                Row::Team => session.is_swapped ^= true,
                Row::Own(row) | Row::Rule(row) if can_change => _ = own.change(row, step),
                _ => {}
            }
            can_change
        });
        if pad.nav().is_some() {
            (self.ending, self.has_newcomer) = (None, false);
        }
        match response {
            Response::Changed => (self.is_ready, self.changed) = (false, true),
            Response::Confirmed => self.is_ready = true,
            _ => {}
        }
        response
    }

    fn team(&self, session: &Session) -> sim::Team {
        sim::Team::of_car(self.lineup.car_of(session.link.lobby().seat()))
    }
}

impl Screen for Lobby {
    const NAME: &'static str = "lobby";

    type Stage = Read;
    type Career = Write;
    type Session = Write;

    fn set_stage(&mut self, Lent { stage, signals, .. }: Lent<Self, Write>) {
        stage.open_scenery(self.rules.venue());
        signals.music(Music::Title);
    }

    fn takes_early_presses(&self) -> bool {
        self.ending.is_none() && !self.has_newcomer
    }

    fn focus(&self, State { career, session, .. }: &State) -> Option<Focus> {
        Some(match ROWS[self.cursor] {
            Row::Team => Focus { item: "team", value: Some(self.team(session).name()) },
            Row::Own(row) => career.setup.focus(row),
            Row::Rule(row) => self.rules.focus(row),
        })
    }

    fn update(
        &mut self,
        pad: Pad,
        Lent { career, session, signals, .. }: Lent<Self>,
    ) -> Transition {
        if session.party.is_some() {
            return Transition::Fade(Route::Match(Kind::Linked));
        }
        if signals.acknowledge(self.respond(pad, &mut career.setup, session)) == Response::Cancelled
        {
            session.link.close();
            return Transition::Slide(Route::Menu("link"));
        }
        let venue = self.rules.venue();
        self.exchange_offers(&career.setup, session, signals);
        if self.rules.venue() == venue { Transition::Stay } else { Transition::Restage }
    }

    fn save_changes(&mut self, Lent { career, .. }: Lent<Self>) {
        if core::mem::take(&mut self.changed) {
            career.save_setup();
        }
    }

    fn show(&self, State { career, session, .. }: &State, page: &mut Page) {
        self.show_bars(session, career.notices.is_showing(), page);
        self.show_cars(session, page);
        self.show_rows(&career.setup, session, page);
    }
}
