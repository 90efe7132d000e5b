//! Pictures of each screen's interface alone: its text, panels and icons. They leave out the match
//! that runs behind every screen, so that tuning the physics or the CPUs does not change them.

use std::path::PathBuf;

use anyhow::Result;
use emu::Keys;
use image::RgbImage;

use crate::sprites::{DOUBLE_OR_HIDDEN, OAM};
use crate::tour::{Picture, SETTLE};
use crate::{Game, project_path};

/// Registers and what to write to them, to freeze the game and show nothing but sprites.
const SPRITES_ONLY: [(u32, u16); 5] = [
    (0x0400_0200, 0),      // No interrupt wakes the CPU.
    (0x0400_00BA, 0),      // The sky's DMA stops,
    (0x0500_0000, 0x4210), // and the sky is grey.
    (0x0400_0050, 0),      // Nothing blends.
    (0x0400_0000, 0x1040), // No backgrounds or windows.
];
/// The interface has priority 0, and the match lies behind it.
const PRIORITY: u16 = 3 << 10;

/// Where the picture with this name is kept.
pub fn path(name: &str) -> PathBuf {
    project_path(format!("crates/playtest/tests/rom/pinned/{name}.png"))
}

/// The title, the main menu and each of its screens, the countdown and the pause.
///
/// # Errors
/// If the ROM does not go where the buttons should lead.
pub fn take() -> Result<Vec<Picture>> {
    let mut games = vec![("title".into(), Game::at_title()?), ("menu".into(), Game::at_menu()?)];
    for item in Game::at_menu()?.go_round("down")? {
        let mut game = Game::at_menu()?;
        game.enter(&item)?;
        games.push((game.last("screen")?.to_owned(), game));
    }
    let mut countdown = Game::at_setup(&[])?;
    countdown.open("a", "match")?;
    let mut pause = Game::at_kickoff(&[])?;
    pause.open("start", "pause")?;
    games.extend([("countdown".into(), countdown), ("pause".into(), pause)]);
    games.into_iter().map(|(name, game)| Ok((name, interface(game)?))).collect()
}

fn interface(mut game: Game) -> Result<RgbImage> {
    game.play(SETTLE)?;
    let mut console = game.console;
    for (register, value) in SPRITES_ONLY {
        console.write(register, value);
    }
    for (address, sprite) in OAM.step_by(8).zip(console.read_halfwords(OAM).chunks(4)) {
        if sprite[2] & PRIORITY != 0 {
            console.write(address, DOUBLE_OR_HIDDEN);
        }
    }
    console.run_frame(Keys::empty());
    Ok(console.picture())
}
