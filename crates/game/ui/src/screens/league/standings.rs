//! A cup's table, and beside it the last rival and the next, in front of the latter's home arena.

use arrayvec::ArrayVec;
use play::{Kind, Tie};
use sim::Team;

use super::trophy;
use crate::career::Career;
use crate::career::league;
use crate::career::league::{CUPS, Lines, Rival, Table, TableRow};
use crate::pad::{Buttons, Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::route::{Question, Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::dressed;
use crate::stage::venue::Venue;
use crate::widgets::common::{composed, dots, label, note, prompt, titled_note};
use crate::widgets::face::{self, Mood};
use crate::widgets::list::{COLUMN, TOP};
use crate::widgets::menu::{Focus, Response, wrap};
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::{Hint, Value};
use crate::widgets::{cars, frame};

const PLAY: Hint = (&icons::BUTTON_A, "Play");
const REMATCH: Hint = (&icons::BUTTON_R, "Rematch!");
/// How long each card is up, until Left or Right is pressed.
const CARD_FRAMES: u32 = 210;

/// A car stands beside a face, on a small card: the table leaves no sprite memory for a showroom.
static BAY: Layout =
    Layout { size: (64, 48), backing: Backing::Card, parts: &[Part::Band(36, 46)] };

/// A line of the table, with its name in `ink`. `place` counts from 0.
fn line(place: u8, standing: &TableRow, ink: Ink) -> Panel {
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

/// What is beside the table: a rival in some mood, or else the player's car, over a note.
struct Card {
    rival: Option<(&'static Rival, Mood)>,
    note: Panel,
}

impl Card {
    fn of(rival: &'static Rival, mood: Mood, title: &'static str, lines: Lines) -> Self {
        Self { rival: Some((rival, mood)), note: note(title, lines) }
    }

    fn after(rival: &'static Rival, [own, theirs]: [u8; 2]) -> Self {
        let (mood, title, lines) = if own > theirs {
            (Mood::Sore, "{0} lost {1}", rival.beaten)
        } else {
            (Mood::Glad, "{0} won {1}", rival.gloat)
        };
        let score = Value::Score(theirs, own);
        let note = titled_note(Value::Pattern(title), lines).filled(rival.name.into(), score);
        Self { rival: Some((rival, mood)), note }
    }

    fn verdict(place: usize) -> Self {
        let lines: Lines = match place {
            0 => &["Top of the table!", "The cup is yours."],
            1 | 2 => &["You have made", "the podium!"],
            _ => &["Only the top three", "win a trophy.", "Have another go!"],
        };
        Self { rival: None, note: note("Final table", lines) }
    }
}

pub struct Standings {
    cup: usize,
    table: Table,
    /// The match that may be played again.
    rematch: Option<Tie>,
    cards: ArrayVec<Card, 3>,
    card: usize,
    /// Frames for which that card has been up, until the player turns one.
    card_age: Option<u32>,
}

impl Standings {
    /// Straight after a match, its rival has the first word.
    #[inline(never)]
    pub fn new(cup: usize, career: &mut Career) -> Self {
        let (table, mut cards) = (league::table(cup, &career.progress), ArrayVec::new());
        let lost = table.last.filter(|_| league::offers_rematch(cup, &career.progress));
        let rematch = lost.map(|(round, _)| Tie { cup, round });
        let has_news = core::mem::take(&mut career.has_league_news) || rematch.is_some();
        let last = table.last.filter(|_| has_news);
        cards.extend(last.map(|(round, score)| Card::after(&CUPS[cup].rivals[round], score)));
        match table.round.map(|round| &CUPS[cup].rivals[round]) {
            Some(next) => {
                cards.push(Card::of(next, Mood::Calm, next.name, next.talk));
                cards.push(Card::of(next, Mood::Calm, "How to win", next.hint));
            }
            None => cards.push(Card::verdict(table.place())),
        }
        Self { cup, table, rematch, cards, card: 0, card_age: Some(0) }
    }

    /// Says whether the player turned one.
    fn turn_cards(&mut self, pad: Pad) -> bool {
        let asked = pad.nav().filter(|nav| matches!(nav, Nav::Left | Nav::Right)).map(Nav::step);
        let age = self.card_age.filter(|_| asked.is_none()).map(|age| age + 1);
        let is_due = age == Some(CARD_FRAMES);
        self.card_age = if is_due { Some(0) } else { age };
        self.card = wrap(self.card, asked.unwrap_or(is_due.into()), self.cards.len());
        asked.is_some()
    }

    fn tie(&self) -> Option<Tie> {
        self.table.round.map(|round| Tie { cup: self.cup, round })
    }

    fn can_retire(&self) -> bool {
        self.table.round > Some(0)
    }

    fn show_table(&self, page: &mut Page) {
        let speaker = self.cards[self.card].rival.map(|it| it.0);
        for (place, standing) in (0..).zip(&self.table.standings) {
            let speaks = speaker.zip(standing.rival).is_some_and(|(a, b)| core::ptr::eq(a, b));
            let y = TOP + i32::from(place) * 16 + i32::from(place > 2) * 3;
            page.enter(Edge::Left, place.into());
            page.put(line(place, standing, if speaks { Ink::Orange } else { Ink::White }), 2, y)
                .lit = standing.rival.is_none();
        }
    }

    /// The kind of match and where it is played. A rematch matters more than the former.
    fn show_tie(&self, venues: &[Venue], page: &mut Page) {
        let next = self.tie().map(|tie| (tie, &venues[league::venue(tie, venues)]));
        let format = next.map(|(tie, venue)| {
            let pattern = if league::is_final(tie) {
                "Final: {0}, {1} v {1}"
            } else {
                "Next: {0}, {1} v {1}"
            };
            let cars = Value::number(league::rival(tie).per_team);
            let ink = if league::is_final(tie) { Ink::Gold } else { Ink::White };
            composed(pattern, [venue.arena.layout.mode.name().into(), cars], ink)
        });
        page.enter(Edge::Left, 6);
        if self.rematch.is_some() {
            page.centre_on(prompt(REMATCH), 62, 127).lit = page.age() % 64 < 44;
        } else {
            page.centre_on(format, 62, 129);
        }
        page.enter(Edge::Top, 0);
        page.put_up_to(next.map(|(_, venue)| label(venue.name, Ink::Gold)), 238, 6);
    }

    fn show_card(&self, career: &Career, page: &mut Page) {
        let (Card { rival, note }, fitted) = (&self.cards[self.card], career.fitted);
        page.enter(Edge::Right, 0);
        let more = (self.cards.len() > 1).then(|| dots(self.card, self.cards.len()));
        page.centre_on(more, COLUMN + 56, TOP + 104);
        let (left, y) = (COLUMN + face::SIZE, TOP + 9);
        match rival {
            Some((rival, mood)) => {
                page.put(rival.face.card(*mood), COLUMN, TOP);
                page.put(cars::car(Team::Orange, rival.body, rival.outfit.coat, 0), left, y);
                page.blank();
            }
            None => {
                page.put(trophy(self.table.trophy()), COLUMN + 8, TOP + 12);
                // Only a final table has this card, and the next match's words leave room for a topper.
                dressed::car(Team::Blue, fitted.body(), &fitted.outfit(), 0, (left + 32, y), page);
            }
        }
        page.put(BAY.with([]), left, TOP);
        page.put(*note, COLUMN, TOP + 50);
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
        let has_turned = self.turn_cards(pad);
        let (response, transition) = match (pad.nav(), self.tie()) {
            _ if has_turned => (Response::Changed, Transition::Stay),
            _ if pad.pressed.contains(Buttons::R)
                && let Some(tie) = self.rematch =>
            {
                (Response::Confirmed, Transition::Fade(Route::Match(Kind::League(tie))))
            }
            _ if pad.pressed.contains(Buttons::SELECT) && self.can_retire() => {
                (Response::Confirmed, Transition::Slide(Route::Confirm(Question::Retire(self.cup))))
            }
            (Some(Nav::Confirm), Some(tie)) if league::is_final(tie) => {
                (Response::Confirmed, Transition::Slide(Route::Final(self.cup)))
            }
            (Some(Nav::Confirm), Some(tie)) => {
                (Response::Confirmed, Transition::Fade(Route::Match(Kind::League(tie))))
            }
            (Some(Nav::Confirm), None) if self.rematch.is_some() && self.table.place() > 0 => {
                (Response::Confirmed, Transition::Slide(Route::Confirm(Question::Finish(self.cup))))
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
        self.show_tie(stage.venues, page);
        self.show_card(career, page);
    }
}
