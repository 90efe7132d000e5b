//! All the cars' touches of the ball in one step, put together.

use hot::hot;

use super::pinch::{escape_along, escape_from_cars, squeeze, wall_behind};
use super::strike::strike;
use super::{Contact, LONGEST_SHOVE, Outcome};
use crate::arena::Arena;
use crate::math::{Fix, Vec2, fix, px};
use crate::tuning::*;
use crate::{Ball, Car, Event, Events, MAX_CARS, Shot};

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
