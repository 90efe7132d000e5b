//! Power-on with dirty memory, sleep, and the soft reset.

use std::ops::Range;

use anyhow::Result;
use emu::{Console, FRAME_CYCLES, LineKind};
use image::RgbImage;
use playtest::{Game, VETERAN, drive, migrated, release};
use save::{Found, Store};

const RESET: &str = "a+b+start+select";
const WAKE: &str = "l+r+select";
/// EWRAM, IWRAM, palettes, tiles and sprites.
const MEMORIES: [Range<u32>; 5] = [
    0x0200_0000..0x0204_0000,
    0x0300_0000..0x0300_8000,
    0x0500_0000..0x0500_0400,
    0x0600_0000..0x0601_8000,
    0x0700_0000..0x0700_0400,
];

fn assert_no_fault(game: &Game) {
    assert_eq!(game.console.log().iter().find(|line| line.kind != LineKind::Print), None);
}

fn peak(console: &Console) -> u16 {
    console.sound().as_flattened().iter().map(|it| it.unsigned_abs()).max().unwrap_or(0)
}

/// From the title: into a match, through a goal and its replay, and a reset.
fn round_trip() -> String {
    let start = r#"tap a; wait 20; tap a; wait 20; tap a; wait "kickoff""#;
    let end = format!(r#"wait "screen match"; tap {RESET}; wait "screen title" 120; wait 30"#);
    format!(r#"{start}; {}; wait "screen replay"; {end}"#, drive(200, 1))
}

#[test]
fn whatever_a_loader_left_in_memory_the_game_looks_and_sounds_the_same() -> Result<()> {
    let film = |dirt: &mut dyn FnMut() -> u16| -> Result<_> {
        let mut game = Game { console: Console::new(&release()?)? };
        for address in MEMORIES.into_iter().flat_map(|memory| memory.step_by(2)) {
            game.console.write(address, dirt());
        }
        let mut frames = Vec::new();
        game.watch(&format!(r#"wait "screen title" 120; {}"#, round_trip()), |console| {
            let samples = console.sound().as_flattened();
            let sum: usize = samples.iter().map(|it| usize::from(it.unsigned_abs())).sum();
            frames.push((console.picture(), sum / samples.len().max(1)));
        })?;
        assert_no_fault(&game);
        Ok(frames)
    };
    let (clean, mut chance) = (film(&mut || 0)?, fastrand::Rng::with_seed(1));
    for dirty in [film(&mut || 0xFFFF)?, film(&mut || chance.u16(..))?] {
        // Runs differ by a few cycles here and there, which can move a sample.
        let differ = |(a, b): (&(_, usize), &(_, usize))| a.0 != b.0 || a.1.abs_diff(b.1) > 32;
        let first_difference = clean.iter().zip(&dirty).position(differ);
        assert_eq!((first_difference, dirty.len()), (None, clean.len()));
    }
    Ok(())
}

/// From play, through the pause, until the console has slept for a moment.
fn fall_asleep(game: &mut Game) -> Result<()> {
    game.open("start", "pause")?;
    game.move_to("sleep")?;
    game.open("a", "sleep")?;
    game.play(r#"wait "sleep" 600; wait 30"#)
}

#[test]
fn sleep_is_dark_silent_and_idle_until_its_three_buttons_are_held() -> Result<()> {
    let mut in_drill = Game::at_menu()?;
    in_drill.enter("drills")?;
    in_drill.open("a", "drill")?;
    for mut game in [Game::at_kickoff(&[])?, in_drill] {
        fall_asleep(&mut game)?;
        let nearly = format!("tap l+r; tap l+select; tap r+select; tap {RESET}");
        game.watch(&format!("{nearly}; {}", drive(600, 2)), |console| {
            assert!(console.picture().iter().all(|&light| light == 0) && peak(console) == 0);
            assert!(console.frames().last().is_some_and(|it| it.busy < FRAME_CYCLES / 100));
        })?;
        assert_eq!(game.console.log().last().map(|line| line.text.as_str()), Some("sleep"));
        game.play(&format!(r#"tap {WAKE}; wait "wake" 1; wait "screen pause" 20"#))?;
        assert_eq!(game.last("focus")?, "resume");
        assert_no_fault(&game);
    }
    Ok(())
}

#[test]
fn after_sleep_the_match_goes_on_as_after_any_pause_with_its_music() -> Result<()> {
    let resume = |mut game: Game| -> Result<(usize, RgbImage, u16)> {
        game.open("start", "match")?;
        let (start, mut loudest) = (game.frame(), 0);
        game.watch(r#"wait "goal""#, |console| loudest = peak(console).max(loudest))?;
        assert!(!game.console.frames()[start..].iter().any(|frame| frame.dropped()));
        Ok((game.frame() - start, game.console.picture(), loudest))
    };
    let (mut paused, mut slept) = (Game::at_kickoff(&[])?, Game::at_kickoff(&[])?);
    paused.open("start", "pause")?;
    fall_asleep(&mut slept)?;
    slept.open(WAKE, "pause")?;
    let (paused, slept) = (resume(paused)?, resume(slept)?);
    assert_eq!(paused.0, slept.0);
    // Crowds and clouds have moved on, but the top of the sky is drawn by the channel that stopped.
    assert!((24..60).all(|y| paused.1[(120, y)] == slept.1[(120, y)]));
    assert!(slept.2.abs_diff(paused.2) < paused.2 / 4, "peaks of {} and {}", paused.2, slept.2);
    Ok(())
}

#[test]
fn a_reset_that_stays_held_starts_the_game_once_and_presses_nothing() -> Result<()> {
    let mut game = Game::at_kickoff(&[])?;
    game.play(&format!("press {RESET}; wait 300; release b+select; wait 30"))?;
    assert_eq!(game.said("reset").len(), 1);
    assert_eq!(game.said("screen"), ["title", "menu", "setup", "match", "title"]);
    game.play(&format!("wait 1; {}", round_trip()))?;
    assert_eq!(game.said("reset").len(), 2);
    assert_no_fault(&game);
    Ok(())
}

#[test]
fn a_reset_at_any_moment_of_a_write_finishes_it() -> Result<()> {
    let mut cut_short = 0;
    let save = migrated(VETERAN)?;
    for delay in 0..16 {
        let mut game = Game::with_save(&save)?;
        game.open("a", "menu")?;
        game.enter("options")?;
        game.choose("effects", "25")?;
        game.play(&format!("hold b 1; wait {delay}"))?;
        cut_short += usize::from(game.said("saved").is_empty());
        game.play(&format!(r#"tap {RESET}; wait "screen title" 120"#))?;
        // Not `Recovered`: both copies are whole.
        let (_, Found::Saved(progress)) = Store::open(&mut game.console.save()) else {
            panic!("a reset after {delay} frames damaged the save")
        };
        assert_eq!(progress.options["effects"], "25");
        assert_eq!(game.said("saved").len(), 1);
    }
    assert!((3..16).contains(&cut_short), "{cut_short} resets came before the write was done");
    Ok(())
}

#[test]
fn a_winning_goal_is_saved_in_no_dropped_frame_and_outlasts_a_reset() -> Result<()> {
    for ending in [r#"wait "saved" 30"#, &format!(r#"tap {RESET}; wait "screen title" 120"#)] {
        let mut game = Game::at_kickoff(&[("cpu", "legend"), ("length", "to3")])?;
        game.console.stop_drawing();
        game.play(r#"wait "goal"; wait "goal"; wait "goal""#)?;
        let goal = game.frame();
        game.play(ending)?;
        let (_, Found::Saved(progress)) = Store::open(&mut game.console.save()) else {
            panic!("no save")
        };
        assert_eq!((progress.total("matches"), progress.total("conceded")), (1, 3));
        let dropped = game.console.frames()[goal..].iter().any(|frame| frame.dropped());
        assert!(!dropped || !game.said("reset").is_empty());
    }
    Ok(())
}
