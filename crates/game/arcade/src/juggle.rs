//! Keep the ball off the laser. Every touch kicks it up and aside, so it cannot be carried, and a
//! parked car gets one bounce. The laser rises without end.

use sim::math::{Fix, Vec2, fix, px, vec2};
use sim::{Ball, Event, Item};

use crate::turn::{Call, Turn, roll};
use crate::{Flair, Twist};

/// A quarter of a wave.
const STRETCH_STEPS: u8 = 180;
/// How long a new ball hangs, and how far up the pitch, in hundredths.
const HANG_STEPS: u8 = 40;
const SERVE_HEIGHT: i32 = 55;
/// A new ball is at least this far above the laser.
const SERVE_CLEARANCE: Fix = px(48);
/// After a touch the ball passes through the car for this long.
const CLEAR_STEPS: u8 = 20;
/// A touch this soon after a point scores nothing, or riding up with the ball would beat juggling it.
const REST_STEPS: u8 = 48;
/// A kick is softened within the first of these many pixels of the ceiling, by the share of their
/// sum that is missing. The ball would come back off it faster than a car falls.
const HEADROOM: (i32, i32) = (84, 44);
/// The least and the most speed across after a touch, at the first wave and in the end, in
/// hundredths of a pixel a step. With less than the least, a ball comes down on a parked car.
const LEAST_ACROSS: (i32, i32) = (38, 90);
const MOST_ACROSS: (i32, i32) = (55, 210);
/// A ball that is this many hundredths of the way to a goal is sent back toward the middle.
const OUTFIELD: i32 = 60;
const WIND_PUSH: Fix = fix(0.006);
/// In pixels a wave, which the first time is over a car's roof; and in pixels a step.
const LASER_RISE: Fix = px(14);
const LASER_SPEED: Fix = fix(0.125);

#[derive(Clone, Copy, Debug)]
pub struct Juggle {
    /// The y of the line that the ball must stay above.
    pub laser: Fix,
    /// The sign of x that the wind blows toward, or 0.
    pub wind: i8,
    /// Where the laser is rising to, and the wave that last moved that.
    laser_goal: Fix,
    raised_at: u8,
    hang_steps: u8,
    stretch_steps: u8,
    /// Until a touch scores again.
    rest_steps: u8,
}

impl Juggle {
    pub(crate) fn new(floor: Fix) -> Self {
        Self {
            laser: floor,
            wind: 0,
            laser_goal: floor,
            raised_at: 0,
            hang_steps: 0,
            stretch_steps: 0,
            rest_steps: 0,
        }
    }

    /// Over the car, so that the first touch shows what a touch does.
    pub(crate) fn serve(&mut self, turn: &mut Turn) {
        let edge = turn.pitch.spot(OUTFIELD, SERVE_HEIGHT);
        let highest = turn.pitch.spot(0, 100).y + turn.ball_radius();
        let y = edge.y.min(self.laser - SERVE_CLEARANCE).max(highest);
        (self.wind, self.hang_steps) = (0, HANG_STEPS);
        turn.serve(vec2(turn.car().position.x.limit(edge.x), y));
    }

    pub(crate) fn judge(&mut self, turn: &mut Turn) -> Option<Call> {
        self.raise_laser(turn);
        self.rest_steps = self.rest_steps.saturating_sub(1);
        let Ball { position, velocity, .. } = turn.world.ball;
        if turn.is_touching() {
            self.kick(turn);
            if self.rest_steps > 0 {
                return None;
            }
            self.rest_steps = REST_STEPS;
            return Some(Call::Point(position, turn.is_aerial().then_some(Flair::Aerial)));
        }
        if self.has_dropped(turn) {
            turn.show_as(Item::Zap, position);
            turn.events.push(Event::Spiked { at: position });
            return Some(Call::Miss);
        }
        if self.hang_steps > 0 {
            self.hang_steps -= 1;
            turn.world.place_ball(Ball::at(position - velocity));
        }
        turn.world.ball.velocity.x += WIND_PUSH * i32::from(self.wind);
        turn.bounce_off_shields();
        self.stretch_steps = (self.stretch_steps + 1) % STRETCH_STEPS;
        (self.stretch_steps == 0).then_some(Call::Lasted)
    }

    fn raise_laser(&mut self, turn: &Turn) {
        if turn.wave.twist() == Some(Twist::LaserRises) && self.raised_at != turn.wave.number() {
            (self.laser_goal, self.raised_at) = (self.laser_goal - LASER_RISE, turn.wave.number());
        }
        self.laser = self.laser.approach(self.laser_goal, LASER_SPEED);
    }

    /// A ledge or a curve that it comes to rest on is as bad as the laser.
    fn has_dropped(&self, turn: &Turn) -> bool {
        let ball = &turn.world.ball;
        let is_rising = ball.velocity.y < Fix::ZERO && turn.car().timers.scooping > 0;
        let is_on_floor = |event: &Event| matches!(*event, Event::Bounce { at, .. } if at.y >= self.laser - px(1));
        ball.position.y + turn.ball_radius() >= self.laser && !is_rising
            || ball.rolling_on.y < Fix::ZERO
            || turn.events.iter().any(is_on_floor)
    }

    /// It goes to the side of the car that it met.
    fn kick(&mut self, turn: &mut Turn) {
        let (mut dice, wave, at) = (turn.dice(), turn.wave, turn.world.ball.position);
        let is_outfield = at.x.abs() > turn.pitch.spot(OUTFIELD, 0).x;
        let way = match (at.x - turn.car().position.x).sign() {
            _ if is_outfield => -at.x.sign(),
            0 => turn.car().facing,
            side => side,
        };
        let [least, most] = [LEAST_ACROSS, MOST_ACROSS].map(|it| wave.between(it.0, it.1));
        let across = px(roll(&mut dice, least, most) * way) / 100;
        let room =
            (at.y - turn.ball_radius() - turn.pitch.spot(0, 100).y).whole().clamp(0, HEADROOM.0);
        let lob = turn.world.settings.mutators.ball_kind.feel().lob_rise;
        let rise = lob * (room + HEADROOM.1) / (HEADROOM.0 + HEADROOM.1);
        turn.world.ball.velocity = Vec2::RIGHT * across + Vec2::UP * rise;
        turn.let_ball_clear(CLEAR_STEPS);
        self.hang_steps = 0;
        if wave.has(Twist::Wind) {
            self.wind = roll(&mut dice, -1, 1) as i8;
        }
    }
}
