//! One car's run against the clock.

use alloc::vec::Vec;

use save::Clip;
use sim::math::Vec2;
use sim::{Car, Team};

use crate::body::{Body, BodyRecorder, Track};
use crate::stream::put;

/// Some three minutes of driving, and more than any bronze medal allows.
const MOST_BYTES: usize = 6 * 1024;

pub struct GhostRecorder {
    body: BodyRecorder,
    steps: u16,
}

impl GhostRecorder {
    /// `car` is on the starting line.
    pub fn new(car: &Car) -> Self {
        let mut body = BodyRecorder::default();
        body.add_car(0, car);
        Self { body, steps: 0 }
    }

    /// Call after each step of the clock.
    pub fn add(&mut self, car: &Car) {
        if !self.is_too_long() {
            self.steps += 1;
            self.body.add_car(self.steps, car);
        }
    }

    /// `None` if the run was too long to keep.
    pub fn finish(&mut self) -> Option<Clip> {
        (!self.is_too_long()).then(|| {
            let mut bytes = Vec::with_capacity(self.body.bytes_so_far() + 32);
            put(&self.steps, &mut bytes);
            self.body.finish(&mut bytes);
            bytes.into()
        })
    }

    fn is_too_long(&self) -> bool {
        self.steps == u16::MAX || self.body.bytes_so_far() > MOST_BYTES
    }
}

pub struct Ghost {
    body: Body,
    car: Car,
    step: u16,
    steps: u16,
}

impl Ghost {
    /// On the starting line. `None` if `clip` is no ghost.
    pub fn new(clip: &Clip) -> Option<Self> {
        let (steps, track) = postcard::from_bytes::<(u16, Track)>(clip).ok()?;
        let (mut body, mut car) =
            (Body::new(clip, track), Car::standing_on(Vec2::ZERO, Team::Blue));
        body.move_car(0, &mut car);
        Some(Self { body, car, step: 0, steps })
    }

    /// What the clock showed at the end of its run.
    pub fn steps(&self) -> u16 {
        self.steps
    }

    /// Call for each step of the clock.
    pub fn advance(&mut self) {
        self.step = self.step.saturating_add(1);
        if self.step <= self.steps {
            self.body.move_car(self.step, &mut self.car);
        }
    }

    /// `None` once it has finished.
    pub fn car(&self) -> Option<&Car> {
        (self.step <= self.steps).then_some(&self.car)
    }
}
