//! Flying: burn toward whatever would be missed by coasting.

use sim::Input;
use sim::math::{Fix, Vec2, fix, px, vec2};
use sim::tuning::*;

use super::{Pilot, pad_toward};
use crate::plan::Plan;

/// The nose is left alone when it is within about 5° of where it should point.
const NOSE_TOLERANCE: Fix = fix(0.09);

impl Pilot<'_> {
    pub(super) fn fly(&self, plan: &Plan) -> Input {
        let (car, knobs) = (self.car, &self.mind.knobs);
        let steps = plan.steps.max(1);
        let gravity = GRAVITY * self.pitch.world.settings.mutators.gravity;
        let mut miss = plan.spot - car.position - car.velocity * steps;
        miss.y -= gravity * (steps * steps) / 2;
        let is_low = plan.spot.y > self.pitch.floor() - px(12);
        if plan.steps <= 0 || (is_low && (plan.strike.is_none() || miss.y < px(-12))) {
            return self.come_down(plan);
        }

        let mut buttons = Input::NONE;
        if car.timers.jump_hold > 0 && (miss / 8).dot(car.footing) > Fix::ZERO {
            let lift = JUMP_PUSH * (i32::from(car.timers.jump_hold).min(steps) * steps);
            miss -= car.footing * 2 * (lift / 16).min((miss / 16).dot(car.footing)) * 8;
            buttons = Input::JUMP;
        }
        let (direction, size) = miss.split();
        if size <= px(knobs.air_tolerance) {
            let to_ball = self.pitch.world.ball.position - car.position;
            return buttons | self.point_nose(to_ball.split().0);
        }
        if self.needs_second_jump(direction, size, steps) {
            return self.tap(Input::JUMP);
        }
        if car.nose().dot(direction) * 64 > px(knobs.burn_alignment) && !car.is_flipping() {
            buttons |= Input::BOOST;
        }
        buttons | self.point_nose(direction)
    }

    fn needs_second_jump(&self, direction: Vec2, miss: Fix, steps: i32) -> bool {
        let car = self.car;
        let burn = steps.min(i32::from(car.boost));
        car.air_jump
            && car.timers.jump_hold == 0
            && car.timers.grace == 0
            && self.pitch.world.settings.mutators.air_jump
            && miss > BOOST_THRUST * (burn * steps) / 2
            && miss > SECOND_JUMP_SPEED * steps * 3 / 4
            && car.up().dot(direction) > const { fix(0.75) }
    }

    /// Lands on its wheels, heading for the spot, and clear of the ball and of spikes.
    fn come_down(&self, plan: &Plan) -> Input {
        let (car, knobs) = (self.car, &self.mind.knobs);
        let gap = plan.spot.x - car.position.x - car.velocity.x * 16;
        let side = if gap.abs() > px(24) {
            gap.sign()
        } else if car.nose().x < Fix::ZERO {
            -1
        } else {
            1
        };
        if self.is_falling_into_trouble() {
            let away = vec2(const { fix(0.4) } * side, const { fix(-0.9) });
            let boost = if car.nose().y < const { fix(-0.4) } { Input::BOOST } else { Input::NONE };
            return self.point_nose(away) | boost | (car.held & Input::JUMP);
        }
        let heading = Vec2::RIGHT * side;
        let mut input = self.point_nose(heading);
        if car.nose().dot(heading) > const { fix(0.8) } {
            let is_late =
                gap.abs() > px(knobs.hurry_distance) && i32::from(car.boost) > knobs.boost_reserve;
            if is_late && self.mind.boosts_on_ground {
                input |= Input::BOOST;
            }
            if car.up().y > Fix::ZERO {
                input |= self.tap(Input::ROLL);
            }
        }
        input
    }

    fn is_falling_into_trouble(&self) -> bool {
        let (car, attack) = (self.car, self.car.team.attack());
        let soon = car.position + car.velocity * 12 + Vec2::pixels(0, 4);
        let ball = self.pitch.forecast.at(12) - soon;
        let is_over_ball = (self.pitch.world.ball.position.x - car.position.x) * attack < px(4)
            && ball.y > px(-8)
            && ball.extent() < self.pitch.ball_radius() + px(16);
        let below = vec2(soon.x, (soon.y + px(14)).min(self.pitch.floor() + px(2)));
        is_over_ball
            || [-12, 12]
                .into_iter()
                .any(|x| self.pitch.tile_at(below + Vec2::pixels(x, 0)).is_spike())
    }

    /// Steers the nose toward a unit vector. The pad has only eight directions, so for one between
    /// them it asks for the next beyond and lets go in time.
    pub(super) fn point_nose(&self, direction: Vec2) -> Input {
        let nose = self.car.nose();
        let turn = nose.cross(direction);
        if turn.abs() < NOSE_TOLERANCE && nose.dot(direction) > Fix::ZERO {
            return Input::NONE;
        }
        let way = if turn == Fix::ZERO { -self.car.facing } else { turn.sign() };
        if self.pitch.world.settings.mutators.spin_steering {
            Input::pad(way, 0)
        } else if nose.dot(direction) < Fix::ZERO {
            pad_toward(nose.clockwise() * way)
        } else {
            pad_toward(direction + direction.clockwise() * (const { fix(0.4) } * way))
        }
    }
}
