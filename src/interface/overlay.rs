//! Shows a page as sprites, painting only what has changed and only while the frame has time.

use core::mem::discriminant;

use agb::display::object::{
    AffineMatrixObject, AffineMode, Object, ObjectAffine, PaletteVramSingle,
};
use agb::display::{AffineMatrix, GraphicsFrame, WIDTH};
use agb::fixnum::{Num, vec2};
use alloc::vec::Vec;
use present::paint::{Canvas, art};
use present::{Face, Page, Piece};

use super::sprites::{self, Cut};
use crate::hardware::{FRAME_LINES, lines_used};

/// What is in video memory for one place in the page's list.
struct Slot {
    face: Face,
    lit: bool,
    parts: Vec<(Cut, Object)>,
}

impl Slot {
    const EMPTY: Self = Self { face: Face::Blank, lit: false, parts: Vec::new() };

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
    canvas: Canvas,
    /// Plain, then lit.
    palettes: [PaletteVramSingle; 2],
    up_to_date: bool,
}

impl Default for Overlay {
    fn default() -> Self {
        let load = |colours| sprites::palette(colours).expect("the view leaves palettes free");
        let palettes = [&art::PALETTE, &art::LIT_PALETTE].map(load);
        Self { slots: Vec::new(), canvas: Canvas::default(), palettes, up_to_date: true }
    }
}

impl Overlay {
    /// Whether the last [`Self::paint`] left nothing for later.
    pub fn is_up_to_date(&self) -> bool {
        self.up_to_date
    }

    /// Paints as many changed faces as leave time for [`Self::show`] before the frame ends.
    pub fn paint(&mut self, page: &Page) {
        self.slots.resize_with(page.pieces().len(), || Slot::EMPTY);
        self.up_to_date = true;
        let deadline = FRAME_LINES - showing_lines(page);
        for (index, piece) in page.pieces().iter().enumerate() {
            if self.slots[index].face == piece.face {
                continue;
            }
            if !self.slots[index].can_stand_in_for(piece) {
                self.slots[index] = Slot::EMPTY;
            }
            let in_time = lines_used() + painting_lines(&piece.face) < deadline;
            match in_time.then(|| self.painted(piece.face)).flatten() {
                Some(slot) => self.slots[index] = slot,
                None => self.up_to_date = false,
            }
        }
    }

    pub fn show(&mut self, page: &Page, frame: &mut GraphicsFrame) {
        for (slot, piece) in self.slots.iter_mut().zip(page.pieces()) {
            let relit = core::mem::replace(&mut slot.lit, piece.lit) != piece.lit;
            for (cut, object) in &mut slot.parts {
                if relit {
                    object.set_palette(self.palettes[usize::from(piece.lit)].clone());
                }
                let (x, y) = (piece.x + cut.x, piece.y + cut.y);
                // Positions wrap around, so what is far off the screen must not be shown.
                if !(-64..WIDTH).contains(&x) || !(-32..agb::display::HEIGHT).contains(&y) {
                } else if piece.zoom == Piece::LIFE_SIZE {
                    object.set_pos((x, y)).show(frame);
                } else {
                    show_zoomed(cut, piece, frame);
                }
            }
        }
    }

    fn painted(&mut self, face: Face) -> Option<Slot> {
        let cuts = if let Face::Picture(picture) = face {
            sprites::cut(
                picture.size,
                |x, y| picture.tile(x, y),
                &sprites::palette(picture.palette)?,
            )
        } else {
            face.paint(&mut self.canvas);
            sprites::cut(face.size(), |x, y| self.canvas.tile(x, y), &self.palettes[0])
        };
        let parts = cuts?.into_iter().map(|cut| {
            let object = Object::new(cut.sprite.clone());
            (cut, object)
        });
        Some(Slot { face, lit: false, parts: parts.collect() })
    }
}

fn show_zoomed(cut: &Cut, piece: &Piece, frame: &mut GraphicsFrame) {
    let shrink: Num<i32, 8> =
        Num::from_raw(256 * i32::from(Piece::LIFE_SIZE) / i32::from(piece.zoom.max(1)));
    let flip = if piece.mirrored { -shrink } else { shrink };
    let matrix = AffineMatrixObject::new(AffineMatrix::from_scale(vec2(flip, shrink)));
    let mut object = ObjectAffine::new(cut.sprite.clone(), matrix, AffineMode::AffineDouble);
    object.set_pos((piece.x - 16, piece.y - 16)).show(frame);
}

/// An upper bound on the scanlines that painting `face` takes.
fn painting_lines(face: &Face) -> u32 {
    let (width, height) = face.size();
    let tiles = (width * height / 64) as u32;
    8 + if matches!(face, Face::Picture(_)) { tiles / 3 } else { tiles }
}

/// An upper bound on the scanlines that showing `page` and ending the frame take.
fn showing_lines(page: &Page) -> u32 {
    6 + page.pieces().len() as u32 * 3 / 2
}
