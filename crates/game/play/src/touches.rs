//! Each car's last touch of the ball since the kickoff.

use sim::math::Vec2;
use sim::{Event, MAX_CARS, Phase, Shot, Team, World};

/// A car that stays on the ball for this many steps after a hit has not made a new touch.
const FOLLOW_THROUGH: u32 = 12;
/// A defender's touch this long after an attacker's is no deflection of it.
const STALE_STEPS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub car: u8,
    /// From the kickoff, as on the tape.
    pub step: u32,
    pub shot: Shot,
    /// Where the ball was.
    pub at: Vec2,
    pub is_airborne: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Touches([Option<Touch>; MAX_CARS]);

impl Touches {
    /// Call after each step, with its number and its events.
    pub(crate) fn follow(&mut self, world: &World, step: u32, events: &[Event]) {
        if world.phase == Phase::Countdown {
            *self = Self::default();
        }
        let is_in_play = world.phase == Phase::Play || world.phase_steps == 0;
        if world.referee.touching == 0 || !is_in_play || step == 0 {
            return;
        }
        for ((car, last), body) in (0..).zip(&mut self.0).zip(world.cars()) {
            let hit = events.iter().find_map(|event| match *event {
                Event::Hit { car: hitter, shot, .. } if hitter == car => Some(shot),
                _ => None,
            });
            let follows_through = last.is_some_and(|it| step < it.step + FOLLOW_THROUGH);
            if hit.is_some() || world.referee.touching >> car & 1 == 1 && !follows_through {
                let (shot, at) = (hit.unwrap_or(Shot::Plain), world.ball.position);
                *last = Some(Touch { car, step, shot, at, is_airborne: !body.grounded });
            }
        }
    }

    pub fn of(&self, car: u8) -> Option<&Touch> {
        self.0[usize::from(car)].as_ref()
    }

    /// Whether the other team played the ball so long after `scorer` that the goal is their own.
    pub fn is_own_goal(&self, scorer: u8) -> bool {
        let [shot, last] = [Some(scorer), None]
            .map(|car| self.behind_goal(Team::of_car(scorer.into()), car).map_or(0, |it| it.step));
        last >= shot + STALE_STEPS
    }

    /// The one that made a goal for `team`: its `scorer`'s, or else the other team's last.
    pub fn behind_goal(&self, team: Team, scorer: Option<u8>) -> Option<Touch> {
        let counts = |touch: &&Touch| match scorer {
            Some(car) => touch.car == car,
            None => Team::of_car(touch.car.into()) != team,
        };
        self.0.iter().flatten().filter(counts).max_by_key(|touch| touch.step).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deflection_is_the_shooters_goal_and_a_much_later_touch_an_own_goal() {
        let touch = |car, step| {
            Some(Touch { car, step, shot: Shot::Plain, at: Vec2::ZERO, is_airborne: false })
        };
        let is_own = |step| Touches([touch(0, 100), touch(1, step), None, None]).is_own_goal(0);
        assert_eq!([50, 160, 400].map(is_own), [false, false, true]);
    }
}
