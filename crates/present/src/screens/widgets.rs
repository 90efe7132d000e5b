//! The parts that several screens have.

use sim::Team;

use crate::face::{Face, Hint};
use crate::paint::art::{CARS, icons};
use crate::paint::{Coat, Ink};
use crate::ui::banner::Banner;
use crate::ui::menu::Choices;
use crate::ui::page::{Edge, Page, WIDTH, sway};

pub const SELECT: Hint = (&icons::BUTTON_A, "Select");
pub const NEXT: Hint = (&icons::BUTTON_A, "Next");
pub const CONTINUE: Hint = (&icons::BUTTON_A, "Continue");
pub const BACK: Hint = (&icons::BUTTON_B, "Back");

/// A title in the top bar.
pub fn header(title: &'static str, page: &mut Page) {
    page.enter(Edge::Top, 0);
    page.put(Face::Heading(title, Ink::White), 6, 3);
}

/// Button hints in the bottom bar.
pub fn footer(hints: &'static [Hint], page: &mut Page) {
    page.enter(Edge::Bottom, 0);
    let face = Face::Hints(hints);
    page.put(face, 238 - face.size().0, 144);
}

/// A column of buttons, the first with its corner at `x`, `y` and each next one `step` on.
pub fn buttons<T>(menu: &Choices<T>, (x, y): (i32, i32), step: (i32, i32), page: &mut Page) {
    for (row, choice) in (0..).zip(menu.rows) {
        let focused = row as usize == menu.cursor();
        let (x, y) = (x + row * step.0 + if focused { 5 } else { 0 }, y + row * step.1);
        let hop = if focused { sway(page.age() * 2, 2).abs() } else { 0 };
        page.enter(Edge::Left, row as u32 * 2);
        page.put(Face::Icon(choice.icon), x + 6, y + 3 - hop);
        page.put(Face::Button(choice.label), x, y).lit = focused;
    }
}

/// The choices under a result, the first with its corner at `x`, `y`. They rise last of all.
pub fn choices<T>(menu: &Choices<T>, (x, y): (i32, i32), page: &mut Page) {
    for (row, choice) in (0..).zip(menu.rows) {
        page.enter(Edge::Bottom, 10 + row as u32 * 2);
        let button =
            page.put(Face::Control((choice.icon, choice.label)), x - row * 4, y + row * 17);
        button.lit = row as usize == menu.cursor();
    }
}

/// A banner at the top that stays for as long as the screen does.
pub fn verdict(word: &'static str, ink: Ink, page: &mut Page) {
    page.enter(Edge::Top, 0);
    Banner { word, ink, x: WIDTH / 2, y: 3, frames: u32::MAX }.show(page.age(), page);
}

/// A car at twice its size, whose wheels have been turning for `frames`.
pub fn car(team: Team, body: u8, coat: &'static Coat, frames: u32) -> Face {
    Face::Coated(&CARS[team.index()][usize::from(body) * 2 + frames as usize / 4 % 2], coat)
}
