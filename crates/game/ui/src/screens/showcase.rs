//! Shows off one of the garage's shelves, for the garage and for the reveal.

use sim::Team;
use sound::Effect;

use crate::career::garage::{EXPLOSION, Fitted, HORN, TRAIL, WHEELS};
use crate::paint::art;
use crate::stage::dressed;
use crate::widgets::page::{Page, sway};
use crate::widgets::widget::Widget;

/// How far right of the middle the car stands, to leave room for what is behind it.
const CAR_SHIFT: i32 = 14;
/// An explosion shows each picture for this long, and goes off again after this many.
const EXPLOSION_FRAMES: usize = 5;
const EXPLOSION_ROUND: usize = 10;
const EXPLOSION_PICTURES: usize = 8;
/// About as long as a horn sounds.
const TOOT_FRAMES: u32 = 72;

/// What is heard when the item that is `fitted` on `shelf` comes into view.
pub fn sound(shelf: usize, fitted: &Fitted) -> Option<Effect> {
    match shelf {
        EXPLOSION => Some(Effect::Explosion),
        HORN => Some(Effect::Horn(fitted.0[HORN])),
        _ => None,
    }
}

/// Which of a bright backdrop and a dark one suits the shelf.
pub fn backdrop(shelf: usize) -> usize {
    usize::from(shelf == EXPLOSION)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// The car is at speed, and leaves its trail.
    Road,
    /// It stands in the middle, unless the item is behind it.
    Stand,
}

pub const PIECES: usize = 4;

/// [`PIECES`] pieces within 144 by 64 pixels, of which `x` is the middle and `top` the top. The item
/// has been in view for `age` frames.
pub fn show(
    shelf: usize,
    fitted: &Fitted,
    age: u32,
    setting: Setting,
    (x, top): (i32, i32),
    page: &mut Page,
) {
    let (outfit, frames) = (fitted.outfit(), page.age());
    if shelf == EXPLOSION {
        let stage = age as usize / EXPLOSION_FRAMES % EXPLOSION_ROUND;
        let first = usize::from(outfit.explosion) * EXPLOSION_PICTURES;
        page.centre_on(
            (stage < EXPLOSION_PICTURES).then(|| &art::EXPLOSIONS[first + stage]),
            x,
            top,
        );
        return (1..PIECES).for_each(|_| page.blank());
    }
    let is_tooting = shelf == HORN && age < TOOT_FRAMES;
    let hop = if is_tooting { sway(age * 4, 3).abs() } else { i32::from(frames % 32 < 4) };
    let has_trail = shelf == TRAIL || setting == Setting::Road;
    let (car, y) = (x + if has_trail || shelf == WHEELS { CAR_SHIFT } else { 0 }, top + 20);
    page.put(is_tooting.then(|| &art::TOOTS[age as usize / 4 % art::TOOTS.len()]), car + 30, y);
    dressed::car(Team::Blue, fitted.body(), &outfit, frames, (car, y - hop), page);
    // Out of step with the car's wheels, so that their pictures change in different frames.
    let beat = (frames as usize + 1) / 4;
    if shelf == WHEELS {
        let close_up = &art::WHEELS[usize::from(outfit.wheels) * 4 + beat % 4];
        page.put(Widget::Picture(close_up, Some(outfit.rims())), car - 70, y);
    } else {
        let trail = &art::TRAILS[usize::from(outfit.trail) * 2 + beat % 2];
        page.put(has_trail.then_some(trail), car - 74, y + 2);
    }
}
