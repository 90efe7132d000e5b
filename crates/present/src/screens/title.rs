//! The logo over a live arena.

use cues::Effect;

use super::demo::Demo;
use super::main_menu::MainMenu;
use super::{Screen, Transition};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Nav, Pad};
use crate::paint::art::{LOGO, icons};
use crate::ui::look::Look;
use crate::ui::page::{Edge, Page, sway};

/// Fifteen seconds.
const FRAMES_TO_DEMO: u32 = 896;

/// Where on the logo a glint appears, each in turn.
const GLINTS: [(i32, i32); 5] = [(36, 7), (170, 38), (90, 6), (204, 7), (112, 38)];

#[derive(Default)]
pub struct Title {
    idle: u32,
    /// Whether the logo is handed over from or to the main menu.
    logo_stays: bool,
}

impl Title {
    pub fn after_menu() -> Self {
        Self { idle: 0, logo_stays: true }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn look(&self) -> Look {
        Look::CLEAR
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        self.idle = if pad.held.is_empty() { self.idle + 1 } else { 0 };
        if pad.nav() == Some(Nav::Confirm) {
            context.sound(Effect::Confirm);
            self.logo_stays = true;
            Transition::slide(MainMenu::after_title())
        } else if self.idle >= FRAMES_TO_DEMO {
            self.logo_stays = false;
            Transition::fade(Demo)
        } else {
            Transition::Stay
        }
    }

    fn show(&self, _: &Context, page: &mut Page) {
        logo(3 + sway(page.age() / 2, 3).abs(), self.logo_stays, page);
        page.enter(Edge::Bottom, 8);
        page.centre(Face::Prompt((&icons::BUTTON_A, "Press to play")), 141).lit =
            page.age() % 64 < 44;
    }
}

/// The logo and its glint. Unless it `stays`, it comes and goes by the top edge.
pub fn logo(y: i32, stays: bool, page: &mut Page) {
    if stays {
        page.anchor()
    } else {
        page.enter(Edge::Top, 0)
    }
    let twinkle =
        [&icons::GLINT_0, &icons::GLINT_1, &icons::GLINT_2, &icons::GLINT_1, &icons::GLINT_0];
    let (across, down) = GLINTS[page.age() as usize / 64 % GLINTS.len()];
    let frame = twinkle.get((page.age() as usize % 64 / 4).wrapping_sub(8));
    page.put(frame.map_or(Face::Blank, |glint| Face::Icon(glint)), across, y + down - 8);
    page.centre(Face::Picture(LOGO), y);
}
