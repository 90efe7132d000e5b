use sim::Input;

use super::league::Standings;
use super::main_menu::{Item, MainMenu};
use super::{Match, Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::linked::Sharing;
use crate::pad::{Buttons, Pad};
use crate::paint::art::icons;
use crate::play::hud;
use crate::ui::look::Look;
use crate::ui::menu::{Choice, Choices, Focus, Response};
use crate::ui::page::{Edge, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Resume,
    Restart,
    Quit,
}

static ACTIONS: [Choice<Action>; 3] = [
    Choice { action: Action::Resume, name: "resume", label: "Resume", icon: &icons::RESUME },
    Choice { action: Action::Restart, name: "restart", label: "Restart", icon: &icons::AGAIN },
    Choice { action: Action::Quit, name: "quit", label: "Quit", icon: &icons::LEAVE },
];

const JOBS: [(Input, &str); 3] =
    [(Input::JUMP, "Jump, flip"), (Input::BOOST, "Boost"), (Input::ROLL, "Roll over")];

pub struct Pause(Choices<Action>);

impl Default for Pause {
    fn default() -> Self {
        Self(Choices::new(&ACTIONS))
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn sharing(&self) -> Sharing {
        Sharing::Presses
    }

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(self.0.focus())
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let action =
            if pad.pressed.contains(Buttons::START) { Action::Resume } else { self.0.chosen() };
        match (context.navigate(&mut self.0, pad), action) {
            (Response::Cancelled, _) | (Response::Confirmed, Action::Resume) => {
                Transition::slide(Match::fresh())
            }
            (Response::Confirmed, Action::Restart) => Transition::fade(Match::fresh()),
            (Response::Confirmed, Action::Quit) => match context.tie {
                Some(tie) => Transition::fade(Standings::new(tie.cup, context)),
                None => Transition::fade(MainMenu::at(Item::Play)),
            },
            _ => Transition::Stay,
        }
    }

    fn animate(&mut self, _: &mut Context) {}

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header("Pause", page);
        hud::scoreboard(&context.stage.world, page);
        widgets::footer(const { &[widgets::SELECT, (&icons::BUTTON_B, "Resume")] }, page);
        widgets::buttons(&self.0, (56, 31), page);
        controls(context, page);
    }
}

/// What each button does, under a pause's menu.
pub fn controls(context: &Context, page: &mut Page) {
    let buttons = JOBS.map(|(job, text)| (context.career.options.glyph(job), text));
    for (place, control) in (0..).zip([(&icons::PAD, "Drive, aim")].into_iter().chain(buttons)) {
        page.enter(Edge::Right, 2 + place as u32);
        page.put(Face::Hint(control), 36 + place % 2 * 92, 105 + place / 2 * 15);
    }
}
