//! Deciding what to do: go for the ball, or wait somewhere useful.

mod aim;
mod beginner;
mod intercept;
mod items;
mod position;
mod reach;
mod role;
mod stuck;

use sim::Car;
use sim::math::{Fix, Vec2, px};

use crate::Pitch;
use crate::forecast::HORIZON;
use crate::profile::Profile;
use reach::Reach;
pub use reach::climb_steps;
use role::Role;

/// In the units of [`WORK_PER_STEP`](crate::work::WORK_PER_STEP).
const SEARCH_WORK: i32 = 20;
const WAITING_WORK: i32 = 7;

/// A waiting car rocks to and fro by this much, as people do.
const SWAY: Fix = px(6);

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
    /// Meet it without flipping.
    Block,
    /// Get it moving, in any direction.
    Ram,
}

pub struct Planner<'a> {
    car: &'a Car,
    pitch: &'a Pitch<'a>,
    profile: &'a Profile,
    attack: i32,
    reach: Reach,
    /// An opponent will be at the ball at about the same time.
    is_contested: bool,
}

impl<'a> Planner<'a> {
    pub fn new(car: &'a Car, pitch: &'a Pitch<'a>, profile: &'a Profile) -> Self {
        Self {
            car,
            pitch,
            profile,
            attack: car.team.attack(),
            reach: Reach::of(car, pitch, profile),
            is_contested: false,
        }
    }

    /// `current` is the plan in hand, if the ball has kept its course since it was made.
    /// Returns the new plan and the work that it took.
    pub fn plan(mut self, current: Option<&Plan>) -> (Plan, i32) {
        let committed = current.filter(|plan| plan.strike.is_some());
        let role = self.role(committed.is_some());
        let work = if matches!(role, Role::Attack { .. }) { SEARCH_WORK } else { WAITING_WORK };
        let plan = match role {
            _ if let Some(plan) = self.plan_for_items(&role) => plan,
            Role::Attack { .. } if let Some(plan) = self.dislodge().or_else(|| self.blunder()) => {
                plan
            }
            Role::Attack { is_unhurried, latest } => {
                match self.intercept(committed, is_unhurried, latest) {
                    Some(plan) => plan,
                    None if latest < HORIZON => self.shadow(),
                    None => self.get_ready(),
                }
            }
            Role::Shadow => self.shadow(),
            Role::Cover => self.cover(),
        };
        let plan = if self.risks_own_goal(&plan) { self.keep_clear() } else { plan };
        let detour = self.pitch.detour(self.car.position, plan.spot, self.attack);
        (detour.map_or(plan, |spot| self.go_to(spot)), work)
    }

    fn go_to(&self, mut spot: Vec2) -> Plan {
        if self.car.grounded && self.pitch.world.phase_steps & 64 != 0 {
            spot.x += SWAY * self.attack;
        }
        let spot = self.pitch.short_of_spikes(spot, self.attack);
        let distance = (spot - self.car.position).rough_length().whole();
        Plan { spot, steps: self.profile.knobs.travel_steps + distance * 5 / 16, strike: None }
    }
}
