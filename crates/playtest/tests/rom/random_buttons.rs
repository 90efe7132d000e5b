//! No presses, on any screen, make the ROM panic, hang, fill its stack or misuse the hardware.

use anyhow::{Context, Result};
use emu::LineKind;
use playtest::stack::{self, Gauge};
use playtest::{Game, release};

/// Every button but B, which would soon leave the screen that the test came for.
const ONWARD: &str = "a+l+r+start+select+up+down+left+right";
const PAD: &str = "up+down+left+right";

/// Plays `script`, then mashes every button.
fn survives(mut game: Game, script: &str, seed: usize) -> Result<()> {
    let gauge = Gauge::start(&mut game.console, &release()?)?;
    let script = format!("{script}; mash 900 {seed}");
    game.play(&script).with_context(|| format!("playing {script}"))?;
    // Whatever screen that left, some of these presses change it unless the ROM has hung.
    game.play(r#"wait 600; tap l+r+select; wait 60; tap start; wait 60; tap b; wait 60; tap a; wait "screen" 300"#)?;

    let fault = game.console.log().iter().find(|line| line.kind == LineKind::Fault);
    assert_eq!(fault, None, "playing {script}");
    let iwram = gauge.read(&game.console);
    assert!(iwram.free >= stack::LEAST_FREE, "{iwram:?} playing {script}");
    Ok(())
}

#[test]
fn from_each_item_of_the_main_menu() -> Result<()> {
    for (seed, item) in Game::at_menu()?.go_round("down")?.iter().enumerate() {
        let mut game = Game::at_menu()?;
        game.enter(item)?;
        survives(game, &format!("mash 600 {seed} {ONWARD}"), seed).context(item.clone())?;
    }
    Ok(())
}

#[test]
fn from_a_demo() -> Result<()> {
    survives(Game::at_title()?, r#"wait "screen demo""#, 10)
}

#[test]
fn in_matches_with_random_rules() -> Result<()> {
    for seed in 20..24 {
        let script = format!(r#"mash 600 {seed} {PAD}; tap a; wait "kickoff" 600"#);
        let script = format!("{script}; mash 900 {seed} a+b+l+select+{PAD}");
        survives(Game::at_setup(&[])?, &script, seed)?;
    }
    Ok(())
}

#[test]
fn from_a_goal_a_replay_and_a_result() -> Result<()> {
    for (seed, line) in (30..).zip(["goal", "screen replay", "screen result"]) {
        let game = Game::at_kickoff(&[("teams", "2v2"), ("cpu", "legend"), ("length", "1min")])?;
        survives(game, &format!(r#"wait "{line}" 40000"#), seed)?;
    }
    Ok(())
}
