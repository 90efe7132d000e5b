//! Cars and ball, pixel by pixel.

use std::collections::BTreeSet;

use scene::{BODIES, FRAME, Focus, Kit, Preferences};
use sim::math::{Angle, Vec2, px};
use sim::tuning::BALL_RADII;
use sim::{Event, Team};

use crate::film::{Film, MAPS, PLAYER};
use crate::screen::{self, Pixels, bounds};

const CAR: usize = 0;
const BALL: usize = 1;
/// With the car at x = -140, a ball at each of these gives a different resting zoom.
const BALL_PLACES: [i32; 3] = [-60, 70, 150];

fn pixels(film: &Film, body: usize) -> Pixels {
    screen::bodies(&film.scene)[body].pixels(&film.scene)
}

/// The middle of each of the player's car's pixels, as (how far forward, how far up, its colour).
fn placed(film: &Film) -> Vec<(f64, f64, u16)> {
    let car = film.world.cars()[0];
    let centre = film.scene.viewport().project(car.position);
    let place = |((x, y), colour)| {
        let offset = Vec2::pixels(2 * (x - centre.x) + 1, 2 * (y - centre.y) + 1) / 2;
        (offset.dot(car.nose()).to_f64(), offset.dot(car.up()).to_f64(), colour)
    };
    pixels(film, CAR).into_iter().map(place).collect()
}

fn is_red(colour: u16) -> bool {
    colour & 31 > 24 && colour >> 5 & 31 < 8
}

/// The last line above the floor, from the affine hardware's own arithmetic.
fn line_above_floor(film: &Film) -> i32 {
    let (viewport, floor) = (film.scene.viewport(), film.map.arena.layout.car_spawns[0][0].y);
    (0..160).rfind(|line| (viewport.origin.y + line * viewport.step) >> 8 < floor.whole()).unwrap()
}

#[test]
fn every_body_and_ball_stands_exactly_on_the_floor_at_every_resting_zoom() {
    let mut zooms = BTreeSet::new();
    for (ball_x, body) in BALL_PLACES.iter().flat_map(|&x| (0..BODIES).map(move |body| (x, body))) {
        let mut film = Film::posed([(-140, 0), (0, 0)], (ball_x, 0));
        let radius = BALL_RADII[usize::from(body) % 3];
        film.world.ball.position.y += film.world.settings.mutators.ball_radius - radius;
        film.world.settings.mutators.ball_radius = radius;
        film.cut(body);
        let (step, [left, right, _, bottom]) =
            (film.scene.viewport().step, bounds(&pixels(&film, BALL)));
        assert_eq!(bounds(&pixels(&film, CAR))[3], line_above_floor(&film), "body {body}, {step}");
        assert_eq!(bottom, line_above_floor(&film), "{radius:?}, {step}");
        let diameter = radius.to_f64() * 512.0 / f64::from(step);
        assert!((f64::from(right - left + 1) - diameter).abs() <= 1.01, "{radius:?}, {step}");
        zooms.insert(step);
    }
    assert_eq!(zooms.len(), 3);
}

#[test]
fn they_stay_within_a_pixel_of_the_floor_while_the_camera_zooms() {
    let mut film = Film::posed([(-140, 0), (0, 0)], (-60, 0));
    film.world.ball.position.x = px(60);
    for _ in 0..30 {
        film.frame(&[]);
        for body in [CAR, BALL] {
            assert!((bounds(&pixels(&film, body))[3] - line_above_floor(&film)).abs() <= 1);
        }
    }
}

#[test]
fn a_car_is_drawn_where_its_hitbox_is_whichever_way_it_points() {
    let mut film = Film::posed([(0, -60), (90, 0)], (60, 0));
    for (degrees, facing) in (0..360).step_by(15).flat_map(|degrees| [(degrees, 1), (degrees, -1)])
    {
        let car = &mut film.world.cars_mut()[0];
        (car.tilt, car.facing) = (Angle::degrees(degrees), facing);
        film.cut(0);
        let placed = placed(&film);
        let lowest = placed.iter().map(|&(_, up, _)| up).fold(0.0, f64::min);
        assert!((lowest + 5.5).abs() < 1.5, "{degrees} {facing}: the wheels reach {lowest}");
        let &(tail_light, ..) = placed.iter().find(|&&(.., colour)| is_red(colour)).unwrap();
        assert!(tail_light < -9.0, "{degrees} {facing}: the tail light is at {tail_light}");
    }
}

#[test]
fn wheels_turn_and_the_ball_shows_its_spin() {
    let mut film = Film::posed([(0, 0), (90, 0)], (40, 0));
    film.world.cars_mut()[0].velocity = Vec2::pixels(2, 0);
    let mut looks = [BTreeSet::new(), BTreeSet::new()];
    for _ in 0..16 {
        film.world.ball.angle += Angle(4096);
        film.frame(&[]);
        for body in [CAR, BALL] {
            looks[body].insert(pixels(&film, body).into_values().collect::<Vec<_>>());
        }
    }
    assert_eq!(looks.map(|seen| seen.len()), [2, 16]);
}

#[test]
fn a_roll_narrows_the_car_and_opens_it_out_again() {
    let mut film = Film::posed([(0, -60), (90, 0)], (60, 0));
    let car = &mut film.world.cars_mut()[0];
    (car.tilt, car.facing) = (Angle::HALF, -1);
    let height = |_| {
        film.frame(&[]);
        let [.., top, bottom] = bounds(&pixels(&film, CAR));
        bottom - top
    };
    let heights: Vec<_> = (0..14).map(height).collect();
    assert!(heights[6] * 2 < heights[0] && heights[13] >= heights[0], "{heights:?}");
}

#[test]
fn slow_motion_moves_evenly_between_steps() {
    let mut film = Film::posed([(0, 0), (90, 0)], (0, -40));
    let start = bounds(&pixels(&film, BALL))[2];
    let mut fallen = Vec::new();
    for _ in 0..2 {
        film.world.ball.position.y += px(8);
        for quarter in 1..=4 {
            film.scene.update(&film.world, &[], PLAYER, quarter * FRAME / 4);
            fallen.push(bounds(&pixels(&film, BALL))[2] - start);
        }
    }
    assert_eq!(fallen, [2, 4, 6, 8, 10, 12, 14, 16]);
}

#[test]
fn every_car_has_a_white_nose_and_a_red_tail_at_every_zoom_and_angle() {
    let is_white = |colour: u16| colour == 0x7FFF;
    for (ball_x, team) in BALL_PLACES.into_iter().flat_map(|x| Team::BOTH.map(|team| (x, team))) {
        let mut film = Film::posed([(-140, -10), (0, 0)], (ball_x, 0));
        for (body, step) in (0..BODIES).flat_map(|body| (0..16).map(move |step| (body, step))) {
            let car = &mut film.world.cars_mut()[0];
            (car.team, car.tilt) = (team, Angle(step * 1024));
            film.cut(body);
            let placed = placed(&film);
            let count = |end: f64, wanted: fn(u16) -> bool| {
                placed.iter().filter(|&&(ahead, _, it)| ahead * end > 3.0 && wanted(it)).count()
            };
            let [nose, tail] = [1.0, -1.0].map(|end| [count(end, is_white), count(end, is_red)]);
            let which = format!("{team:?} body {body}, angle {step}, ball at {ball_x}");
            assert!(nose[0] >= 4 && nose[1] == 0 && tail[1] >= 3, "{which}: {nose:?} {tail:?}");
            // Nearer, there is room for white hubs and stripes.
            assert!(ball_x != BALL_PLACES[2] || tail[0] == 0, "{which}: {tail:?}");
        }
    }
}

#[test]
fn in_a_dribble_the_marker_is_in_front_of_the_ball_and_leaves_most_of_it_showing() {
    for fixed_camera in [false, true] {
        let mut film = Film::posed([(0, 0), (90, 0)], (0, -12));
        film.scene.set_preferences(Preferences { fixed_camera, ..Preferences::default() });
        film.cut(0);
        let (objects, ball) = (screen::objects(&film.scene), pixels(&film, BALL));
        let mut in_front = objects.iter().skip(1).take_while(|it| it.size != (32, 32));
        let marker = in_front.next().expect("the ball is in front").pixels(&film.scene);
        assert!(in_front.next().is_none());
        let hidden = marker.keys().filter(|at| ball.contains_key(at)).count();
        assert!((1..ball.len() / 3).contains(&hidden), "{hidden} of {}", ball.len());
        let coloured = marker.values().filter(|it| !ball.values().any(|own| own == *it)).count();
        assert!(coloured * 3 > marker.len(), "it has the ball's colours");
    }
}

#[test]
fn each_car_keeps_a_palette_that_nothing_else_has() {
    for seat in 0..4 {
        let mut film = Film::new(&MAPS[0], 2);
        let (entry, _) = film.scene.dress(seat, Kit::default()).colours().next().unwrap();
        film.frame(&[Event::LineUp]);
        let objects = screen::objects(&film.scene);
        let mut painted = objects.iter().filter(|it| it.hardware_palette() == entry / 16);
        let centre = film.scene.viewport().project(film.world.cars()[seat].position);
        assert_eq!(
            painted.next().map(|it| (it.columns.start + 16 - centre.x).abs() <= 1),
            Some(true)
        );
        assert!(painted.next().is_none());
    }
}

#[test]
fn a_replay_marks_the_players_car_and_no_other() {
    let mut film = Film::posed([(-40, 0), (40, 0)], (0, 0));
    for seat in 0..2 {
        film.scene.start(&film.world, [0; _]);
        film.scene.update(&film.world, &[], Focus::Replay(seat), FRAME);
        let car = film.scene.viewport().project(film.world.cars()[usize::from(seat)].position);
        let objects = screen::objects(&film.scene);
        let marker = &objects[1];
        assert_eq!(marker.size, (16, 8));
        assert!(marker.columns.contains(&car.x) && marker.lines.end < car.y, "seat {seat}");
    }
}
