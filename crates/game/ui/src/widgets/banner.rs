//! A word in large letters that drop in one after another, ripple and fly off.

use super::page::{Edge, Page, WIDTH, sway};
use super::panel::{Backing, Label, Layout};
use crate::paint::Ink;
use crate::paint::art::{BANNER, DIGITS};

/// How far above its place a letter is on each frame of its drop.
const DROP: [i32; 9] = [64, 44, 26, 10, -4, -7, -5, -2, -1];
/// The frames between one letter's drop and the next one's.
const STAGGER: u32 = 2;
/// The same for a lone digit, which must be read at once.
const STAMP: [i32; 7] = [14, 8, 1, -3, -3, -2, -1];
/// How far a letter that has come down bobs, each way.
const SWAY: i32 = 2;
const EXIT_FRAMES: u32 = 8;

/// Apart, the letters can move apart and be painted a frame apart.
pub static LETTER: Layout = Layout {
    size: (32, 32),
    backing: Backing::None,
    parts: &[Label::of("{0}").font(&BANNER).inked().around(14, 1)],
};

pub static DIGIT: Layout = Layout {
    size: (40, 48),
    backing: Backing::None,
    parts: &[Label::of("{0}").font(&DIGITS).inked().around(17, 1)],
};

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
        self.show_swaying(age, SWAY, page);
    }

    /// Its letters stand level and still, where there is no room for them to move.
    pub fn show_at_rest(&self, page: &mut Page) {
        self.show_swaying(DROP.len() as u32 + self.word.len() as u32 * STAGGER, 0, page);
    }

    fn show_swaying(&self, age: u32, reach: i32, page: &mut Page) {
        if age >= self.frames {
            return;
        }
        let exit = EXIT_FRAMES.saturating_sub(self.frames - age) as i32;
        if self.word.len() == 1 {
            let lift = STAMP.get(age as usize).unwrap_or(&0);
            let y = self.y - lift - exit * exit;
            page.centre_on(DIGIT.with([self.word.into()]).ink(self.ink), self.x, y);
            return;
        }
        let mut x = self.x - BANNER.width(self.word) / 2;
        for (place, letter) in (0..).zip(self.word.bytes()) {
            let advance = BANNER.glyph(letter).advance;
            let Some(since) = age.checked_sub(place * STAGGER) else { break };
            let lift = DROP.get(since as usize).copied().unwrap_or_else(|| sway(since * 2, reach));
            let y = self.y - lift - exit * exit * 2;
            let alone = &self.word[place as usize..][..1];
            let panel = (letter != b' ').then(|| LETTER.with([alone.into()]).ink(self.ink));
            page.centre_on(panel, x + advance / 2, y);
            x += advance;
        }
    }
}

/// A banner at the top that stays for as long as the screen does.
pub fn verdict(word: &'static str, ink: Ink, page: &mut Page) {
    page.enter(Edge::Top, 0);
    Banner { word, ink, x: WIDTH / 2, y: 3, frames: u32::MAX }.show(page.age(), page);
}
