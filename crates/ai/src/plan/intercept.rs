//! Choosing when to meet the ball, and from which side.

use hot::hot;
use sim::Input;
use sim::math::{Angle, Fix, Vec2, px, vec2};
use sim::tuning::CAR_HALF_HEIGHT;

use super::{Plan, Planner, Strike};
use crate::forecast::HORIZON;
use crate::pilot::pad_toward;
use crate::shot::after_flip;

/// Aiming is costly, so a search does it at most this often.
const MOST_AIMS: u32 = 2;
/// Each halves the range of angles.
const AIM_ROUNDS: u32 = 4;

/// What a search through the ball's path is looking for.
struct Search {
    /// From the ball's centre to the car's.
    offset: Vec2,
    slack: Fix,
    spare_steps: i32,
    last_step: i32,
    /// If set, moments with a poor angle on this point are passed over.
    choosy_about: Option<Vec2>,
}

impl Search {
    /// The time to count on: all of it for a ball that is already here.
    #[inline(always)]
    fn less_spare(&self, steps: i32) -> i32 {
        steps - if steps / 4 < self.spare_steps { steps / 4 } else { self.spare_steps }
    }
}

impl Planner<'_> {
    /// The earliest good meeting with the ball. `committed` is kept unless there is a sooner one.
    pub(super) fn intercept(
        &self,
        committed: Option<&Plan>,
        is_unhurried: bool,
        latest: i32,
    ) -> Option<Plan> {
        let (knobs, forecast) = (&self.mind.knobs, self.pitch.forecast);
        if self.mind.dribbles
            && is_unhurried
            && let Some(catch) = self.catch()
        {
            return Some(catch);
        }
        let deadline = forecast.goal_against(self.car.team);
        let (slack, spare_steps) = match is_unhurried {
            true => (px(knobs.careful_slack), knobs.careful_steps),
            false => (px(knobs.reach_slack), knobs.spare_steps),
        };
        let kept = committed
            .map(|plan| self.aimed(plan.steps))
            .filter(|plan| self.reach.allows(plan.spot, plan.steps, slack + px(knobs.commitment)));
        let mut search = Search {
            offset: vec2(self.standoff() * -self.attack, px(4)),
            slack,
            spare_steps,
            last_step: kept.map_or(deadline.unwrap_or(latest), |plan| plan.steps - 8),
            choosy_about: is_unhurried.then(|| self.target()),
        };
        let (mut first_step, mut aims) = (2, u32::from(committed.is_some()));
        while let Some(steps) = self.earliest(&search, first_step) {
            if aims == MOST_AIMS {
                return kept.or(Some(self.meeting(steps, search.offset)));
            }
            let plan = self.aimed(steps);
            if self.reach.allows(plan.spot, search.less_spare(steps), slack) {
                return Some(plan);
            }
            search.offset = plan.spot - forecast.at(steps) - self.mind.error;
            (first_step, aims) = (steps + 2, aims + 1);
        }
        kept.or_else(|| self.last_ditch(deadline?))
    }

    /// Any touch from the goal's side or from below, however unlikely.
    fn last_ditch(&self, deadline: i32) -> Option<Plan> {
        let knobs = &self.mind.knobs;
        let search = Search {
            offset: vec2(self.standoff() / 2 * -self.attack, self.standoff() / 2),
            slack: px(knobs.reach_slack + knobs.desperation),
            spare_steps: 0,
            last_step: deadline,
            choosy_about: None,
        };
        self.earliest(&search, (deadline - 24).max(2))
            .map(|steps| self.meeting(steps, search.offset))
    }

    #[hot]
    fn earliest(&self, search: &Search, mut steps: i32) -> Option<i32> {
        while steps <= search.last_step {
            let ball = self.pitch.forecast.at(steps) + self.mind.error;
            let spot = self.above_floor(ball + search.offset);

            if self.is_worth_meeting(ball, search)
                && self.reach.allows(spot, search.less_spare(steps), search.slack)
            {
                return Some(steps);
            }
            steps += 2 + steps / 16;
        }
        None
    }

    #[inline(always)]
    fn is_worth_meeting(&self, ball: Vec2, search: &Search) -> bool {
        let (knobs, from_car) = (&self.mind.knobs, ball - self.car.position);
        let is_behind = from_car.x * self.attack + px(knobs.overlap) > self.pitch.ball_radius();
        let can_pass_under = -from_car.y > px(knobs.underpass);
        let is_over_net = self.pitch.arena.layout.net.is_some() && ball.x * self.attack > Fix::ZERO;
        let has_angle = match search.choosy_about {
            Some(target) => {
                let is_low = ball.y > self.pitch.floor() - px(30);
                let room = (target.x - ball.x).abs() * knobs.widest_angle / 64 + px(20);
                is_low || (target.y - ball.y).abs() < room
            }
            None => true,
        };
        (is_behind || can_pass_under) && !is_over_net && has_angle
    }

    /// The meeting at `steps` whose hit passes nearest the target.
    fn aimed(&self, steps: i32) -> Plan {
        let (knobs, forecast) = (&self.mind.knobs, self.pitch.forecast);
        if self.is_contested {
            return self.block(steps);
        }
        let ball = forecast.at(steps);
        let chance = self.pitch.chance(self.car.team, self.mind, ball, forecast.velocity_at(steps));
        let arrival = self
            .reach
            .arrival_velocity(ball - vec2(self.standoff() * self.attack, Fix::ZERO), steps);
        let has_flip = self.car.grounded || self.car.air_jump;
        let flips =
            has_flip && self.mind.skill.flips && self.pitch.world.settings.mutators.air_jump;
        let (mut flat, mut steep, mut car) = (knobs.flattest, knobs.steepest, arrival);
        for _ in 0..AIM_ROUNDS {
            let normal = self.direction((flat + steep) / 2);
            let flip = if flips { pad_toward(normal) } else { Input::NONE }.direction();
            car = if flips { after_flip(arrival, flip) } else { arrival };
            if chance.miss(chance.result(car, normal, flip)) > Fix::ZERO {
                flat = (flat + steep) / 2;
            } else {
                steep = (flat + steep) / 2;
            }
        }
        let is_aloft = ball.y < self.pitch.floor() - self.standoff();
        let windup = if flips && is_aloft { knobs.windup_steps } else { 0 };
        let offset = self.direction((flat + steep) / 2) * -self.standoff();
        self.meeting(steps, offset - (car - chance.ball_velocity) * windup)
    }

    /// Puts the car in the way of an opponent's shot, and keeps it on the goal's side.
    fn block(&self, steps: i32) -> Plan {
        let knobs = &self.mind.knobs;
        let standoff = self.pitch.ball_radius() + px(knobs.block_standoff);
        Plan {
            strike: Some(Strike::Block),
            ..self.meeting(steps, self.direction(knobs.block_angle) * -standoff)
        }
    }

    /// Gets under a ball that is dropping to roof height.
    fn catch(&self) -> Option<Plan> {
        let forecast = self.pitch.forecast;
        let roof = self.car.position.y - CAR_HALF_HEIGHT - self.pitch.ball_radius();
        if !self.car.grounded || forecast.at(0).y > roof + px(2) {
            return None;
        }
        let steps =
            (1..HORIZON / 4).map(|it| it * 4).find(|&it| forecast.at(it).y >= roof - px(2))?;
        let spot = vec2(forecast.at(steps).x - px(3) * self.attack, self.car.position.y);
        self.reach.allows(spot, steps, px(6)).then_some(Plan {
            spot,
            steps,
            strike: Some(Strike::Catch),
        })
    }

    fn meeting(&self, steps: i32, offset: Vec2) -> Plan {
        let spot = self.above_floor(self.pitch.forecast.at(steps) + self.mind.error + offset);
        Plan { spot, steps, strike: Some(Strike::Hit) }
    }

    #[inline(always)]
    fn above_floor(&self, spot: Vec2) -> Vec2 {
        vec2(spot.x, spot.y.min(self.pitch.floor() - CAR_HALF_HEIGHT))
    }

    /// The unit vector toward the other goal, this many degrees above level.
    fn direction(&self, degrees: i32) -> Vec2 {
        ((Angle::QUARTER - Angle::degrees(1) * degrees) * self.attack).up()
    }

    fn standoff(&self) -> Fix {
        self.pitch.ball_radius() + px(self.mind.knobs.standoff)
    }

    fn target(&self) -> Vec2 {
        self.pitch.target(self.car.team, px(self.mind.knobs.aim_height))
    }
}
