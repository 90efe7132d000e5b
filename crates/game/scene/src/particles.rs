//! Short-lived specks. Each one's place is worked out from its age, so drawing is all they cost.

use sim::math::{Fix, Vec2, vec2};

use crate::sheets::{Frame, Sheet, Slot};
use crate::sprites::{Depth, Sprites};
use crate::time::{FRAME, Time};
use crate::viewport::Viewport;

/// More than this are not born. It bounds the cost of a frame.
const MOST: usize = 27;
/// What is born all the time leaves this many places for what answers an event.
const RESERVED: usize = 8;

/// How a sort of particle looks and moves.
#[derive(Debug)]
pub(crate) struct Kind {
    first: Frame,
    life: i32,
    /// Frames of the sheet for each unit of [`Time`], in 65,536ths.
    frame_rate: i32,
    frame_mask: i32,
    /// The share of its speed lost in each unit of time, halved, in 65,536ths.
    drag: i32,
    /// Half the acceleration, as a [`Fix`]'s raw value.
    fall: i32,
    depth: Depth,
}

impl Kind {
    /// Plays `sheet` once in `frames`, slowing evenly to a stop.
    pub const fn new(sheet: &Sheet, frames: u32) -> Self {
        Self::from(sheet.frame(0), sheet, frames)
    }

    /// The same for a sheet that is streamed whole into `slot`.
    pub const fn streamed(sheet: &Sheet, slot: Slot, frames: u32) -> Self {
        Self::from(sheet.frame_in(slot), sheet, frames)
    }

    const fn from(first: Frame, sheet: &Sheet, frames: u32) -> Self {
        let life = (frames * FRAME) as i32;
        Self {
            first,
            life,
            frame_rate: ((sheet.frames() as i32) << 16) / life,
            frame_mask: !0,
            drag: (1 << 15) / life,
            fall: 0,
            depth: Depth::Play,
        }
    }

    /// Loops through the four frames from `first` instead.
    pub const fn tumbling(self, first: usize) -> Self {
        let frame_rate = (1 << 16) / (5 * FRAME as i32);
        Self { first: self.first.later(first), frame_rate, frame_mask: 3, ..self }
    }

    /// In pixels a frame each frame. Smoke's is negative.
    pub const fn falling(self, gravity: Fix) -> Self {
        Self { fall: gravity.raw() / 2, ..self }
    }

    /// Behind the arena, so that it seems to stop at the ground.
    pub const fn behind(self) -> Self {
        Self { depth: Depth::Distant, ..self }
    }

    pub const fn in_front(self) -> Self {
        Self { depth: Depth::Front, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    kind: &'static Kind,
    born: Time,
    start: Vec2,
    velocity: Vec2,
}

#[derive(Clone, Debug)]
pub(crate) struct Particles {
    list: [Particle; MOST],
    count: usize,
    /// [`MOST`], less the places that have been given up.
    most: usize,
}

impl Particles {
    pub fn new() -> Self {
        const UNBORN: Kind = Kind::new(&crate::sheets::SPARK, 1);
        let unborn = Particle { kind: &UNBORN, born: 0, start: Vec2::ZERO, velocity: Vec2::ZERO };
        Self { list: [unborn; _], count: 0, most: MOST }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Leaves the time of so many particles to something else.
    pub fn give_up(&mut self, places: usize) {
        self.most = MOST - places;
    }

    /// One car's boost makes seven or eight. Beyond that thinner trails are not missed, and each puff costs time.
    pub fn steps_between_puffs(&self) -> u32 {
        match self.count {
            ..=7 => 2,
            8..=9 => 4,
            _ => 8,
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.count + RESERVED >= self.most
    }

    pub fn add(&mut self, kind: &'static Kind, start: Vec2, velocity: Vec2, born: Time) {
        if self.count < self.most
            && let Some(free) = self.list.get_mut(self.count)
        {
            *free = Particle { kind, born, start, velocity };
            self.count += 1;
        }
    }

    /// Draws the living, newest in front, and forgets the dead.
    #[hot::hot]
    pub fn draw(&mut self, now: Time, viewport: &Viewport, sprites: &mut Sprites) {
        let mut index = if self.count < MOST { self.count } else { MOST };
        while index > 0 {
            index -= 1;
            let Particle { kind, born, start, velocity } = self.list[index];
            let age = now.wrapping_sub(born) as i32;
            if age >= kind.life {
                self.count -= 1;
                // Field by field, or the copy would be a call to `memmove` in ROM.
                let Particle { kind, born, start, velocity } = self.list[self.count];
                self.list[index] = Particle { kind, born, start, velocity };
                continue;
            }
            let coasted = age - ((age * age * kind.drag) >> 16);
            let fallen = (((age * age) >> 4) * kind.fall) >> 4;
            let (x, y) = ((velocity.x.raw() * coasted) >> 4, (velocity.y.raw() * coasted) >> 4);
            let at = start + vec2(Fix::from_raw(x), Fix::from_raw(y + fallen));
            let frame = (age * kind.frame_rate) >> 16 & kind.frame_mask;
            sprites.add_inline(kind.first.later(frame as usize), viewport.project(at), kind.depth);
        }
    }
}
