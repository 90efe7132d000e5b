//! One frame's sprites, ready for the hardware and within its limits.

use core::ops::Range;

use sim::math::Vec2;

use crate::sheets::{Frame, Sheet, Slot, WHITE_PALETTE};
use crate::viewport::{Point, SCREEN};

/// Of the hardware's 128. The interface has the rest.
pub const MOST_SPRITES: usize = 96;
/// Of the hardware's 32. The interface uses none.
const MOST_MATRICES: usize = 24;
/// Of the 1,210 cycles in which the hardware draws a line's sprites. The interface has the rest.
pub const LINE_CYCLES: i32 = 930;
/// Lines are budgeted eight at a time, over all 256 that a sprite's position can name.
const STRIPES: usize = 32;

const AFFINE: u32 = 1 << 8;
const DOUBLE_SIZE: u32 = 1 << 9;
const SEE_THROUGH: u32 = 1 << 10;

/// Within a depth, what is added first is in front.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Depth {
    Front = 1,
    /// Just in front of the arena.
    Play = 2,
    /// Between the arena and the backdrop.
    Distant = 3,
}

/// One entry of object attribute memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    /// Attributes 0 and 1.
    pub placement: u32,
    /// Attribute 2.
    pub source: u16,
}

/// Takes a step on screen to a step in a picture, in 256ths: the hardware's a, b, c and d.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matrix(pub [i16; 4]);

impl Matrix {
    /// Lays the picture's x axis along the unit vector `right`, and its y axis a quarter turn
    /// clockwise of that. The steps are 256ths of a picture's pixel for each screen pixel;
    /// a negative one mirrors.
    #[inline(always)]
    pub(crate) fn new(right: Vec2, x_step: i32, y_step: i32) -> Self {
        let (cos, sin) = (right.x.raw(), right.y.raw());
        let terms = [cos * x_step, sin * x_step, -sin * y_step, cos * y_step];
        let round = |term: i32| ((term + 2048) >> 12) as i16;
        Self([round(terms[0]), round(terms[1]), round(terms[2]), round(terms[3])])
    }
}

/// Tiles that must be in sprite memory, from `offset` on, when the sprites are shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upload {
    pub offset: usize,
    pub tiles: &'static [u8],
}

/// A sprite that is off screen, or would pass a limit, is left out. So add what matters first.
#[derive(Clone, Debug)]
pub struct Sprites {
    sprites: [Sprite; MOST_SPRITES],
    sprite_count: usize,
    matrices: [Matrix; MOST_MATRICES],
    matrix_count: usize,
    cycles_left: [i16; STRIPES],
    uploads: [Upload; Slot::COUNT],
    streamed: u32,
}

/// A copy of [`Sprites::uploads`].
pub type Uploads = [Upload; Slot::COUNT];

impl Sprites {
    pub(crate) fn new() -> Self {
        Self {
            sprites: [Sprite::default(); _],
            sprite_count: 0,
            matrices: [Matrix::default(); _],
            matrix_count: 0,
            cycles_left: [LINE_CYCLES as i16; _],
            uploads: Uploads::default(),
            streamed: 0,
        }
    }

    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites[..self.sprite_count]
    }

    pub fn matrices(&self) -> &[Matrix] {
        &self.matrices[..self.matrix_count]
    }

    /// What each streamed part of sprite memory must hold. Most are the same as last frame.
    pub fn uploads(&self) -> &Uploads {
        &self.uploads
    }

    /// A bit for each of the [`uploads`](Self::uploads) that this frame has asked for. The others
    /// are as they were.
    pub fn streamed(&self) -> u32 {
        self.streamed
    }

    pub(crate) fn clear(&mut self) {
        (self.sprite_count, self.matrix_count, self.streamed) = (0, 0, 0);
        self.cycles_left = [LINE_CYCLES as i16; _];
    }

    /// Whitens the sprites from the `first` on, and has them blended with what lies behind.
    pub(crate) fn make_ghostly(&mut self, first: usize) {
        for sprite in &mut self.sprites[first..self.sprite_count] {
            sprite.placement |= SEE_THROUGH;
            sprite.source |= (WHITE_PALETTE << 12) as u16;
        }
    }

    /// Puts `frames` of a streamed sheet in `slot`, and returns the first.
    #[inline(always)]
    pub(crate) fn stream(&mut self, slot: Slot, sheet: &Sheet, frames: Range<usize>) -> Frame {
        let (bytes, tiles) = (slot.bytes(), sheet.tiles(frames));
        debug_assert!(tiles.len() <= bytes.len());
        self.uploads[slot.index()] = Upload { offset: bytes.start, tiles };
        self.streamed |= 1 << slot.index();
        sheet.frame_at(bytes.start)
    }

    #[hot::hot]
    pub(crate) fn add(&mut self, frame: Frame, centre: Point, depth: Depth) {
        self.add_inline(frame, centre, depth);
    }

    /// The same, for a loop that is in fast memory itself.
    #[inline(always)]
    pub(crate) fn add_inline(&mut self, frame: Frame, centre: Point, depth: Depth) {
        self.place(frame, centre, depth, frame.width);
    }

    /// Adds a turned or scaled sprite. It is clipped to its frame's size, or twice that if `roomy`.
    #[hot::hot]
    pub(crate) fn add_affine(
        &mut self,
        mut frame: Frame,
        mut centre: Point,
        depth: Depth,
        matrix: Matrix,
        roomy: bool,
    ) {
        if self.matrix_count >= MOST_MATRICES {
            return;
        }
        self.matrices[self.matrix_count] = matrix;
        frame.form |= AFFINE | (self.matrix_count as u32) << 25;
        if roomy {
            frame.form |= DOUBLE_SIZE;
            (frame.width, frame.height) = (frame.width * 2, frame.height * 2);
        }
        // The hardware samples a pixel's corner, not its middle, which shifts a reversed axis.
        let [a, b, c, d] = matrix.0;
        centre.x -= (a + c < 0) as i32;
        centre.y -= (b + d < 0) as i32;
        if self.place(frame, centre, depth, 10 + 2 * frame.width) {
            self.matrix_count += 1;
        }
    }

    #[inline(always)]
    fn place(&mut self, frame: Frame, centre: Point, depth: Depth, cycles: i32) -> bool {
        let (left, top) = (centre.x - (frame.width >> 1), centre.y - (frame.height >> 1));
        let (right, bottom) = (left + frame.width, top + frame.height);
        let on_screen = right > 0 && left < SCREEN.x && bottom > 0 && top < SCREEN.y;
        let count = self.sprite_count;
        if !on_screen || count >= MOST_SPRITES {
            return false;
        }
        if !self.spend(top, bottom, cycles) {
            return false;
        }
        self.sprites[count] = Sprite {
            placement: frame.form | (top as u32 & 0xFF) | (left as u32 & 0x1FF) << 16,
            source: (frame.source | (depth as u32) << 10) as u16,
        };
        self.sprite_count = count + 1;
        true
    }

    /// Takes `cycles` from each line from `top` up to `bottom`, unless one cannot spare them.
    #[inline(always)]
    fn spend(&mut self, top: i32, bottom: i32, cycles: i32) -> bool {
        let (first, last) = (top >> 3, (bottom - 1) >> 3);
        let mut stripe = first;
        while stripe <= last && self.cycles_left[stripe as usize % STRIPES] as i32 >= cycles {
            self.cycles_left[stripe as usize % STRIPES] -= cycles as i16;
            stripe += 1;
        }
        let affordable = stripe > last;
        while !affordable && stripe > first {
            stripe -= 1;
            self.cycles_left[stripe as usize % STRIPES] += cycles as i16;
        }
        affordable
    }
}
