//! How to play: a lesson a page, acted out in the first arena.

use ai::Level;
use sim::Input;

use super::main_menu::{Item, MainMenu};
use super::{Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::pad::{Nav, Pad};
use crate::paint::Bitmap;
use crate::paint::art::icons;
use crate::play::lessons::{LESSONS, Performance};
use crate::play::stage::Audience;
use crate::setup::Fixture;
use crate::ui::look::Look;
use crate::ui::menu::{Focus, Response, wrap};
use crate::ui::page::{Edge, Page};

/// The buttons that have these jobs, and the arrows, light up as the script presses them.
const JOBS: [Input; 3] = [Input::ROLL, Input::BOOST, Input::JUMP];
static ARROWS: [(Input, &Bitmap); 4] = [
    (Input::LEFT, &icons::LEFT),
    (Input::UP, &icons::UP),
    (Input::DOWN, &icons::DOWN),
    (Input::RIGHT, &icons::RIGHT),
];

#[derive(Default)]
pub struct Help {
    lesson: usize,
    /// `None` while the stage waits to be set.
    performance: Option<Performance>,
    held: Input,
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn look(&self) -> Look {
        Look::LETTERBOX
    }

    fn set_stage(&mut self, context: &mut Context) {
        let mut fixture = Fixture::standard(context.venues, 0, 1, Level::Rookie, 0);
        fixture.body = context.setup.rows.body();
        context.open(&fixture, Audience::Player);
        let arena = context.stage.arena();
        LESSONS[self.lesson].arrange(&mut context.stage.world, arena);
        self.performance = Some(Performance::default());
    }

    fn focus(&self, _: &Context) -> Option<Focus> {
        Some(Focus { item: "page", value: Some(LESSONS[self.lesson].key) })
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        match pad.nav() {
            Some(Nav::Back) => {
                context.acknowledge(Response::Cancelled);
                return Transition::fade(MainMenu::at(Item::Help));
            }
            Some(nav) => {
                context.acknowledge(Response::Changed);
                (self.lesson, self.performance) =
                    (wrap(self.lesson, nav.step(), LESSONS.len()), None);
            }
            None => {}
        }
        if self.performance.is_some() { Transition::Stay } else { Transition::Restage }
    }

    fn animate(&mut self, context: &mut Context) {
        context.stage.advance(|world, _| {
            let lesson = &LESSONS[self.lesson];
            let input = self.performance.as_mut().and_then(|it| it.next(lesson, world));
            self.performance = input.and(self.performance);
            self.held = input.unwrap_or_default();
            [self.held; _]
        });
    }

    fn show(&self, context: &Context, page: &mut Page) {
        let (lesson, controls) = (&LESSONS[self.lesson], context.career.options.controls);
        widgets::header(lesson.title, page);
        page.put(Face::Dots(self.lesson as u8, LESSONS.len() as u8), 186, 7);
        page.centre(Face::Advice(lesson.lines[0], controls), 24);
        page.centre(Face::Advice(lesson.lines[1], controls), 36);
        widgets::footer(&[widgets::NEXT, widgets::BACK], page);
        page.enter(Edge::Bottom, 0);
        let keys = ARROWS.into_iter().chain(JOBS.map(|job| (job, controls.glyph(job))));
        for (place, (input, glyph)) in (0..).zip(keys) {
            let held = self.held.holds(input);
            let x = 3 + place * 17 + if input.holds(Input::PAD) { 0 } else { 6 };
            page.put(Face::Key(glyph), x, 143 + i32::from(held)).lit = held;
        }
    }
}
