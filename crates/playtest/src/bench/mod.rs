//! The game's figures in emulated cycles, and the budgets that they must keep.

mod report;
mod scenes;
mod steps;

use anyhow::Result;
use emu::{Keys, Region};

use crate::{Game, lag, release};
pub use report::Report;

/// How much to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// A slice of every scene, for the tests.
    Short,
    /// Whole matches.
    Full,
}

/// Plays the release ROM and `examples/bench.rs`.
///
/// # Errors
/// If either is not built, or crashes. A passed budget is not an error: see [`Report::overruns`].
pub fn measure(length: Length) -> Result<Report> {
    std::thread::scope(|threads| {
        let demos = threads.spawn(|| scenes::demos(length));
        let steps = steps::measure(length)?;
        let mut play = scenes::menus_and_matches(length)?;
        play.merge(demos.join().expect("measuring the demos panicked")?);
        let program = release()?;
        Ok(Report {
            play,
            steps,
            lags: lags()?,
            rom_bytes: program.static_size(Region::Rom)?,
            ewram_bytes: program.static_size(Region::Ewram)?,
        })
    })
}

fn lags() -> Result<Vec<(&'static str, u32)>> {
    let kickoff = || Game::at_kickoff(&[]);
    let setup = || {
        let mut game = Game::at_setup(&[])?;
        game.play("wait 60")?;
        Ok(game)
    };
    Ok(vec![
        ("jump", lag::frames(kickoff, Keys::A)?),
        ("boost", lag::frames(kickoff, Keys::B)?),
        ("turn round", lag::frames(kickoff, Keys::LEFT)?),
        ("menu cursor", lag::frames(setup, Keys::DOWN)?),
    ])
}
