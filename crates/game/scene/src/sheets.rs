//! The sprite sheets of `gfx/sprites`, and the plan of their video memory.
//!
//! Small sheets are resident. Large ones are streamed: each [`Slot`] holds what is showing now.

use core::ops::Range;

use sim::{MAX_CARS, Team};

include!(concat!(env!("OUT_DIR"), "/sheets.rs"));

/// Video memory takes whole words only.
#[repr(C, align(4))]
struct Aligned<Bytes: ?Sized>(Bytes);

static TILES: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/sheets.tiles")));

const TILE_BYTES: usize = 32;
const SHEET_PALETTES: usize = COLOURS.len() / 16;
/// The last of the hardware's sixteen: the sheets' palettes, one for each [`Paintwork`], and one
/// that is white.
pub const PALETTE_COUNT: usize = SHEET_PALETTES + MAX_CARS + 1;
const FIRST_PALETTE: usize = 16 - PALETTE_COUNT;
const PAINT_PALETTES: usize = FIRST_PALETTE + SHEET_PALETTES;
pub(crate) const WHITE_PALETTE: u32 = 15;

/// How much sprite memory the scene needs, from its start.
pub const MEMORY_BYTES: usize = Slot::LiftGirder.bytes().end;
const _: () = assert!(MEMORY_BYTES <= 14 * 1024, "the interface needs the other 18 KB");

/// Where the lifts' pieces lie in it.
pub const LIFT_BYTES: Range<usize> = Slot::LiftEnd.bytes().start..Slot::LiftGirder.bytes().end;

/// The tiles that lie at the start of sprite memory.
pub fn resident() -> &'static [u8] {
    &TILES.0[..RESIDENT_BYTES]
}

/// One of the [`PALETTE_COUNT`] palettes' sixteen 15-bit colours.
pub const fn colour(palette: usize, index: usize) -> u16 {
    match (palette.checked_sub(SHEET_PALETTES), index) {
        (None, _) => COLOURS[palette * 16 + index],
        (Some(seat @ 0..MAX_CARS), _) => {
            [&CARS_BLUE_COLOURS, &CARS_ORANGE_COLOURS][seat % 2][index]
        }
        // Every palette's darkest colour comes first, so a flash keeps its outline.
        (Some(_), 1) => 0,
        (Some(_), _) => 0x7FFF,
    }
}

/// A palette that one car has to itself, so that it can be repainted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paintwork(usize);

impl Paintwork {
    #[inline(always)]
    pub(crate) const fn of(seat: usize, team: Team) -> Self {
        Self(seat & !1 | team.index())
    }

    /// Its sprite palette entries, each with its unpainted colour.
    pub fn colours(self) -> impl Iterator<Item = (usize, u16)> {
        let own = SHEET_PALETTES + self.0;
        (0..16).map(move |index| (self.palette() * 16 + index, colour(own, index)))
    }

    #[inline(always)]
    const fn palette(self) -> usize {
        PAINT_PALETTES + self.0
    }
}

/// A place in sprite memory for streamed frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// The car, the arrow that stands for it while it is off screen, or its wreck's explosion.
    Car(usize),
    /// Likewise.
    Ball,
    Trail,
    /// A goal's explosion, the debug view's shapes, or during play the items.
    Blast,
    Gauge,
    Landing,
    Weather,
    /// What a car wears, and what its boost leaves behind.
    Topper(usize),
    Exhaust(usize),
    /// What a goal's explosion throws.
    Debris,
    LiftEnd,
    LiftGirder,
}

impl Slot {
    pub const COUNT: usize = 3 * MAX_CARS + 9;

    /// Those that most frames use come first.
    pub const fn index(self) -> usize {
        match self {
            Self::Car(car) => car,
            Self::Ball => MAX_CARS,
            Self::Trail => MAX_CARS + 1,
            Self::Blast => MAX_CARS + 2,
            Self::Gauge => MAX_CARS + 3,
            Self::Landing => MAX_CARS + 4,
            Self::Weather => MAX_CARS + 5,
            Self::LiftEnd => MAX_CARS + 6,
            Self::LiftGirder => MAX_CARS + 7,
            Self::Exhaust(car) => MAX_CARS + 8 + 2 * car,
            Self::Topper(car) => MAX_CARS + 9 + 2 * car,
            Self::Debris => 3 * MAX_CARS + 8,
        }
    }

    /// Where it lies in sprite memory.
    pub const fn bytes(self) -> Range<usize> {
        const TRAIL: usize = RESIDENT_BYTES + Slot::Trail.index() * BALL.frame_bytes();
        const BLAST: usize = TRAIL + TRAIL_PLAIN.bytes;
        const METER: usize = BLAST + EXPLOSION_BLUE.bytes;
        const WEATHER: usize = METER + GAUGE.frame_bytes() + LANDING.frame_bytes();
        const TOPPERS: usize = WEATHER + RAIN.bytes;
        const EXHAUSTS: usize = TOPPERS + MAX_CARS * TOPPER_CONE.frame_bytes();
        const DEBRIS: usize = EXHAUSTS + MAX_CARS * EXHAUST_BLUE.bytes;
        const LIFT: usize = DEBRIS + FLARE.bytes;
        let (start, length) = match self {
            Self::Car(_) | Self::Ball => {
                (RESIDENT_BYTES + self.index() * BALL.frame_bytes(), BALL.frame_bytes())
            }
            Self::Trail => (TRAIL, TRAIL_PLAIN.bytes),
            Self::Blast => (BLAST, EXPLOSION_BLUE.bytes),
            Self::Gauge => (METER, GAUGE.frame_bytes()),
            Self::Landing => (METER + GAUGE.frame_bytes(), LANDING.frame_bytes()),
            Self::Weather => (WEATHER, RAIN.bytes),
            Self::Topper(car) => {
                (TOPPERS + car * TOPPER_CONE.frame_bytes(), TOPPER_CONE.frame_bytes())
            }
            Self::Exhaust(car) => (EXHAUSTS + car * EXHAUST_BLUE.bytes, EXHAUST_BLUE.bytes),
            Self::Debris => (DEBRIS, FLARE.bytes),
            Self::LiftEnd => (LIFT, LIFT_END.frame_bytes()),
            Self::LiftGirder => (LIFT + LIFT_END.frame_bytes(), LIFT_GIRDER.frame_bytes()),
        };
        start..start + length
    }
}

/// Equal frames, in ROM.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet {
    start: usize,
    bytes: usize,
    /// Kept, because dividing is slow.
    frames: usize,
    /// The first frame, were it at the start of sprite memory.
    template: Frame,
}

impl Sheet {
    const fn new(bytes: Range<usize>, width: u32, height: u32, palette: usize) -> Self {
        let (shape, size) = match (width, height) {
            (8, 8) => (0, 0),
            (16, 16) => (0, 1),
            (32, 32) => (0, 2),
            (16, 8) => (1, 0),
            (32, 8) => (1, 1),
            _ => panic!("a sheet's frames must be 8x8, 16x16, 32x32, 16x8 or 32x8"),
        };
        let template = Frame {
            form: shape << 14 | size << 30,
            source: ((FIRST_PALETTE + palette) as u32) << 12,
            width: width as i32,
            height: height as i32,
        };
        let (start, bytes) = (bytes.start, bytes.end - bytes.start);
        Self { start, bytes, frames: bytes / (template.tiles() * TILE_BYTES), template }
    }

    pub const fn frame_bytes(&self) -> usize {
        self.template.tiles() * TILE_BYTES
    }

    pub const fn frames(&self) -> usize {
        self.frames
    }

    /// A frame of a resident sheet.
    #[inline(always)]
    pub const fn frame(&self, index: usize) -> Frame {
        debug_assert!(self.start < RESIDENT_BYTES && index < self.frames());
        self.frame_at(self.start).later(index)
    }

    /// A frame of this sheet that lies at `offset` of sprite memory.
    #[inline(always)]
    pub const fn frame_at(&self, offset: usize) -> Frame {
        Frame { source: self.template.source + (offset / TILE_BYTES) as u32, ..self.template }
    }

    /// All of it.
    pub const fn whole(&self) -> Range<usize> {
        0..self.frames()
    }

    /// Its first frame, once it has been streamed whole into `slot`.
    pub const fn frame_in(&self, slot: Slot) -> Frame {
        assert!(self.bytes <= slot.bytes().end - slot.bytes().start);
        self.frame_at(slot.bytes().start)
    }

    #[inline(always)]
    pub fn tiles(&self, frames: Range<usize>) -> &'static [u8] {
        let sheet = &TILES.0[self.start..self.start + self.bytes];
        &sheet[frames.start * self.frame_bytes()..frames.end * self.frame_bytes()]
    }
}

/// A picture in sprite memory, in the terms of the hardware's sprite attributes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// Attributes 0 and 1: shape and size.
    pub form: u32,
    /// Attribute 2: tile and palette.
    pub source: u32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    #[inline(always)]
    const fn tiles(&self) -> usize {
        (self.width * self.height) as usize / 64
    }

    /// The frame that lies `frames` after this one.
    #[inline(always)]
    pub const fn later(self, frames: usize) -> Self {
        Self { source: self.source + (frames * self.tiles()) as u32, ..self }
    }

    /// Flipped, if `flip`. Not for affine sprites.
    #[inline(always)]
    pub const fn upside_down(self, flip: bool) -> Self {
        Self { form: self.form | (flip as u32) << 29, ..self }
    }

    /// Left for right. Not for affine sprites.
    #[inline(always)]
    pub const fn mirrored(self) -> Self {
        Self { form: self.form | 1 << 28, ..self }
    }

    /// A car's frame, in its own palette.
    #[inline(always)]
    pub const fn painted(self, paintwork: Paintwork) -> Self {
        Self { source: self.source & 0xFFF | (paintwork.palette() as u32) << 12, ..self }
    }

    /// All white within its outline, if `white`.
    #[inline(always)]
    pub const fn flashing(self, white: bool) -> Self {
        Self { source: self.source | if white { WHITE_PALETTE << 12 } else { 0 }, ..self }
    }
}
