//! A goal, round and round: one that was kept, or the best of the match.

use alloc::boxed::Box;

use sound::Effect;

use super::caption::Caption;
use crate::pad::{Buttons, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::route::{Answered, Route, Showing, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::Stage;
use crate::widgets::common::{icon, label};
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::wrap;
use crate::widgets::page::{Edge, Page};
use crate::widgets::text::Hint;

const SLOW: Hint = (&icons::BUTTON_A, "Slow");
const KEEP: Hint = (&icons::SELECT_KEY, "Keep");
const MORE: Hint = (&icons::PAD, "More");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Course {
    Playing,
    /// The lights are going down, for it to start again.
    Rewinding,
    /// The same, for the match to come back.
    Leaving,
    Left,
}

pub struct Watch {
    showing: Showing,
    caption: Option<Caption>,
    course: Course,
    is_slow: bool,
    /// The A that opened the screen must not slow it.
    has_let_go: bool,
}

impl Watch {
    pub fn new(showing: Showing) -> Self {
        let course = Course::Rewinding;
        Self { showing, caption: None, course, is_slow: false, has_let_go: false }
    }

    fn restage(&mut self, course: Course) -> Transition {
        self.course = course;
        Transition::Restage
    }
}

impl Screen for Watch {
    const NAME: &'static str = "highlight";

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn look(&self) -> Look {
        Look::LETTERBOX
    }

    fn set_stage(&mut self, Lent { stage, career, signals, .. }: Lent<Self, Write>) {
        if self.course == Course::Leaving {
            self.course = Course::Left;
            return stage.end_screening();
        }
        self.course = Course::Playing;
        match self.showing {
            Showing::BestGoal { .. } => {
                self.caption = stage.best_goal().map(|it| Caption::new(&it.label, stage.venues));
                stage.screen_best_goal();
            }
            Showing::Kept(index) => {
                let clip = &career.progress.highlights[index];
                self.caption = Caption::of(clip, stage.venues);
                if stage.screen_highlight(clip).is_none() {
                    stage.open_scenery(career.setup.venue());
                }
                signals.music(Music::Match(stage.venue));
            }
        }
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, Lent { stage, career, signals, .. }: Lent<Self>) -> Transition {
        self.has_let_go |= !pad.held.contains(Buttons::A);
        self.is_slow = self.has_let_go && pad.held.contains(Buttons::A);
        let is_cancelled = pad.pressed.intersects(Buttons::B | Buttons::START);
        let has_nothing = self.course == Course::Playing && stage.reel_steps().is_none();
        let step = isize::from(pad.pressed.contains(Buttons::LEFT))
            - isize::from(pad.pressed.contains(Buttons::RIGHT));
        match (self.course, self.showing) {
            (Course::Left, _) => Transition::Slide(Route::Result),
            (Course::Leaving, _) => Transition::Stay,
            (_, showing) if is_cancelled || has_nothing => {
                signals.sound(Effect::Back);
                match showing {
                    Showing::Kept(index) => Transition::Fade(Route::Highlights(index)),
                    Showing::BestGoal { .. } => self.restage(Course::Leaving),
                }
            }
            (_, Showing::Kept(index)) if step != 0 => {
                signals.sound(Effect::Change);
                self.showing = Showing::Kept(wrap(index, step, career.progress.highlights.len()));
                self.restage(Course::Rewinding)
            }
            (_, Showing::BestGoal { is_kept: false })
                if pad.pressed.contains(Buttons::SELECT)
                    && let Some(footage) = stage.best_goal() =>
            {
                signals.sound(Effect::Confirm);
                if !career.keep_goal(Box::new(footage.clone())) {
                    return Transition::Slide(Route::Replace(Answered::BestGoal));
                }
                self.showing = Showing::BestGoal { is_kept: true };
                Transition::Stay
            }
            (Course::Playing, _) if stage.has_screening_ended() => self.restage(Course::Rewinding),
            _ => Transition::Stay,
        }
    }

    fn animate(&mut self, stage: &mut Stage) {
        stage.advance_screening(self.is_slow);
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        let (hints, kept): (&[Hint], _) = match self.showing {
            Showing::BestGoal { is_kept: false } => (const { &[KEEP, SLOW, frame::BACK] }, false),
            Showing::BestGoal { is_kept: true } => (const { &[SLOW, frame::BACK] }, true),
            Showing::Kept(_) if career.progress.highlights.len() > 1 => {
                (const { &[MORE, SLOW, frame::BACK] }, false)
            }
            Showing::Kept(_) => (const { &[SLOW, frame::BACK] }, false),
        };
        frame::footer(hints, page);
        page.put(kept.then(|| label("Kept!", Ink::Gold)), 84, 147);
        let Some(Caption { title: (sign, title), scorer, .. }) = self.caption else { return };
        page.enter(Edge::Top, 0);
        page.put(icon(sign), 3, 3);
        page.put(label(title, Ink::Gold), 20, 6);
        page.put(scorer.km_per_hour.map(|_| scorer.panel()), 108, 3);
    }
}
