//! Deciding what to do: go for the ball, or wait somewhere useful.

mod intercept;
mod reach;
mod role;

use sim::Car;
use sim::math::{Fix, Vec2, px, vec2};
use sim::tuning::CAR_HALF_HEIGHT;

use crate::Pitch;
use crate::brain::Mind;
use reach::Reach;
pub use reach::climb_steps;
use role::Role;

/// Be at `spot` in `steps`.
#[derive(Clone, Copy)]
pub struct Plan {
    pub spot: Vec2,
    pub steps: i32,
    /// `None` if the spot is only somewhere to wait or to pass.
    pub strike: Option<Strike>,
}

/// What to do with the ball on arriving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strike {
    Hit,
    Catch,
}

pub struct Planner<'a> {
    car: &'a Car,
    pitch: &'a Pitch<'a>,
    mind: &'a Mind,
    attack: i32,
    reach: Reach,
}

impl<'a> Planner<'a> {
    pub fn new(car: &'a Car, pitch: &'a Pitch<'a>, mind: &'a Mind) -> Self {
        Self { car, pitch, mind, attack: car.team.attack(), reach: Reach::of(car, pitch, mind) }
    }

    /// `current` is the plan in hand, if the ball has kept its course since it was made.
    pub fn plan(&self, current: Option<&Plan>) -> Plan {
        let knobs = &self.mind.knobs;
        let committed = current.filter(|plan| plan.strike.is_some());
        let plan = match self.role(committed.is_some()) {
            Role::Attack { time_in_hand } => self
                .intercept(committed, time_in_hand)
                .unwrap_or_else(|| self.wait_behind_ball(knobs.stalk_gap)),
            Role::Shadow => self.wait_behind_ball(knobs.shadow_gap),
            Role::Cover => self.wait_behind_ball(knobs.cover_gap),
        };
        match self.pitch.detour(self.car.position, plan.spot, self.attack) {
            Some(spot) => self.go_to(spot),
            None => plan,
        }
    }

    fn wait_behind_ball(&self, gap: i32) -> Plan {
        let (pitch, knobs, attack) = (self.pitch, &self.mind.knobs, self.attack);
        let (ball, soon) = (pitch.forecast.at(0), pitch.forecast.at(knobs.waiting_lookahead));
        let deepest = (ball.x * attack).min(soon.x * attack);
        let keeper = pitch.goal_line(self.car.team) * attack + px(knobs.keeper_gap);
        let mut x = (deepest - px(gap)).max(keeper.min(deepest - pitch.ball_radius() * 2));
        if pitch.arena.layout.net.is_some() {
            x = x.min(keeper.max(-px(gap)));
        }
        let floor = pitch.floor() - CAR_HALF_HEIGHT;
        // A ball lying on a platform will not come down, so go up to it.
        let is_shelved = (soon.y - ball.y).abs() < Fix::ONE && ball.y < floor - px(40);
        let wants_it = gap == knobs.stalk_gap;
        self.go_to(match is_shelved && wants_it {
            true => vec2(ball.x - (pitch.ball_radius() + px(8)) * attack, ball.y - px(4)),
            false => vec2(x * attack, floor),
        })
    }

    fn go_to(&self, spot: Vec2) -> Plan {
        let steps = 20 + (spot - self.car.position).rough_length().whole() / 3;
        Plan { spot, steps, strike: None }
    }
}
