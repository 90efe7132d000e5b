//! A word in large letters that drop in one after another, ripple and fly off.

use crate::face::Face;
use crate::paint::Ink;
use crate::paint::art::BANNER;
use crate::ui::page::{Page, sway};

/// How far above its place a letter is on each frame of its drop.
const DROP: [i32; 9] = [64, 44, 26, 10, -4, -7, -5, -2, -1];
/// The frames between one letter's drop and the next one's.
const STAGGER: u32 = 2;
/// The zoom of a lone digit on each frame of its punch.
const PUNCH: [u8; 8] = [18, 23, 27, 29, 29, 27, 25, 24];
const EXIT_FRAMES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banner {
    pub word: &'static str,
    pub ink: Ink,
    /// Its middle and its top.
    pub x: i32,
    pub y: i32,
    /// How many frames it stays.
    pub frames: u32,
}

impl Banner {
    /// The banner as it looks `age` frames after it went up.
    pub fn show(&self, age: u32, page: &mut Page) {
        if age >= self.frames {
            return;
        }
        let exit = EXIT_FRAMES.saturating_sub(self.frames - age) as i32;
        if let &[digit] = self.word.as_bytes() {
            let zoom = *PUNCH.get(age as usize).unwrap_or(&PUNCH[PUNCH.len() - 1]);
            page.centre_on(Face::Letter(digit, self.ink), self.x, self.y).zoom =
                zoom - exit as u8 * 3;
            return;
        }
        let mut x = self.x - BANNER.width(self.word) / 2;
        for (place, letter) in (0..).zip(self.word.bytes()) {
            let advance = BANNER.glyph(letter).advance;
            let Some(since) = age.checked_sub(place * STAGGER) else { break };
            let lift = DROP.get(since as usize).copied().unwrap_or_else(|| sway(since * 2, 2));
            let y = self.y - lift - exit * exit * 2;
            page.centre_on(Face::Letter(letter, self.ink), x + advance / 2, y);
            x += advance;
        }
    }
}
