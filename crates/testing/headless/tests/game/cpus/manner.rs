//! How CPUs go about it: styles, team-work, and getting round an arena.

use ai::{Driver, Level, Style};
use anyhow::ensure;
use headless::arenas::{self, PLAIN, built_in_map, named};
use headless::game::Game;
use headless::ladder::Pairing;
use headless::player::Player;
use headless::soak::extremes;
use play::{Kind, Match};
use sim::arena::Deck;
use sim::math::{Angle, Vec2, px};
use sim::{Car, Event, Input, Phase, Settings, Team, World};
use trial::{Trial, point};

use super::{Sample, assert_on_average, football};

/// The steps of open play in a few of `driver`'s matches against a pro. It is car 0.
fn watch(driver: Driver, sample: Sample) -> Vec<Glimpse> {
    let pairing = Pairing::new(Player::Cpu(driver), Level::Pro, 1, &[built_in_map(PLAIN)]);
    sample.games(&pairing, 12).flat_map(open_play).collect()
}

/// As much of a step as the tests look at. A large sample of whole worlds would take gigabytes.
struct Glimpse {
    car: Vec2,
    /// The same as `car` if it has no team-mate.
    mate: Vec2,
    ball: Vec2,
    is_still: bool,
    is_wrecked: bool,
    is_carrying: bool,
}

impl Glimpse {
    fn of(world: &World) -> Self {
        let (car, ball) = (&world.cars()[0], world.ball.position);
        Self {
            car: car.position,
            mate: world.cars().get(2).unwrap_or(car).position,
            ball,
            is_still: car.velocity.is_zero(),
            is_wrecked: car.is_wrecked(),
            is_carrying: world.referee.touching == 1
                && car.grounded
                && car.position.y - ball.y > px(16),
        }
    }
}

fn open_play(mut game: Game) -> Vec<Glimpse> {
    let mut steps = Vec::new();
    while game.play.world.phase != Phase::Over {
        game.step();
        steps.extend((game.play.world.phase == Phase::Play).then(|| Glimpse::of(&game.play.world)));
    }
    steps
}

fn share(steps: &[Glimpse], test: impl Fn(&Glimpse) -> bool) -> f64 {
    steps.iter().filter(|step| test(step)).count() as f64 / steps.len() as f64
}

#[test]
fn no_level_just_stands_still() {
    for level in Level::ALL {
        assert_on_average(|sample| {
            let steps = watch(Driver::new(level), sample);
            let long_stops = steps.split(|it| !it.is_still).filter(|it| it.len() >= 5 * 60).count();
            ensure!((long_stops as u32) < sample.times, "{level:?} stopped {long_stops} times");
            ensure!(share(&steps, |it| it.is_still) < 0.25, "{level:?}");
            Ok(())
        });
    }
}

#[test]
fn styles_play_differently() {
    assert_on_average(|sample| {
        let [balanced, aggressive, defensive, aerial, dribbler] =
            Style::ALL.map(|style| watch(Driver::new(Level::Star).with_style(style), sample));
        let upfield = |steps| share(steps, |it| it.car.x > px(0));
        ensure!(upfield(&aggressive) > upfield(&balanced));
        ensure!(upfield(&balanced) > upfield(&defensive));
        let high = |steps| share(steps, |it| it.car.y < px(120));
        ensure!(high(&aerial) > high(&balanced) * 1.15);
        let carrying = |steps| share(steps, |it| it.is_carrying);
        ensure!(carrying(&dribbler) > carrying(&balanced) * 1.2);
        Ok(())
    });
}

/// Plays four seconds. Car 0 holds `buttons`, unless a CPU has its seat.
fn drive(trial: &mut Trial, seats: [Option<Driver>; 4], buttons: Input) {
    let mut game = Match::new(Kind::Practice, trial.arena, trial.world.settings, seats);
    // Long after a kickoff, at which CPUs are wary.
    trial.world.phase_steps = 1024;
    game.world = trial.world;
    for _ in 0..240 {
        game.step(buttons);
        trial.step(game.inputs);
    }
}

/// Car 0 is a person who holds `buttons`, and car 2 their legend team-mate, a little nearer the
/// ball. Returns which of them touches it first.
fn first_to_ball(buttons: Input) -> Option<u8> {
    let mut trial = Trial::new(named(PLAIN), -90.0).with_ball(point(20.0, 204.0), Vec2::ZERO);
    trial.world.settings.cars = 3;
    trial.world.referee.last_touches = [Some(0), None];
    trial.world.cars_mut()[1] = Car::standing_on(point(200.0, 176.0), Team::Orange);
    trial.world.cars_mut()[2] = Car::standing_on(point(-70.0, 216.0), Team::Blue);
    drive(&mut trial, [None, None, Some(Driver::new(Level::Legend)), None], buttons);
    trial.events.iter().find_map(|(_, event)| match *event {
        Event::Hit { car, .. } => Some(car),
        _ => None,
    })
}

#[test]
fn a_team_mate_leaves_a_person_their_ball_but_takes_one_that_they_leave() {
    assert_eq!((first_to_ball(Input::RIGHT), first_to_ball(Input::NONE)), (Some(0), Some(2)));
}

#[test]
fn team_mates_take_turns_to_attack_and_cover() {
    let pairing = Pairing::new(Level::Star, Level::Star, 2, &football());
    assert_on_average(|sample| {
        let steps: Vec<_> = sample.games(&pairing, 48).flat_map(open_play).collect();
        let near =
            |it: &Glimpse| [it.car, it.mate].map(|car| (car - it.ball).rough_length() < px(48));
        let [first, second, both] = [[true, false], [false, true], [true, true]]
            .map(|wanted| share(&steps, |it| near(it) == wanted));
        ensure!(first < second * 1.5 && second < first * 1.5, "{first} {second}");
        ensure!(both < first.min(second), "{both} {first} {second}");
        Ok(())
    });
}

/// At the foot of a curve a car could once rock between two facets, and never land.
#[test]
fn a_cpu_that_touches_down_on_its_tail_gets_going_again() {
    for id in ["grand-oval", "half-moon"] {
        let arena = named(id);
        for (x, degrees) in
            (-150..=150).step_by(3).flat_map(|x| [50, 70, 90, 110].map(|it| (x, it)))
        {
            let mut above = (0..100).map(|rise| Vec2::pixels(x, 203 - rise));
            let spot = above
                .find(|&it| {
                    !arena.layout.is_solid_at(it) && arena.touch_circle(it, px(13), it).is_none()
                })
                .unwrap();
            let ball = point(if x < 0 { 80.0 } else { -80.0 }, 204.0);
            let mut trial = Trial::new(arena, 0.0)
                .with_ball(ball, Vec2::ZERO)
                .with_car_in_air(spot, Vec2::ZERO);
            (trial.car_mut().tilt, trial.car_mut().boost) = (Angle::degrees(-degrees), 0);
            drive(&mut trial, [Some(Driver::new(Level::Pro)), None, None, None], Input::NONE);
            let gets_away = trial.cars().any(|car| (car.position - spot).extent() > px(30));
            assert!(gets_away, "{id} at {x}, {degrees}°: {:?}", trial.car());
        }
    }
}

/// The bed lies across the middle of the floor, so every attack has to cross it.
#[test]
fn cpus_mostly_clear_a_bed_of_spikes() {
    for level in Level::ALL {
        let pairing = Pairing::new(level, level, 1, &[built_in_map("furnace")]);
        assert_on_average(|sample| {
            let steps: Vec<_> = sample.games(&pairing, 8).flat_map(open_play).collect();
            let wrecks =
                steps.windows(2).filter(|it| !it[0].is_wrecked && it[1].is_wrecked).count();
            let per_match = wrecks as f64 / f64::from(8 * sample.times);
            ensure!(per_match <= 6.0, "{level:?}: {per_match} wrecks a match");
            Ok(())
        });
    }
}

#[test]
fn a_cpu_on_the_side_of_a_block_climbs_to_a_ball_on_top() {
    let mut trial = Trial::new(named("sunny-park"), 0.0).with_ball(point(0.0, 60.0), Vec2::ZERO);
    let on_wall = Car {
        position: point(-30.0, 80.0),
        tilt: -Angle::QUARTER,
        footing: Vec2::LEFT,
        ..trial.car()
    };
    *trial.car_mut() = on_wall;
    drive(&mut trial, [Some(Driver::new(Level::Pro)), None, None, None], Input::NONE);
    assert!(trial.world.referee.last_touches[0].is_some(), "{:?}", trial.car());
}

#[test]
fn cpus_play_at_every_mutators_extreme() {
    for map in arenas::built_in() {
        let rules = Settings::new(map.arena.layout.mode, 2, 3);
        for (index, mutators) in extremes(rules.mutators).into_iter().enumerate() {
            let styled = Driver::new(Level::ALL[index % Level::ALL.len()])
                .with_style(Style::ALL[index / 3 % 5]);
            let players = [Level::Legend.into(), Player::Cpu(styled)];
            let report = Game::new(&map.arena, Settings { mutators, ..rules }, players).play_out();
            assert!(report.winner.is_some(), "{}, {mutators:?}: {report:?}", map.id);
        }
    }
}

#[test]
fn a_cpu_fetches_a_ball_that_rides_a_lift() {
    for arena in ["clockwork", "koi-falls"].map(named) {
        let fetches = |&steps: &u32| {
            let lift = &arena.layout.lifts[steps as usize / 26 % arena.layout.lifts.len()];
            let Deck { centre, velocity, .. } = lift.deck(steps);
            let start = arena.layout.car_spawns[0][0].x.to_f64();
            let mut trial = Trial::new(arena, start).with_ball(centre + Vec2::UP * 12, velocity);
            trial.world.lift_steps = steps;
            drive(&mut trial, [Some(Driver::new(Level::Legend)), None, None, None], Input::NONE);
            trial.when(|event| matches!(event, Event::Hit { .. })).is_some()
        };
        let fetched = (0..40).map(|it| it * 26).filter(fetches).count();
        assert!(fetched >= 32, "{fetched} of 40");
    }
}
