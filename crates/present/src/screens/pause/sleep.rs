//! The way from a pause into sleep, and back.

use sim::tuning::STEPS_PER_SECOND;

use super::{Action, Pause, Paused, show};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Buttons, Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::{NIGHT, icons};
use crate::screens::{Screen, Transition, widgets};
use crate::signal::Line;
use crate::signal::Signal::{Log, Sleep};
use crate::ui::look::Look;
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page};

/// Long enough to read how to wake.
const READING_FRAMES: u16 = 4 * STEPS_PER_SECOND;
/// Long enough for the veil to go black.
const DIMMING_FRAMES: u32 = 8;

/// Says how to wake, and counts down.
pub struct Drowsy {
    paused: Paused,
    frames_left: u16,
}

impl Drowsy {
    pub fn new(paused: Paused) -> Self {
        Self { paused, frames_left: READING_FRAMES }
    }
}

impl Screen for Drowsy {
    fn name(&self) -> &'static str {
        "sleep"
    }

    fn look(&self) -> Look {
        Look::DEEP
    }

    /// Or a double press would skip the words.
    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        self.frames_left = match pad.nav() {
            Some(Nav::Back) => {
                context.acknowledge(Response::Cancelled);
                return Pause::at(Action::Sleep, self.paused, context);
            }
            Some(Nav::Confirm) => 0,
            _ => self.frames_left.saturating_sub(1),
        };
        // A flashcart may still be busy with a save, and a message would hang in the dark.
        if self.frames_left > 0 || context.career.notices.is_showing() {
            return Transition::Stay;
        }
        Transition::slide(Dark { paused: self.paused, frames: 0 })
    }

    fn animate(&mut self, _: &mut Context) {}

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header("Sleep", page);
        let seconds = self.frames_left.div_ceil(STEPS_PER_SECOND);
        page.centre(Face::Clock { seconds, overtime: false }, 2);
        widgets::footer(const { &[(&icons::BUTTON_A, "Sleep now"), widgets::BACK] }, page);
        page.enter(Edge::Right, 0);
        page.centre(show::car(&context.stage), 50);
        page.centre(Face::Picture(NIGHT), 30);
        page.enter(Edge::Left, 2);
        page.centre(Face::Text("To wake up, press together", Ink::Gold), 101);
        page.centre(Face::Heading("L + R + Select", Ink::White), 116);
    }
}

/// A black screen, behind which the console sleeps.
struct Dark {
    paused: Paused,
    frames: u32,
}

impl Screen for Dark {
    fn name(&self) -> &'static str {
        "dark"
    }

    fn look(&self) -> Look {
        Look::BLACK
    }

    fn update(&mut self, _: Pad, context: &mut Context) -> Transition {
        self.frames += 1;
        if self.frames == DIMMING_FRAMES {
            let keys = Buttons::L | Buttons::R | Buttons::SELECT;
            context.signals.extend([Log(Line::Sleep), Sleep(keys), Log(Line::Wake)]);
        } else if self.frames > DIMMING_FRAMES {
            return Pause::at(Action::Resume, self.paused, context);
        }
        Transition::Stay
    }

    fn animate(&mut self, _: &mut Context) {}

    fn show(&self, _: &Context, _: &mut Page) {}
}
