//! A ball with another car or a wall behind it, which can only slip out sideways.

use super::strike::{Strike, starts_hit};
use super::{Contact, SQUARE_ON};
use crate::arena::Arena;
use crate::math::{Fix, Vec2, px};
use crate::tuning::*;
use crate::{Ball, Car, Shot};

/// A surface this near behind the ball backs it against a car.
const BACKING_GAP: Fix = px(2);

/// If another car is behind the ball, the way out: see [`escape`].
pub fn escape_from_cars(contact: &Contact, all: &[Option<Contact>]) -> Option<Vec2> {
    let (mut opposed, mut offsets) = (false, Vec2::ZERO);
    for other in all.iter().flatten() {
        opposed |= other.normal.dot(contact.normal) < -SQUARE_ON;
        offsets += other.offset;
    }
    opposed.then(|| escape(contact.normal, offsets))
}

/// The normal of the surface, if any, that the cars press the ball against. Each has a `share` in
/// the direction, so that two of them need only one search.
pub fn wall_behind(
    ball: &Ball,
    all: &[Option<Contact>],
    share: Fix,
    radius: Fix,
    arena: &Arena,
) -> Option<Vec2> {
    let push = all.iter().flatten().fold(Vec2::ZERO, |sum, contact| sum + contact.normal);
    let pressed = ball.position + push * (share * BACKING_GAP);
    if arena.is_clear_around(pressed, radius) {
        return None;
    }
    Some(arena.touch_circle(pressed, radius, ball.position)?.normal)
}

/// If a surface with the normal `wall` is opposite the car, the way out: see [`escape`].
pub fn escape_along(wall: Vec2, contact: &Contact) -> Option<Vec2> {
    (wall.dot(contact.normal) < -SQUARE_ON).then(|| escape(wall, contact.offset))
}

/// The unit vector across a squeeze, on the side that the ball is `offset` to. Zero if it is held
/// dead centre.
fn escape(squeeze: Vec2, offset: Vec2) -> Vec2 {
    squeeze.clockwise() * (offset / 4).dot(squeeze.clockwise()).sign()
}

/// The ball cannot give way, so the car does, and the ball slips out sideways.
pub fn squeeze(car: &mut Car, ball: &Ball, contact: &Contact, escape: Vec2) -> Strike {
    let closing = contact.closing.max(Fix::ZERO);
    car.push(contact.normal * -car.velocity.dot(contact.normal).clamp(Fix::ZERO, closing));
    let speed = if contact.is_under_wheels() { Fix::ZERO } else { closing * PINCH_GAIN };
    let speed = speed.min(BALL_SPEED_LIMIT);
    let gain = (speed - ball.velocity.dot(escape)).max(Fix::ZERO);
    let stop = -ball.velocity.dot(contact.normal).min(Fix::ZERO);
    let shot = if escape.is_zero() || speed == Fix::ZERO || !starts_hit(car, closing) {
        None
    } else {
        Some(if speed >= PINCH_SPEED { Shot::Pinch } else { Shot::Plain })
    };
    Strike {
        change: escape * gain + contact.normal * stop,
        spin: Fix::ZERO,
        shove: Vec2::ZERO,
        shot,
    }
}
