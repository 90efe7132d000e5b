//! A cup's table, and the next rival in front of their home arena.

use sim::{Mode, Team};

use super::Cups;
use super::podium::Podium;
use crate::career::league::{self, CUPS, Standing, Table, Tie};
use crate::context::Context;
use crate::face::{Face, Hint, Panel};
use crate::pad::{Buttons, Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::confirm::{Confirm, Matter};
use crate::screens::list::{self, COLUMN, NOTE_TOP, TOP};
use crate::screens::{Match, Screen, Transition, widgets};
use crate::signal::Music;
use crate::ui::menu::{Focus, Response};
use crate::ui::page::{Edge, Page};

const PLAY: Hint = (&icons::BUTTON_A, "Play");

pub struct Standings {
    cup: usize,
    table: Table,
}

impl Standings {
    pub fn new(cup: usize, context: &Context) -> Self {
        Self { cup, table: league::table(cup, &context.progress) }
    }

    fn tie(&self) -> Option<Tie> {
        self.table.round.map(|round| Tie { cup: self.cup, round })
    }

    fn can_retire(&self) -> bool {
        self.table.round > Some(0)
    }

    fn show_table(&self, page: &mut Page) {
        let next = self.tie().map(|tie| tie.rival().name);
        for (place, standing @ &Standing { won, lost, margin, .. }) in
            (0..).zip(&self.table.standings)
        {
            let name = standing.name();
            let ink = if Some(name) == next { Ink::Orange } else { Ink::White };
            let face = Face::Panel(Panel::Standing { place, name, ink, won, lost, margin });
            page.enter(Edge::Left, place.into());
            page.put(face, 2, TOP + i32::from(place) * 16 + i32::from(place > 2) * 3).lit =
                standing.rival.is_none();
        }
    }

    fn show_tie(tie: Tie, context: &Context, page: &mut Page) {
        let (rival, venue) = (tie.rival(), &context.venues[tie.venue(context.venues)]);
        let formats = match venue.arena.layout.mode {
            Mode::Football => ["Next: football, 1 v 1", "Next: football, 2 v 2"],
            Mode::Hoops => ["Next: hoops, 1 v 1", "Next: hoops, 2 v 2"],
            Mode::Volley => ["Next: volley, 1 v 1", "Next: volley, 2 v 2"],
            Mode::Classic => ["Next: classic, 1 v 1", "Next: classic, 2 v 2"],
        };
        page.enter(Edge::Left, 6);
        page.centre_on(Face::Text(formats[usize::from(rival.per_team - 1)], Ink::White), 62, 129);
        page.enter(Edge::Right, 0);
        list::showroom(Team::Orange, rival.body, rival.outfit.coat, 0, page);
        page.put(Face::Note(rival.name, rival.talk), COLUMN, NOTE_TOP);
        page.enter(Edge::Top, 0);
        let home = Face::Text(venue.name, Ink::Gold);
        page.put(home, 238 - home.size().0, 6);
    }

    fn show_verdict(&self, context: &Context, page: &mut Page) {
        let verdict: &[&str] = match self.table.place() {
            0 => &["Top of the table!", "The cup is yours."],
            1 | 2 => &["You have made", "the podium!"],
            _ => &["Only the top three", "win a trophy.", "Have another go!"],
        };
        let fitted = context.career.fitted;
        page.enter(Edge::Right, 0);
        list::showroom(Team::Blue, fitted.body(), fitted.outfit().coat, 0, page);
        page.put(Face::Note("Final table", verdict), COLUMN, NOTE_TOP);
    }
}

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "table"
    }

    fn set_stage(&mut self, context: &mut Context) {
        let venue = self.tie().map_or(context.stage.venue, |tie| tie.venue(context.venues));
        context.open_scenery_at(venue, Music::League);
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(Focus { item: "rival", value: Some(self.tie().map_or("none", |tie| tie.rival().key)) })
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if pad.pressed.contains(Buttons::SELECT) && self.can_retire() {
            context.acknowledge(Response::Confirmed);
            return Transition::slide(Confirm::new(Matter::Retire(self.cup)));
        }
        match pad.nav() {
            Some(Nav::Confirm) => {
                context.acknowledge(Response::Confirmed);
                context.tie = self.tie();
                match context.tie {
                    Some(_) => Transition::fade(Match::fresh()),
                    None => Transition::slide(Podium::new(self.cup, context)),
                }
            }
            Some(Nav::Back) => {
                context.acknowledge(Response::Cancelled);
                Transition::slide(Cups::at(self.cup, context))
            }
            _ => Transition::Stay,
        }
    }

    fn show(&self, context: &Context, page: &mut Page) {
        let hints: &[Hint] = match self.table.round {
            None => const { &[widgets::CONTINUE] },
            Some(0) => const { &[PLAY, widgets::BACK] },
            Some(_) => const { &[(&icons::SELECT_KEY, "Retire"), PLAY, widgets::BACK] },
        };
        widgets::header(CUPS[self.cup].name, page);
        widgets::footer(hints, page);
        self.show_table(page);
        match self.tie() {
            Some(tie) => Self::show_tie(tie, context, page),
            None => self.show_verdict(context, page),
        }
    }
}
