//! Finds the feats in a match's events, and keeps each car's scorecard.

use sim::arena::Arena;
use sim::math::{Fix, px};
use sim::{Event, MAX_CARS, Mode, Phase, Scoring, Shot, Team, World};

use super::rally::Rally;
use super::scorecard::Scorecards;
use super::{Feat, Feats};
use crate::touches::Touches;

/// A ball is on the line if there is just room for a car between it and the goal's mouth.
const LINE_REACH: Fix = px(24);
/// A pinch counts if it sends the ball this fast toward the other goal.
const PINCH_ACROSS: Fix = px(3);
/// The steps from a pass to the goal that it assists.
const ASSIST_STEPS: u32 = 300;
/// A goal with no more than this on the clock is a late one.
pub const BUZZER_SECONDS: u16 = 3;
const COMEBACK_GOALS: u8 = 2;
const HAT_TRICK: u8 = 3;

#[derive(Clone, Default)]
pub struct Judge {
    pub cards: Scorecards,
    /// By car, if the last step had any.
    latest: Option<[Feats; MAX_CARS]>,
    rally: Rally,
    /// Whether each team has been far behind since it last led.
    was_far_behind: [bool; 2],
    is_decided: bool,
}

/// What one step of a match leaves to be judged.
pub(crate) struct Step<'a> {
    pub world: &'a World,
    pub arena: &'a Arena,
    pub touches: &'a Touches,
    /// From the kickoff, as on the tape.
    pub number: u32,
}

impl Judge {
    /// The feats of the last step, by car. `None` if there were none, as there mostly are.
    #[inline(always)]
    pub fn latest(&self) -> Option<&[Feats; MAX_CARS]> {
        self.latest.as_ref()
    }

    /// Most steps have no event and no touch, and cost two comparisons.
    #[inline(always)]
    pub(crate) fn follow(&mut self, step: &Step, events: &[Event]) {
        self.latest = None;
        let world = step.world;
        let is_in_play = world.phase == Phase::Play || world.phase_steps == 0;
        let touching = if is_in_play { world.referee.touching } else { 0 };
        if touching != 0 || !events.is_empty() {
            self.follow_closely(step, touching, events);
        }
    }

    /// A jump, a touch and a goal may come in one step, and each builds on the one before.
    #[inline(never)]
    fn follow_closely(&mut self, step: &Step, touching: u8, events: &[Event]) {
        let &Step { world, arena, touches, number } = step;
        events.iter().for_each(|event| self.rally.follow(event, world, &arena.layout, number));
        for car in (0..world.settings.cars).filter(|car| touching >> car & 1 == 1) {
            if let Some(touch) = touches.of(car) {
                self.rally.touch(touch, world, number);
            }
        }
        events.iter().for_each(|event| self.follow_event(event, step));
    }

    fn follow_event(&mut self, event: &Event, step: &Step) {
        let &Step { world, arena, .. } = step;
        self.cards.count(event);
        match *event {
            Event::Hit { car, shot: Shot::Pinch, .. } => {
                let across = world.ball.velocity.x * Team::of_car(car.into()).attack();
                self.award_if(car, Feat::Pinch, across >= PINCH_ACROSS);
            }
            Event::Save { car } => {
                let is_close = is_on_the_line(Team::of_car(car.into()), world, arena);
                self.award_if(car, Feat::GoalLineSave, is_close);
            }
            Event::Goal { team, scorer, .. } => {
                if let Some(car) = scorer.filter(|&car| !step.touches.is_own_goal(car)) {
                    self.judge_goal(car, step);
                }
                self.judge_score(team, world);
            }
            Event::Final { winner } => self.judge_win(winner, world),
            _ => {}
        }
    }

    fn judge_goal(&mut self, car: u8, &Step { world, arena, touches, number }: &Step) {
        let (mode, team) = (world.settings.mode, Team::of_car(car.into()));
        let goals = self.cards.count_goal(car);
        if let Some(touch) = touches.of(car) {
            for feat in self.rally.goal_feats(touch, mode, arena.layout.floor(), number) {
                self.award_if(car, feat, true);
            }
        }
        let mate = (car + 2) % MAX_CARS as u8;
        let has_just_passed = touches.of(mate).is_some_and(|it| number <= it.step + ASSIST_STEPS);
        self.award_if(mate, Feat::Assist, has_just_passed && self.rally.was_passed_to(car));
        self.award_if(car, Feat::HatTrick, goals == HAT_TRICK && mode != Mode::Volley);
        let is_overtime = world.clock.is_overtime();
        let is_late = world.settings.seconds.is_some() && world.clock.seconds() <= BUZZER_SECONDS;
        let matters = (0..=1).contains(&lead(team, world));
        self.award_if(car, Feat::BuzzerBeater, is_late && matters && !is_overtime);
        self.award_if(car, Feat::GoldenGoal, is_overtime);
    }

    /// Call after a goal for `team`, whoever scored it.
    fn judge_score(&mut self, team: Team, world: &World) {
        let lead = lead(team, world);
        self.was_far_behind[team.other().index()] |= lead >= COMEBACK_GOALS.into();
        if lead > 0 && core::mem::take(&mut self.was_far_behind[team.index()]) {
            self.award_team(team, Feat::Comeback, world);
        }
        if let Some(winner) = world.leader().filter(|_| world.is_decided()) {
            self.judge_win(winner, world);
        }
    }

    /// A goal may decide the match long before the final whistle.
    fn judge_win(&mut self, winner: Team, world: &World) {
        let was_decided = core::mem::replace(&mut self.is_decided, true);
        if !was_decided && world.score[winner.other().index()] == 0 {
            self.award_team(winner, Feat::CleanSheet, world);
        }
    }

    fn award_team(&mut self, team: Team, feat: Feat, world: &World) {
        for car in 0..world.settings.cars {
            self.award_if(car, feat, Team::of_car(car.into()) == team);
        }
    }

    fn award_if(&mut self, car: u8, feat: Feat, is_earned: bool) {
        if is_earned {
            self.cards.count_feat(car, feat);
            self.latest.get_or_insert_default()[usize::from(car)].add_if(feat, true);
        }
    }
}

fn lead(team: Team, world: &World) -> i32 {
    i32::from(world.score[team.index()]) - i32::from(world.score[team.other().index()])
}

/// In volley the whole court is the goal, so it has no line.
fn is_on_the_line(defender: Team, world: &World, arena: &Arena) -> bool {
    let (goal, ball) = (Scoring::against(defender, arena, &world.settings), world.ball.position);
    let [mouth, _] = goal.mouth();
    let outside = if goal.is_from_above() {
        mouth.y - ball.y
    } else {
        (ball.x - mouth.x) * defender.attack()
    };
    world.settings.mode != Mode::Volley
        && outside <= world.settings.mutators.ball_radius + LINE_REACH
}
