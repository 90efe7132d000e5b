//! Names each feat as it happens, one at a time: under the scorer's name after a goal, and in play
//! in the bottom corner, where the ground is.

use arrayvec::ArrayVec;
use play::{Feat, Feats};
use sim::{MAX_CARS, Team};

use super::fixture::Cast;
use crate::paint::Ink;
use crate::paint::art::TEXT;
use crate::widgets::feats::sign;
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};

/// How long one is named, alone and when another waits.
const FRAMES: u32 = 90;
const HURRIED_FRAMES: u32 = 44;
/// Any more at once are left to the result.
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct FeatNews {
    /// Each with the ink that says whose it is, and the width of its name.
    waiting: ArrayVec<(Feat, Ink, u8), MOST_WAITING>,
    /// Frames for which the first has been up.
    age: u32,
}

impl FeatNews {
    /// Call on every frame of the match.
    #[inline(always)]
    pub fn tick(&mut self) {
        if !self.waiting.is_empty() {
            self.age += 1;
            if self.age >= if self.waiting.len() > 1 { HURRIED_FRAMES } else { FRAMES } {
                self.waiting.remove(0);
                self.age = 0;
            }
        }
    }

    /// Takes a step's feats, by car. They end any older news, which would be taken for theirs.
    #[inline(never)]
    pub fn take(&mut self, feats: &[Feats; MAX_CARS], cast: &Cast) {
        *self = Self::default();
        let player = usize::from(cast.player);
        for car in (0..MAX_CARS).map(|step| (player + step) % MAX_CARS) {
            let is_own = car == player && cast.people[car].is_some();
            let ink = if is_own { Ink::Gold } else { Team::of_car(car).into() };
            for feat in feats[car] {
                // A team's feat is named once.
                if self.waiting.iter().all(|it| it.0 != feat) {
                    _ = self.waiting.try_push((feat, ink, TEXT.width(sign(feat).1) as u8));
                }
            }
        }
    }

    pub fn is_up(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The plate that is up, and for how many frames it has been.
    #[inline(always)]
    pub fn plate(&self) -> Option<(Panel, u32)> {
        self.waiting.first().map(|&(feat, ink, width)| (plate(feat, ink, width), self.age))
    }
}

/// For a name that is `width` pixels wide.
#[inline(never)]
pub fn plate(feat: Feat, ink: Ink, width: u8) -> Panel {
    static PLATE: Layout = Layout {
        size: (0, 16),
        backing: Backing::InkedPlate(16),
        parts: &[Part::Icon(0, (12, 8)), Label::of("{1}").middle(14, 3)],
    };
    let (icon, name) = sign(feat);
    PLATE.with([icon.into(), name.into()]).ink(ink).sized(i32::from(width) + 27, 16)
}
