//! Matches recorded on the host give the same checksums on the emulated console.

use std::collections::BTreeSet;

use ai::{Driver, Level, Style};
use anyhow::Result;
use emu::{Console, LineKind, Script};
use headless::arenas;
use headless::soak::rough_inputs;
use play::{Inputs, Kind, Match};
use playtest::console_build;
use sim::math::Rng;
use sim::{Event, Input, MAX_CARS, Phase, Settings};

const SAVE_SIZE: usize = 32 * 1024;

/// A match in the form that `examples/replay.rs` reads, and what the host made of it.
struct Recording {
    save: Vec<u8>,
    log: Vec<String>,
    /// Every kind of event, shot and surface that it used.
    features: BTreeSet<String>,
}

/// Seats with no CPU get random and ball-seeking input. A CPU's input is not recorded: the console
/// has to think of it for itself.
fn record(arena_index: usize, seats: [Option<Driver>; MAX_CARS], most_steps: u16) -> Recording {
    let (arena, seed) = (&*arenas::all()[arena_index].arena, arena_index as u8);
    let mut settings =
        Settings { seconds: Some(60), ..Settings::new(arena.layout.mode, 2, seed.into()) };
    settings.mutators.bumps = seed % 2 == 1;
    let mut game = Match::new(Kind::Exhibition, arena, settings, seats);
    let mut rng = Rng::new(settings.seed);
    let (mut buttons, mut log, mut features) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut steps = 0;
    while steps < most_steps && game.world.phase != Phase::Over {
        let rough = rough_inputs(&game.world, arena, steps.into(), &mut rng);
        let inputs: Inputs =
            std::array::from_fn(
                |seat| if seats[seat].is_some() { Input::NONE } else { rough[seat] },
            );
        buttons.extend(inputs.map(|input| input.bits()));
        game.step(inputs);
        let Match { world, events, .. } = &game;
        features.extend(events.iter().map(feature));
        for car in world.cars().iter().filter(|car| car.grounded) {
            features.insert(format!("wheels on {:?}", car.ground));
            features.insert(format!("wheels pointing {}", car.footing.y.whole()));
        }
        if steps % 256 == 0 {
            log.push(format!("{steps} {:08x}", world.checksum()));
        }
        steps += 1;
    }
    log.push(format!("done {:08x}", game.world.checksum()));

    let mut save = vec![arena_index as u8, seed, settings.mutators.bumps.into()];
    save.extend(seats.iter().flat_map(|seat| {
        seat.map_or([u8::MAX; 2], |it| [it.skill.nearest_level() as u8, it.style as u8])
    }));
    save.extend(steps.to_le_bytes().into_iter().chain(buttons));
    save.resize(SAVE_SIZE, 0);
    Recording { save, log, features }
}

fn feature(event: &Event) -> String {
    match event {
        Event::Hit { shot, .. } => format!("{shot:?} hit"),
        Event::Bounce { material, .. } => format!("{material:?} bounce"),
        other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    }
}

fn assert_console_agrees(recording: &Recording) -> Result<()> {
    let mut console = Console::with_save(&console_build("examples/replay")?, &recording.save)?;
    r#"wait "done" 3000"#.parse::<Script>()?.play(&mut console)?;
    let printed = console.log().iter().filter(|line| line.kind == LineKind::Print);
    let log: Vec<_> = printed.map(|line| line.text.clone()).collect();
    assert_eq!(log, recording.log, "on {}", arenas::all()[usize::from(recording.save[0])].id);
    Ok(())
}

#[test]
fn four_car_matches_that_use_every_move_and_tile_kind_agree() -> Result<()> {
    let mut features = BTreeSet::new();
    for arena in 0..arenas::all().len() {
        let recording = record(arena, [None; MAX_CARS], 8_000);
        assert_console_agrees(&recording)?;
        features.extend(recording.features);
    }
    let wanted = "Jump, SecondJump, Flip, Roll, DropThrough, FlipReset, Bump, Spring, Wreck, Respawn, \
        Spiked, Goal, Final, Plain hit, Power hit, Lob hit, Pop hit, Pinch hit, Plain bounce, \
        Ice bounce, Bouncy bounce, BoostStrip bounce, wheels on Ice, wheels on BoostStrip, \
        wheels pointing -1, wheels pointing 0, wheels pointing 1";
    let unused: Vec<_> = wanted.split(", ").filter(|it| !features.contains(*it)).collect();
    assert_eq!(unused, [""; 0]);
    Ok(())
}

#[test]
fn cpus_of_every_level_and_style_play_the_same() -> Result<()> {
    for arena in 0..arenas::all().len() {
        let top = Driver::new(Level::Oracle);
        let other = Driver::new(Level::ALL[arena % Level::ALL.len()])
            .with_style(Style::ALL[(arena / 2) % 5]);
        let seats = [top, top, top, if arena == 0 { top } else { other }];
        assert_console_agrees(&record(arena, seats.map(Some), 1_500))?;
    }
    Ok(())
}
