use std::path::Path;

use ai::network::SUM_BITS;
use ai::{Choice, Level, Memory, Network, Outlook, observe};
use fastrand::Rng;
use headless::arenas::{PLAIN, built_in, named};
use headless::ladder::Pairing;
use headless::player::Yardstick;
use headless::soak::soak;
use sim::{Mode, Mutators};

use crate::learner::{SECRETS, push_row, softmax, table};
use crate::optimiser::Optimiser;
use crate::pitch::Pitch;
use crate::ppo::{Batch, Next, Sample};
use crate::{Checkpoint, Course, Learner, Reflexes, arenas, exploit};

fn committed(mode: Mode) -> Learner {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("checkpoints");
    Checkpoint::read(&folder.join(mode.name())).unwrap().learner
}

#[test]
fn the_games_networks_are_their_checkpoints_and_choose_as_those_do() {
    for mode in Mode::ALL {
        let (learner, network) = (committed(mode), Network::of(mode));
        assert!(learner.network() == *network, "{mode:?}");
        let maps: Vec<_> = built_in().iter().filter(|it| it.arena.layout.mode == mode).collect();
        let mut game = Pairing::new(Level::Oracle, Level::Oracle, 2, &maps).game(0, 1);
        let (mut memory, mut differences) = (Memory::default(), Vec::new());
        for _ in 0..2000 {
            game.step();
            memory.record(&game.play.world);
            let observation =
                observe(&game.play.world, game.play.arena, &memory, &Outlook::keen(0));
            let (mut row, mut impression) = (Vec::new(), [0; _]);
            push_row(&mut row, &observation, [0.0; SECRETS]);
            network.perceive(&observation, &mut impression);
            let rounded =
                network.judge(&impression).map(|it| f32::from(it) / (1 << SUM_BITS) as f32);
            let exact = learner.policy.forward(table(&row)).outputs().row(0).to_vec();
            let odds = softmax(&rounded, 1.0).into_iter().zip(softmax(&exact, 1.0));
            differences.push(odds.map(|(a, b)| (a - b).abs()).sum::<f32>() / 2.0);
        }
        let mean = differences.iter().sum::<f32>() / differences.len() as f32;
        assert!(mean < 0.05, "{mode:?}: {mean} of the odds move");
    }
}

#[test]
fn a_choice_that_pays_becomes_the_likeliest() {
    const PAYS: Choice = Choice(7);
    let (mut learner, rng) = (Learner::new(1), &mut Rng::with_seed(1));
    let (mut optimiser, mut batch) = (Optimiser::of(&learner.policy), Batch::default());
    (0..256).for_each(|_| push_row(&mut batch.rows, &[20; _], [0.0; SECRETS]));
    let mut share = 0;
    for _ in 0..40 {
        let sample = |(choice, odds)| Sample {
            choice,
            odds,
            reward: f32::from(choice == PAYS),
            next: Next::End,
        };
        batch.samples = learner.choose(&batch.rows, 1.0, rng).into_iter().map(sample).collect();
        share = batch.samples.iter().filter(|it| it.choice == PAYS).count();
        batch.assess(&learner);
        let gradient = batch.gradient(&learner, &Vec::from_iter(0..256), 0.01);
        optimiser.step(&mut learner.policy, &gradient.policy, 0.002);
    }
    assert!(share > 200, "{share} of 256");
}

#[test]
fn a_seed_gives_one_network_however_many_cores_there_are() {
    let train = |cores, seed| {
        let course = Course::against(Yardstick::Idle.into(), vec![named(PLAIN)], Reflexes::CPU);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        pool.install(|| exploit((Learner::new(0), 0), course, 1, seed, |_| {})).policy.layers
    };
    assert!(train(1, 5) == train(3, 5));
    assert!(train(1, 5) != train(1, 6));
}

#[test]
fn made_up_arenas_are_closed_and_start_everything_inside() {
    let rng = &mut Rng::with_seed(1);
    for (seed, map) in (0..).zip(built_in().iter().cycle().take(32)) {
        let arena = arenas::variation(&map.arena, rng);
        let outcome = soak(arena, Mutators::NORMAL, seed, 300);
        assert_eq!(outcome, Ok(()), "{}, {seed}", map.id);
        let (pitch, settings) = (Pitch::new(arena), sim::Settings::new(arena.layout.mode, 2, seed));
        for carrier in [None, Some(1)].repeat(10) {
            let mut world = sim::World::new(settings, arena);
            pitch.scatter(&mut world, carrier, rng);
            let mut bodies = world.cars().iter().map(|it| it.position).chain([world.ball.position]);
            assert!(bodies.all(|it| !arena.layout.is_solid_at(it)), "{}, {seed}", map.id);
        }
    }
}

#[test]
fn a_file_that_is_no_checkpoint_is_refused_by_name() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    let error = format!("{:#}", Checkpoint::read(&path).err().unwrap());
    assert!(error.contains("Cargo.toml") && error.contains("no checkpoint"), "{error}");
}
