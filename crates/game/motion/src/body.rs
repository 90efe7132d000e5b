//! A car or the ball through time: three curves for where it is, and notes for how it looks.

use alloc::vec::Vec;

use save::Clip;
use sim::math::{Angle, Fix, Vec2, px, vec2};
use sim::{Ball, Car, Homing, Spell, Team};

use crate::curve::{Curve, Tracer};
use crate::notes::{Noter, Notes};
use crate::stream::{Stream, put_part};

/// Scales an angle so that a curve's tolerance is 3.5°: at a car's nose, less than a pixel.
const ANGLE_BITS: u32 = 2;
/// Beyond any arena.
const FURTHEST: Fix = px(1024);
/// What moves faster than this was put there.
const FASTEST: Fix = px(16);

/// A car's looks. The bits above these are its bulk.
const FACES_LEFT: u8 = 1;
const BOOSTING: u8 = 1 << 1;
const WRECKED: u8 = 1 << 2;
const GROUNDED: u8 = 1 << 3;
const BULK_SHIFT: u32 = 4;
/// The ball's.
const FROZEN: u8 = 1;
const HOMING: u8 = 1 << 1;
const FOR_ORANGE: u8 = 1 << 2;

/// Its x, y, angle and looks.
pub type Track<'a> = [&'a [u8]; 4];

#[derive(Default)]
pub struct BodyRecorder {
    curves: [Tracer; 3],
    notes: Noter,
    /// Whole turns included, so that a spin is a straight line.
    turned: i32,
    looks: u8,
}

impl BodyRecorder {
    pub fn add_car(&mut self, step: u16, car: &Car) {
        let looks = bit(car.facing < 0, FACES_LEFT)
            | bit(car.boosting, BOOSTING)
            | bit(car.is_wrecked(), WRECKED)
            | bit(car.grounded, GROUNDED)
            | car.bulk << BULK_SHIFT;
        self.add(step, car.position, car.tilt, looks);
    }

    pub fn add_ball(&mut self, step: u16, ball: &Ball) {
        let Spell { frozen, homing, .. } = ball.spell;
        let homing = homing.map_or(0, |it| HOMING | bit(it.team == Team::Orange, FOR_ORANGE));
        self.add(step, ball.position, ball.angle, bit(frozen > 0, FROZEN) | homing);
    }

    pub fn bytes_so_far(&self) -> usize {
        self.curves.iter().map(Tracer::bytes_so_far).sum::<usize>() + self.notes.bytes.len()
    }

    /// Adds its [`Track`].
    pub fn finish(&mut self, bytes: &mut Vec<u8>) {
        self.curves.iter_mut().for_each(|curve| put_part(curve.finish(), bytes));
        put_part(&self.notes.bytes, bytes);
    }

    fn add(&mut self, step: u16, position: Vec2, angle: Angle, looks: u8) {
        self.turned += i32::from(angle.0.wrapping_sub(self.turned as i16));
        let [x, y, turn] = &mut self.curves;
        x.add(position.x.raw());
        y.add(position.y.raw());
        turn.add(self.turned << ANGLE_BITS);
        if core::mem::replace(&mut self.looks, looks) != looks {
            self.notes.add(step, looks);
        }
    }
}

fn bit(is_set: bool, bit: u8) -> u8 {
    if is_set { bit } else { 0 }
}

/// Call one of its methods once for each step.
pub struct Body {
    curves: [Curve; 3],
    notes: Notes<u8>,
    looks: u8,
}

impl Body {
    pub fn new(clip: &Clip, [x, y, turn, looks]: Track) -> Self {
        let curves = [x, y, turn].map(|part| Curve::new(Stream::new(clip, part)));
        Self { curves, notes: Notes::new(Stream::new(clip, looks)), looks: 0 }
    }

    pub fn move_car(&mut self, step: u16, car: &mut Car) {
        (car.position, car.velocity, car.tilt) = self.step(step);
        car.facing = if self.has(FACES_LEFT) { -1 } else { 1 };
        (car.boosting, car.grounded) = (self.has(BOOSTING), self.has(GROUNDED));
        (car.timers.wreck, car.bulk) = (self.has(WRECKED).into(), self.looks >> BULK_SHIFT);
    }

    pub fn move_ball(&mut self, step: u16, ball: &mut Ball) {
        (ball.position, ball.velocity, ball.angle) = self.step(step);
        let team = Team::BOTH[usize::from(self.has(FOR_ORANGE))];
        let homing = Homing { team, dives: false, depth: 0, steps_left: u8::MAX };
        ball.spell.homing = self.has(HOMING).then_some(homing);
        ball.spell.frozen = bit(self.has(FROZEN), u8::MAX);
    }

    fn has(&self, look: u8) -> bool {
        self.looks & look != 0
    }

    /// Its position, velocity and angle.
    fn step(&mut self, step: u16) -> (Vec2, Vec2, Angle) {
        self.looks = self.notes.take(step).unwrap_or(self.looks);
        let [x, y, turn] = &mut self.curves;
        let (x, y, turn) = (x.step(), y.step(), turn.step().0);
        let place = |raw| Fix::from_raw(raw).clamp(-FURTHEST, FURTHEST);
        let speed = |raw| Some(Fix::from_raw(raw)).filter(|it| (-FASTEST..FASTEST).contains(it));
        let velocity = speed(x.1).zip(speed(y.1)).filter(|_| step > 0);
        (
            vec2(place(x.0), place(y.0)),
            velocity.map_or(Vec2::ZERO, |(x, y)| vec2(x, y)),
            Angle((turn >> ANGLE_BITS) as i16),
        )
    }
}
