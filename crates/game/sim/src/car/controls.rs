//! Buttons to velocity and tilt: driving, steering in the air, and boost.

use hot::hot;

use super::{Car, Surroundings};
use crate::arena::Material;
use crate::ball::boosted_by_strip;
use crate::math::{Angle, Fix, Vec2, fix};
use crate::tuning::*;
use crate::{BoostRule, Event, Input, Mutators, Shot};

/// The pad must point at least this much along a surface to drive that way.
const ALONG_COSINE: Fix = fix(0.3);
/// A surface whose normal rises by more than this is a floor.
const FLOOR_COSINE: Fix = fix(0.7);
/// A pad further than this from the nose is behind the car.
const BEHIND: Angle = Angle::degrees(110);
const FLIP_RATE: Angle = Angle((65_536 / FLIP_STEPS as i32) as i16);
/// Takes back one step's thrust from a car at top speed.
const BOOST_DRAG: Fix =
    Fix::from_raw(Fix::ONE.raw() - BOOST_THRUST.raw() * Fix::ONE.raw() / BOOST_SPEED.raw());

impl Car {
    /// Applies one step's buttons. Returns whether the car jumped off the ball.
    #[hot]
    pub(crate) fn control(&mut self, input: Input, around: &mut Surroundings) -> bool {
        self.run_timers();
        self.burn_boost(input, around.mutators.boost);
        let popped = self.wants_jump(input) && self.jump(input, around);
        if self.grounded {
            self.drive(input, around.gravity());
        } else {
            self.throttle = 0;
            self.steer(input, around);
            self.fly(input, around);
        }
        self.held = input;
        popped
    }

    #[inline(always)]
    fn run_timers(&mut self) {
        #[inline(always)]
        fn run(timer: &mut u8) {
            *timer -= (*timer > 0) as u8;
        }
        run(&mut self.timers.grace);
        run(&mut self.timers.on_ball);
        run(&mut self.timers.jump_buffer);
        run(&mut self.timers.dropping);
        run(&mut self.timers.hit_cooldown);
        run(&mut self.timers.scooping);
        run(&mut self.timers.turning);
        run(&mut self.timers.cresting);
        run(&mut self.timers.roll);
    }

    #[inline(always)]
    pub(super) fn pressed(&self, input: Input, button: Input) -> bool {
        input.holds(button) && !self.held.holds(button)
    }

    #[inline(always)]
    fn burn_boost(&mut self, input: Input, rule: BoostRule) {
        match rule {
            BoostRule::Normal => {}
            BoostRule::Endless => self.boost = BOOST_TANK,
            BoostRule::None => self.boost = 0,
        }
        let lights = self.boosting || !self.held.holds(Input::BOOST) || self.boost >= BOOST_RELIGHT;
        self.boosting = input.holds(Input::BOOST) && self.boost > 0 && lights;
        self.boost -= (self.boosting && matches!(rule, BoostRule::Normal)) as u8;
    }

    #[inline(always)]
    fn drive(&mut self, input: Input, gravity: Fix) {
        let up = self.up();
        self.choose_throttle(input, up);
        let nose = up.clockwise() * self.facing;
        let (grip, drag) = match self.ground {
            Material::Ice => (ICE_GRIP, ICE_DRAG),
            _ => (Fix::ONE, Fix::ONE),
        };
        let (mut speed, downhill) = (self.own_velocity().dot(nose), gravity * nose.y);
        let is_driven = self.boosting || self.throttle != 0;
        let bites = is_driven && speed < BITE_SPEED && grip == Fix::ONE;
        speed += if bites { downhill.max(Fix::ZERO) } else { downhill };
        if is_driven {
            let traction = grip * if speed < Fix::ZERO { BRAKING } else { DRIVE_ACCELERATION };
            let (top, rate) = match self.boosting {
                true => (BOOST_SPEED, traction.max(BOOST_THRUST)),
                false => (DRIVE_SPEED, traction),
            };
            speed = speed.approach(top, if speed > top { OVERSPEED_DRAG } else { rate });
        } else {
            speed = speed.approach(Fix::ZERO, COASTING * drag * (-up.y).max(Fix::ZERO));
        }
        if matches!(self.ground, Material::BoostStrip) {
            speed = boosted_by_strip(speed);
        }
        self.velocity = nose * speed.limit(CAR_SPEED_LIMIT) + self.ride;
    }

    /// A pad held unchanged keeps its meaning, which is what carries a car round a curve.
    #[inline(always)]
    fn choose_throttle(&mut self, input: Input, up: Vec2) {
        let unchanged = (input.bits() ^ self.held.bits()) & Input::PAD.bits() == 0;
        if !unchanged || self.throttle == 0 || (self.turned_back && up.y < -FLOOR_COSINE) {
            let (pad, tangent) = (input.direction(), up.clockwise());
            let along = pad.dot(tangent);
            let outward = if tangent.y.abs() > tangent.x.abs() { pad.dot(up).sign() } else { 0 };
            // Away from a wall is down it, unless the car is on its way up to the ceiling.
            let climbs_on = outward > 0 && self.velocity.y < -CEILING_SPEED;
            self.throttle = match along.abs() > ALONG_COSINE {
                true => along.sign() as i8,
                false if climbs_on => 0,
                false => (tangent.y.sign() * outward) as i8,
            };
            self.turned_back = false;
        }
        if self.throttle != 0 {
            self.facing = self.throttle as i32;
        }
    }

    #[inline(always)]
    fn steer(&mut self, input: Input, around: &mut Surroundings) {
        if self.pressed(input, Input::ROLL) {
            self.roll_on_purpose(around);
        }
        if self.is_flipping() {
            self.tilt += FLIP_RATE * self.flip.spin as i32;
            self.flip.steps_left -= 1;
            let is_late = self.flip.steps_left < FLIP_STEPS - FLIP_STRIKE_STEPS;
            if !self.is_flipping() || (is_late && matches!(self.flip.shot, Shot::Power)) {
                self.flip.shot = Shot::Plain;
            }
        } else if self.is_settling() || self.timers.cresting > 0 {
            // The surface has the say: see `settle` and `clear_lip`.
        } else if spins(input, around.mutators) {
            self.tilt += SPIN_RATE * input.x();
        } else {
            if input.x() != 0 || input.y() != 0 {
                self.aim(input);
            }
            // Not within the grace, or a bump in a ceiling would shake the car off.
            if self.tilt.size() > RIGHTING_TILT.size() && !self.holds_roll && self.timers.grace == 0
            {
                self.roll_over();
            }
        }
    }

    #[inline(never)]
    fn roll_on_purpose(&mut self, around: &mut Surroundings) {
        self.roll_over();
        self.holds_roll = self.tilt.size() > (Angle::HALF - RIGHTING_TILT).size();
        around.events.push(Event::Roll { car: around.car });
    }

    #[inline(always)]
    fn aim(&mut self, input: Input) {
        let pad = Angle(Angle::QUARTER.0 / 2) * (input.x() * (2 + input.y()));
        let pad = if input.x() == 0 && input.y() > 0 { Angle::HALF } else { pad };
        let turn = pad - Angle::QUARTER * self.facing - self.tilt;
        if input.x() != self.held.x() {
            self.timers.turning = 0;
        }
        if turn.size() > BEHIND.size() {
            self.timers.turning = BACKFLIP_GRACE;
        }
        // Asked to point straight behind, the nose goes over the roof.
        self.tilt += match turn.size() == Angle::HALF.size() {
            true => AIM_RATE * -self.facing,
            false => turn.limit(AIM_RATE),
        };
    }

    #[inline(always)]
    fn fly(&mut self, input: Input, around: &Surroundings) {
        self.velocity.y += around.gravity();
        if self.timers.jump_hold > 0 && input.holds(Input::JUMP) {
            self.timers.jump_hold -= 1;
            self.velocity += self.footing * JUMP_PUSH;
        } else {
            self.timers.jump_hold = 0;
        }
        if self.velocity.x * input.x() < DRIVE_SPEED {
            self.velocity.x += AIR_DRIFT * input.x();
        }
        self.velocity = self.velocity.limit(CAR_SPEED_LIMIT);
        if self.boosting {
            // A tumbling nose would spray the boost all round.
            let follows_pad =
                self.is_flipping() && input.holds(Input::PAD) && !spins(input, around.mutators);
            self.velocity +=
                if follows_pad { input.direction() } else { self.nose() } * BOOST_THRUST;
            if self.velocity.dot(self.velocity) > const { BOOST_SPEED.times(BOOST_SPEED) } {
                self.velocity = self.velocity * BOOST_DRAG;
            }
        }
    }
}

/// Whether Left and Right rotate the car, rather than the pad aiming its nose.
#[inline(always)]
pub(super) fn spins(input: Input, mutators: &Mutators) -> bool {
    mutators.spin_steering || input.holds(Input::SPIN_STEERING)
}
