//! An arena to train on, and starts in the middle of play, so that rare moments are practised too.

use std::collections::BTreeSet;

use fastrand::Rng;
use sim::arena::{Arena, Deck, GRID, TILE};
use sim::math::{Angle, Fix, Vec2, px, vec2};
use sim::tuning::{BOOST_TANK, CAR_HALF_HEIGHT};
use sim::{Ball, Car, Team, World};

/// A body of any kind fits where this many pixels around are clear.
const CLEAR: Fix = px(15);
/// No car starts nearer to the ball than this, and half of them start about this near.
const NEAR: Fix = px(34);

#[derive(Clone, Copy)]
pub struct Pitch {
    pub arena: &'static Arena,
    /// Where a body can be, between the goals.
    spots: &'static [Vec2],
}

impl Pitch {
    pub fn new(arena: &'static Arena) -> Self {
        let layout = &arena.layout;
        let spawns = layout.car_spawns.map(|it| it[0] + Vec2::UP * TILE);
        let cell = |it: Vec2| ((it.x + layout.half_width()).whole() / TILE, it.y.whole() / TILE);
        let (mut reached, mut edge) = (BTreeSet::new(), spawns.map(cell).to_vec());
        while let Some((x, y)) = edge.pop() {
            let is_on_grid = [x, y].iter().all(|it| (0..GRID as i32).contains(it));
            if is_on_grid && !layout.tile(x, y).is_solid() && reached.insert((x, y)) {
                edge.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        let centre = |(x, y)| {
            Vec2::pixels(x * TILE + TILE / 2, y * TILE + TILE / 2)
                - vec2(layout.half_width(), Fix::ZERO)
        };
        let is_open = |&spot: &Vec2| {
            let is_in_play = match layout.net.get() {
                Some(net) => spot.x.abs() > net.max.x + CLEAR,
                None => spot.x.abs() < layout.goals[1].centre().x,
            };
            is_in_play && arena.touch_circle(spot, CLEAR, spot).is_none()
        };
        let spots = reached
            .into_iter()
            .map(centre)
            .filter(is_open)
            .chain(spawns.map(|it| it + Vec2::UP * TILE));
        Self { arena, spots: spots.collect::<Vec<_>>().leak() }
    }

    /// Puts the ball and the cars anywhere, moving. A `carrier` is parked with the ball on its roof,
    /// if the place that it draws is level.
    pub fn scatter(&self, world: &mut World, carrier: Option<usize>, rng: &mut Rng) {
        world.start_play();
        // Long after a kickoff, and with the lifts anywhere.
        (world.phase_steps, world.lift_steps) = (1000, rng.u32(..4096));
        let spot = self.spot(carrier.map(Team::of_car), rng);
        let (lowest, ground) = self.fall(spot);
        let perch = self.perch(world.lift_steps, rng);
        let carrier = carrier.zip(ground);
        let roof = vec2(Fix::ZERO, world.settings.mutators.ball_radius + CAR_HALF_HEIGHT * 2);
        world.place_ball(match (carrier, rng.u32(..10)) {
            (Some((_, ground)), _) => Ball::at(ground - roof),
            (_, 0) => Ball::at(lowest),
            (_, 1 | 2) => perch,
            (_, 3..=6) => Ball { velocity: any_velocity(2, rng), ..Ball::at(spot) },
            _ => Ball { velocity: any_velocity(4, rng), ..Ball::at(spot) },
        });
        for seat in 0..world.cars().len() {
            let team = Team::of_car(seat);
            let car = match carrier {
                Some((carrier, ground)) if carrier == seat => Car::standing_on(ground, team),
                _ => self.any_car(team, world.ball.position, rng),
            };
            world.place_car(seat, car);
        }
    }

    /// A ball on a lift, or on the highest of a few places where it would lie.
    fn perch(&self, lift_steps: u32, rng: &mut Rng) -> Ball {
        if let Some(lift) = rng.choice(&self.arena.layout.lifts[..]).filter(|_| rng.bool()) {
            let Deck { centre, velocity, .. } = lift.deck(lift_steps);
            return Ball { velocity, ..Ball::at(centre - vec2(Fix::ZERO, CLEAR)) };
        }
        let rests = (0..12).map(|_| self.fall(self.spots[rng.usize(..self.spots.len())]).0);
        Ball::at(rests.min_by_key(|it| it.y).expect("there are twelve"))
    }

    fn any_car(&self, team: Team, ball: Vec2, rng: &mut Rng) -> Car {
        let (flies, tries) = (rng.u32(..3) == 0, if rng.bool() { 8 } else { 1 });
        let gap = |spot: &Vec2| (*spot - ball).rough_length();
        let spots = (0..32).map(|_| self.spot(Some(team), rng));
        // One that does not fly settles by itself, on whatever slope is there.
        let spots = spots.map(|it| if flies { it } else { self.fall(it).0 });
        let spot = spots.filter(|it| gap(it) > NEAR).take(tries).min_by_key(gap);
        let car = Car::standing_on(self.arena.layout.car_spawns[team.index()][0], team);
        Car {
            position: spot.unwrap_or(car.position),
            velocity: any_velocity(if flies { 2 } else { 0 }, rng),
            tilt: Angle::degrees(if flies { rng.i32(-80..=80) } else { 0 }),
            facing: if rng.bool() { 1 } else { -1 },
            boost: rng.u8(BOOST_TANK / 3..=BOOST_TANK),
            grounded: false,
            ..car
        }
    }

    /// Low is likelier than high. For a `team`, its own half is likelier, and with a net certain.
    fn spot(&self, team: Option<Team>, rng: &mut Rng) -> Vec2 {
        let keeps_home = self.arena.layout.net.is_some() || rng.u32(..3) == 0;
        let is_allowed =
            |it: &Vec2| team.is_none_or(|team| !keeps_home || it.x * team.attack() < Fix::ZERO);
        let tries = rng.usize(1..=3);
        let spots = std::iter::repeat_with(|| self.spots[rng.usize(..self.spots.len())]);
        spots.filter(is_allowed).take(tries).max_by_key(|it| it.y).expect("each side has its spawn")
    }

    /// The lowest open spot that a body could fall to from `spot`, and the ground there if it is level.
    fn fall(&self, mut spot: Vec2) -> (Vec2, Option<Vec2>) {
        while spot.y < self.arena.layout.bounds().max.y {
            let below = spot + Vec2::DOWN * 4;
            if let Some(touch) = self.arena.touch_circle(below, CLEAR, spot) {
                let ground = below + vec2(Fix::ZERO, CLEAR - touch.depth);
                return (spot, touch.normal.is(Vec2::UP).then_some(ground));
            }
            spot = below;
        }
        (spot, None)
    }
}

fn any_velocity(most: i32, rng: &mut Rng) -> Vec2 {
    let mut any = || Fix::from_raw(rng.i32(-px(most).raw()..=px(most).raw()));
    vec2(any(), any() * 2 / 3)
}
