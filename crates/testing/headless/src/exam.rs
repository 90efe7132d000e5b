//! The CPUs' exam: fixed open chances, shots to save and carried balls to take, in the plain stadium.

use std::ops::Range;

use ai::Driver;
use sim::math::{Rng, Vec2};
use sim::tuning::STEPS_PER_SECOND;
use sim::{Car, Event, Input, Settings, Team, World};

use crate::arenas::{PLAIN, named};
use crate::game::{Game, destination};
use crate::player::{Player, Yardstick};
use trial::{Trial, point};

/// The seeds of the sets that are reported. No CPU was trained on them.
pub const SEEDS: Range<u32> = 0..100;
/// A chance must be scored, and a goal kept out, for this many steps.
const CHANCE_STEPS: usize = 240;
const SHOT_STEPS: usize = 180;
/// A carried ball must be touched within this many.
const CHALLENGE_STEPS: u16 = 8 * STEPS_PER_SECOND;
/// An aerial chance must first be hit this high: more than a held jump reaches.
const AERIAL_HEIGHT: f64 = 66.0;
const FLOOR: f64 = 216.0;

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(rng.below(1001)) / 1000.0
}

/// Every third chance is a ball tossed high above the car's reach.
pub fn is_aerial(seed: u32) -> bool {
    seed.is_multiple_of(3)
}

/// The car at rest, with the ball between it and an empty goal.
pub fn chance(seed: u32) -> World {
    let rng = &mut Rng::new(seed);
    let x = between(rng, -20.0, 100.0);
    let (height, rise) = match is_aerial(seed) {
        true => (between(rng, 90.0, 120.0), between(rng, 1.0, 1.8)),
        false => (between(rng, 12.0, 70.0), between(rng, 0.0, 0.8)),
    };
    let velocity = point(between(rng, -0.5, 0.3), -rise);
    let trial = Trial::new(named(PLAIN), x - between(rng, 60.0, 110.0));
    trial.with_ball(point(x, FLOOR - height), velocity).world
}

/// The car at rest near its goal, and a ball that will go in after 0.8 to 1.5 seconds.
pub fn shot(seed: u32) -> World {
    let (rng, arena) = (&mut Rng::new(!seed), named(PLAIN));
    loop {
        let from = point(between(rng, -20.0, 120.0), FLOOR - between(rng, 12.0, 130.0));
        let velocity = point(between(rng, -5.0, -1.8), between(rng, -3.0, 0.5));
        let world = Trial::new(arena, between(rng, -140.0, -90.0)).with_ball(from, velocity).world;
        let mut ball = world.ball;
        let steps = (1..=90).find(|_| {
            ball.step(arena, &world.settings.mutators);
            ball.position.x < arena.layout.goals[0].max.x
        });
        if steps >= Some(48) && destination(world.ball, &world.settings, arena) == Some(Team::Blue)
        {
            return world;
        }
    }
}

/// `driver` alone in `world`. `seed` decides its mistakes.
pub fn game(driver: Driver, world: World, seed: u32) -> Game<'static> {
    let players = [Player::Cpu(driver), Yardstick::Idle.into()];
    let mut game = Game::new(named(PLAIN), Settings { seed, ..world.settings }, players);
    game.play.world = world;
    // Long after a kickoff, straight from which CPUs do not try to score.
    game.play.world.phase_steps = 1024;
    game
}

pub fn scores(driver: Driver, seed: u32) -> bool {
    let (mut game, mut first_hit) = (game(driver, chance(seed), seed), None);
    for _ in 0..CHANCE_STEPS {
        game.step();
        if game.play.events.iter().any(|event| matches!(event, Event::Hit { .. })) {
            first_hit = first_hit.or(Some(FLOOR - game.play.world.ball.position.y.to_f64()));
        }
    }
    game.play.world.score == [1, 0] && (!is_aerial(seed) || first_hit >= Some(AERIAL_HEIGHT))
}

pub fn saves(driver: Driver, seed: u32) -> bool {
    let mut game = game(driver, shot(seed), seed);
    (0..SHOT_STEPS).for_each(|_| game.step());
    game.play.world.score[Team::Orange.index()] == 0
}

/// Whether `driver` gets to a ball that an opponent has on its roof. With an even seed that car is
/// parked, and with an odd one it potters to and fro.
pub fn challenges(driver: Driver, seed: u32) -> bool {
    let rng = &mut Rng::new(seed);
    let (own, theirs) = (between(rng, -130.0, 130.0), between(rng, -130.0, 130.0));
    let own = if (own - theirs).abs() < 60.0 { theirs - 100.0 * theirs.signum() } else { own };
    let trial = Trial::new(named(PLAIN), own).with_ball(point(theirs, FLOOR - 24.0), Vec2::ZERO);
    let mut world = trial.world;
    world.settings.cars = 2;
    world.place_car(1, Car::standing_on(point(theirs, FLOOR), Team::Orange));
    let mut game = game(driver, world, seed);
    (0..CHALLENGE_STEPS).any(|step| {
        let way = [1, 0, 0, -1, 0, 0][usize::from(step / 10 % 6)] * (seed % 2) as i32;
        game.step_holding([Input::NONE, Input::pad(way, 0), Input::NONE, Input::NONE]);
        game.play.world.referee.touching & 1 == 1
    })
}
