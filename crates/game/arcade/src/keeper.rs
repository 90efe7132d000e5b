//! Keep shots out. Each is shown before it is taken, and any touch saves it. From the third wave
//! they go for both goals, and in the end sooner than a car can get from one to the other.

use sim::math::{Fix, Rng, Vec2, fix, px, vec2};
use sim::tuning::BALL_SPEED_LIMIT;
use sim::{Ball, Car, Event, Item, Team};

use crate::turn::{Call, Turn, roll};
use crate::{Flair, Twist};

/// In steps, at the first wave and in the end: how long a shot is shown, how long it flies, and
/// how long a saved ball stays.
const WIND_UP: (i32, i32) = (72, 4);
const FLIGHT: (i32, i32) = (112, 20);
const PARRY: (i32, i32) = (44, 10);
/// A shot that has not gone in this long after it was due has hit the post.
const OVERDUE_STEPS: u8 = 30;
/// Where shots are taken from, in hundredths of the pitch: beyond the centre line, and up. The
/// first wave's are no higher than a jump.
const LAUNCH_ACROSS: (i32, i32) = (15, 65);
const LAUNCH_UP: (i32, i32) = (22, 75);
const FIRST_LAUNCH_UP: i32 = 30;
/// One that would start this near the car is taken from elsewhere.
const ELBOW_ROOM: Fix = px(44);
/// How many pixels a shot's path bows upward: usually, and once they curve.
const BOW: (i32, i32) = (4, 14);
const CURVE: (i32, i32) = (-12, 26);
/// The pixels between the ball and a post that it is aimed past.
const POST_MARGIN: i32 = 5;
/// A saved ball leaves at least this fast.
const PARRY_SPEED: Fix = fix(2.4);

/// A shot's way to the mouth of a goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Path {
    pub from: Vec2,
    pub to: Vec2,
    bow: i16,
}

impl Path {
    /// The place at `share` of the way, from 0 to 1.
    pub fn at(&self, share: Fix) -> Vec2 {
        let (way, bend) = (self.to - self.from, share * (Fix::ONE - share) * 4);
        self.from + vec2(share * way.x.whole(), share * way.y.whole() - bend * i32::from(self.bow))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    WindUp,
    Flight,
    Overdue,
    Parried,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Keeper {
    path: Path,
    /// How far along it the ball is, and how far it gets in a step.
    share: Fix,
    stride: Fix,
    stage: Stage,
    steps_left: u8,
}

impl Keeper {
    /// The shot that is coming, and the share of its way that it has come.
    pub fn shot(&self) -> Option<(&Path, Fix)> {
        matches!(self.stage, Stage::WindUp | Stage::Flight).then_some((&self.path, self.share))
    }

    /// A goal's blast has thrown the car, so it is put back.
    pub(crate) fn serve(&mut self, turn: &mut Turn) {
        let spawns = &turn.arena.layout.car_spawns[0];
        let spot = spawns[spawns.len() - 1];
        turn.world.place_car(0, Car::standing_on(spot, Team::Blue));
        turn.events.push(Event::LineUp);
        self.line_up(turn);
    }

    pub(crate) fn judge(&mut self, turn: &mut Turn) -> Option<Call> {
        if turn.is_touching() && self.stage != Stage::Parried {
            return Some(self.parry(turn));
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        match self.stage {
            Stage::WindUp if self.steps_left > 0 => turn.world.place_ball(Ball::at(self.path.from)),
            Stage::WindUp => {
                self.stage = Stage::Flight;
                turn.show_as(Item::Rocket, self.path.from);
                self.steer(turn);
            }
            Stage::Flight => self.steer(turn),
            Stage::Overdue | Stage::Parried if self.steps_left == 0 => self.line_up(turn),
            Stage::Overdue => {}
            Stage::Parried => _ = turn.shield_goals(),
        }
        None
    }

    fn line_up(&mut self, turn: &mut Turn) {
        let (mut dice, wave) = (turn.dice(), turn.wave);
        let is_at_orange = wave.has(Twist::BothGoals) && dice.chance(50);
        let team = if is_at_orange { Team::Orange } else { Team::Blue };
        let (least, most) = if wave.has(Twist::Curves) { CURVE } else { BOW };
        let (from, to) = (launch(team, turn, &mut dice), aim(team, turn, &mut dice));
        *self = Self {
            path: Path { from, to, bow: roll(&mut dice, least, most) as i16 },
            share: Fix::ZERO,
            stride: Fix::ONE / wave.between(FLIGHT.0, FLIGHT.1),
            stage: Stage::WindUp,
            steps_left: wave.between(WIND_UP.0, WIND_UP.1) as u8,
        };
        turn.serve(from);
    }

    /// Gives the ball the velocity that takes it to the next place on its path.
    fn steer(&mut self, turn: &mut Turn) {
        self.share += self.stride;
        let gravity = turn.world.settings.mutators.ball_gravity();
        let ball = &mut turn.world.ball;
        let way = self.path.at(self.share) - ball.position;
        ball.velocity =
            vec2(way.x.limit(BALL_SPEED_LIMIT), way.y.limit(BALL_SPEED_LIMIT) - gravity);
        ball.spin = ball.velocity.x;
        if self.share >= Fix::ONE {
            (self.stage, self.steps_left) = (Stage::Overdue, OVERDUE_STEPS);
        }
    }

    fn parry(&mut self, turn: &mut Turn) -> Call {
        let steps = turn.wave.between(PARRY.0, PARRY.1) as u8;
        (self.stage, self.steps_left) = (Stage::Parried, steps);
        let (ball, away) = (&mut turn.world.ball, -self.path.to.x.sign());
        ball.velocity.x = (ball.velocity.x * away).max(PARRY_SPEED) * away;
        let at = ball.position;
        turn.let_ball_clear(steps);
        turn.events.push(Event::Save { car: 0 });
        let flair = match turn.car().is_flipping() {
            true => Some(Flair::Flip),
            false => turn.is_aerial().then_some(Flair::Aerial),
        };
        Call::Point(at, flair)
    }
}

fn launch(defender: Team, turn: &Turn, dice: &mut Rng) -> Vec2 {
    let across = roll(dice, LAUNCH_ACROSS.0, LAUNCH_ACROSS.1) * defender.attack();
    let highest = turn.wave.between(FIRST_LAUNCH_UP, 100).min(LAUNCH_UP.1);
    let (up, furthest) = (roll(dice, LAUNCH_UP.0, highest), LAUNCH_ACROSS.1 * defender.attack());
    let spots = [(across, up), (furthest, up), (0, up), (across, LAUNCH_UP.1)]
        .map(|(across, up)| turn.pitch.spot(across, up));
    let has_room = |spot: &Vec2| (*spot - turn.car().position).extent() > ELBOW_ROOM;
    turn.in_open(spots.into_iter().find(has_room).unwrap_or(spots[0]))
}

fn aim(defender: Team, turn: &Turn, dice: &mut Rng) -> Vec2 {
    let goal = &turn.arena.layout.goals[defender.index()];
    let margin = turn.ball_radius().whole() + POST_MARGIN;
    let y = roll(dice, goal.min.y.whole() + margin, goal.max.y.whole() - margin);
    vec2(turn.pitch.half_width() * -defender.attack(), px(y))
}
