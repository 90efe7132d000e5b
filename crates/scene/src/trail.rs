//! The comet's tail behind a struck ball, in the colour of the shot.

use sim::Shot;
use sim::math::{Fix, Vec2, fix};

use crate::ball::BallView;
use crate::sheets::{Sheet, Slot, TRAIL_LOB, TRAIL_PINCH, TRAIL_PLAIN, TRAIL_POP, TRAIL_POWER};
use crate::sprites::{Depth, Sprites};
use crate::time::{Clock, Timer};
use crate::viewport::Viewport;

/// How many steps of the ball's path it can cover.
const LONGEST: usize = 16;
const DISCS: usize = TRAIL_PLAIN.frames();
/// Any ball faster than this has a trail.
const FAST: Fix = fix(3.2);
/// A special shot has one for this many frames, however slow it is.
const SHOT_FRAMES: u32 = 45;

#[derive(Clone, Debug)]
pub(crate) struct Trail {
    /// A ring of where the ball has been.
    path: [Vec2; LONGEST],
    newest: usize,
    length: usize,
    shot: Shot,
    special: Timer,
}

impl Trail {
    pub fn new() -> Self {
        let special = Timer::default();
        Self { path: [Vec2::ZERO; _], newest: 0, length: 0, shot: Shot::Plain, special }
    }

    pub fn strike(&mut self, shot: Shot) {
        self.shot = shot;
        self.special = Timer::frames(if shot == Shot::Plain { 0 } else { SHOT_FRAMES });
    }

    pub fn update(&mut self, ball: &BallView, clock: &Clock) {
        self.special.run(clock.elapsed);
        if !clock.stepped {
            return;
        }
        self.newest = (self.newest + 1) % LONGEST;
        self.path[self.newest] = ball.pose.position;
        if ball.in_play && (self.special.is_running() || ball.velocity.rough_length() > FAST) {
            self.length = (self.length + 1).min(LONGEST);
        } else if self.length > 0 {
            self.length -= 1;
        } else {
            self.shot = Shot::Plain;
        }
    }

    pub fn draw(&self, ball: &BallView, viewport: &Viewport, sprites: &mut Sprites) {
        if self.length == 0 {
            return;
        }
        let largest = sprites.stream(Slot::Trail, sheet(self.shot), 0..DISCS);
        // The discs are a pixel of radius apart. The first is a little thinner than the ball.
        let widths = (viewport.pixels(ball.radius) - 1).clamp(1, DISCS as i32) as usize;
        // In 16ths of a disc, so that the tail tapers evenly and a short one is all tip.
        let mut thinness = DISCS * LONGEST - widths * self.length;
        for age in 0..self.length {
            let centre = viewport.project(self.path[(self.newest + LONGEST - age) % LONGEST]);
            // The newest lie under the ball.
            if age > 0 {
                sprites.add(largest.later(thinness / LONGEST), centre, Depth::Play);
            }
            thinness += widths;
        }
    }
}

fn sheet(shot: Shot) -> &'static Sheet {
    match shot {
        Shot::Plain => &TRAIL_PLAIN,
        Shot::Power => &TRAIL_POWER,
        Shot::Lob => &TRAIL_LOB,
        Shot::Pop => &TRAIL_POP,
        Shot::Pinch => &TRAIL_PINCH,
    }
}
