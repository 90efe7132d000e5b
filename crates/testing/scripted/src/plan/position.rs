//! Where to be when not going for the ball.

use sim::math::{Fix, Vec2, px, vec2};
use sim::tuning::{CAR_HALF_HEIGHT, CAR_HALF_LENGTH};

use super::role::STILL_STEPS;
use super::{Plan, Planner};
use crate::forecast::HORIZON;

/// A ball this far above the floor that is not falling lies on a platform.
pub(super) const PLATFORM_HEIGHT: Fix = px(40);

impl Planner<'_> {
    pub(super) fn shadow(&self) -> Plan {
        let knobs = &self.profile.knobs;
        self.defend(knobs.shadow_gap, knobs.keeper_retreat, knobs.guard_range)
    }

    pub(super) fn cover(&self) -> Plan {
        let knobs = &self.profile.knobs;
        self.defend(knobs.cover_gap, knobs.cover_retreat, knobs.cover_guard_range)
    }

    /// Stays between ball and goal: `gap` behind the ball, or in the goal when the ball is near.
    fn defend(&self, gap: i32, retreat: i32, guard_range: i32) -> Plan {
        let (pitch, knobs, attack) = (self.pitch, &self.profile.knobs, self.attack);
        let goal = &pitch.arena.layout.goals[self.car.team.index()];
        let line = pitch.goal_line(self.car.team);
        let (ball, room) = (pitch.forecast.at(10), self.deepest_ball() - line * attack);
        let has_fuel = self.car.boost > if self.car.grounded { 40 } else { 0 };
        let is_threat = room < px(guard_range) && ball.y < pitch.floor - px(30);
        self.go_to(if !pitch.has_goal_mouths() {
            self.behind_ball(gap)
        } else if self.profile.skill.is_trained() && has_fuel && is_threat {
            let follow = ((ball.y - goal.centre().y) * knobs.guard_tracking / 64)
                .limit(goal.size().y * 5 / 16);
            vec2(
                line + px(knobs.guard_gap) * attack,
                goal.centre().y + follow - px(knobs.guard_height),
            )
        } else if self.profile.skill.is_trained() && room < px(gap + retreat) {
            vec2(line - px(10) * attack, goal.max.y - CAR_HALF_HEIGHT)
        } else {
            self.behind_ball(gap)
        })
    }

    /// Gets ready for a ball that it wants and cannot reach yet.
    pub(super) fn get_ready(&self) -> Plan {
        let pitch = self.pitch;
        let (ball, later) = (pitch.forecast.at(0), pitch.forecast.at(60));
        let is_on_platform =
            (later.y - ball.y).abs() < Fix::ONE && ball.y < pitch.floor - PLATFORM_HEIGHT;
        self.go_to(match is_on_platform {
            true => ball - vec2((pitch.ball_radius() + px(8)) * self.attack, px(4)),
            false => self.behind_ball(self.profile.knobs.ready_gap),
        })
    }

    /// Whether the way to the plan's spot runs into a ball that is about to miss the goal.
    pub(super) fn risks_own_goal(&self, plan: &Plan) -> bool {
        let (pitch, knobs, car) = (self.pitch, &self.profile.knobs, self.car);
        let line = pitch.goal_line(car.team) * self.attack;
        let is_lying = pitch.world.referee.steps_still > STILL_STEPS;
        if is_lying
            || self.profile.ignores_sides
            || pitch.forecast.goal_against(car.team).is_some()
            || pitch.arena.layout.net.is_some()
        {
            return false;
        }
        let (stride, clearance) =
            ((plan.spot - car.position) / 4, pitch.ball_radius() + px(knobs.wary_gap));
        (1..=4).any(|quarter| {
            let ball = pitch.forecast.at(plan.steps.clamp(0, HORIZON) * quarter / 4);
            let gap = ball - car.position - stride * quarter;
            ball.x * self.attack < line + px(knobs.wary_zone)
                && gap.x * self.attack < px(4)
                && gap.rough_length() < clearance
        })
    }

    /// Waits on the floor, out from the goal, for the ball to come away from it.
    pub(super) fn keep_clear(&self) -> Plan {
        let out =
            self.pitch.goal_line(self.car.team) + px(self.profile.knobs.wary_zone) * self.attack;
        self.go_to(vec2(out, self.pitch.floor - CAR_HALF_HEIGHT))
    }

    pub(super) fn behind_ball(&self, gap: i32) -> Vec2 {
        let (pitch, deepest) = (self.pitch, self.deepest_ball());
        let keeper =
            pitch.goal_line(self.car.team) * self.attack + px(self.profile.knobs.keeper_gap);
        let mut x = (deepest - px(gap)).max(keeper.min(deepest - pitch.ball_radius() * 2));
        if pitch.has_goal_mouths() {
            x = x.max(pitch.goal_line(self.car.team) * self.attack + CAR_HALF_LENGTH);
        }
        if pitch.arena.layout.net.is_some() {
            x = x.min(keeper.max(-px(gap)));
        }
        vec2(x * self.attack, pitch.floor - CAR_HALF_HEIGHT)
    }

    /// How far up the pitch the ball is, now or soon, whichever is less.
    fn deepest_ball(&self) -> Fix {
        let forecast = self.pitch.forecast;
        let soon = forecast.at(self.profile.knobs.waiting_lookahead);
        (forecast.at(0).x * self.attack).min(soon.x * self.attack)
    }
}
