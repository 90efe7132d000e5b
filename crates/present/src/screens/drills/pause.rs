//! The pause of a drill, or of free play.

use cues::Effect;

use super::Drilling;
use super::free_play::FreePlay;
use super::list::{DrillList, Entry};
use crate::context::Context;
use crate::pad::{Buttons, Pad};
use crate::paint::art::icons;
use crate::screens::{Screen, Transition, pause, widgets};
use crate::ui::look::Look;
use crate::ui::menu::{Choice, Choices, Focus, Response};
use crate::ui::page::Page;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Resume,
    /// From the start, or in free play in the next arena.
    Afresh,
    Quit,
}

const RESUME: Choice<Action> =
    Choice { action: Action::Resume, name: "resume", label: "Resume", icon: &icons::RESUME };
const QUIT: Choice<Action> =
    Choice { action: Action::Quit, name: "quit", label: "Quit", icon: &icons::LEAVE };
static IN_DRILL: [Choice<Action>; 3] = [
    RESUME,
    Choice { action: Action::Afresh, name: "retry", label: "Retry", icon: &icons::AGAIN },
    QUIT,
];
static IN_FREE_PLAY: [Choice<Action>; 3] = [
    RESUME,
    Choice { action: Action::Afresh, name: "arena", label: "Next arena", icon: &icons::FLAG },
    QUIT,
];

#[derive(Clone, Copy)]
pub enum Paused {
    Drill(Drilling),
    /// At this venue.
    FreePlay(usize),
}

pub struct Pause {
    menu: Choices<Action>,
    paused: Paused,
}

impl Pause {
    pub fn open(paused: Paused, context: &mut Context) -> Transition {
        context.sound(Effect::Pause);
        let rows = if matches!(paused, Paused::Drill(_)) { &IN_DRILL } else { &IN_FREE_PLAY };
        Transition::slide(Self { menu: Choices::new(rows), paused })
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let action = match context.navigate(&mut self.menu, pad) {
            Response::Confirmed if !pad.pressed.contains(Buttons::START) => self.menu.chosen(),
            Response::Confirmed | Response::Cancelled => Action::Resume,
            _ => return Transition::Stay,
        };
        match (action, self.paused) {
            (Action::Resume, Paused::Drill(it)) => Transition::slide(it.resumed()),
            (Action::Resume, Paused::FreePlay(venue)) => Transition::slide(FreePlay::at(venue)),
            (Action::Afresh, Paused::Drill(it)) => {
                Transition::slide(Drilling::restarted(it.index, context))
            }
            (Action::Afresh, Paused::FreePlay(venue)) => {
                Transition::fade(FreePlay::after(venue, context))
            }
            (Action::Quit, Paused::Drill(it)) => {
                Transition::fade(DrillList::at(Entry::Drill(it.index), context))
            }
            (Action::Quit, Paused::FreePlay(_)) => {
                Transition::fade(DrillList::at(Entry::FreePlay, context))
            }
        }
    }

    fn animate(&mut self, _: &mut Context) {}

    fn show(&self, context: &Context, page: &mut Page) {
        let (title, hints): (_, &[_]) = match self.paused {
            Paused::Drill(it) => match context.exercises[it.index].drill {
                drill if drill.medals.is_some() => {
                    (drill.name, const { &[(&icons::SELECT_KEY, "Retry, while playing")] })
                }
                drill => {
                    (drill.name, const { &[(&icons::SELECT_KEY, "Skip a step, while playing")] })
                }
            },
            Paused::FreePlay(_) => {
                ("Free play", const { &[(&icons::SELECT_KEY, "Fetch the ball, while playing")] })
            }
        };
        widgets::header(title, page);
        widgets::footer(hints, page);
        widgets::buttons(&self.menu, (56, 31), page);
        pause::controls(context, page);
    }
}
