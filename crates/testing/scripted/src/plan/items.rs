//! Under the items mutator: fetching boxes, carrying a stuck ball, and jumping a zap.

use sim::math::{Fix, Vec2, px, vec2};
use sim::tuning::ZAP_WARNING;
use sim::{Item, Power};

use super::role::Role;
use super::{Plan, Planner};

/// How far a car goes for a box while the ball is another's, and while it is its own.
const FAR: Fix = px(120);
const NEAR: Fix = px(56);
/// Nobody leaves a ball that is this near to their goal.
const DANGER: Fix = px(110);
/// A zap is jumped this many steps before it strikes, by a driver who has reacted by then.
const DODGE_STEPS: u16 = 28;
const DODGE_HEIGHT: Fix = px(44);

impl Planner<'_> {
    /// What matters more than `role`, if anything does.
    pub(super) fn plan_for_items(&self, role: &Role) -> Option<Plan> {
        if !self.pitch.world.settings.mutators.items {
            return None;
        }
        self.spot_for_items(matches!(role, Role::Attack { .. })).map(|spot| self.go_to(spot))
    }

    fn spot_for_items(&self, attacks: bool) -> Option<Vec2> {
        let (pitch, car, seat) = (self.pitch, self.car, self.profile.seat);
        let powers = &pitch.world.items.powers;
        let is_zap_due = |rival: usize| {
            powers[rival].is_some_and(|it| it.item == Item::Zap && it.steps_left < DODGE_STEPS)
        };
        let is_quick = self.profile.skill.reaction <= i32::from(ZAP_WARNING - DODGE_STEPS);
        if is_quick && car.grounded && (is_zap_due(seat ^ 1) || is_zap_due(seat ^ 3)) {
            return Some(car.position + vec2(car.velocity.x * 8, -DODGE_HEIGHT));
        }
        match powers[seat] {
            Some(Power { item: Item::Sticky, is_working: true, .. }) => {
                let x = pitch.goal_line(car.team.other()) - DANGER * self.attack;
                Some(pitch.above_floor(vec2(x, pitch.floor)))
            }
            Some(_) => None,
            None => self.box_worth_fetching(attacks),
        }
    }

    /// The nearest box, if going there neither gives up the ball nor leaves the goal open.
    fn box_worth_fetching(&self, attacks: bool) -> Option<Vec2> {
        let (pitch, car, attack) = (self.pitch, self.car, self.attack);
        let ball = pitch.forecast.at(20);
        if pitch.forecast.goal_against(car.team).is_some()
            || (ball.x - pitch.goal_line(car.team)).abs() < DANGER
        {
            return None;
        }
        let mut most = if attacks { NEAR.min((ball - car.position).extent() / 2) } else { FAR };
        let (layout, mut best) = (&pitch.arena.layout, None);
        for (&spot, &wait) in layout.item_spawns.iter().zip(&pitch.world.items.box_waits) {
            let limit = layout.net.get().map_or(ball.x, |net| net.centre().x);
            if wait > 0 || (spot.x - limit) * attack > Fix::ZERO {
                continue;
            }
            let gap = spot - car.position;
            let distance = gap.x.abs() + gap.y.abs();
            if distance < most && (pitch.floor - spot.y).whole() < self.highest_box() {
                (most, best) = (distance, Some(spot));
            }
        }
        best
    }

    /// A box is taken from a little below it.
    fn highest_box(&self) -> i32 {
        self.profile.skill.highest_leap + 28
    }
}
