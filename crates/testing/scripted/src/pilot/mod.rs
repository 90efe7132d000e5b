//! Turning a plan into buttons.

mod air;
mod flip;
mod ground;

use sim::math::px;
use sim::{Car, Input};

use crate::Pitch;
use crate::plan::Plan;
use crate::profile::Profile;
use crate::steering::is_on_wall;

pub struct Pilot<'a> {
    pub car: &'a Car,
    pub pitch: &'a Pitch<'a>,
    pub profile: &'a Profile,
    /// False until it has taken in a change of the ball's course, and in a step with no work left.
    pub weighs_flips: bool,
}

impl Pilot<'_> {
    /// About what [`Self::follow`] costs, in the units of [`WORK_PER_STEP`](crate::work::WORK_PER_STEP).
    pub fn work(&self) -> i32 {
        if self.is_near_ball() { 5 } else { 2 }
    }

    /// Whether a press of A with a direction would be a flip that this driver knows how to make.
    fn has_spare_flip(&self) -> bool {
        self.car.air_jump
            && self.car.timers.grace <= 1
            && self.profile.skill.is_trained()
            && self.pitch.world.settings.mutators.air_jump
    }

    fn is_near_ball(&self) -> bool {
        (self.pitch.world.ball.position - self.car.position).extent()
            < self.pitch.ball_radius() + px(44)
    }

    pub fn follow(&self, plan: &Plan) -> Input {
        if !self.car.grounded {
            self.flip_into_ball(plan)
                .or_else(|| self.clear_spikes(plan))
                .unwrap_or_else(|| self.fly(plan))
        } else if is_on_wall(self.car) {
            self.leave_wall(plan)
        } else {
            self.drive(plan)
        }
    }

    /// A fresh press: a button that is still down has to come up for a step first.
    fn tap(&self, button: Input) -> Input {
        button - self.car.held
    }
}
