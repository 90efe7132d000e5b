//! What the garage puts on a car.

use std::collections::BTreeSet;

use scene::{BODIES, Kit};
use sim::math::{Angle, Vec2, px};
use sim::{Event, Team};

use crate::film::Film;
use crate::screen::{self, Pixels};

/// Which floats.
const HALO: u8 = 12;

/// The player's car, and the sprite that follows it.
fn car_and_topper(film: &Film) -> [Pixels; 2] {
    let objects = screen::objects(&film.scene);
    assert_eq!(objects[1].size, (16, 16));
    [0, 1].map(|index| objects[index].pixels(&film.scene))
}

/// It meets the car, most of it shows, and it is on the side of the roof.
fn assert_is_worn(film: &Film, which: &str) {
    let ([car, topper], body) = (car_and_topper(film), film.world.cars()[0]);
    let near = |&(x, y): &(i32, i32)| [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    assert!(topper.keys().flat_map(near).any(|at| car.contains_key(&at)), "{which}: it floats");
    let hidden = topper.keys().filter(|at| car.contains_key(at)).count();
    assert!(hidden * 2 < topper.len(), "{which}: {hidden} of {} are hidden", topper.len());
    let centre = film.scene.viewport().project(body.position);
    let height = |&(x, y): &(i32, i32)| Vec2::pixels(x - centre.x, y - centre.y).dot(body.up());
    assert!(topper.keys().all(|at| height(at) > px(0)), "{which}");
}

#[test]
fn a_topper_sits_on_every_roof_at_every_zoom_and_angle() {
    let mut toppers = (1..=Kit::LAST.topper).filter(|&it| it != HALO).cycle();
    for ball_x in [-60, 70, 150] {
        let mut film = Film::posed([(-140, -20), (0, 0)], (ball_x, 0));
        for (body, degrees) in
            (0..BODIES).flat_map(|it| (0..360).step_by(25).map(move |at| (it, at)))
        {
            let (car, topper) = (&mut film.world.cars_mut()[0], toppers.next().unwrap());
            (car.tilt, car.facing) = (Angle::degrees(degrees), 1 - degrees % 2 * 2);
            film.scene.dress(0, Kit { topper, ..Kit::default() });
            film.cut(body);
            assert_is_worn(&film, &format!("topper {topper}, body {body}, {degrees}, {ball_x}"));
        }
    }
}

#[test]
fn a_topper_stays_on_through_a_roll() {
    let mut film = Film::posed([(0, -60), (90, 0)], (60, 0));
    film.scene.dress(0, Kit { topper: 2, ..Kit::default() });
    let car = &mut film.world.cars_mut()[0];
    (car.tilt, car.facing) = (Angle::HALF, -1);
    let tops = (0..14).map(|_| {
        film.frame(&[]);
        let [car, topper] = car_and_topper(&film).map(|it| screen::bounds(&it));
        assert!(topper[2] <= car[3] + 1 && topper[3] >= car[2] - 1, "{car:?} {topper:?}");
        topper[2] < car[2]
    });
    let tops: Vec<_> = tops.collect();
    assert_ne!(tops.first(), tops.last());
}

/// For each frame of a goal by the car in seat 0, the sprites and what they take of their lines; and
/// the pixels of its explosion half way through.
fn goal_with(kit: Kit) -> (Vec<(usize, i32)>, Vec<Pixels>) {
    let mut film = Film::posed([(60, 0), (0, 0)], (120, -40));
    film.scene.dress(0, kit);
    let at = film.world.ball.position;
    film.frame(&[Event::Goal { team: Team::Blue, scorer: Some(0), speed: px(5), at }]);
    let (mut costs, mut picture) = (Vec::new(), Vec::new());
    for frame in 0..70 {
        film.frame(&[]);
        let objects = screen::objects(&film.scene);
        let cycles =
            |line| objects.iter().filter(|it| it.lines.contains(&line)).map(|it| it.cycles()).sum();
        costs.push((objects.len(), (0..160).map(cycles).max().unwrap()));
        if frame == 14 {
            picture = objects.iter().map(|it| it.pixels(&film.scene)).collect();
        }
    }
    (costs, picture)
}

#[test]
fn each_explosion_is_its_own_and_has_no_more_sprites_than_the_teams() {
    let goals =
        (0..=Kit::LAST.explosion).map(|explosion| goal_with(Kit { explosion, ..Kit::default() }));
    let (costs, pictures): (Vec<_>, BTreeSet<_>) = goals.unzip();
    assert_eq!(pictures.len(), costs.len());
    let most = |costs: &Vec<(usize, i32)>| {
        (costs.iter().map(|it| it.0).max().unwrap(), costs.iter().map(|it| it.1).max().unwrap())
    };
    let most: Vec<_> = costs.iter().map(most).collect();
    println!("the most sprites, and cycles on a line: {most:?}");
    assert!(most.iter().all(|it| it.0 <= most[0].0 && it.1 <= scene::LINE_CYCLES), "{most:?}");
}

#[test]
fn a_kit_that_there_is_not_is_the_factorys() {
    let odd = Kit { trail: u8::MAX, topper: u8::MAX, explosion: Kit::LAST.explosion + 1 };
    assert!(goal_with(odd) == goal_with(Kit::default()));
}

#[test]
fn two_cars_leave_each_its_own_trail() {
    let colours = |trails: [u8; 2]| {
        let mut film = Film::posed([(-40, -30), (40, -30)], (0, 0));
        for (seat, trail) in trails.into_iter().enumerate() {
            film.scene.dress(seat, Kit { trail, ..Kit::default() });
            film.world.cars_mut()[seat].boosting = true;
        }
        (0..16).for_each(|_| film.frame(&[]));
        let specks = screen::objects(&film.scene).into_iter().filter(|it| it.size == (8, 8));
        let pixels: Pixels = specks.flat_map(|it| it.pixels(&film.scene)).collect();
        let middle = film.scene.viewport().project(film.world.ball.position).x;
        let (left, right): (Pixels, Pixels) = pixels.into_iter().partition(|it| it.0.0 < middle);
        (left, right)
    };
    let (lefts, rights): (BTreeSet<_>, BTreeSet<_>) =
        (0..=Kit::LAST.trail).map(|it| colours([it, 1])).unzip();
    assert_eq!((lefts.len(), rights.len()), (usize::from(Kit::LAST.trail) + 1, 1));
}
