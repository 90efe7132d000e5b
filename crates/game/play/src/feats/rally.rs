//! What led up to each car's last touch since the kickoff, in case that touch should score.

use sim::arena::{Layout, Rect};
use sim::math::{Fix, Vec2, fix, px};
use sim::tuning::CAR_HALF_LENGTH;
use sim::{Car, Event, MAX_CARS, Mode, Shot, Team, World};

use super::{Feat, Feats};
use crate::touches::Touch;

/// A touch in the air with the ball this high is an aerial: no jump gets there without boost.
const AERIAL_HEIGHT: Fix = px(88);
/// A long goal comes from this far inside the scorer's own half.
const LONG_FROM: Fix = px(40);
/// A surface whose normal points up by less than this is a wall or a ceiling.
const STEEP: Fix = fix(0.5);
/// A carry of this many steps is a dribble. The ball may hop for the next, and the shot may come
/// that long after it.
const DRIBBLE_STEPS: u32 = 45;
const HOP_STEPS: u32 = 20;
const FLICK_STEPS: u32 = 40;
/// A bounce longer ago than this did not make the goal.
const BANK_STEPS: u32 = 75;
/// A basket from nearer than this many steps was only pushed in.
const SWISH_STEPS: u32 = 30;

pub fn is_aerial(touch: &Touch, floor: Fix) -> bool {
    touch.is_airborne && floor - touch.at.y >= AERIAL_HEIGHT
}

pub fn is_long(touch: &Touch) -> bool {
    touch.at.x * Team::of_car(touch.car.into()).attack() <= -LONG_FROM
}

/// How a car came to be in the air.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Flight {
    #[default]
    Plain,
    OffWall,
    FlipGivenBack,
    FlipUsedAgain,
}

impl Flight {
    /// In a flip, or in a jump off the ball.
    fn use_flip(&mut self) {
        if *self == Self::FlipGivenBack {
            *self = Self::FlipUsedAgain;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Approach {
    flight: Flight,
    /// The first and last steps of its latest carry.
    carry: (u32, u32),
    /// A jump before this step is off the ball, however far that has gone.
    on_ball_until: u32,
    /// The ball came to it from its teammate.
    was_passed_to: bool,
    /// Those that only the moment of its last touch could tell.
    feats: Feats,
}

/// Its steps are the tape's.
#[derive(Clone, Copy, Default)]
pub struct Rally {
    cars: [Approach; MAX_CARS],
    last_toucher: Option<u8>,
    /// The last bounce of any kind, and the last off a wall or ceiling.
    bounced_at: u32,
    banked_at: u32,
}

impl Rally {
    pub fn follow(&mut self, event: &Event, world: &World, layout: &Layout, step: u32) {
        match *event {
            Event::LineUp => *self = Self::default(),
            Event::Land { car, .. } | Event::Respawn { car } => *self.flight(car) = Flight::Plain,
            Event::FlipReset { car } => *self.flight(car) = Flight::FlipGivenBack,
            Event::Flip { car } => self.flight(car).use_flip(),
            Event::Jump { car } => {
                let body = &world.cars()[usize::from(car)];
                let reach = world.settings.mutators.ball_radius + CAR_HALF_LENGTH;
                let is_near = (body.position - world.ball.position).extent() < reach;
                if is_near || step < self.cars[usize::from(car)].on_ball_until {
                    self.flight(car).use_flip();
                } else if is_on_wall(body) {
                    *self.flight(car) = Flight::OffWall;
                }
            }
            Event::Bounce { at, post, .. } => {
                let rise = at.y - world.ball.position.y;
                let is_steep = rise < world.settings.mutators.ball_radius * STEEP;
                let is_in_goal = layout.goals.iter().any(|goal| is_beside(goal, at));
                self.bounced_at = step;
                if is_steep && !post && !is_in_goal {
                    self.banked_at = step;
                }
            }
            _ => {}
        }
    }

    /// Call for each step in which `car` is against the ball, with its latest touch.
    pub fn touch(&mut self, touch: &Touch, world: &World, step: u32) {
        let (body, this) =
            (&world.cars()[usize::from(touch.car)], &mut self.cars[usize::from(touch.car)]);
        this.on_ball_until = step + u32::from(body.timers.on_ball);
        let offset = world.ball.position - body.position;
        if body.grounded
            && offset.y < -world.settings.mutators.ball_radius
            && offset.x.abs() < CAR_HALF_LENGTH
        {
            let goes_on = this.carry.1 > 0 && step <= this.carry.1 + HOP_STEPS;
            this.carry = (if goes_on { this.carry.0 } else { step }, step);
        }
        if touch.step != step {
            return;
        }
        if let Some(last) = self.last_toucher.replace(touch.car).filter(|&it| it != touch.car) {
            this.was_passed_to = Team::of_car(last.into()) == body.team;
        }
        let (flight, (from, to)) = (this.flight, this.carry);
        let feats = &mut this.feats;
        *feats = Feats::NONE;
        if world.settings.mode == Mode::Volley {
            feats.add_if(Feat::Spike, !body.grounded && world.ball.velocity.y > Fix::ZERO);
            return;
        }
        let is_from_wall = if body.grounded { is_on_wall(body) } else { flight == Flight::OffWall };
        feats.add_if(Feat::WallShot, is_from_wall);
        feats.add_if(Feat::FlipResetGoal, !body.grounded && flight == Flight::FlipUsedAgain);
        feats.add_if(Feat::DribbleGoal, to - from >= DRIBBLE_STEPS && step <= to + FLICK_STEPS);
    }

    /// What is fine about the way in which `touch` has just scored.
    pub fn goal_feats(&self, touch: &Touch, mode: Mode, floor: Fix, step: u32) -> Feats {
        let mut feats = self.cars[usize::from(touch.car)].feats;
        // In volley every point is long, and most are high.
        if mode == Mode::Volley {
            return feats;
        }
        let is_clean = self.last_toucher == Some(touch.car);
        let is_banked = self.banked_at > touch.step && step <= self.banked_at + BANK_STEPS;
        let is_swish = self.bounced_at <= touch.step && step >= touch.step + SWISH_STEPS;
        feats.add_if(Feat::AerialGoal, is_aerial(touch, floor));
        feats.add_if(Feat::LongShot, is_long(touch));
        feats.add_if(Feat::PowerGoal, touch.shot == Shot::Power);
        feats.add_if(Feat::LobGoal, touch.shot == Shot::Lob);
        feats.add_if(Feat::BankShot, is_clean && is_banked);
        feats.add_if(Feat::Swish, is_clean && is_swish && mode == Mode::Hoops);
        feats
    }

    pub fn was_passed_to(&self, car: u8) -> bool {
        self.cars[usize::from(car)].was_passed_to
    }

    fn flight(&mut self, car: u8) -> &mut Flight {
        &mut self.cars[usize::from(car)].flight
    }
}

fn is_on_wall(car: &Car) -> bool {
    car.footing.y > -STEEP
}

/// Whether `point` is in the goal or on its frame.
fn is_beside(goal: &Rect, point: Vec2) -> bool {
    const FRAME: Vec2 = Vec2::pixels(8, 8);
    Rect { min: goal.min - FRAME, max: goal.max + FRAME }.contains(point)
}
