//! Shows a page as sprites, painting only what has changed and only while the frame has time.

use core::mem::discriminant;

use agb::display::object::{AffineMatrixObject, AffineMode, ObjectAffine, PaletteVramSingle};
use agb::display::{AffineMatrix, GraphicsFrame, HEIGHT, WIDTH};
use agb::fixnum::{Num, vec2};
use alloc::vec::Vec;
use present::paint::art;
use present::{Face, Page, Piece};

use super::painter::{Delay, Painter, Part, load_palette};
use crate::hardware::FRAME_LINES;

/// The scanlines kept for ending the frame, and for showing sprites that are still being made.
const SPARE_LINES: u32 = 14;

/// Frames for which a small picture keeps memory that its successor needs. If it is animated, it is
/// wanted again by then, and so stands still rather than flickers.
const PATIENCE: u8 = 5;

/// What is in video memory for one place in the page's list.
struct Slot {
    face: Face,
    lit: bool,
    parts: Vec<Part>,
    /// Frames for which it has been out of date while memory was short.
    in_the_way: u8,
}

impl Slot {
    const EMPTY: Self = Self { face: Face::Blank, lit: false, parts: Vec::new(), in_the_way: 0 };

    fn give_way(&mut self) {
        self.in_the_way += 1;
        let is_small_picture = self.face.passes() == 0 && self.face.size().1 <= 32;
        if !is_small_picture || self.in_the_way > PATIENCE {
            *self = Self::EMPTY;
        }
    }

    /// An older face of the same kind, such as the clock's last second, stays up until the new
    /// one is painted. That is better than a flicker.
    fn can_stand_in_for(&self, piece: &Piece) -> bool {
        discriminant(&self.face) == discriminant(&piece.face)
            && self.face.size() == piece.face.size()
            && piece.is_on_screen()
    }
}

pub struct Overlay {
    slots: Vec<Slot>,
    /// The slots that are out of date, in the order of painting.
    backlog: Vec<usize>,
    painter: Painter,
    /// Plain, then lit.
    palettes: [PaletteVramSingle; 2],
}

impl Default for Overlay {
    fn default() -> Self {
        let load = |colours| load_palette(colours).expect("the view leaves palettes free");
        let palettes = [&art::PALETTE, &art::LIT_PALETTE].map(load);
        Self { slots: Vec::new(), backlog: Vec::new(), painter: Painter::default(), palettes }
    }
}

impl Overlay {
    /// Whether the last [`Self::paint`] left nothing for later.
    pub fn is_up_to_date(&self) -> bool {
        self.backlog.is_empty()
    }

    /// Paints as much of what has changed as leaves time for [`Self::show`] before the frame ends.
    pub fn paint(&mut self, page: &Page) {
        self.take_stock(page);
        while let Some(&index) = self.backlog.first() {
            let sprites: usize = self.slots.iter().map(|slot| slot.parts.len()).sum();
            let deadline = FRAME_LINES - SPARE_LINES - sprites as u32 / 2;
            let face = page.pieces()[index].face;
            match self.painter.paint(face, &self.palettes[0], deadline) {
                Ok(parts) => self.slots[index] = Slot { face, parts, ..Slot::EMPTY },
                Err(Delay::OutOfTime) => break,
                Err(Delay::OutOfVideoMemory) => {
                    return self.backlog.iter().for_each(|&stale| self.slots[stale].give_way());
                }
            }
            self.backlog.remove(0);
        }
    }

    pub fn show(&mut self, page: &Page, frame: &mut GraphicsFrame) {
        for (slot, piece) in self.slots.iter_mut().zip(page.pieces()) {
            let relit = core::mem::replace(&mut slot.lit, piece.lit) != piece.lit;
            for part in &mut slot.parts {
                if relit {
                    part.object.set_palette(self.palettes[usize::from(piece.lit)].clone());
                }
                show_part(part, piece, frame);
            }
        }
    }

    /// Lists what must be painted, and frees what is of no more use.
    fn take_stock(&mut self, page: &Page) {
        self.slots.resize_with(page.pieces().len(), || Slot::EMPTY);
        self.backlog.clear();
        for (index, (slot, piece)) in self.slots.iter_mut().zip(page.pieces()).enumerate() {
            if slot.face == piece.face {
                slot.in_the_way = 0;
                continue;
            }
            if !slot.can_stand_in_for(piece) {
                *slot = Slot::EMPTY;
            }
            if self.painter.unfinished() == Some(&piece.face) {
                self.backlog.insert(0, index);
            } else if piece.face != Face::Blank {
                self.backlog.push(index);
            }
        }
    }
}

fn show_part(part: &mut Part, piece: &Piece, frame: &mut GraphicsFrame) {
    let (x, y) = (piece.x + part.x, piece.y + part.y);
    // Positions wrap around, so what is far off the screen must not be shown.
    if !(-64..WIDTH + 16).contains(&x) || !(-48..HEIGHT + 16).contains(&y) {
        return;
    }
    if piece.zoom == Piece::LIFE_SIZE {
        part.object.set_pos((x, y)).show(frame);
    } else {
        show_zoomed(part, piece, frame);
    }
}

fn show_zoomed(part: &Part, piece: &Piece, frame: &mut GraphicsFrame) {
    let shrink: Num<i32, 8> =
        Num::from_raw(256 * i32::from(Piece::LIFE_SIZE) / i32::from(piece.zoom.max(1)));
    let matrix = AffineMatrixObject::new(AffineMatrix::from_scale(vec2(shrink, shrink)));
    let mut object = ObjectAffine::new(part.sprite.clone(), matrix, AffineMode::AffineDouble);
    object.set_pos((piece.x - 16, piece.y - 16)).show(frame);
}
