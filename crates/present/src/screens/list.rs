//! A column of rows whose values change, a page at a time, beside a picture and a note.

use super::widgets;
use crate::face::{Face, Hint};
use crate::pad::{Nav, Pad};
use crate::paint::art::{SHOWROOM, icons};
use crate::paint::{Bitmap, Coat, Ink};
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page, sway};
use crate::ui::rows::PAGE;

pub const TOP: i32 = 27;
pub const ROW_PITCH: i32 = 17;
/// The left edge of the picture and the note.
pub const COLUMN: i32 = 126;
pub const NOTE_TOP: i32 = TOP + 66;
pub const CHANGE: Hint = (&icons::PAD, "Change");

pub struct Entry {
    pub icon: &'static Bitmap,
    pub text: &'static str,
    pub ink: Ink,
    /// Whether Left and Right do anything.
    pub has_values: bool,
}

#[derive(Default)]
pub struct List {
    /// How many pixels all but the row with the cursor have drawn back, to show the arena.
    pub drawn_back: i32,
    cursor: usize,
    /// The screen's age, and its age when the page last turned.
    age: u32,
    turned: u32,
    /// How far the arrow last pressed still sticks out; negative for the left one.
    nudge: i32,
}

impl List {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// Makes the rows enter again, as other rows.
    pub fn turn(&mut self) {
        self.turned = self.age;
    }

    /// Call on every frame, with what the menu made of `pad`.
    pub fn follow(&mut self, pad: Pad, response: Response, cursor: usize) {
        self.age += 1;
        self.nudge -= self.nudge.signum() * (self.age % 2) as i32;
        if response == Response::Changed {
            self.nudge = if pad.nav() == Some(Nav::Left) { -3 } else { 3 };
        }
        if response == Response::Moved && cursor / PAGE != self.cursor / PAGE {
            self.turned = self.age;
        }
        self.cursor = cursor;
    }

    /// The page of `count` rows that has the cursor.
    pub fn show(&self, count: usize, entry: impl Fn(usize) -> Entry, page: &mut Page) {
        let (first, focused_place) = (self.cursor / PAGE * PAGE, (self.cursor % PAGE) as i32);
        let (y, has_values) = (TOP + focused_place * ROW_PITCH, entry(self.cursor).has_values);
        let arrow = |icon| if has_values { Face::Icon(icon) } else { Face::Blank };
        page.enter(Edge::Left, self.turned + focused_place as u32);
        page.put(arrow(&icons::LEFT), 19 + self.nudge.min(0), y);
        page.put(arrow(&icons::RIGHT), 108 + self.nudge.max(0), y);
        for (place, row) in (0..).zip(first..count.min(first + PAGE)) {
            let (focused, y) = (row == self.cursor, TOP + place * ROW_PITCH);
            let hop = if focused { sway(page.age() * 2, 1).abs() } else { 0 };
            let (x, Entry { icon, text, ink, .. }) =
                (if focused { -2 } else { -5 - self.drawn_back }, entry(row));
            page.enter(Edge::Left, self.turned + place as u32);
            page.put(Face::Icon(icon), x + 9, y - hop);
            page.put(Face::Row(text, ink), x, y).lit = focused;
        }
    }

    /// Points to the other of two pages.
    pub fn show_more(&self, pages: &'static [Hint; 2], page: &mut Page) {
        page.enter(Edge::Left, self.turned + PAGE as u32);
        let other = 1 - self.cursor / PAGE;
        page.centre_on(Face::Hints(&pages[other..=other]), 62 - self.drawn_back, 128);
    }

    /// The card under the picture.
    pub fn note(&self, face: Face, page: &mut Page) {
        page.enter(Edge::Right, 3);
        page.put(face, COLUMN + self.drawn_back, NOTE_TOP);
    }
}

/// A car of `team` at speed, `shift` pixels right of the picture's middle. Two pieces.
pub fn showroom(team: sim::Team, body: u8, coat: &'static Coat, shift: i32, page: &mut Page) {
    let y = TOP + 19 - i32::from(page.age() % 32 < 4);
    page.centre_on(widgets::car(team, body, coat, page.age()), COLUMN + 56 + shift, y);
    page.put(Face::Picture(SHOWROOM), COLUMN, TOP);
}
