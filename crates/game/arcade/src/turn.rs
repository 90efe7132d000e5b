//! What a game's rules are given after each step, and what they answer.

use sim::arena::Arena;
use sim::math::{Fix, Rng, Vec2, fix, px};
use sim::{Ball, Car, Event, Events, Item, Mode, World};

use crate::pitch::Pitch;
use crate::{Flair, Wave};

/// A car whose centre is higher than this has done more than one jump.
const AERIAL_HEIGHT: Fix = px(56);
/// A shield sends the ball back at least this fast.
const SHIELD_SPEED: Fix = fix(1.6);

pub(crate) enum Call {
    Point(Vec2, Option<Flair>),
    Miss,
    /// The ball has been up for another stretch of the wave.
    Lasted,
    /// The combo has run out.
    Lapse,
    TimeUp,
}

pub(crate) struct Turn<'a> {
    pub world: &'a mut World,
    pub arena: &'a Arena,
    pub events: &'a mut Events,
    pub pitch: Pitch,
    pub wave: Wave,
}

impl Turn<'_> {
    pub fn car(&self) -> &Car {
        &self.world.cars()[0]
    }

    pub fn ball_radius(&self) -> Fix {
        self.world.settings.mutators.ball_radius
    }

    pub fn is_touching(&self) -> bool {
        self.world.referee.touching != 0
    }

    pub fn is_aerial(&self) -> bool {
        !self.car().grounded && self.car().position.y < self.pitch.floor() - AERIAL_HEIGHT
    }

    /// This step's chance. It follows from the world, so a run needs no state for it.
    pub fn dice(&self) -> Rng {
        Rng::new(self.world.settings.seed ^ self.world.lift_steps.rotate_left(16))
    }

    /// `at`, unless a redrawn map is solid there.
    pub fn in_open(&self, at: Vec2) -> Vec2 {
        let layout = &self.arena.layout;
        if layout.is_solid_at(at) { layout.ball_spawns[0] } else { at }
    }

    pub fn serve(&mut self, at: Vec2) {
        self.world.place_ball(Ball::at(self.in_open(at)));
        self.world.start_play();
        self.events.push(Event::BallReturned);
    }

    /// Lets the ball pass through the car for `steps`, as after a lob, so that one touch is one.
    pub fn let_ball_clear(&mut self, steps: u8) {
        let mut car = *self.car();
        car.timers.scooping = steps;
        self.world.place_car(0, car);
    }

    /// Borrows the sound and the sparks of an item.
    pub fn show_as(&mut self, item: Item, at: Vec2) {
        self.events.push(Event::ItemUsed { car: 0, item, at });
    }

    /// Turns the ball back from the mouth of either goal, and says whether it did.
    pub fn shield_goals(&mut self) -> bool {
        let line = self.pitch.half_width() - self.ball_radius();
        let ball = &mut self.world.ball;
        let side = ball.position.x.sign();
        let goal = &self.arena.layout.goals[usize::from(side > 0)];
        // Hoops and courts have no such mouth, and a shield there would push the ball into a wall.
        let is_entering = ball.position.x.abs() > line
            && matches!(self.arena.layout.mode, Mode::Football | Mode::Classic)
            && ball.velocity.x * side > -SHIELD_SPEED / 2
            && (goal.min.y..=goal.max.y).contains(&ball.position.y);
        if is_entering {
            ball.position.x = line * side;
            ball.velocity.x = (ball.velocity.x.abs() * 3 / 4).max(SHIELD_SPEED) * -side;
        }
        is_entering
    }

    /// The same, with the sparks of a shield that can be seen.
    pub fn bounce_off_shields(&mut self) {
        if self.shield_goals() {
            let ball = self.world.ball.position;
            self.show_as(
                Item::Shield,
                ball + Vec2::RIGHT * ball.x.sign() * self.ball_radius().whole(),
            );
        }
    }
}

/// A number from `least` to `most`, or `least` if they have crossed.
pub(crate) fn roll(dice: &mut Rng, least: i32, most: i32) -> i32 {
    least + dice.below((most - least).max(0) as u32 + 1) as i32
}
