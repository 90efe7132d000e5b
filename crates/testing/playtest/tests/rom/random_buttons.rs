//! A slice of `lab monkey`: no presses, on any screen, make the ROM panic, hang, fill its stack or
//! misuse the hardware.

use anyhow::Result;
use playtest::Game;
use playtest::monkey::{ROUND, Tally, episode, screens};

#[test]
fn on_every_screen() -> Result<()> {
    let tally: Tally = (0..ROUND).map(|number| episode(number, 900)).sum::<Result<_>>()?;
    println!("{tally}");
    for screen in screens().chain(["asleep", "linked lobby", "linked match"]) {
        assert!(tally.screens.contains_key(screen), "no random buttons on `{screen}`");
    }
    for seen in tally.screens.keys().map(|it| it.trim_start_matches("linked ")) {
        let is_covered = screens().chain(["asleep", "dark", "booting"]).any(|it| it == seen);
        assert!(is_covered, "no episode starts from `{seen}`: add one to monkey/starts.rs");
    }
    assert!(tally.total().opposed > tally.total().frames / 20 && tally.resets > 0);
    Ok(())
}

/// A real D-pad cannot do it, so an emulator may let neither through.
#[test]
fn opposite_directions_reach_the_game() -> Result<()> {
    let mut game = Game::at_setup(&[])?;
    game.play("tap left+right")?;
    assert_eq!(game.last("focus")?, "mode=classic");
    game.play("tap up+down")?;
    assert!(game.last("focus")?.starts_with("role"));
    Ok(())
}
