//! What stands around a screen's content: its title, its button hints, and a question's words.

use super::choices::Choices;
use super::common::{caption, heading, hints};
use super::page::{Edge, Page};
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

/// Button hints in the bottom bar.
pub fn footer(buttons: &'static [Hint], page: &mut Page) {
    page.enter(Edge::Bottom, 0);
    if page.is_footer_taken {
        return page.blank();
    }
    page.put_up_to(hints(buttons), 238, 144);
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
