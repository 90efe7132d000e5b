//! Effects, guides and scenery.

use std::collections::BTreeSet;

use scene::{Preferences, SCREEN, debug};
use sim::arena::{Faces, Tile};
use sim::math::{Vec2, px};
use sim::tuning::BOOST_TANK;
use sim::{Event, Phase, Shot, Team};

use crate::film::{Film, MAPS};
use crate::screen::{self, Object, bounds};

fn sized(film: &Film, size: (i32, i32)) -> Vec<Object> {
    screen::objects(&film.scene).into_iter().filter(|object| object.size == size).collect()
}

#[test]
fn each_kind_of_shot_has_a_trail_of_its_own_colours() {
    let colours = [Shot::Plain, Shot::Power, Shot::Lob, Shot::Pop, Shot::Pinch].map(|shot| {
        let mut film = Film::posed([(0, 0), (20, 0)], (-60, -40));
        film.world.ball.velocity = Vec2::pixels(4, 0);
        film.frame(&[Event::Hit { car: 0, shot, speed: px(4), at: Vec2::ZERO }]);
        for _ in 0..20 {
            film.world.ball.position += film.world.ball.velocity;
            film.frame(&[]);
        }
        let discs = sized(&film, (16, 16));
        assert!(discs.len() > 10, "{shot:?}");
        discs
            .iter()
            .flat_map(|disc| disc.pixels(&film.scene).into_values())
            .collect::<BTreeSet<_>>()
    });
    for (index, one) in colours.iter().enumerate() {
        assert!(colours[..index].iter().all(|other| one.is_disjoint(other)));
    }
}

#[test]
fn the_landing_mark_lies_on_the_first_floor_under_the_ball() {
    let mut floors = BTreeSet::new();
    for x in (-120..120).step_by(8) {
        let mut film = Film::posed([(x, 0), (x, 0)], (x, -80));
        let layout = &film.map.arena.layout;
        let column = (x + layout.half_width().whole()) / 8;
        let below = film.world.ball.position.y.whole() / 8 + 1..;
        let row = below
            .into_iter()
            .find(|&row| layout.tile(column, row).faces.has(Faces::FLOOR))
            .unwrap();
        film.frame(&[]);
        let spot = film.scene.viewport().project(Vec2::pixels(x, row * 8));
        let [left, right, top, bottom] = bounds(&sized(&film, (32, 8))[0].pixels(&film.scene));
        assert!((left + right + 1) / 2 == spot.x && (top..bottom).contains(&spot.y), "at {x}");
        floors.insert(row);
    }
    assert!(floors.len() > 1, "no platform was tried");
}

#[test]
fn the_gauge_fills_with_the_players_boost() {
    let filled = [BOOST_TANK / 2, BOOST_TANK].map(|boost| {
        let mut film = Film::posed([(0, 0), (60, 0)], (30, 0));
        film.world.cars_mut()[0].boost = boost;
        film.frame(&[]);
        let gauge = sized(&film, (16, 8))[1].pixels(&film.scene);
        gauge.values().filter(|&colour| colour >> 5 & 31 > 20).count()
    });
    assert!(filled[0] > 0 && filled[1] == 2 * filled[0], "{filled:?}");
}

#[test]
fn an_arrow_at_the_edge_stands_for_a_car_that_is_off_screen() {
    for side in [-1, 1] {
        let film = Film::posed([(-120 * side, 0), (150 * side, 0)], (-100 * side, 0));
        let arrow = sized(&film, (16, 16))[0].pixels(&film.scene);
        let [left, right, ..] = bounds(&arrow);
        let (tip, edge) = if side > 0 { (right, SCREEN.x - 1) } else { (left, 0) };
        let tallness = |column| arrow.keys().filter(|at| at.0 == column).count();
        assert!((tip - edge).abs() <= 2 && tallness(tip) < tallness(left + right - tip));
    }
    assert!(sized(&Film::posed([(0, 0), (60, 0)], (30, 0)), (16, 16)).is_empty());
}

#[test]
fn a_goal_explodes_shakes_and_tints_and_then_all_is_as_it_was() {
    let mut film = Film::posed([(100, 0), (60, 0)], (180, -50));
    let state = |film: &Film| (*film.scene.viewport(), film.scene.scenery().raster().tint);
    let (before, at) = (state(&film), film.world.ball.position);
    let calm = screen::objects(&film.scene).len();
    film.frame(&[Event::Goal { team: Team::Blue, scorer: None, speed: px(4), at }]);
    (0..16).for_each(|_| film.frame(&[]));
    assert!(screen::objects(&film.scene).len() > calm + 20);
    assert!(state(&film).0 != before.0 && state(&film).1 != before.1);
    (0..150).for_each(|_| film.frame(&[]));
    assert_eq!(state(&film), before);
    assert!(screen::objects(&film.scene).len() <= calm + 4, "only the weather may differ");
}

#[test]
fn every_theme_slides_in_bands_and_cycles_its_colours() {
    for map in MAPS.iter() {
        let (mut film, mut palettes) = (Film::new(map, 1), BTreeSet::new());
        film.world.phase = Phase::Play;
        film.world.cars_mut()[0].position.x = px(-100);
        film.world.ball.position.x = px(-100);
        film.cut(0);
        for _ in 0..120 {
            film.frame(&[]);
            palettes.insert(film.scene.scenery().cycled_colours().collect::<Vec<_>>());
        }
        assert!(palettes.len() > 1, "{}", map.id);
        let splits = film.scene.scenery().raster().splits;
        let used = &splits[..1 + splits[1..].iter().take_while(|split| split.line > 0).count()];
        assert!(used.is_sorted_by(|above, below| above.line < below.line), "{}", map.id);
        assert!(used.iter().any(|split| split.scroll != used[0].scroll), "{}", map.id);
    }
}

#[test]
fn the_debug_view_marks_only_the_faces_that_a_tile_has() {
    let marked = |faces| {
        let mut pixels = [1; 64];
        debug::mark_tile(&Tile { faces, ..Tile::EMPTY }, &mut pixels);
        // Whether the middles of the top, bottom, left and right differ from the tile's middle.
        [3, 59, 24, 31].map(|side| pixels[side] != pixels[27])
    };
    assert_eq!(marked(Faces::empty()), [false; 4]);
    assert_eq!(marked(Faces::FLOOR), [true, false, false, false]);
    assert_eq!(marked(Faces::CEILING | Faces::LEFT_WALL), [false, true, true, false]);
    assert_eq!(marked(Faces::SOLID), [true; 4]);
}

#[test]
fn the_debug_view_boxes_each_car_and_points_along_its_velocity() {
    let mut film = Film::posed([(0, 0), (60, 0)], (-40, -40));
    film.world.cars_mut()[0].velocity = Vec2::pixels(-2, 0);
    film.scene.debug = true;
    film.frame(&[]);
    let centre = film.scene.viewport().project(film.world.cars()[0].position);
    let relative = |body: &Object| {
        let [left, right, top, bottom] = bounds(&body.pixels(&film.scene));
        [left - centre.x, right - centre.x, top - centre.y, bottom - centre.y]
    };
    let shapes: Vec<_> = screen::bodies(&film.scene).iter().map(relative).collect();
    assert!(shapes.contains(&[-12, 11, -6, 5]) && shapes.contains(&[-16, -1, -1, 0]), "{shapes:?}");
}

#[test]
fn a_wreck_does_not_cut_a_goals_explosion_short() {
    let fireballs = |events: &[Event]| {
        let mut film = Film::posed([(100, 0), (60, 0)], (180, -50));
        let at = film.world.ball.position;
        film.frame(&[Event::Goal { team: Team::Blue, scorer: None, speed: px(4), at }]);
        (0..20).for_each(|_| film.frame(&[]));
        film.frame(events);
        sized(&film, (32, 32)).len()
    };
    assert_eq!(fireballs(&[Event::Wreck { car: 1 }]), fireballs(&[]));
}

#[test]
fn a_calm_goal_neither_shakes_nor_flashes() {
    const GREY: u16 = 16 * 0x421;
    let mut film = Film::posed([(100, 0), (60, 0)], (180, -50));
    film.scene.set_preferences(Preferences { calm: true, ..Preferences::default() });
    let (viewport, at) = (*film.scene.viewport(), film.world.ball.position);
    film.frame(&[Event::Goal { team: Team::Blue, scorer: None, speed: px(4), at }]);
    let mut green = 16;
    for _ in 0..30 {
        let now = film.scene.scenery().raster().tint.over(GREY) >> 5 & 31;
        assert!((green - 2..=green).contains(&now) && *film.scene.viewport() == viewport);
        green = now;
        film.frame(&[]);
    }
    assert!(green < 10);
}
