//! The mistakes of the lowest levels, which give a newcomer time on the ball and an open goal.

use sim::math::Fix;

use super::{Plan, Planner};

/// While it leaves the ball alone, it overruns it by this many pixels and hopes for a rebound.
const OVERRUN: i32 = 50;

impl Planner<'_> {
    /// What it does instead of playing properly, if anything. In volley it would only look absent.
    pub(super) fn blunder(&self) -> Option<Plan> {
        let (pitch, car) = (self.pitch, self.car);
        if pitch.arena.layout.net.is_some() {
            return None;
        }
        let is_beyond_ball =
            (pitch.world.ball.position.x - car.position.x) * self.attack < Fix::ZERO;
        if self.profile.is_rash && is_beyond_ball {
            Some(self.ram())
        } else if self.profile.holds_back && pitch.forecast.goal_against(car.team).is_none() {
            Some(self.go_to(self.behind_ball(-OVERRUN)))
        } else {
            None
        }
    }
}
