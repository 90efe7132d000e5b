//! The medal, the result, and another go.

use drill::{Medal, Medals, Run};

use super::medals;
use crate::career::Career;
use crate::pad::{Buttons, Pad};
use crate::paint::Ink;
use crate::paint::art::{TROPHY, icons};
use crate::screens::earnings;
use crate::screens::route::{Practice, Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::{Line, Music, Signals};
use crate::stage::{Recording, Stage};
use crate::widgets::banner::verdict;
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::common::{board, icon, label, note};
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Layout, Part};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Retry,
    Next,
    Match,
}

const NEXT: Choice<Action> =
    Choice { action: Action::Next, name: "next", label: "Next drill", icon: &icons::RESUME };
static AFTER_DRILL: [Choice<Action>; 2] =
    [Choice { action: Action::Retry, name: "retry", label: "Retry", icon: &icons::AGAIN }, NEXT];
static AFTER_LESSON: [Choice<Action>; 2] = [
    Choice { action: Action::Match, name: "play", label: "Play a match", icon: &icons::BALL },
    NEXT,
];

/// A jump pressed just after the finish must not choose anything.
const DEAF_FRAMES: u32 = 16;
/// The middle of the medal's half of the screen.
const LEFT: i32 = 58;
const CARD_TOP: i32 = 37;

static AWARD: Layout =
    Layout { size: (48, 56), backing: Backing::None, parts: &[Part::Icon(0, (24, 28))] };

pub struct DrillResult {
    /// Among the exercises.
    index: usize,
    run: Run,
    menu: Choices<Action>,
    age: u32,
    /// The next go is already on the stage.
    retrying: bool,
}

impl DrillResult {
    pub fn new(run: &Run, career: &mut Career, signals: &mut Signals) -> Self {
        signals.log(Line::Medal(run.medal(), run.result()));
        earnings::announce(career, signals);
        // Gold ends the work on a drill. Short of that the tune plays on, for the next try.
        let menu = match (run.drill().medals, run.medal()) {
            (None, _) => Choices::new(&AFTER_LESSON),
            (_, Some(Medal::Gold)) => Choices::at(&AFTER_DRILL, NEXT.name),
            _ => Choices::new(&AFTER_DRILL),
        };
        if menu.chosen() != Action::Retry {
            signals.music(Music::Win);
        }
        Self { index: career.index_of(run.drill()), run: *run, menu, age: 0, retrying: false }
    }

    fn retry(&mut self, stage: &mut Stage, signals: &mut Signals) -> Transition {
        self.retrying = true;
        signals.music(Music::Match(stage.venue));
        stage.retry_drill(signals);
        Transition::Slide(Route::Resume)
    }

    fn show_medal(&self, marks: Medals, career: &Career, page: &mut Page) {
        let (drill, medal) = (self.run.drill(), self.run.medal());
        let twinkle = [&icons::GLINT_0, &icons::GLINT_1, &icons::GLINT_2, &icons::GLINT_1];
        let glint = twinkle.get(page.age() as usize % 64 / 4).filter(|_| medal.is_some());
        let awards = [&icons::AWARD_BRONZE, &icons::AWARD_SILVER, &icons::AWARD_GOLD];
        let award = medal.map_or(&icons::AWARD_NONE, |medal| awards[medal as usize]);
        let y = 40 + if medal.is_some() { sway(page.age(), 2) } else { 0 };
        page.enter(Edge::Left, 6);
        page.put(glint.map(|it| icon(it)), LEFT - 18, y + 17);
        page.centre_on(AWARD.with([award.into()]), LEFT, y);
        page.centre_on(board(medals::result(drill, self.run.result())).sized(96, 24), LEFT, 101);
        let praise = career.is_new_best.then(|| label("New best!", Ink::Gold));
        page.centre_on(praise, LEFT, 124 - sway(page.age() * 2, 2).abs());
        page.enter(Edge::Right, 4);
        let best = career.exercises[self.index].best(&career.progress);
        page.put(medals::marks(drill, marks, best), 120, CARD_TOP);
    }

    fn show_praise(page: &mut Page) {
        page.enter(Edge::Left, 6);
        page.centre_on(TROPHY, LEFT, 68 - sway(page.age() * 2, 4).abs());
        page.enter(Edge::Right, 4);
        page.put(
            note("You are ready", &["Play a match, or", "go on to the next", "lesson or drill."]),
            120,
            CARD_TOP,
        );
    }
}

impl Screen for DrillResult {
    const NAME: &'static str = "medal";
    const COMES_UNASKED: bool = true;
    const REVEALS: bool = true;

    type Stage = Write;
    type Career = Read;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DIMMED
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, Lent { stage, career, signals, .. }: Lent<Self>) -> Transition {
        (self.age, stage.recording) = (self.age + 1, Recording::Shown);
        if pad.pressed.contains(Buttons::SELECT) && self.run.drill().medals.is_some() {
            return self.retry(stage, signals);
        }
        if self.age < DEAF_FRAMES {
            return Transition::Stay;
        }
        let next = (self.index + 1) % career.exercises.len();
        match (signals.acknowledge(self.menu.respond(pad)), self.menu.chosen()) {
            (Response::Confirmed, Action::Retry) => self.retry(stage, signals),
            (Response::Confirmed, Action::Next) => Transition::Fade(Route::Drill(next)),
            (Response::Confirmed, Action::Match) => Transition::Fade(Route::Setup),
            (Response::Cancelled, _) => {
                Transition::Fade(Route::Drills(Some(Practice::Drill(self.index))))
            }
            _ => Transition::Stay,
        }
    }

    /// The car rolls to a stop.
    fn animate(&mut self, stage: &mut Stage) {
        if !self.retrying {
            stage.advance_unattended();
        }
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        let is_lesson = self.run.drill().medals.is_none();
        match self.run.drill().medals {
            Some(marks) => self.show_medal(marks, career, page),
            None => Self::show_praise(page),
        }
        self.menu.show_small((130, 107), page);
        frame::footer(const { &[frame::SELECT, (&icons::BUTTON_B, "Drills")] }, page);
        let (word, ink) = match self.run.medal() {
            Some(Medal::Gold) => ("GOLD!", Ink::Gold),
            Some(Medal::Silver) => ("SILVER!", Ink::White),
            Some(Medal::Bronze) => ("BRONZE!", Ink::Orange),
            None if is_lesson => ("ALL DONE!", Ink::Gold),
            None => ("NOT YET", Ink::Blue),
        };
        verdict(word, ink, page);
        earnings::show(career, (112, CARD_TOP + 50), 1, page);
    }
}
