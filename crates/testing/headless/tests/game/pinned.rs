//! Scripted matches and drills, compared step by step with the paths in `pinned/`.
//!
//! A file has a line for each body in each second: the last step, the body, where it then is, and
//! one letter for each step, taken from its exact path so far. `RENEW_PINS=1` rewrites the files.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use headless::arenas::{built_in_drills, named};
use headless::game::Game;
use headless::recording::{DrillPlay, Recording};
use sim::math::Vec2;
use sim::tuning::{BALL_BOUNCES, BALL_RADII, GRAVITY_SCALES};
use sim::{BoostRule, Events, Mutators, Phase, Settings, World};

const LINE_STEPS: usize = 60;
const MATCH_SECONDS: u16 = 25;
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// One body in one step: its name, how it reads, and the numbers that are pinned.
struct Sample {
    body: String,
    text: String,
    numbers: [i32; 3],
}

fn samples(world: &World) -> Vec<Sample> {
    let at = |body: String, at: Vec2, turn: i32| Sample {
        body,
        text: format!("{:.2},{:.2}", at.x.to_f64(), at.y.to_f64()),
        numbers: [at.x.raw(), at.y.raw(), turn],
    };
    let [blue, orange] = world.score;
    let score = Sample {
        body: "score".into(),
        text: format!("{blue}-{orange}"),
        numbers: [blue.into(), orange.into(), 0],
    };
    let cars = world.cars().iter().enumerate();
    cars.map(|(seat, car)| at(format!("car{seat}"), car.position, car.tilt.0.into()))
        .chain([at("ball".into(), world.ball.position, 0), score])
        .collect()
}

fn describe(worlds: &[World]) -> String {
    let steps: Vec<_> = worlds.iter().map(samples).collect();
    let (mut text, mut hashes, mut step) = (String::new(), vec![0_u32; steps[0].len()], 0);
    for second in steps.chunks(LINE_STEPS) {
        step += second.len();
        for (body, hash) in hashes.iter_mut().enumerate() {
            let trail = second.iter().map(|samples| {
                for number in samples[body].numbers {
                    *hash = (*hash ^ number as u32).wrapping_mul(0x9E37_79B1).rotate_left(13);
                }
                char::from(LETTERS[*hash as usize % LETTERS.len()])
            });
            let (trail, last) = (trail.collect::<String>(), &second[second.len() - 1][body]);
            writeln!(text, "{step:5} {:5} {:>15} {trail}", last.body, last.text).unwrap();
        }
    }
    text
}

/// The earliest step at which two descriptions part, counted from 1, and the body that does.
fn first_difference(pinned: &str, played: &str) -> Option<String> {
    let parted = pinned.lines().zip(played.lines()).filter(|(old, new)| old != new);
    let steps = parted.map(|(old, new)| {
        let [end, body, _, trail] = new.split_whitespace().collect::<Vec<_>>()[..] else {
            unreachable!("`describe` writes four words")
        };
        let old_trail = old.split_whitespace().last().unwrap_or_default();
        let same = trail.bytes().zip(old_trail.bytes()).take_while(|(a, b)| a == b).count();
        (end.parse::<usize>().unwrap() - trail.len() + same + 1, body, old, new)
    });
    let lines = [pinned, played].map(|it| it.lines().count());
    match steps.min_by_key(|it| it.0) {
        Some((step, body, old, new)) => {
            Some(format!("{body} differs from step {step}\npinned {old}\nplayed {new}"))
        }
        None => (lines[0] != lines[1]).then(|| format!("{} lines, not {}", lines[1], lines[0])),
    }
}

fn check(name: &str, worlds: &[World]) {
    let path =
        PathBuf::from(format!("{}/tests/game/pinned/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    let played = describe(worlds);
    if std::env::var_os("RENEW_PINS").is_some() {
        fs::write(&path, &played).unwrap();
    }
    let pinned =
        fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    if let Some(difference) = first_difference(&pinned, &played) {
        panic!("{name}: {difference}\nIf that is meant, run `RENEW_PINS=1 ./dev test-host pinned`");
    }
}

/// The world after each step of a short match, to its final whistle.
fn play(id: &str, per_team: u8, players: [&str; 2], mutate: fn(&mut Mutators)) -> Vec<World> {
    let arena = named(id);
    let mut settings = Settings::new(arena.layout.mode, per_team, 13);
    settings.seconds = settings.seconds.map(|_| MATCH_SECONDS);
    settings.first_to = settings.first_to.map(|_| 2);
    mutate(&mut settings.mutators);
    let mut game = Game::new(arena, settings, players.map(|name| name.parse().unwrap()));
    let mut worlds = Vec::new();
    while game.play.world.phase != Phase::Over && worlds.len() < 5 * 60 * LINE_STEPS {
        game.step();
        worlds.push(game.play.world);
    }
    worlds
}

#[test]
fn matches_in_every_mode_keep_their_paths_and_scores() {
    for (id, per_team, players) in [
        ("sunny-park", 1, ["rusher", "scripted:amateur"]),
        ("furnace", 2, ["oracle", "star:aerial"]),
        ("rim-city", 1, ["star:dribbler", "chaser"]),
        ("rim-city", 2, ["legend", "pro:aggressive"]),
        ("snow-court", 1, ["scripted:pro", "masher"]),
        ("snow-court", 2, ["scripted:rookie", "scripted:star"]),
        ("backyard", 1, ["camper", "scripted:pro"]),
        ("backyard", 2, ["star:defensive", "amateur"]),
    ] {
        check(&format!("{id}-{per_team}v{per_team}"), &play(id, per_team, players, |_| {}));
    }
}

#[test]
fn matches_with_mutators_keep_their_paths_and_scores() {
    let light = |it: &mut Mutators| {
        (it.gravity, it.ball_radius) = (GRAVITY_SCALES[0], BALL_RADII[0]);
        (it.boost, it.bumps) = (BoostRule::Endless, true);
    };
    let heavy = |it: &mut Mutators| {
        (it.gravity, it.ball_radius) = (GRAVITY_SCALES[2], BALL_RADII[2]);
        (it.boost, it.bounce) = (BoostRule::None, BALL_BOUNCES[2]);
    };
    check("pinball-light", &play("pinball", 2, ["masher", "scripted:legend"], light));
    check("frostbite-heavy", &play("frostbite", 1, ["scripted:pro", "chaser"], heavy));
    check(
        "expressway-bumps",
        &play("expressway", 1, ["rusher", "scripted:star"], |it| it.bumps = true),
    );
}

/// Each is played by its recorded run, and then by that run backwards, which fails its rounds.
#[test]
fn drills_keep_their_paths() {
    for id in ["tutorial", "first-saves", "roof-rack", "spike-hop"] {
        let map = built_in_drills().iter().find(|it| it.drill.id == id).unwrap();
        let Recording(run) = Recording::of(map).unwrap();
        let backwards = run.iter().rev().copied().collect();
        let worlds = [run, backwards].map(|inputs: Vec<_>| {
            let (mut play, mut events) = (DrillPlay::at(map), Events::new());
            let step = |input| {
                play.step(input, &mut events);
                play.world
            };
            inputs.into_iter().map(step).collect::<Vec<_>>()
        });
        check(&format!("drill-{id}"), &worlds.concat());
    }
}

#[test]
fn a_difference_too_small_to_print_is_traced_to_its_step_and_body() {
    let worlds =
        vec![World::new(Settings::new(sim::Mode::Football, 1, 0), trial::Room::Empty.arena()); 200];
    let mut nudged = worlds.clone();
    nudged[130].cars_mut()[1].position.x += sim::math::Fix::from_raw(1);
    nudged[150].cars_mut()[0].position.x += sim::math::px(9);
    let difference = first_difference(&describe(&worlds), &describe(&nudged)).unwrap();
    assert!(difference.starts_with("car1 differs from step 131\n"), "{difference}");
    assert!(first_difference(&describe(&worlds), &describe(&worlds[..180])).is_some());
}
