//! Hit targets with the ball. Each hit adds time, and less at each wave, so the clock wins.

use sim::Event;
use sim::math::{Angle, Fix, Vec2, px, vec2};
use sim::tuning::STEPS_PER_SECOND;

use crate::turn::{Call, Turn, roll};
use crate::{Flair, Twist, Wave};

const COUNT: usize = 2;
const FIRST_STEPS: u16 = 20 * STEPS_PER_SECOND;
/// The clock holds no more, so that easy waves cannot pay for the hard ones.
const MOST_STEPS: u16 = 30 * STEPS_PER_SECOND;
/// What a hit straight from the car adds at the first wave, and how much less at each later one.
const BONUS_STEPS: u16 = 168;
const BONUS_LOSS: u16 = 5;
/// One after a bounce adds that divided by this.
const LUCK_DIVISOR: u16 = 4;
/// The combo ends if no target is hit for this long.
pub const COMBO_STEPS: u16 = 6 * STEPS_PER_SECOND;
/// The last seconds tick.
const TICKING_STEPS: u16 = 5 * STEPS_PER_SECOND;
/// In pixels, at first and once they are smaller.
const RADII: [i32; 2] = [16, 11];
/// In hundredths of the pitch: how far across targets are, and how far up, at first and in the end.
const ACROSS: i32 = 68;
const LOWEST: (i32, i32) = (16, 56);
const HIGHEST: (i32, i32) = (32, 100);
const TOP: i32 = 80;
/// The first is where the first hit sends the ball.
const FIRST_SPOT: (i32, i32) = (42, 20);
/// A new target is this far from the ball, and from the others.
const BALL_ROOM: Fix = px(64);
const TARGET_ROOM: Fix = px(48);
/// How far a moving target swings each way, in pixels, and how far round its swing it gets in a step.
const SWING: i32 = 16;
const SWING_RATE: Angle = Angle::degrees(2);

#[derive(Clone, Copy, Debug)]
pub struct Targets {
    /// Each swings about its spot, in whole pixels.
    spots: [Option<(i16, i16)>; COUNT],
    swing: Fix,
    swing_angle: Angle,
    pub steps_left: u16,
    /// Until the combo ends.
    pub combo_steps: u16,
    /// The steps that the last hit added.
    pub last_bonus: u16,
    /// What the next hit would have, by how the ball got to it.
    flair: Option<Flair>,
    /// The ball has met the arena since it was touched, so a hit may well be luck.
    has_bounced: bool,
}

impl Targets {
    pub(crate) fn new(turn: &Turn) -> Self {
        let mut this = Self {
            spots: [None; _],
            swing: Fix::ZERO,
            swing_angle: Angle::ZERO,
            steps_left: FIRST_STEPS,
            combo_steps: 0,
            last_bonus: 0,
            flair: None,
            has_bounced: false,
        };
        this.spots[0] = Some(whole(turn.pitch.spot(FIRST_SPOT.0, FIRST_SPOT.1)));
        this
    }

    /// Where the targets are.
    pub fn places(&self) -> [Option<Vec2>; COUNT] {
        let place = |index: usize| {
            let (x, y) = self.spots[index]?;
            let swing =
                if index == 1 { vec2(Fix::ZERO, self.swing) } else { vec2(self.swing, Fix::ZERO) };
            Some(Vec2::pixels(x.into(), y.into()) + swing)
        };
        [place(0), place(1)]
    }

    pub fn radius(wave: &Wave) -> Fix {
        px(RADII[usize::from(wave.has(Twist::SmallerTargets))])
    }

    pub(crate) fn serve(&mut self, turn: &mut Turn) {
        turn.serve(vec2(Fix::ZERO, turn.pitch.floor() - turn.ball_radius()));
    }

    pub(crate) fn judge(&mut self, turn: &mut Turn) -> Option<Call> {
        turn.bounce_off_shields();
        let is_bounce =
            |event: &Event| matches!(event, Event::Bounce { .. } | Event::ItemUsed { .. });
        self.has_bounced |=
            !turn.world.ball.rolling_on.is_zero() || turn.events.iter().any(is_bounce);
        if turn.is_touching() {
            (self.flair, self.has_bounced) = (turn.is_aerial().then_some(Flair::Aerial), false);
        }
        if turn.wave.has(Twist::MovingTargets) {
            self.swing_angle += SWING_RATE;
            self.swing = self.swing_angle.up().x * SWING;
        }
        if let Some(index) = self.spots.iter().position(Option::is_none) {
            self.spots[index] = self.try_spot(turn).map(whole);
        }
        self.take_hit(turn).or_else(|| self.run_clocks(turn))
    }

    /// One try a step, which spreads the cost.
    #[inline(never)]
    fn try_spot(&self, turn: &Turn) -> Option<Vec2> {
        let (mut dice, wave, radius) = (turn.dice(), turn.wave, Self::radius(&turn.wave));
        let [lowest, highest] = [LOWEST, HIGHEST].map(|it| wave.between(it.0, it.1).min(TOP));
        let spot =
            turn.pitch.spot(roll(&mut dice, -ACROSS, ACROSS), roll(&mut dice, lowest, highest));
        let is_apart = |other: Vec2, room| (other - spot).extent() > room;
        let is_open = |way: Vec2| !turn.arena.layout.is_solid_at(spot + way * radius.whole());
        let is_clear = is_apart(turn.world.ball.position, BALL_ROOM)
            && self.places().into_iter().flatten().all(|other| is_apart(other, TARGET_ROOM))
            && [Vec2::RIGHT, -Vec2::RIGHT, Vec2::DOWN].into_iter().all(is_open);
        is_clear.then_some(spot)
    }

    fn take_hit(&mut self, turn: &Turn) -> Option<Call> {
        let (ball, reach) =
            (turn.world.ball.position, turn.ball_radius() + Self::radius(&turn.wave));
        let is_hit = |at: Vec2| (at - ball).extent() < reach && (at - ball).length() < reach;
        let places = self.places();
        let index = places.iter().position(|it| it.is_some_and(is_hit))?;
        (self.spots[index], self.combo_steps) = (None, COMBO_STEPS);
        let bonus = BONUS_STEPS.saturating_sub(BONUS_LOSS * u16::from(turn.wave.number() - 1));
        let bonus = if self.has_bounced { bonus / LUCK_DIVISOR } else { bonus };
        self.last_bonus = bonus.min(MOST_STEPS - self.steps_left);
        self.steps_left += self.last_bonus;
        Some(Call::Point(places[index]?, self.flair.replace(Flair::Double)))
    }

    fn run_clocks(&mut self, turn: &mut Turn) -> Option<Call> {
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.steps_left <= TICKING_STEPS && self.steps_left.is_multiple_of(STEPS_PER_SECOND) {
            turn.events.push(Event::SecondsLeft((self.steps_left / STEPS_PER_SECOND) as u8));
        }
        let lapses = self.combo_steps == 1;
        self.combo_steps = self.combo_steps.saturating_sub(1);
        if self.steps_left == 0 { Some(Call::TimeUp) } else { lapses.then_some(Call::Lapse) }
    }
}

fn whole(at: Vec2) -> (i16, i16) {
    (at.x.whole() as i16, at.y.whole() as i16)
}
