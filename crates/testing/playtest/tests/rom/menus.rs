//! The menu conventions and log lines that people's scripts rely on.

use anyhow::Result;
use emu::{CLOCK_RATE, FRAME_CYCLES};
use playtest::{Game, arenas};

/// Goes round both ways, which must be each other's reverse.
fn go_round_and_back(game: &mut Game, forth: &str, back: &str) -> Result<Vec<String>> {
    let forwards = game.go_round(forth)?;
    let mut backwards = game.go_round(back)?;
    backwards[1..].reverse();
    assert_eq!(forwards, backwards);
    assert!(forwards.len() > 1, "{forth} does nothing at {forwards:?}");
    Ok(forwards)
}

fn values(game: &mut Game, item: &str) -> Result<Vec<String>> {
    game.move_to(item)?;
    let focuses = game.go_round("right")?;
    Ok(focuses.iter().map(|focus| focus[item.len() + 1..].to_owned()).collect())
}

#[test]
fn three_presses_of_a_start_a_match_whether_quick_or_slow() -> Result<()> {
    for pause in [6, 45, 300] {
        let mut game = Game::at_title()?;
        game.play(&format!("tap a; wait {pause}; tap a; wait {pause}; tap a; wait 60"))?;
        assert_eq!(game.said("screen"), ["title", "menu", "setup", "match"], "{pause} apart");
        assert_eq!(game.said("focus")[0], "play");
    }
    Ok(())
}

#[test]
fn up_and_down_wrap_and_b_goes_back_from_every_item() -> Result<()> {
    let mut game = Game::at_menu()?;
    for item in go_round_and_back(&mut game, "down", "up")? {
        game.enter(&item)?;
        game.open("b", "menu")?;
        assert_eq!(game.last("focus")?, item);
    }
    game.open("b", "title")
}

#[test]
fn left_and_right_wrap_on_every_row_of_setup() -> Result<()> {
    let mut game = Game::at_setup(&[])?;
    for _ in go_round_and_back(&mut game, "down", "up")? {
        go_round_and_back(&mut game, "right", "left")?;
        game.play("tap down")?;
    }
    Ok(())
}

#[test]
fn setup_offers_the_documented_values_with_the_default_first() -> Result<()> {
    let mut game = Game::at_setup(&[])?;
    assert_eq!(values(&mut game, "mode")?, ["football", "hoops", "volley", "classic"]);
    assert_eq!(values(&mut game, "teams")?, ["1v1", "2v2"]);
    let levels = ["amateur", "pro", "star", "legend", "titan", "oracle", "rookie"];
    assert_eq!(values(&mut game, "cpu")?, levels);
    Ok(())
}

#[test]
fn a_starts_the_match_from_any_row() -> Result<()> {
    let rows = Game::at_setup(&[])?.go_round("down")?.len();
    for row in 0..rows {
        let mut game = Game::at_setup(&[])?;
        game.play(&format!("tap down {row}"))?;
        game.open("a", "match")?;
    }
    Ok(())
}

#[test]
fn the_title_left_for_15_seconds_starts_a_demo_with_sound_that_a_press_ends() -> Result<()> {
    let mut game = Game::at_title()?;
    let title = game.frame();
    game.next_demo()?;
    let seconds = (game.frame() - title) as f64 * f64::from(FRAME_CYCLES) / f64::from(CLOCK_RATE);
    assert!((15.0..16.0).contains(&seconds), "the demo came after {seconds} s");

    let mut loudest = 0;
    game.watch(r#"wait "kickoff" 600; start; wait 120"#, |console| {
        let samples = console.sound().as_flattened().iter();
        loudest = samples.fold(loudest, |loudest, sample| loudest.max(sample.unsigned_abs()));
    })?;
    assert!(loudest > 2000, "the demo peaks at {loudest}");
    game.open("b", "title")
}

#[test]
fn a_demo_left_alone_goes_on_to_the_next_arena() -> Result<()> {
    let mut game = Game::at_title()?;
    game.play(r#"wait "screen demo"; wait "final"; wait "screen demo" 1500"#)?;
    let arenas = arenas()?;
    assert_eq!(game.said("arena"), [&arenas[0].name, &arenas[1].name]);
    Ok(())
}
