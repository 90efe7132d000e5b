//! What the costliest work takes of a step's budget. Matches seldom bring it about.

use agb::timer::Divider;
use ai::Network;
use ai::network::WIDTHS;
use sim::math::{Angle, Rng, Vec2, px};
use sim::{Ball, Car, Events, Input, Mode, Settings, World};

use crate::named;

/// The budget of `./dev bench` for the worst step.
const WORST: u32 = 35_000;

#[test_case]
fn four_cars_that_hit_a_cornered_ball_at_once_keep_the_budget_of_a_step(gba: &mut agb::Gba) {
    let mut stopwatch = gba.timers.timers().timer2;
    stopwatch.set_divider(Divider::Divider64).set_overflow_amount(0).set_enabled(true);
    let (mut rng, mut events, mut worst) = (Rng::new(1), Events::new(), 0);
    for id in ["grand-oval", "half-moon", "pinball", "furnace"] {
        let arena = named(id);
        for _ in 0..100 {
            let mut world = World::new(Settings::new(arena.layout.mode, 2, 0), arena);
            world.start_play();
            // Rolls the ball along the floor for a while, which may take it up the curve.
            let start = arena.layout.car_spawns[1][1] - Vec2::pixels(0, 12);
            let mut ball = Ball { velocity: Vec2::pixels(2, 0), ..Ball::at(start) };
            for _ in 0..rng.below(60) {
                ball.step(arena, &world.settings.mutators);
            }
            world.place_ball(ball);
            for seat in 0..4 {
                let out = Angle::degrees(-(rng.below(80) as i32)).up();
                let (position, velocity) = (ball.position + out * px(17), out * px(-3));
                let tilt = Angle::of_up(-out);
                let car = Car { position, velocity, tilt, grounded: false, ..world.cars()[seat] };
                world.place_car(seat, car);
            }
            let began = stopwatch.value();
            world.step(arena, &[Input::BOOST; 4], &mut events);
            worst = worst.max(u32::from(stopwatch.value().wrapping_sub(began)) * 64);
            assert_eq!(world.referee.touching, 0b1111);
        }
        agb::println!("worst step after {id}: {worst} cycles");
    }
    stopwatch.set_enabled(false);
    assert!(worst <= WORST);
}

#[test_case]
fn a_networks_multiply_add_takes_about_four_cycles(gba: &mut agb::Gba) {
    let mut stopwatch = gba.timers.timers().timer2;
    stopwatch.set_divider(Divider::Divider64).set_overflow_amount(0).set_enabled(true);
    let mut impression = [0; _];
    let began = stopwatch.value();
    Network::of(Mode::Football).perceive(&[1; _], &mut impression);
    let cycles = usize::from(stopwatch.value().wrapping_sub(began)) * 64;
    stopwatch.set_enabled(false);
    let hundredths = cycles * 100 / ((WIDTHS[0] + 1) * WIDTHS[1]);
    agb::println!("a multiply-add: {}.{:02} cycles", hundredths / 100, hundredths % 100);
    assert!(hundredths <= 450);
}
