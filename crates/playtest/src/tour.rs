//! A picture of every screen and every arena.

use anyhow::Result;
use image::RgbImage;

use crate::{Game, arenas};

/// Long enough for a screen's pieces to slide into place.
const SETTLE: &str = "wait 40";

/// A screen with its name.
pub type Picture = (String, RgbImage);

/// The screens in the order that a player meets them, through a match that the player sits out.
///
/// # Errors
/// If the ROM does not go where the buttons should lead.
pub fn screens() -> Result<Vec<Picture>> {
    let mut tour = Tour { game: Game::at_title()?, pictures: Vec::new() };
    tour.take("title", "wait 140")?;
    tour.visit("a", "menu")?;
    for page in ["help", "credits"] {
        tour.game.move_to(page)?;
        tour.visit("a", page)?;
        tour.game.open("b", "menu")?;
    }
    tour.game.move_to("play")?;
    tour.visit("a", "setup")?;
    tour.game.choose("teams", "2v2")?;
    tour.game.choose("cpu", "legend")?;
    tour.take("countdown", r#"tap a; wait "screen match"; wait 70"#)?;
    tour.take("match", r#"wait "kickoff"; hold right+b 20; hold a+up+right+b 25"#)?;
    tour.visit("start", "pause")?;
    tour.take("goal", r#"tap start; wait "goal"; wait 30"#)?;
    tour.take("replay", r#"wait "screen replay"; wait 90"#)?;
    tour.take("result", r#"wait "screen result" 40000; wait 90"#)?;
    Ok(tour.pictures)
}

/// Each arena, some seconds into its demo.
///
/// # Errors
/// If a demo does not start.
pub fn demos() -> Result<Vec<Picture>> {
    let mut tour = Tour { game: Game::at_title()?, pictures: Vec::new() };
    for arena in arenas()? {
        tour.game.next_demo()?;
        tour.take(&arena.name, r#"wait "kickoff"; wait 150"#)?;
    }
    Ok(tour.pictures)
}

struct Tour {
    game: Game,
    pictures: Vec<Picture>,
}

impl Tour {
    fn visit(&mut self, keys: &str, screen: &str) -> Result<()> {
        self.game.open(keys, screen)?;
        self.take(screen, SETTLE)
    }

    fn take(&mut self, name: &str, script: &str) -> Result<()> {
        self.game.play(script)?;
        self.pictures.push((name.to_owned(), self.game.console.picture()));
        Ok(())
    }
}
