//! A quick slice of the ladder, and how CPUs behave. `./dev lab ladder` is the long form.

use ai::{Cpus, Driver, Level, Style};
use coach::arenas::{self, PLAIN, named};
use coach::exam::{SEEDS, saves, scores};
use coach::game::Game;
use coach::ladder::{Pairing, Standing};
use coach::player::{Player, Yardstick};
use coach::soak::extremes;
use coach::trial::{Trial, point};
use mapc::Map;
use sim::math::{Angle, Vec2, px};
use sim::{Car, Event, Input, Mode, Phase, Settings, Team, World};

fn football() -> Vec<&'static Map> {
    arenas::all().iter().filter(|map| map.arena.layout.mode == Mode::Football).collect()
}

fn play(
    first: impl Into<Player>,
    second: impl Into<Player>,
    per_team: u8,
    matches: u32,
) -> Standing {
    Pairing::new(first, second, per_team, &football()).play(matches, 1, || {})
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, per_team) in Level::ALL.windows(2).flat_map(|pair| [(pair, 1), (pair, 2)]) {
        let standing = play(pair[1], pair[0], per_team, 160);
        assert!(standing.win_rate >= 0.7, "{standing:?}");
    }
}

#[test]
fn the_yardsticks_are_beaten() {
    for yardstick in Yardstick::ALL {
        for (level, least) in [(Level::Legend, 0.98), (Level::Pro, 0.85)] {
            let standing = play(level, yardstick, 1, 64);
            assert!(standing.win_rate >= least, "{standing:?}");
        }
    }
    assert_eq!(play(Level::Rookie, Yardstick::Idle, 1, 400).wins, [400, 0]);
    let standing = play(Level::Rookie, Yardstick::Masher, 1, 400);
    assert!((0.7..=0.95).contains(&standing.win_rate), "{standing:?}");
}

#[test]
fn the_default_cpu_all_but_always_beats_an_idle_player_by_three() {
    let pairing = Pairing::new(Yardstick::Idle, Level::default(), 1, &football()[..1]);
    let scores: Vec<_> =
        (0..100).map(|number| pairing.game(number * 2, 1).play_out().score).collect();
    let close: Vec<_> = scores.iter().filter(|[idle, cpu]| *cpu < idle + 3).collect();
    assert!(close.len() <= 1, "{close:?}");
}

#[test]
fn equal_pros_play_good_football() {
    let standing = play(Level::Pro, Level::Pro, 1, 160);
    let both = |pair: [u32; 2]| pair[0] + pair[1];
    assert!((3.0..=9.0).contains(&standing.per_match(both(standing.goals))), "{standing:?}");
    assert!(standing.share_of_goals(both(standing.own_goals)) < 0.1, "{standing:?}");
    assert!(standing.share_of_goals(standing.kickoff_goals) < 0.15, "{standing:?}");
    assert!(standing.longest_untouched_seconds < 15.0, "{standing:?}");
}

#[test]
fn every_arena_and_mode_is_played() {
    for map in arenas::all() {
        let equals = Pairing::new(Level::Pro, Level::Pro, 1, &[map]).play(8, 1, || {});
        assert!(equals.goals.iter().all(|&goals| goals > 0), "{equals:?}");
        let unequals = Pairing::new(Level::Legend, Level::Amateur, 1, &[map]).play(120, 1, || {});
        assert!(unequals.win_rate >= 0.9, "{unequals:?}");
    }
}

#[test]
fn a_legend_takes_its_chances_and_makes_its_saves() {
    let legend = Driver::new(Level::Legend);
    assert!(SEEDS.filter(|&seed| scores(legend, seed)).count() >= 80);
    assert!(SEEDS.filter(|&seed| saves(legend, seed)).count() >= 70);
}

/// The steps of open play in a few of `driver`'s matches against a pro. It is car 0.
fn watch(driver: Driver) -> Vec<World> {
    let pairing = Pairing::new(Player::Cpu(driver), Level::Pro, 1, &[arenas::find(PLAIN).unwrap()]);
    (0..12).flat_map(|number| open_play(pairing.game(number * 2, 1))).collect()
}

fn open_play(mut game: Game) -> Vec<World> {
    let mut worlds = Vec::new();
    while game.world.phase != Phase::Over {
        game.step();
        worlds.extend(Some(game.world).filter(|world| world.phase == Phase::Play));
    }
    worlds
}

fn share(worlds: &[World], test: impl Fn(&World) -> bool) -> f64 {
    worlds.iter().filter(|world| test(world)).count() as f64 / worlds.len() as f64
}

#[test]
fn no_level_just_stands_still() {
    for level in Level::ALL {
        let worlds = watch(Driver::new(level));
        let spells = worlds.split(|world| !world.cars()[0].velocity.is_zero());
        assert!(spells.map(<[World]>::len).max() < Some(5 * 60), "{level:?}");
        assert!(share(&worlds, |world| world.cars()[0].velocity.is_zero()) < 0.25, "{level:?}");
    }
}

#[test]
fn styles_play_differently() {
    let [balanced, aggressive, defensive, aerial, dribbler] =
        Style::ALL.map(|style| watch(Driver::new(Level::Star).with_style(style)));
    let upfield = |worlds| share(worlds, |world| world.cars()[0].position.x.to_f64() > 0.0);
    assert!(upfield(&aggressive) > upfield(&balanced) && upfield(&balanced) > upfield(&defensive));
    let high = |worlds| share(worlds, |world| world.cars()[0].position.y.to_f64() < 120.0);
    assert!(high(&aerial) > high(&balanced) * 1.15, "{} {}", high(&aerial), high(&balanced));
    let carrying = |worlds| {
        share(worlds, |world| {
            let (car, touching) = (world.cars()[0], world.referee.touching == 1);
            touching && car.grounded && (car.position.y - world.ball.position.y).to_f64() > 16.0
        })
    };
    assert!(
        carrying(&dribbler) > carrying(&balanced) * 2.0,
        "{} {}",
        carrying(&dribbler),
        carrying(&balanced)
    );
}

/// Plays four seconds. Car 0 holds `buttons`, unless a CPU has its seat.
fn drive(trial: &mut Trial, seats: [Option<Driver>; 4], buttons: Input) {
    let mut cpus = Cpus::new(seats, Mode::Football, 0);
    for _ in 0..240 {
        let mut inputs = [buttons, Input::NONE, Input::NONE, Input::NONE];
        cpus.drive(&trial.world, trial.arena, &mut inputs);
        trial.step(inputs);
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
    let (pairing, mut worlds) =
        (Pairing::new(Level::Star, Level::Star, 2, &football()), Vec::new());
    (0..48).for_each(|number| worlds.extend(open_play(pairing.game(number, 1))));
    let is_near = |world: &World, seat: usize| {
        (world.cars()[seat].position - world.ball.position).rough_length() < px(48)
    };
    let [first, second, both] = [[true, false], [false, true], [true, true]]
        .map(|near| share(&worlds, |world| [is_near(world, 0), is_near(world, 2)] == near));
    assert!(
        first < second * 1.5 && second < first * 1.5 && both < first.min(second),
        "{first} {second} {both}"
    );
}

#[test]
fn a_cpu_that_touches_down_on_its_tail_gets_going_again() {
    for (yardstick, number) in [(Yardstick::Idle, 142), (Yardstick::Camper, 43)] {
        let report =
            Pairing::new(Level::Pro, yardstick, 1, &football()).game(number, 100_000).play_out();
        assert!(report.longest_untouched_steps < 15 * 60, "{report:?}");
    }
}

/// The bed lies across the middle of the floor, so every attack has to cross it.
#[test]
fn cpus_mostly_clear_a_bed_of_spikes() {
    for level in Level::ALL {
        let pairing = Pairing::new(level, level, 1, &[arenas::find("furnace").unwrap()]);
        let worlds: Vec<_> = (0..8).flat_map(|number| open_play(pairing.game(number, 1))).collect();
        let is_wreck =
            |pair: &&[World]| !pair[0].cars()[0].is_wrecked() && pair[1].cars()[0].is_wrecked();
        let wrecks = worlds.windows(2).filter(is_wreck).count();
        assert!(wrecks <= 8 * 6, "{level:?}: {wrecks} wrecks in 8 matches");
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
    assert!(trial.history.iter().any(|world| world.referee.touching != 0), "{:?}", trial.car());
}

#[test]
fn cpus_play_at_every_mutators_extreme() {
    for map in arenas::all() {
        let rules = Settings::new(map.arena.layout.mode, 2, 3);
        for (index, mutators) in extremes(rules.mutators).into_iter().enumerate() {
            let styled = Driver::new(Level::ALL[index % 5]).with_style(Style::ALL[index / 3]);
            let players = [Level::Legend.into(), Player::Cpu(styled)];
            let report = Game::new(&map.arena, Settings { mutators, ..rules }, players).play_out();
            assert!(report.winner.is_some(), "{}, {mutators:?}: {report:?}", map.id);
        }
    }
}
