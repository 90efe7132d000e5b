//! One CPU from step to step: its plan, its reaction time and its mistakes.

use sim::math::{Fix, Rng, Vec2, px, vec2};
use sim::{Car, Input, MAX_CARS, Mode, World};

use crate::pilot::Pilot;
use crate::plan::{Plan, Planner, Strike};
use crate::profile::Profile;
use crate::work::WORK_PER_STEP;
use crate::{Knobs, Level, Pitch};

/// Nobody takes more steps than this to react to an easy ball, or misjudges it by more pixels.
const EASY_REACTION: i32 = 24;
const EASY_MISJUDGEMENT: i32 = 11;

/// A ball left alone for this long, or lying still for a quarter of it, is easy again.
const SETTLED_STEPS: u16 = 240;
/// A ball that stays within this distance across is getting nowhere.
const STUCK_REACH: Fix = px(40);
/// A beginner that has admired a hit plays on for this many steps before it does so again.
const KEEN_STEPS: i32 = 60;

#[derive(Clone)]
pub struct Cpu {
    profile: Profile,
    plan: Option<Plan>,
    /// The ball has changed course since the plan was made.
    surprised: bool,
    /// Steps until it takes that in.
    reacts_in: i32,
    /// The ball is easy to read: no other driver has had a part in its course lately.
    is_easy: bool,
    /// Steps until a beginner goes for the ball again. It counts on below zero.
    returns_in: i32,
    /// How far across the ball was when it last got anywhere.
    stuck_at: Fix,
    rng: Rng,
}

impl Cpu {
    pub fn new(level: Level, seat: usize, has_human_mate: bool, mode: Mode, seed: u32) -> Self {
        let profile = Profile {
            knobs: *Knobs::tuned(mode),
            skill: level.skill(),
            seat,
            has_human_mate,
            error: Vec2::ZERO,
            boosts_on_ground: true,
            ignores_sides: false,
            holds_back: false,
            is_rash: false,
            stuck_steps: 0,
        };
        let rng = Rng::new(seed.wrapping_mul(4).wrapping_add(seat as u32));
        Self {
            profile,
            plan: None,
            surprised: false,
            reacts_in: 0,
            is_easy: false,
            returns_in: 0,
            stuck_at: Fix::ZERO,
            rng,
        }
    }

    /// For a step in which the car is out of play.
    pub fn rest(&mut self) -> Input {
        (self.plan, self.surprised, self.is_easy, self.reacts_in) = (None, true, true, 0);
        (self.returns_in, self.profile.stuck_steps) = (0, 0);
        Input::NONE
    }

    /// Adds what it cost to `work`.
    pub fn drive(&mut self, car: &Car, pitch: &Pitch, may_plan: bool, work: &mut i32) -> Input {
        if pitch.forecast.changed_course && !self.surprised {
            self.notice_new_course(pitch.world);
        }
        self.keep_time(pitch.world);
        if may_plan && self.reacts_in < 0 {
            *work += self.think(car, pitch);
        }
        let weighs_flips = !self.surprised && *work < WORK_PER_STEP - 4;
        let pilot = Pilot { car, pitch, profile: &self.profile, weighs_flips };
        *work += pilot.work();
        match &self.plan {
            Some(plan) => pilot.follow(plan),
            // Off the line at a kickoff, before there is a plan.
            None => Input::pad(car.team.attack(), 0),
        }
    }

    fn notice_new_course(&mut self, world: &World) {
        let touching = world.referee.touching & !(1 << self.profile.seat);
        self.is_easy = world.cars().iter().enumerate().all(|(seat, car)| {
            touching >> seat & 1 == 0 || car.velocity.rough_length() < Fix::ONE / 2
        });
        let reaction = self.profile.skill.reaction;
        self.reacts_in = if self.is_easy { reaction.min(EASY_REACTION) } else { reaction };
        self.surprised = true;
        if let Some(beginner) = &self.profile.skill.beginner {
            let is_own_hit = world.referee.touching >> self.profile.seat & 1 == 1;
            if !self.is_easy {
                self.returns_in = beginner.stands_off;
            } else if is_own_hit && self.returns_in < -KEEN_STEPS {
                self.returns_in = beginner.admires;
            }
        }
    }

    fn keep_time(&mut self, world: &World) {
        self.profile.stuck_steps += 1;
        if (world.ball.position.x - self.stuck_at).abs() > STUCK_REACH {
            (self.stuck_at, self.profile.stuck_steps) = (world.ball.position.x, 0);
        }
        self.returns_in -= 1;
        self.reacts_in -= 1;
        if let Some(plan) = &mut self.plan {
            plan.steps -= 1;
        }
    }

    /// Returns the work that it took.
    fn think(&mut self, car: &Car, pitch: &Pitch) -> i32 {
        // A miss, or a wait, is a reason to look at the ball again.
        let has_waited = pitch.world.phase_steps % 64 < MAX_CARS as u16;
        let expired = self
            .plan
            .is_some_and(|plan| if plan.strike.is_some() { plan.steps <= 0 } else { has_waited });
        let referee = &pitch.world.referee;
        self.is_easy |=
            referee.steps_untouched > SETTLED_STEPS || referee.steps_still > SETTLED_STEPS / 4;
        if self.surprised || expired {
            self.look_again(pitch.world);
        }
        let has_lost_patience = self.plan.is_some_and(|plan| plan.strike == Some(Strike::Ram));
        let is_flustered = self.profile.skill.beginner.is_some_and(|it| it.rashness > 0);
        self.profile.ignores_sides = has_lost_patience || (is_flustered && !self.is_easy);
        self.profile.holds_back = self.returns_in > 0;
        let (plan, work) = Planner::new(car, pitch, &self.profile).plan(self.plan.as_ref());
        self.plan = Some(plan);
        work
    }

    /// Drops the plan, and judges the ball afresh.
    fn look_again(&mut self, world: &World) {
        // A ball lying still is four times easier to judge than one at top speed.
        let pace = world.ball.velocity.rough_length().min(px(3));
        let most = if self.is_easy { EASY_MISJUDGEMENT } else { i32::MAX };
        let reach = (pace + px(1)) * self.profile.skill.misjudgement.min(most) / 4;
        self.profile.error = vec2(self.rng.within(reach), self.rng.within(reach));
        let is_slow_in_open_play = pace < px(1) && world.referee.last_touches != [None; 2];
        self.profile.boosts_on_ground = is_slow_in_open_play || self.profile.skill.is_trained();
        // A person would not forgive it in a team-mate.
        let is_partner = self.profile.has_human_mate && world.cars().len() > self.profile.seat ^ 2;
        self.profile.is_rash = self.profile.skill.beginner.is_some_and(|beginner| {
            !self.is_easy && !is_partner && self.rng.chance(beginner.rashness)
        });
        (self.plan, self.surprised) = (None, false);
    }
}
