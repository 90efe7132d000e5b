//! Asks before any progress is lost. The cursor starts on the harmless answer.

use crate::career::Unreadable;
use crate::career::keepsakes::Kept;
use crate::pad::Pad;
use crate::paint::art::icons;
use crate::screens::route::{Question, Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::frame;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::Page;

static ERASING: [Choice<bool>; 2] = [
    Choice { action: false, name: "keep", label: "Keep it", icon: &icons::CARTRIDGE },
    Choice { action: true, name: "erase", label: "Erase it", icon: &icons::LEAVE },
];
static RETIRING: [Choice<bool>; 2] = [
    Choice { action: false, name: "keep", label: "Play on", icon: &icons::RESUME },
    Choice { action: true, name: "retire", label: "Retire", icon: &icons::LEAVE },
];
static FINISHING: [Choice<bool>; 2] = [
    Choice { action: false, name: "keep", label: "Go back", icon: &icons::AGAIN },
    Choice { action: true, name: "finish", label: "End it", icon: &icons::FLAG },
];
static DELETING: [Choice<bool>; 2] = [
    Choice { action: false, name: "keep", label: "Keep it", icon: &icons::CARTRIDGE },
    Choice { action: true, name: "delete", label: "Delete it", icon: &icons::LEAVE },
];

const UNSAVED: &str = "If you keep it, you play without saving.";

pub struct Confirm {
    question: Question,
    menu: Choices<bool>,
}

impl Confirm {
    pub fn new(question: Question) -> Self {
        let answers = match question {
            Question::Retire(_) => &RETIRING,
            Question::Finish(_) => &FINISHING,
            Question::Delete(_) => &DELETING,
            _ => &ERASING,
        };
        Self { question, menu: Choices::new(answers) }
    }

    fn words(&self) -> (&'static str, [&'static str; 2]) {
        match self.question {
            Question::Erase => (
                "Erase data?",
                [
                    "Every rank, trophy, record, ghost, kept",
                    "goal and option will be gone for good.",
                ],
            ),
            Question::Overwrite(Unreadable::Damaged) => {
                ("Damaged save", ["The save cannot be read or repaired.", UNSAVED])
            }
            Question::Overwrite(Unreadable::Newer) => {
                ("Newer save", ["A later version of the game saved here.", UNSAVED])
            }
            Question::Overwrite(Unreadable::Foreign) => {
                ("Unknown save", ["Another game may have saved here.", UNSAVED])
            }
            Question::Delete(_) => ("Delete goal?", ["This highlight will be", "gone for good."]),
            Question::Finish(_) => {
                ("End the cup?", ["You can still replay the final:", "go back, and press R."])
            }
            Question::Retire(_) => {
                ("Retire?", ["This cup will start again from round 1.", "You keep your trophies."])
            }
        }
    }
}

impl Screen for Confirm {
    const NAME: &'static str = "confirm";

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, Lent { career, signals, .. }: Lent<Self>) -> Transition {
        let agreed = match signals.acknowledge(self.menu.respond(pad)) {
            Response::Confirmed => self.menu.chosen(),
            Response::Cancelled => false,
            _ => return Transition::Stay,
        };
        match (self.question, agreed) {
            (Question::Erase, false) => Transition::Slide(Route::Options),
            (Question::Overwrite(_), false) => Transition::Slide(Route::Title),
            (Question::Retire(cup) | Question::Finish(cup), false) => {
                Transition::Slide(Route::Table(cup))
            }
            (Question::Finish(cup), true) => Transition::Slide(Route::Podium(cup)),
            (Question::Delete(index), _) => {
                if agreed {
                    career.delete(&Kept::Highlight(index));
                }
                Transition::Slide(Route::Highlights(index))
            }
            (Question::Erase, true) => {
                career.erase();
                Transition::Fade(Route::Title)
            }
            (Question::Overwrite(_), true) => {
                career.take_over_chip();
                Transition::Fade(Route::Title)
            }
            (Question::Retire(cup), true) => {
                career.clear_cup(cup);
                Transition::Slide(Route::Cups(Some(cup)))
            }
        }
    }

    fn show(&self, _: &State, page: &mut Page) {
        let (title, lines) = self.words();
        frame::question(title, lines, &self.menu, page);
    }
}
