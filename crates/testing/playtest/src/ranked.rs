//! Quick ways along the ranked ladder. Each starts and ends on one of its screens.

use anyhow::Result;

use crate::Game;

/// Starts the next match, and quits it.
pub const FORFEIT: &str = r#"tap a; wait "screen match" 120; tap start; wait "screen pause" 120
    tap down 3; tap a; wait "screen confirm" 120; tap down; tap a; wait "screen ranked" 120"#;
/// Watches the show for a new tier, and then the rewards that it has earned.
pub const CELEBRATE: &str = r#"wait 200; tap a; wait "screen ranked" 3000"#;

/// From the main menu, gives up the placement matches, and so comes to the show for a first rank.
pub fn get_placed(game: &mut Game) -> Result<()> {
    game.enter("ranked")?;
    (0..3).try_for_each(|_| game.play(FORFEIT))?;
    game.play(r#"wait "screen promotion" 120"#)
}
