//! An explosion: a big fireball, and smaller ones that go off round it.

use sim::math::{Vec2, vec2};

use crate::celebration::{Celebration, Echo};
use crate::sheets::{EXPLOSION_WRECK, Sheet, Slot};
use crate::sprites::{Depth, Matrix, Sprites};
use crate::time::{FRAME, Time};
use crate::viewport::Viewport;

const FRAMES: usize = EXPLOSION_WRECK.frames();
const FRAME_TIME: Time = 4 * FRAME;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    sheet: &'static Sheet,
    at: Vec2,
    born: Time,
    /// The big fireball's sampling step, in 16ths of the viewport's.
    step: i32,
    echoes: &'static [Echo],
    /// The car that was wrecked. One frame at a time fits in its memory, which leaves a goal's free.
    pub seat: Option<usize>,
}

impl Blast {
    pub fn goal(&Celebration { sheet, echoes, .. }: &Celebration, at: Vec2, born: Time) -> Self {
        Self { sheet, at, born, step: 6, echoes, seat: None }
    }

    pub fn wreck(seat: usize, at: Vec2, born: Time) -> Self {
        Self { sheet: &EXPLOSION_WRECK, at, born, step: 12, echoes: &[], seat: Some(seat) }
    }

    pub fn is_goal(&self) -> bool {
        self.seat.is_none()
    }

    pub fn is_over(&self, now: Time) -> bool {
        let last = self.echoes.last().map_or(0, |&(delay, _)| delay * FRAME);
        now.wrapping_sub(self.born) >= last + FRAMES as Time * FRAME_TIME
    }

    pub fn draw(&self, now: Time, viewport: &Viewport, sprites: &mut Sprites) {
        // Only the frames reached so far, which spreads the copying.
        let reached = (now.wrapping_sub(self.born) / FRAME_TIME) as usize + 1;
        let (slot, skipped) = match self.seat {
            Some(seat) => (Slot::Car(seat), reached.min(FRAMES) - 1),
            None => (Slot::Blast, 0),
        };
        let first = sprites.stream(slot, self.sheet, skipped..reached.min(FRAMES));
        let frame = |delay: u32| {
            let index =
                (now.wrapping_sub(self.born).checked_sub(delay * FRAME)? / FRAME_TIME) as usize;
            (index < FRAMES).then(|| first.later(index - skipped))
        };
        for &(delay, offset) in self.echoes.iter().rev() {
            if let Some(frame) = frame(delay) {
                let inward = if self.at.x.sign() > 0 { -offset.x } else { offset.x };
                sprites.add(frame, viewport.project(self.at + vec2(inward, offset.y)), Depth::Play);
            }
        }
        if let Some(frame) = frame(0) {
            // Twice its size is all the room that the hardware gives.
            let step = (viewport.step * self.step / 16).max(128);
            let matrix = Matrix::new(Vec2::RIGHT, step, step);
            sprites.add_affine(frame, viewport.project(self.at), Depth::Play, matrix, true);
        }
    }
}
