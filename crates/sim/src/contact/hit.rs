//! What touching the ball does: pushes, carries, hits, shots and pinches.

use hot::hot;

use super::{Contact, Outcome};
use crate::arena::Arena;
use crate::math::{Fix, Vec2, fix, px, vec2};
use crate::tuning::*;
use crate::{Ball, Car, Event, Events, MAX_CARS, Shot};

/// Two directions within about 45° count as the same.
const SQUARE_ON: Fix = fix(0.7);
/// A surface this near behind the ball backs it against a car.
const BACKING_GAP: Fix = px(2);
/// The furthest that an overlap is undone in one step. More could push the ball through a wall.
const LONGEST_SHOVE: Fix = px(3);

/// One car's effect on the ball.
struct Strike {
    change: Vec2,
    spin: Fix,
    shove: Vec2,
    /// `None` for a push or a carry.
    shot: Option<Shot>,
}

/// Resolves every car's contact with the ball.
#[hot]
pub fn strike_ball(
    cars: &mut [Car],
    ball: &mut Ball,
    radius: Fix,
    arena: &Arena,
    outcome: &mut Outcome,
    events: &mut Events,
) {
    const NO_CONTACT: Option<Contact> = None;
    let mut contacts = [NO_CONTACT; MAX_CARS];
    let mut index = 0;
    while index < cars.len() && index < MAX_CARS {
        if Contact::is_possible(&cars[index], ball, radius) {
            contacts[index] = Contact::between(&cars[index], ball, radius);
            outcome.touched |= (contacts[index].is_some() as u8) << index;
        }
        index += 1;
    }
    if outcome.touched != 0 {
        resolve(&contacts, cars, ball, radius, arena, outcome, events);
    }
}

#[inline(never)]
fn resolve(
    contacts: &[Option<Contact>; MAX_CARS],
    cars: &mut [Car],
    ball: &mut Ball,
    radius: Fix,
    arena: &Arena,
    outcome: &mut Outcome,
    events: &mut Events,
) {
    let (mut change, mut spin, mut shove) = (Vec2::ZERO, Fix::ZERO, Vec2::ZERO);
    // In a scrum the finer points are lost on everyone, and would make it the costliest step of all.
    let touching = outcome.touched.count_ones() as usize;
    let is_scrum = touching > 2;
    let share = const { [px(1), px(1), fix(0.5), fix(0.333), fix(0.25)] }[touching];
    let wall = if is_scrum { None } else { wall_behind(ball, contacts, share, radius, arena) };
    let (mut shots, mut limit) = ([None; MAX_CARS], Fix::ZERO);
    for (index, (car, contact)) in cars.iter_mut().zip(contacts).enumerate() {
        let Some(contact) = contact else { continue };
        if contact.is_under_wheels() {
            plant_wheels(car, index as u8, contact, events);
        }
        let escape = escape_from_cars(contact, contacts).or_else(|| escape_along(wall?, contact));
        let strike = match escape {
            Some(escape) => {
                outcome.car_shoves[index] -= contact.normal * contact.depth.min(LONGEST_SHOVE);
                squeeze(car, ball, contact, escape)
            }
            None if is_scrum => strike(car, ball, contact),
            None => strike(car, ball, &contact.rewound(car, ball, radius)),
        };
        (change, spin, shove) = (change + strike.change, spin + strike.spin, shove + strike.shove);
        shots[index] = strike.shot;
        limit = limit.max(speed_limit(strike.shot));
    }

    ball.velocity = (ball.velocity + change * share).limit(limit);
    ball.spin = (ball.spin + spin * share).limit(PLAIN_LIMIT);
    ball.rolling_on = Vec2::ZERO;
    outcome.ball_shove = shove * share;

    for (index, (shot, contact)) in shots.iter().zip(contacts).enumerate() {
        if let (Some(shot), Some(contact)) = (*shot, contact) {
            let (speed, at) = (ball.velocity.length(), ball.position - contact.normal * radius);
            events.push(Event::Hit { car: index as u8, shot, speed, at });
            outcome.hit |= 1 << index;
        }
    }
}

fn speed_limit(shot: Option<Shot>) -> Fix {
    match shot {
        Some(Shot::Power) => POWER_LIMIT,
        Some(Shot::Pinch) | None => BALL_SPEED_LIMIT,
        Some(_) => PLAIN_LIMIT,
    }
}

fn plant_wheels(car: &mut Car, index: u8, contact: &Contact, events: &mut Events) {
    if car.grounded || car.is_flipping() || contact.closing < -HIT_THRESHOLD {
        return;
    }
    if !car.air_jump {
        events.push(Event::FlipReset { car: index });
    }
    car.stand_on(-contact.normal);
    car.timers.on_ball = car.timers.grace;
}

/// If another car is behind the ball, the way out: see [`escape`].
fn escape_from_cars(contact: &Contact, all: &[Option<Contact>]) -> Option<Vec2> {
    let (mut opposed, mut offsets) = (false, Vec2::ZERO);
    for other in all.iter().flatten() {
        opposed |= other.normal.dot(contact.normal) < -SQUARE_ON;
        offsets += other.offset;
    }
    opposed.then(|| escape(contact.normal, offsets))
}

/// The normal of the surface, if any, that the cars press the ball against. Each has a `share` in
/// the direction, so that two of them need only one search.
fn wall_behind(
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
fn escape_along(wall: Vec2, contact: &Contact) -> Option<Vec2> {
    (wall.dot(contact.normal) < -SQUARE_ON).then(|| escape(wall, contact.offset))
}

/// The unit vector across a squeeze, on the side that the ball is `offset` to. Zero if it is held
/// dead centre.
fn escape(squeeze: Vec2, offset: Vec2) -> Vec2 {
    squeeze.clockwise() * (offset / 4).dot(squeeze.clockwise()).sign()
}

/// The ball cannot give way, so the car does, and the ball slips out sideways.
fn squeeze(car: &mut Car, ball: &Ball, contact: &Contact, escape: Vec2) -> Strike {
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

fn strike(car: &mut Car, ball: &Ball, contact: &Contact) -> Strike {
    // A tumbling box would send the ball anywhere, so a flipping car strikes as a disc does.
    let normal = if car.is_flipping() { contact.offset.split().0 } else { contact.normal };
    let closing = (car.velocity - ball.velocity).dot(normal).max(Fix::ZERO);
    let slide = (car.velocity - ball.velocity).dot(normal.clockwise());
    let mut strike = Strike {
        change: normal * (closing * BALL_SHARE),
        spin: Fix::ZERO,
        shove: contact.normal * contact.depth.min(LONGEST_SHOVE),
        shot: None,
    };
    car.push(normal * -(closing * const { fix(1.0 / 7.0) }));
    let flip_shot = car.flip.shot != Shot::Plain;
    if contact.is_under_wheels() && !car.is_flipping() {
        // Wheels cushion the ball, so that it is still there to jump from.
    } else if starts_hit(car, if flip_shot { HIT_THRESHOLD } else { closing }) {
        strike.shot = Some(car.flip.shot);
        strike.change += punch(car, ball.velocity + strike.change, contact, closing);
        strike.spin = -slide * HIT_SPIN;
        car.flip.shot = Shot::Plain;
    } else if car.grounded && contact.roofward > SQUARE_ON && normal.y < -SQUARE_ON {
        let off_centre = contact.offset.dot(normal.clockwise());
        // Carrying is something a driver does: the ball rolls off a parked car.
        let pull = match car.velocity.is_zero() {
            true => ROLLING_RESISTANCE * off_centre.sign(),
            false => (slide - off_centre * CARRY_CENTRING).limit(CARRY_GRIP),
        };
        strike.change = normal * closing + normal.clockwise() * pull;
        strike.spin = -ball.spin / 16;
    }
    strike
}

fn starts_hit(car: &mut Car, closing: Fix) -> bool {
    let starts = closing >= HIT_THRESHOLD && car.timers.hit_cooldown == 0;
    if starts {
        car.timers.hit_cooldown = HIT_COOLDOWN;
    }
    starts
}

/// What the design adds to `velocity`, which the physical impulse alone would give the ball.
fn punch(car: &Car, velocity: Vec2, contact: &Contact, closing: Fix) -> Vec2 {
    if car.flip.shot == Shot::Lob {
        let across = LOB_ACROSS + closing / 4;
        return vec2(across * contact.offset.x.sign(), -LOB_RISE) - velocity;
    }
    let aim = contact.offset.split().0;
    let lift = if car.grounded { GROUND_LIFT } else { AIR_LIFT };
    let punch = (aim * HIT_PUNCH + Vec2::UP * (lift * aim.x * aim.x)) * closing.min(PUNCH_LIMIT);
    match car.flip.shot {
        Shot::Power => punch + (car.flip.pad.direction() + aim) * (POWER_BONUS / 2),
        _ => punch,
    }
}

/// A jump off the ball kicks it the other way. `jumpers` has a bit for each car that made one.
#[inline(never)]
pub fn pop_ball(
    cars: &[Car],
    jumpers: u8,
    ball: &mut Ball,
    outcome: &mut Outcome,
    events: &mut Events,
) {
    for (index, car) in cars.iter().enumerate().filter(|(index, _)| jumpers >> index & 1 == 1) {
        ball.velocity -= car.footing * POP_SPEED;
        let (speed, at) = (ball.velocity.length(), (ball.position + car.position) / 2);
        events.push(Event::Hit { car: index as u8, shot: Shot::Pop, speed, at });
    }
    ball.velocity = ball.velocity.limit(PLAIN_LIMIT);
    outcome.touched |= jumpers;
    outcome.hit |= jumpers;
}
