//! What covers any screen while the other consoles cannot be heard.

use super::widgets;
use crate::face::Face;
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::ui::page::{Edge, Page};

const ADVICE: [&str; 3] = ["Check the cable,", "and that every", "console is on."];

/// `page` must be as old as the notice.
pub fn show(frames_left: u16, page: &mut Page) {
    widgets::header("Link lost", page);
    page.enter(Edge::Left, 0);
    page.centre(Face::Note("No answer", &ADVICE), 44);
    page.enter(Edge::Right, 2);
    page.centre(Face::Clock { seconds: frames_left.div_ceil(60), overtime: false }, 98);
    page.put(if page.age() % 32 < 20 { Face::Icon(&icons::PLUG) } else { Face::Blank }, 70, 99);
    page.enter(Edge::Bottom, 0);
    page.centre(Face::Text("The game goes on when the link is back", Ink::White), 147);
}
