//! Two pages of rows, with the chosen arena live behind them.

use super::main_menu::{Item, MainMenu};
use super::{Match, Screen, Transition, widgets};
use crate::context::Context;
use crate::face::{Face, Hint};
use crate::look::Look;
use crate::menu::{Focus, Response};
use crate::pad::{Nav, Pad};
use crate::page::{Edge, Page, sway};
use crate::paint::Ink;
use crate::paint::art::{CARS, SHOWROOM, icons};
use crate::setup::{ARENA, CAR, PAGE, ROWS, STEERING};

const HINTS: [Hint; 3] = [(&icons::PAD, "Change"), (&icons::BUTTON_A, "Start"), widgets::BACK];
const TOP: i32 = 27;
const ROW_PITCH: i32 = 17;
/// The left edge of the picture and the note.
const COLUMN: i32 = 126;
const PEEK_FRAMES: i32 = 8;

#[derive(Default)]
pub struct SetupScreen {
    /// The screen's age, and its age when the page last turned.
    age: u32,
    turned: u32,
    /// How far the arrow last pressed still sticks out; negative for the left one.
    nudge: i32,
    /// Whether the arena has been changed since the cursor last moved.
    browsing: bool,
    /// How far everything else has drawn back to show that arena, up to [`PEEK_FRAMES`].
    peek: i32,
}

impl SetupScreen {
    pub fn new(context: &mut Context) -> Self {
        context.setup.rewind();
        Self::default()
    }

    fn drawn_back(&self) -> i32 {
        self.peek * self.peek * 2
    }

    fn show_rows(&self, context: &Context, page: &mut Page) {
        let (setup, cursor) = (&context.setup.rows, context.setup.cursor());
        let (first, focused_place) = (cursor / PAGE * PAGE, (cursor % PAGE) as i32);
        let y = TOP + focused_place * ROW_PITCH;
        page.enter(Edge::Left, self.turned + focused_place as u32);
        page.put(Face::Icon(&icons::LEFT), 19 + self.nudge.min(0), y);
        page.put(Face::Icon(&icons::RIGHT), 108 + self.nudge.max(0), y);
        for (place, row) in (0..).zip(first..first + PAGE) {
            let (focused, y) = (row == cursor, TOP + place * ROW_PITCH);
            let hop = if focused { sway(page.age() * 2, 1).abs() } else { 0 };
            let ink = if setup.is_mutated(row) { Ink::Gold } else { Ink::White };
            let x = if focused { -2 } else { -5 - self.drawn_back() };
            page.enter(Edge::Left, self.turned + place as u32);
            page.put(Face::Icon(ROWS[row].icon), x + 9, y - hop);
            page.put(Face::Row(setup.value(row).text, ink), x, y).lit = focused;
        }
        page.enter(Edge::Left, self.turned + PAGE as u32);
        let more: &[Hint] = match first {
            0 => const { &[(&icons::DOWN, "Mutators")] },
            _ => const { &[(&icons::UP, "Match")] },
        };
        page.centre_on(Face::Hints(more), 62 - self.drawn_back(), 128);
    }

    fn show_details(&self, context: &Context, page: &mut Page) {
        let (setup, cursor) = (&context.setup.rows, context.setup.cursor());
        page.enter(Edge::Right, 0);
        if matches!(cursor, CAR | STEERING) {
            let frame = usize::from(setup.body()) * 2 + page.age() as usize / 4 % 2;
            let y = TOP + 19 - i32::from(page.age() % 32 < 4);
            page.centre_on(Face::Picture(&CARS[0][frame]), COLUMN + 56, y);
            page.put(Face::Picture(SHOWROOM), COLUMN, TOP);
        } else {
            page.blank();
            page.put(Face::Picture(&context.venues[setup.venue()].plan), COLUMN, TOP);
        }
        page.enter(Edge::Right, 3);
        let about = setup.value(cursor).about;
        page.put(Face::Note(ROWS[cursor].title, about), COLUMN + self.drawn_back(), TOP + 66);
        page.enter(Edge::Top, 0);
        let feature = if self.browsing { Face::Text(about[0], Ink::Gold) } else { Face::Blank };
        page.centre_on(feature, COLUMN + 56, 5);
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    /// The veil lifts while an arena is being chosen.
    fn look(&self) -> Look {
        if self.browsing { Look::LETTERBOX } else { Look::MENU }
    }

    fn focus(&self, context: &Context) -> Option<Focus> {
        Some(context.setup.focus())
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let (sheet, venue) = (context.setup.cursor() / PAGE, context.setup.rows.venue());
        let response = context.setup.respond(pad);
        let on_arena = context.setup.cursor() == ARENA;
        self.browsing = on_arena && (self.browsing || response == Response::Changed);
        self.peek = (self.peek + if self.browsing { 1 } else { -2 }).clamp(0, PEEK_FRAMES);
        self.age += 1;
        self.nudge -= self.nudge.signum() * (self.age % 2) as i32;
        match context.acknowledge(response) {
            Response::Confirmed => return Transition::fade(Match::fresh()),
            Response::Cancelled => return Transition::slide(MainMenu::at(Item::Play)),
            Response::Changed => self.nudge = if pad.nav() == Some(Nav::Left) { -3 } else { 3 },
            Response::Moved if context.setup.cursor() / PAGE != sheet => self.turned = self.age,
            Response::Moved | Response::Ignored => {}
        }
        if context.setup.rows.venue() == venue { Transition::Stay } else { Transition::Restage }
    }

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header(if context.setup.cursor() < PAGE { "Match" } else { "Mutators" }, page);
        widgets::footer(&HINTS, page);
        self.show_rows(context, page);
        self.show_details(context, page);
    }
}
