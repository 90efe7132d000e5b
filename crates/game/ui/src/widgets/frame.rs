//! What stands around a screen's content: its title, its button hints, and a question's words.

use super::choices::Choices;
use super::common::{caption, heading, hints};
use super::page::{Edge, HEIGHT, Page};
use super::text::Hint;
use crate::paint::Ink;
use crate::paint::art::icons;

pub const SELECT: Hint = (&icons::BUTTON_A, "Select");
pub const NEXT: Hint = (&icons::BUTTON_A, "Next");
pub const CONTINUE: Hint = (&icons::BUTTON_A, "Continue");
pub const BACK: Hint = (&icons::BUTTON_B, "Back");

/// A title in the top bar.
pub fn header(title: &'static str, page: &mut Page) {
    page.enter(Edge::Top, 0);
    page.put(heading(title, Ink::White), 6, 3);
}

/// Button hints in the bottom bar. They give way to a notice that needs their room.
pub fn footer(buttons: &'static [Hint], page: &mut Page) {
    let hints = hints(buttons);
    // A page's first piece is its notice.
    let is_covered = page.pieces().first().is_some_and(|notice| {
        (140..HEIGHT).contains(&notice.y)
            && notice.x + notice.widget.size().0 > 238 - hints.size().0
    });
    page.enter(Edge::Bottom, 0);
    page.put_up_to((!is_covered).then_some(hints), 238, 144);
}

/// A whole page that asks something.
pub fn question<T: Copy>(
    title: &'static str,
    lines: [&'static str; 2],
    answers: &Choices<T>,
    page: &mut Page,
) {
    header(title, page);
    footer(&[SELECT, BACK], page);
    answers.show_large((58, 82), (-6, 22), page);
    page.enter(Edge::Right, 0);
    page.centre(caption(lines[0]), 42);
    page.centre(caption(lines[1]), 54);
}
