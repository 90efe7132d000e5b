//! Where to be, relative to the ball, at a chosen moment.

use sim::Input;
use sim::math::{Angle, Fix, Vec2, px, vec2};

use super::{Plan, Planner, Strike};
use crate::shot::after_flip;
use crate::steering::pad_toward;

/// Each halves the range of angles.
const AIM_ROUNDS: u32 = 4;

impl Planner<'_> {
    /// The meeting at `steps` whose hit passes nearest the target.
    pub(super) fn aimed(&self, steps: i32) -> Plan {
        let (knobs, forecast) = (&self.profile.knobs, self.pitch.forecast);
        if self.is_contested {
            return self.block(steps);
        }
        let ball = forecast.at(steps);
        let chance =
            self.pitch.chance(self.car.team, self.profile, ball, forecast.velocity_at(steps));
        let arrival = self
            .reach
            .arrival_velocity(ball - vec2(self.standoff() * self.attack, Fix::ZERO), steps);
        let has_flip = self.car.grounded || self.car.air_jump;
        let flips = has_flip
            && self.profile.skill.is_trained()
            && self.pitch.world.settings.mutators.air_jump;
        let (mut flat, mut steep) = (knobs.flattest, knobs.steepest);
        for _ in 0..AIM_ROUNDS {
            let normal = self.direction((flat + steep) / 2);
            let flip = if flips { pad_toward(normal) } else { Input::NONE }.direction();
            let car = if flips { after_flip(arrival, flip) } else { arrival };
            if chance.miss(chance.result(car, normal, flip)) > Fix::ZERO {
                flat = (flat + steep) / 2;
            } else {
                steep = (flat + steep) / 2;
            }
        }
        self.meeting(steps, self.direction((flat + steep) / 2) * -self.standoff())
    }

    /// Puts the car in the way of an opponent's shot, and keeps it on the goal's side.
    fn block(&self, steps: i32) -> Plan {
        let knobs = &self.profile.knobs;
        let standoff = self.pitch.ball_radius() + px(knobs.block_standoff);
        Plan {
            strike: Some(Strike::Block),
            ..self.meeting(steps, self.direction(knobs.block_angle) * -standoff)
        }
    }

    pub(super) fn meeting(&self, steps: i32, offset: Vec2) -> Plan {
        let spot =
            self.pitch.above_floor(self.pitch.forecast.at(steps) + self.profile.error + offset);
        Plan { spot, steps, strike: Some(Strike::Hit) }
    }

    /// The unit vector toward the other goal, this many degrees above level.
    fn direction(&self, degrees: i32) -> Vec2 {
        ((Angle::QUARTER - Angle::degrees(1) * degrees) * self.attack).up()
    }

    pub(super) fn standoff(&self) -> Fix {
        self.pitch.ball_radius() + px(self.profile.knobs.standoff)
    }
}
