//! Whole matches with the kinds of ball and with items.

use ai::{Driver, Level};
use headless::arenas;
use play::{Kind, Match, NO_INPUTS};
use rayon::prelude::*;
use sim::arena::Arena;
use sim::math::Vec2;
use sim::tuning::{BALL_BOUNCES, BALL_RADII, BOX_REACH};
use sim::{Ball, BallKind, Car, Event, Item, Mutators, Phase, Settings, Team};

fn cpus(arena: &Arena, per_team: u8, seed: u32, mutate: impl Fn(&mut Mutators)) -> Match<'_> {
    let mut settings = Settings::new(arena.layout.mode, per_team, seed).endless();
    mutate(&mut settings.mutators);
    Match::new(Kind::Demo, arena, settings, [Some(Driver::new(Level::Pro)); _])
}

#[test]
fn every_kind_of_ball_gets_into_both_goals_of_every_arena_at_every_size_and_bounce() {
    const FIFTEEN_MINUTES: usize = 15 * 3600;
    arenas::built_in().par_iter().for_each(|map| {
        let sizes = &BALL_RADII[..if map.big_ball_fits { 3 } else { 2 }];
        let balls = sizes.iter().flat_map(|&size| BALL_BOUNCES.map(|bounce| (size, bounce)));
        for (&kind, (size, bounce)) in
            BallKind::ALL[1..].iter().flat_map(|kind| balls.clone().map(move |it| (kind, it)))
        {
            let mut game = cpus(&map.arena, 1, 1, |it| {
                (it.ball_kind, it.ball_radius, it.bounce) = (kind, size, bounce);
            });
            let scored = (0..FIFTEEN_MINUTES).any(|_| {
                game.step(NO_INPUTS);
                !game.world.score.contains(&0)
            });
            assert!(scored, "{}: {:?}", map.id, game.world.settings.mutators);
        }
    });
}

#[test]
fn a_ball_stepped_alone_goes_where_the_world_takes_it_until_something_meets_it() {
    for kind in BallKind::ALL {
        let arena = arenas::named(arenas::PLAIN);
        let (mut game, mut compared) = (cpus(arena, 1, 3, |it| it.ball_kind = kind), 0);
        for _ in 0..4000 {
            let (mut ball, was_playing) = (game.world.ball, game.world.phase == Phase::Play);
            ball.step(arena, &game.world.settings.mutators);
            game.step(NO_INPUTS);
            if was_playing && game.world.referee.touching == 0 && game.events.is_empty() {
                assert_eq!(ball, game.world.ball, "{kind:?}");
                compared += 1;
            }
        }
        assert!(compared > 1500, "{kind:?}: {compared}");
    }
}

#[test]
fn cpus_take_boxes_in_every_arena_and_every_item_strikes() {
    let play = |map: &'static mapc::Map| {
        let (mut game, mut taken, mut used) =
            (cpus(&map.arena, 2, 5, |it| it.items = true), [0; 2], vec![]);
        for _ in 0..4 * 3600 {
            game.step(NO_INPUTS);
            for event in game.events.iter() {
                match *event {
                    Event::ItemTaken { car, .. } => taken[usize::from(car % 2)] += 1,
                    Event::ItemUsed { item, .. } => used.push(item),
                    _ => {}
                }
            }
        }
        assert!(taken.iter().all(|&count| count >= 6), "{}: {taken:?}", map.id);
        used
    };
    let used: Vec<_> = arenas::built_in().par_iter().flat_map(play).collect();
    for item in Item::ALL.into_iter().filter(|&item| item != Item::Magnet) {
        assert!(used.contains(&item), "{item:?}");
    }
}

#[test]
fn a_cpu_that_is_not_needed_at_the_ball_fetches_a_box() {
    let arena = arenas::named(arenas::PLAIN);
    // With items off it has no reason to go there.
    let fetches = |items, seed, spawn: usize| {
        let (mut game, spot) =
            (cpus(arena, 2, seed, |it| it.items = items), arena.layout.item_spawns[spawn]);
        game.world.start_play();
        (0..200).any(|_| {
            game.world.items.box_waits =
                std::array::from_fn(|it| if it == spawn { 0 } else { u16::MAX });
            game.world.place_ball(Ball::at(Vec2::pixels(120, 204)));
            let front = Car::standing_on(Vec2::pixels(90, 216), Team::Blue);
            game.world.place_car(0, front);
            game.step(NO_INPUTS);
            (game.world.cars()[2].position - spot).extent() < BOX_REACH
        })
    };
    let tries = || (0..40).flat_map(|seed| (0..4).map(move |spawn| (seed, spawn)));
    let [on, off] =
        [true, false].map(|items| tries().filter(|it| fetches(items, it.0, it.1)).count());
    assert!(on >= 64 && on > off * 3 / 2, "{on} of 160, and {off} with no items");
}

#[test]
fn a_replay_of_a_party_is_what_happened() {
    let arena = arenas::named(arenas::PLAIN);
    let mut game = cpus(arena, 2, 2, |it| (it.items, it.bumps) = (true, true));
    let (mut replay, mut worlds, mut items_replayed) = (game.clone(), Vec::new(), 0);
    for step in 0.. {
        if game.world.score.iter().sum::<u8>() >= 12 {
            break;
        }
        assert!(step < 200_000, "the goals have dried up");
        let was_playing = game.world.phase == Phase::Play;
        game.step(NO_INPUTS);
        if !was_playing {
            worlds.clear();
            continue;
        }
        worlds.push((game.world, game.events.to_vec()));
        if game.world.phase == Phase::Goal {
            for step in replay.replay(&game, 0)..game.tape.steps_in_play() {
                replay.step(game.tape.inputs(step).unwrap());
                assert_eq!((replay.world, replay.events.to_vec()), worlds[step as usize]);
                items_replayed += replay.world.items.powers.iter().flatten().count();
            }
        }
    }
    assert!(items_replayed > 0);
}
