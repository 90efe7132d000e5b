//! Each kind of tile, against cars and ball.

use dual_test::dual_test;
use sim::Event;
use sim::arena::{Arena, Faces};
use sim::math::{Angle, Vec2, fix, px};
use trial::sketch::BLOCKS;
use trial::{Room, Trial, point};

use super::shorthands::*;

/// A platform one tile thick, lying across `direction`, and its centre.
fn barrier(direction: Vec2, set: Faces) -> (&'static Arena, Vec2) {
    let room = if direction.x == px(0) { Room::LevelBarriers } else { Room::UprightBarriers };
    (room.arena(), Room::barrier_centre(set))
}

#[dual_test]
fn in_every_combination_a_face_stops_top_speed_into_it_and_nothing_else() {
    for set in (0..16).map(Faces::from_bits_retain) {
        for (face, direction) in BLOCKS {
            let (arena, centre) = barrier(direction, set);
            for gap in (0..8).map(|it| px(24 + it)) {
                let start = centre - direction * gap;
                let passed = |end: Vec2| (end - centre).dot(direction) > px(0);
                let ball = Trial::new(arena, -250.0).with_ball(start, direction * 8).play("8");
                let car = Trial::new(arena, -200.0)
                    .without_ball()
                    .with_car_in_air(start, direction * fix(4.5))
                    .play("12");
                assert_eq!(
                    passed(ball.world.ball.position),
                    !set.has(face),
                    "ball, {set:?}, {direction:?}"
                );
                assert_eq!(
                    passed(car.car().position),
                    !set.has(face),
                    "car, {set:?}, {direction:?}"
                );
            }
        }
    }
}

#[dual_test]
fn a_spinning_car_at_top_speed_does_not_pass_a_one_tile_platform() {
    for (face, direction) in BLOCKS {
        for set in [face, Faces::SOLID] {
            let (arena, centre) = barrier(direction, set);
            for degrees in (0..360).step_by(15) {
                let start = centre - direction * (24 + degrees % 7);
                let mut trial = Trial::new(arena, -200.0)
                    .without_ball()
                    .with_car_in_air(start, direction * fix(4.5));
                trial.car_mut().tilt = Angle::degrees(degrees);
                let end = trial.play("spin+right 12").car().position;
                assert!(
                    (end - centre).dot(direction) < px(-8),
                    "{set:?}, {direction:?}, {degrees}°"
                );
            }
        }
    }
}

/// Moves a level car's corner `depth` into the platform's corner on the `side` given by two signs,
/// and returns how the car was pushed back.
fn push_from_corner(side: (i32, i32), depth: Vec2, velocity: Vec2) -> Vec2 {
    let arena = Room::Block.arena();
    let outward = |it: Vec2| sim::math::vec2(it.x * side.0, it.y * side.1);
    let end = point(0.0, 112.0) + outward(point(32.0 + 12.0, 16.0 + 6.0) - depth);
    let velocity = -outward(velocity);
    let mut trial = Trial::new(arena, -200.0).with_car_in_air(end - velocity, velocity);
    trial.world.settings.mutators.gravity = px(0);
    outward(trial.play("1").car().position - end)
}

#[dual_test]
fn at_each_outer_corner_the_position_modulo_eight_picks_the_shallower_way_out() {
    for side in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let ways = [
            ("from the side", point(1.5, 3.0), point(2.0, 0.0), true),
            ("from above or below", point(3.0, 1.5), point(0.0, 2.0), false),
            ("diagonally, shallow across", point(1.0, 2.5), point(3.0, 3.0), true),
            ("diagonally, shallow upright", point(2.5, 1.0), point(3.0, 3.0), false),
            // Floor beats wall, and wall beats ceiling.
            ("diagonally, tied", point(2.0, 2.0), point(3.0, 3.0), side.1 > 0),
        ];
        for (way, depth, velocity, by_wall) in ways {
            let push = push_from_corner(side, depth, velocity);
            let expected =
                if by_wall { point(depth.x.to_f64(), 0.0) } else { point(0.0, depth.y.to_f64()) };
            assert!((push - expected).extent() < fix(0.3), "{side:?} {way}: {push:?}");
        }
    }
}

#[dual_test]
fn the_floor_is_resolved_before_the_wall_and_the_wall_before_the_ceiling() {
    // Each time, the later surface is the deeper, so depth alone would choose it.
    let arena = Room::Empty.arena();
    let first_met = |position, velocity| {
        let mut trial = Trial::new(arena, 0.0).with_car_in_air(position, velocity);
        trial.car_mut().tilt = Angle::QUARTER;
        trial.play("1").car().leaning_on
    };
    assert_eq!(first_met(point(241.5, 227.5), point(3.5, 1.5)), Vec2::UP);
    assert_eq!(first_met(point(241.5, 20.5), point(1.5, -3.5)), Vec2::LEFT);
}

#[dual_test]
fn a_car_crosses_flat_seams_without_a_hop_or_a_snag() {
    let arena = Room::LedgeInFloor.arena();
    let trial = Trial::new(arena, -200.0).play("right 19; right 60; right+b 60");
    for pair in trial.cars().collect::<Vec<_>>().windows(2) {
        assert!(
            pair[1].grounded
                && pair[1].tilt == Angle::ZERO
                && pair[1].position.y == fix(FLOOR - 6.0)
        );
        assert!(pair[1].velocity.x >= pair[0].velocity.x);
    }
}

#[dual_test]
fn holding_into_a_curve_carries_a_car_up_it_without_a_hop_or_a_snag() {
    for (id, buttons) in [
        ("grand-oval", "right"),
        ("grand-oval", "right+b"),
        ("half-moon", "right"),
        ("half-moon", "right+b"),
    ] {
        let trial = Trial::new(named(id), 40.0)
            .with_ball(point(-90.0, 204.0), Vec2::ZERO)
            .play(&format!("{buttons} 140"));
        // Beyond this the front wheel is past the end of the curve, at the lip of the goal.
        let cars: Vec<_> = trial.cars().take_while(|car| car.tilt.to_degrees() > -65.0).collect();
        assert!((2..140).contains(&cars.len()), "{id}, {buttons}: it never reached the wall");
        for pair in cars.windows(2) {
            // Always the same way, and by less than one facet of the curve.
            let turn = (pair[1].tilt - pair[0].tilt).to_degrees();
            assert!(pair[1].grounded && (-12.0..0.5).contains(&turn), "{id}, {buttons}: {pair:?}");
            assert!(
                speed(pair[1].velocity) > speed(pair[0].velocity) - 0.02,
                "{id}, {buttons}: {pair:?}"
            );
        }
    }
}

#[dual_test]
fn a_car_left_anywhere_comes_to_rest_and_does_not_jitter() {
    for id in ["grand-oval", "half-moon", "sunny-park", "skyline", "backyard"] {
        for x in
            (-80..=80).step_by(7).map(|it| f64::from(it) * if id == "backyard" { 0.9 } else { 1.8 })
        {
            let trial = Trial::new(named(id), 0.0).with_car_in_air(point(x, 56.0), Vec2::ZERO);
            let trial = trial.without_ball().play("460");
            let rested = trial.history[400].car;
            assert!(trial.cars().skip(400).all(|car| car == rested), "{id} at {x}: {rested:?}");
        }
    }
}

#[dual_test]
fn a_car_that_is_not_quite_level_drives_off_an_edge() {
    let arena = Room::PlatformToRight.arena();
    for (degrees, x) in
        (-4..=4).flat_map(|degrees| (110..120).map(move |x| (degrees, f64::from(x) / 10.0)))
    {
        let mut trial = Trial::new(arena, 0.0);
        (trial.car_mut().position, trial.car_mut().tilt) =
            (point(x, 113.8), Angle::degrees(degrees));
        assert!(trial.play("left 40").car().position.x < px(-20), "{degrees}° at {x}");
    }
}

#[dual_test]
fn a_car_drives_up_a_slope_and_on_along_its_top() {
    let arena = Room::Ramp.arena();
    let trial =
        Trial::new(arena, -60.0).with_ball(point(-200.0, 228.0), Vec2::ZERO).play("right 130");
    assert!(trial.cars().any(|car| car.grounded && (car.tilt.to_degrees() + 45.0).abs() < 0.5));
    assert!(trial.car().grounded && trial.car().position.x > px(120));
    assert_near(trial.car().position.y, FLOOR - 46.0, 0.01);
}

#[dual_test]
fn spikes_wreck_a_car_which_respawns_and_kick_the_ball() {
    let arena = Room::SpikesInFloor.arena();
    let trial = Trial::new(arena, -60.0).play("right 40; 90");
    let wreck = trial.when(|event| matches!(event, Event::Wreck { .. })).unwrap();
    assert!(trial.when(|event| matches!(event, Event::Respawn { .. })).unwrap() > wreck + 60);
    assert_eq!(trial.car().position, point(-230.0, FLOOR - 6.0));

    let trial = Trial::new(arena, -60.0).with_ball(point(16.0, 227.0), Vec2::ZERO).play("20");
    assert_eq!(trial.count(|event| matches!(event, Event::Spiked { .. })), 1);
    assert!(trial.world.ball.velocity.y < px(-1));
}

#[dual_test]
fn spikes_set_flush_in_a_wall_wreck_a_car_whose_corners_miss_them() {
    for (x, speed) in [(-20.0, 2.0), (28.0, -2.0)] {
        let trial = Trial::new(Room::SpikesInWall.arena(), 0.0);
        let trial = trial.with_car_in_air(point(x, 123.0), point(speed, 0.0)).play("6");
        assert!(trial.car().is_wrecked(), "from {x}");
    }
}

/// The block's corner meets the car's nose or belly, rather than the car's corner meeting the block.
#[dual_test]
fn a_hazard_acts_by_its_corners_too() {
    let (wreck, spring) = (Event::Wreck { car: 0 }, Event::Spring { car: 0 });
    for (room, effect) in [(Room::LoneSpikes, wreck), (Room::LoneSpring, spring)] {
        let arena = room.arena();
        let from_the_side = (40..48).flat_map(|gap| [(-gap, "right 60"), (8 + gap, "left 60")]);
        let from_the_side = from_the_side.map(|(x, pad)| Trial::new(arena, x.into()).play(pad));
        let dropped = Trial::new(arena, 0.0).with_car_in_air(point(4.0, 216.0), Vec2::ZERO);
        for trial in from_the_side.chain([dropped.play("40")]) {
            assert!(trial.count(|event| *event == effect) > 0, "{effect:?}: {:?}", trial.car());
        }
    }
}

#[dual_test]
fn ice_takes_away_grip() {
    let slide = |room: Room| {
        let arena = room.arena();
        let moving = Trial::new(arena, -220.0).play("right 60");
        (
            moving.history[9].car.velocity.x,
            moving.clone().play("250").car().position.x - moving.car().position.x,
        )
    };
    let (plain, ice) = (slide(Room::Empty), slide(Room::IceFloor));
    assert!(ice.0 * 2 < plain.0 && ice.1 > plain.1 * 4, "{plain:?} {ice:?}");
}

#[dual_test]
fn a_bouncy_surface_throws_car_and_ball_back() {
    let arena = Room::BouncyFloor.arena();
    let trial = Trial::new(arena, 0.0).with_car_in_air(point(-60.0, 230.0), Vec2::ZERO);
    let trial = trial.with_ball(point(60.0, 224.0), Vec2::ZERO).play("45");
    assert_eq!(trial.count(|event| matches!(event, Event::Spring { .. })), 1);
    assert!(trial.car().position.y < px(200) && trial.world.ball.position.y < px(194));
}

#[dual_test]
fn a_boost_strip_speeds_up_what_moves_and_leaves_what_rests() {
    let arena = Room::BoostFloor.arena();
    let trial = Trial::new(arena, 0.0)
        .with_ball(point(60.0, FLOOR - 12.0), point(1.2, 0.0))
        .play("left 36");
    assert!(trial.car().velocity.x < fix(-3.5) && trial.world.ball.velocity.x > fix(3.0));
    let resting = Trial::new(arena, 0.0).play("60");
    assert!(resting.car().velocity.is_zero() && resting.world.ball.velocity.is_zero());
}

#[dual_test]
fn a_ray_ends_at_the_first_face_that_it_asks_for() {
    let (block, ledge) = (Room::Block.arena(), Room::Ledge.arena());
    assert_eq!(block.ray(point(-61.5, 100.0), (1, 0), Faces::LEFT_WALL), 29);
    assert_eq!(block.ray(point(61.5, 100.0), (-1, 0), Faces::RIGHT_WALL), 29);
    assert_eq!(block.ray(point(3.0, 170.0), (0, -1), Faces::CEILING), 42);
    assert_eq!(ledge.ray(point(3.0, 150.0), (0, 1), Faces::FLOOR), 58);
    assert_eq!(ledge.ray(point(3.0, 234.0), (0, -1), Faces::CEILING), Arena::RAY_LENGTH);
}
