//! A goal: every car, the ball and the events, from a little before it to a little after.

use alloc::vec::Vec;

use save::Clip;
use serde::{Deserialize, Serialize};
use sim::math::Fix;
use sim::tuning::BALL_RADII;
use sim::{BallKind, Event, Events, MAX_CARS, Mode, Phase, Settings, World};

use crate::body::{Body, BodyRecorder, Track};
use crate::happening::{Happening, index_in};
use crate::notes::{Noter, Notes};
use crate::stream::{Stream, put_part};

/// Their order is part of the format.
const BALLS: [BallKind; 5] =
    [BallKind::Normal, BallKind::Puck, BallKind::Beach, BallKind::Heavy, BallKind::Seeker];
/// Of one step. Any more wait for the next.
const MOST_EVENTS: usize = 8;

/// What a list of highlights tells of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label<'a> {
    pub arena: &'a str,
    /// The name of what was fine about the goal, or empty.
    pub feat: &'a str,
    pub cars: u8,
    pub bodies: [u8; MAX_CARS],
    pub outfits: [u32; MAX_CARS],
    /// The car of whoever kept it.
    pub player: u8,
    /// `None` for an own goal.
    pub scorer: Option<u8>,
    pub km_per_hour: u16,
    /// After the goal, blue first.
    pub score: [u8; 2],
}

impl<'a> Label<'a> {
    /// `None` if `clip` is no highlight.
    pub fn of(clip: &'a [u8]) -> Option<Self> {
        postcard::from_bytes(clip).ok().filter(Self::is_possible)
    }

    fn is_possible(&self) -> bool {
        usize::from(self.cars) <= MAX_CARS && self.player.max(self.scorer.unwrap_or(0)) < self.cars
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Setting {
    ball_kind: u8,
    ball_radius: i32,
    /// Where the lifts are at first.
    lift_steps: u32,
    steps: u16,
    goal_step: u16,
}

pub struct HighlightRecorder {
    setting: Setting,
    ball: BodyRecorder,
    cars: Vec<BodyRecorder>,
    happenings: Noter,
}

impl HighlightRecorder {
    /// Starts at `world`.
    pub fn new(world: &World) -> Self {
        let mutators = &world.settings.mutators;
        let setting = Setting {
            ball_kind: index_in(&BALLS, mutators.ball_kind),
            ball_radius: mutators.ball_radius.raw(),
            lift_steps: world.lift_steps,
            steps: 0,
            goal_step: 0,
        };
        let cars = world.cars().iter().map(|_| BodyRecorder::default()).collect();
        let mut this =
            Self { setting, ball: BodyRecorder::default(), cars, happenings: Noter::default() };
        this.add_bodies(world);
        this
    }

    /// Call after each step.
    pub fn add(&mut self, world: &World, events: &[Event]) {
        self.setting.steps += 1;
        self.add_bodies(world);
        for happening in events.iter().filter_map(|event| Happening::of(event, world)) {
            self.happenings.add(self.setting.steps, happening);
            if matches!(happening, Happening::Goal { .. }) {
                self.setting.goal_step = self.setting.steps;
            }
        }
    }

    pub fn finish(&mut self, label: &Label) -> Clip {
        let mut bytes = postcard::to_allocvec(&(label, self.setting)).expect("a vector takes any");
        let tracks = self.cars.iter().chain([&self.ball]).map(|it| it.bytes_so_far() + 24);
        bytes.reserve_exact(self.happenings.bytes.len() + tracks.sum::<usize>());
        put_part(&self.happenings.bytes, &mut bytes);
        self.ball.finish(&mut bytes);
        self.cars.iter_mut().for_each(|car| car.finish(&mut bytes));
        bytes.into()
    }

    fn add_bodies(&mut self, world: &World) {
        let step = self.setting.steps;
        self.ball.add_ball(step, &world.ball);
        self.cars.iter_mut().zip(world.cars()).for_each(|(body, car)| body.add_car(step, car));
    }
}

/// Moves the things in a world, in place of its physics.
pub struct Highlight {
    setting: Setting,
    scorer: Option<u8>,
    ball: Body,
    cars: Vec<Body>,
    happenings: Notes<Happening>,
    step: u16,
}

impl Highlight {
    /// `None` if `clip` is no highlight.
    pub fn new(clip: &Clip) -> Option<Self> {
        let ((label, setting, happenings, ball), mut rest) =
            postcard::take_from_bytes::<(Label, Setting, &[u8], Track)>(clip).ok()?;
        let car = |_| {
            let track;
            (track, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(Body::new(clip, track))
        };
        Some(Self {
            setting,
            scorer: label.scorer,
            ball: Body::new(clip, ball),
            cars: (0..label.is_possible().then_some(label.cars)?)
                .map(car)
                .collect::<Option<_>>()?,
            happenings: Notes::new(Stream::new(clip, happenings)),
            step: 0,
        })
    }

    /// Those of the world that it needs.
    pub fn settings(&self, mode: Mode) -> Settings {
        let mut settings = Settings { cars: self.cars.len() as u8, ..Settings::new(mode, 1, 0) };
        let [smallest, .., largest] = BALL_RADII;
        settings.mutators.ball_radius =
            Fix::from_raw(self.setting.ball_radius).clamp(smallest, largest);
        settings.mutators.ball_kind =
            BALLS.get(usize::from(self.setting.ball_kind)).copied().unwrap_or_default();
        settings
    }

    /// Puts everything where it starts. Call it once, first.
    pub fn set_up(&mut self, world: &mut World) {
        world.start_play();
        world.lift_steps = self.setting.lift_steps;
        self.move_bodies(world);
    }

    /// Takes the place of [`World::step`].
    pub fn step(&mut self, world: &mut World, events: &mut Events) {
        events.clear();
        self.step = self.step.saturating_add(1);
        world.lift_steps = world.lift_steps.wrapping_add(1);
        self.move_bodies(world);
        if self.step == self.setting.goal_step {
            world.phase = Phase::Goal;
        }
        let due = core::iter::from_fn(|| self.happenings.take(self.step)).take(MOST_EVENTS);
        due.filter_map(|it| it.event(world, self.scorer)).for_each(|event| events.push(event));
    }

    /// How many steps lead to the goal, and how many there are in all.
    pub fn steps(&self) -> (u16, u16) {
        (self.setting.goal_step, self.setting.steps)
    }

    fn move_bodies(&mut self, world: &mut World) {
        self.ball.move_ball(self.step, &mut world.ball);
        let cars = self.cars.iter_mut().zip(world.cars_mut());
        cars.for_each(|(body, car)| body.move_car(self.step, car));
    }
}
