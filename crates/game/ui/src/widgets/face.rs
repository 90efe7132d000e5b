//! The portraits of opponents. Each takes 36 tiles and a palette.

use sim::math::Rng;

use super::page::Page;
use super::panel::{Backing, Label, Layout};
use super::widget::Widget;
use crate::paint::art::CROWD;
use crate::paint::{Coat, Ink, Portrait};

/// Its width and height.
pub const SIZE: i32 = 48;

/// Three shades for a stranger's hair, hat or fur, and a pale one for the disc behind.
static DYES: [Coat; 8] = [
    Coat::over_blue([0x2048b0, 0x3888f0, 0x90d0f8, 0xf8f0c8]),
    Coat::over_blue([0xa83818, 0xe87020, 0xf8a848, 0xc8f0f8]),
    Coat::over_blue([0x187050, 0x38b858, 0xa0e878, 0xf8e8d8]),
    Coat::over_blue([0x902080, 0xe848a8, 0xf8a0d8, 0xd0f8e0]),
    Coat::over_blue([0x704028, 0xa86838, 0xd09858, 0xd8e8f8]),
    Coat::over_blue([0x585880, 0x9098b8, 0xd0d8f0, 0xf8f0b0]),
    Coat::over_blue([0x5030a0, 0x8858e0, 0xc098f8, 0xf8e0e8]),
    Coat::over_blue([0x981838, 0xe84848, 0xf89078, 0xe8f8c8]),
];

/// In the order of a portrait's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// It has scored, or won.
    Glad,
    /// It has lost.
    Sore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    portrait: &'static Portrait,
    dye: Option<&'static Coat>,
}

impl Face {
    /// One of [`faces`](crate::paint::art::faces).
    pub const fn of(portrait: &'static Portrait) -> Self {
        Self { portrait, dye: None }
    }

    /// A stranger, who is none of the named faces.
    pub fn from_seed(seed: u32) -> Self {
        let mut chance = Rng::new(seed);
        let portrait = &CROWD[chance.below(CROWD.len() as u32) as usize];
        Self { portrait, dye: Some(&DYES[chance.below(DYES.len() as u32) as usize]) }
    }

    /// A framed square of [`SIZE`].
    pub fn card(self, mood: Mood) -> Widget {
        Widget::Picture(&self.portrait[mood as usize], self.dye)
    }

    /// The card with its corner at `x`, `y`, over a tag that is 12 pixels high. Two pieces.
    pub fn show_named(self, name: &'static str, mood: Mood, (x, y): (i32, i32), page: &mut Page) {
        static TAG: Layout = Layout {
            size: (56, 16),
            backing: Backing::Plate(14),
            parts: &[Label::of("{0}").ink(Ink::Orange).room(50).middle(1, 2)],
        };
        page.centre_on(TAG.with([name.into()]), x + SIZE / 2, y + SIZE - 2);
        page.put(self.card(mood), x, y);
    }
}
