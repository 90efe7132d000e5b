//! A cup's table, and the next rival in front of their home arena.

use play::{Kind, Tie};
use sim::Team;

use crate::career::Career;
use crate::career::league;
use crate::career::league::{CUPS, Standing, Table};
use crate::pad::{Buttons, Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::route::{Question, Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::venue::Venue;
use crate::widgets::common::{composed, label, note};
use crate::widgets::face::Mood;
use crate::widgets::list::{COLUMN, NOTE_TOP, TOP};
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::{Hint, Value};
use crate::widgets::{cars, frame};

const PLAY: Hint = (&icons::BUTTON_A, "Play");

/// A line of the table, with its name in `ink`. `place` counts from 0.
fn line(place: u8, standing: &Standing, ink: Ink) -> Panel {
    const fn parts(number: Ink) -> [Part; 4] {
        [
            Label::of("{0}").ink(number).from(8, 3),
            Label::of("{1}").inked().from(20, 3),
            Label::of("{2}").up_to(91, 3),
            Label::of("{3}").ink(Ink::Gold).room(24).up_to(115, 3),
        ]
    }
    static ON_PODIUM: Layout =
        Layout { size: (120, 16), backing: Backing::Plate(16), parts: &parts(Ink::Gold) };
    static OFF_PODIUM: Layout = Layout { parts: &parts(Ink::Blue), ..ON_PODIUM };
    let (played, margin) =
        (Value::Score(standing.won, standing.lost), Value::Signed(standing.margin.into()));
    let layout = if place < 3 { &ON_PODIUM } else { &OFF_PODIUM };
    layout.with([Value::number(place + 1), standing.name().into(), played, margin]).ink(ink)
}

pub struct Standings {
    cup: usize,
    table: Table,
}

impl Standings {
    pub fn new(cup: usize, career: &Career) -> Self {
        Self { cup, table: league::table(cup, &career.progress) }
    }

    fn tie(&self) -> Option<Tie> {
        self.table.round.map(|round| Tie { cup: self.cup, round })
    }

    fn can_retire(&self) -> bool {
        self.table.round > Some(0)
    }

    fn show_table(&self, page: &mut Page) {
        let next = self.tie().map(league::rival);
        for (place, standing) in (0..).zip(&self.table.standings) {
            let is_next = next.zip(standing.rival).is_some_and(|(a, b)| core::ptr::eq(a, b));
            let y = TOP + i32::from(place) * 16 + i32::from(place > 2) * 3;
            page.enter(Edge::Left, place.into());
            page.put(line(place, standing, if is_next { Ink::Orange } else { Ink::White }), 2, y)
                .lit = standing.rival.is_none();
        }
    }

    fn show_tie(tie: Tie, venues: &[Venue], page: &mut Page) {
        let (rival, venue) = (league::rival(tie), &venues[league::venue(tie, venues)]);
        let format = [venue.arena.layout.mode.name().into(), Value::number(rival.per_team)];
        page.enter(Edge::Left, 6);
        page.centre_on(composed("Next: {0}, {1} v {1}", format, Ink::White), 62, 129);
        page.enter(Edge::Right, 0);
        page.put(rival.face.card(Mood::Calm), COLUMN + 2, TOP + 8);
        cars::showroom(Team::Orange, rival.body, rival.outfit.coat, 26, page);
        page.put(note(rival.name, rival.talk), COLUMN, NOTE_TOP);
        page.enter(Edge::Top, 0);
        page.put_up_to(label(venue.name, Ink::Gold), 238, 6);
    }

    fn show_verdict(&self, career: &Career, page: &mut Page) {
        let verdict: &[&str] = match self.table.place() {
            0 => &["Top of the table!", "The cup is yours."],
            1 | 2 => &["You have made", "the podium!"],
            _ => &["Only the top three", "win a trophy.", "Have another go!"],
        };
        let fitted = career.fitted;
        page.enter(Edge::Right, 0);
        cars::showroom(Team::Blue, fitted.body(), fitted.outfit().coat, 0, page);
        page.put(note("Final table", verdict), COLUMN, NOTE_TOP);
    }
}

impl Screen for Standings {
    const NAME: &'static str = "table";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn set_stage(&mut self, Lent { stage, signals, .. }: Lent<Self, Write>) {
        stage.open_scenery(self.tie().map_or(stage.venue, |tie| league::venue(tie, stage.venues)));
        signals.music(Music::League);
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        let rival = self.tie().map_or("none", |tie| league::rival(tie).key);
        Some(Focus { item: "rival", value: Some(rival) })
    }

    fn update(&mut self, pad: Pad, Lent { signals, .. }: Lent<Self>) -> Transition {
        let (response, transition) = match (pad.nav(), self.tie()) {
            _ if pad.pressed.contains(Buttons::SELECT) && self.can_retire() => {
                (Response::Confirmed, Transition::Slide(Route::Confirm(Question::Retire(self.cup))))
            }
            (Some(Nav::Confirm), Some(tie)) => {
                (Response::Confirmed, Transition::Fade(Route::Match(Kind::League(tie))))
            }
            (Some(Nav::Confirm), None) => {
                (Response::Confirmed, Transition::Slide(Route::Podium(self.cup)))
            }
            (Some(Nav::Back), _) => {
                (Response::Cancelled, Transition::Slide(Route::Cups(Some(self.cup))))
            }
            _ => return Transition::Stay,
        };
        signals.acknowledge(response);
        transition
    }

    fn show(&self, State { stage, career, .. }: &State, page: &mut Page) {
        let buttons: &[Hint] = match self.table.round {
            None => const { &[frame::CONTINUE] },
            Some(0) => const { &[PLAY, frame::BACK] },
            Some(_) => const { &[(&icons::SELECT_KEY, "Retire"), PLAY, frame::BACK] },
        };
        frame::header(CUPS[self.cup].name, page);
        frame::footer(buttons, page);
        self.show_table(page);
        match self.tie() {
            Some(tie) => Self::show_tie(tie, stage.venues, page),
            None => self.show_verdict(career, page),
        }
    }
}
