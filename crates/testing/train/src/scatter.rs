//! Starts in the middle of play, so that rare moments are practised too.

use fastrand::Rng;
use sim::arena::{Arena, TILE};
use sim::math::{Angle, Fix, Vec2, px, vec2};
use sim::tuning::{BOOST_TANK, CAR_HALF_HEIGHT};
use sim::{Ball, Car, Team, World};

/// A body of any kind fits where this many pixels around are clear.
const CLEAR: i32 = 15;
/// Half the cars start within this many pixels of the ball.
const NEAR: i32 = 70;

/// Puts the ball and the cars anywhere, moving.
pub fn scatter(world: &mut World, arena: &Arena, rng: &mut Rng) {
    begin(world);
    let side = if rng.bool() { 1 } else { -1 };
    let spot = open_spot(arena, side, rng);
    let (ball, speed) = match rng.u32(..10) {
        0 | 1 => (lower(spot, arena).0, 0),
        2..=6 => (spot, 2),
        _ => (spot, 4),
    };
    world.place_ball(Ball { velocity: any_velocity(speed, rng), ..Ball::at(ball) });
    for seat in 0..world.cars().len() {
        let team = Team::of_car(seat);
        let is_near = rng.bool();
        let spots = std::iter::repeat_with(|| {
            let is_home = arena.layout.net.is_some() || rng.u32(..3) > 0;
            open_spot(arena, if is_home { -team.attack() } else { team.attack() }, rng)
        });
        let gap = |spot: &Vec2| ((*spot - ball).rough_length().whole() - NEAR / 2).abs();
        let spot = spots.take(if is_near { 8 } else { 1 }).min_by_key(gap).unwrap_or(ball);
        let mut car = Car::standing_on(Vec2::ZERO, team);
        (car.boost, car.facing) =
            (rng.u8(BOOST_TANK / 3..=BOOST_TANK), if rng.bool() { 1 } else { -1 });
        // It settles by itself, on whatever slope is there.
        (car.grounded, car.position) = (false, lower(spot, arena).0);
        if rng.u32(..3) == 0 {
            (car.position, car.velocity) = (spot, any_velocity(2, rng));
            car.tilt = Angle::degrees(rng.i32(-80..=80));
        }
        world.place_car(seat, car);
    }
}

/// Parks the car in `seat`, with the ball on its roof, if the place that it draws is level.
pub fn give_ball(world: &mut World, seat: usize, arena: &Arena, rng: &mut Rng) {
    let team = Team::of_car(seat);
    let side =
        if arena.layout.net.is_some() || rng.bool() { -team.attack() } else { team.attack() };
    let Some(ground) = lower(open_spot(arena, side, rng), arena).1 else { return };
    let car = Car::standing_on(ground, team);
    let lift = world.settings.mutators.ball_radius + CAR_HALF_HEIGHT;
    world.place_car(seat, car);
    world.place_ball(Ball::at(car.position - vec2(Fix::ZERO, lift)));
}

fn begin(world: &mut World) {
    world.start_play();
    // Long after a kickoff, and with the lifts anywhere.
    (world.phase_steps, world.lift_steps) = (1000, world.settings.seed % 4096);
}

fn any_velocity(most: i32, rng: &mut Rng) -> Vec2 {
    let mut any = || Fix::from_raw(rng.i32(-px(most).raw()..=px(most).raw()));
    vec2(any(), any() * 2 / 3)
}

/// Somewhere in the open between the goals, on one `side` of the centre line. Low is likelier than high.
fn open_spot(arena: &Arena, side: i32, rng: &mut Rng) -> Vec2 {
    let layout = &arena.layout;
    let (least, most) = match layout.net.get() {
        Some(net) => (net.max.x.whole() + CLEAR, layout.half_width().whole()),
        None => (0, layout.goals[1].centre().x.whole()),
    };
    let floor = layout.floor().whole();
    let any = || {
        let depth = if rng.bool() { rng.i32(0..floor) } else { floor - rng.i32(0..100) };
        Vec2::pixels(rng.i32(least..=most.max(least)) * side, depth)
    };
    let is_open = |&spot: &Vec2| {
        let mut above = (0..spot.y.whole()).step_by(TILE as usize);
        !layout.is_solid_at(spot)
            && arena.touch_circle(spot, px(CLEAR), spot).is_none()
            // What lies outside the walls has no roof over it.
            && above.any(|y| layout.is_solid_at(vec2(spot.x, px(y))))
    };
    let spawn = layout.car_spawns[usize::from(side > 0)][0] + Vec2::UP * CLEAR;
    std::iter::repeat_with(any).take(100).find(is_open).unwrap_or(spawn)
}

/// The lowest open spot that a body could fall to from `spot`, and the ground there if it is level.
fn lower(mut spot: Vec2, arena: &Arena) -> (Vec2, Option<Vec2>) {
    while spot.y < arena.layout.bounds().max.y {
        let below = spot + Vec2::DOWN * 4;
        if let Some(touch) = arena.touch_circle(below, px(CLEAR), spot) {
            let ground = below + vec2(Fix::ZERO, px(CLEAR) - touch.depth);
            return (spot, touch.normal.is(Vec2::UP).then_some(ground));
        }
        spot = below;
    }
    (spot, None)
}
