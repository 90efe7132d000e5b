//! Asks before a match is given up. The cursor starts on the harmless answer.

use play::Kind;

use crate::career::{Career, ranked};
use crate::linked::Sharing;
use crate::pad::Pad;
use crate::paint::art::icons;
use crate::screens::ranks;
use crate::screens::route::{Abandoning, Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::Page;
use crate::widgets::panel::Panel;

const KEEP: Choice<bool> =
    Choice { action: false, name: "keep", label: "Play on", icon: &icons::RESUME };
static RESTARTING: [Choice<bool>; 2] =
    [KEEP, Choice { action: true, name: "restart", label: "Restart", icon: &icons::AGAIN }];
static QUITTING: [Choice<bool>; 2] =
    [KEEP, Choice { action: true, name: "quit", label: "Quit", icon: &icons::LEAVE }];

pub struct Abandon {
    how: Abandoning,
    menu: Choices<bool>,
    /// What it would do to the rank, if the match is for one.
    cost: Option<Panel>,
}

impl Abandon {
    pub fn new(how: Abandoning, kind: &Kind, career: &Career) -> Self {
        let cost = matches!(kind, Kind::Ranked).then(|| ranked::cost_of_forfeit(&career.progress));
        Self {
            how,
            menu: Choices::new(if how == Abandoning::Quit { &QUITTING } else { &RESTARTING }),
            cost: cost.as_ref().map(ranks::change),
        }
    }
}

impl Screen for Abandon {
    const NAME: &'static str = "confirm";
    const SHARING: Sharing = Sharing::Presses;

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DEEP
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, Lent { stage, career, signals, .. }: Lent<Self>) -> Transition {
        match signals.acknowledge(self.menu.respond(pad)) {
            Response::Confirmed if self.menu.chosen() => {
                if let Kind::Ranked = stage.kind() {
                    career.forfeit_ranked(stage.world().settings.seed);
                }
                Transition::Fade(match (self.how, *stage.kind()) {
                    (Abandoning::Restart, kind) => Route::Match(kind),
                    (Abandoning::Quit, Kind::League(tie)) => Route::Table(tie.cup),
                    (Abandoning::Quit, Kind::Ranked) => Route::Ranked,
                    (Abandoning::Quit, _) => Route::Menu("play"),
                })
            }
            Response::Confirmed | Response::Cancelled => Transition::Slide(Route::Pause("resume")),
            _ => Transition::Stay,
        }
    }

    fn show(&self, _: &State, page: &mut Page) {
        let title = if self.how == Abandoning::Quit { "Quit the match?" } else { "Start again?" };
        let lines = match self.cost {
            Some(_) => ["This will count as a heavy loss.", "Playing on never costs more."],
            None => ["This match will end here,", "and its score will be lost."],
        };
        frame::question(title, lines, &self.menu, page);
        page.centre(self.cost, 25);
    }
}
