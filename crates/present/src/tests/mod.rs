//! The whole game but its hardware, played with buttons on the maps in `maps/`.

mod flow;
mod layout;
mod lessons;
mod setup;

use std::sync::LazyLock;

use crate::paint::Picture;
use crate::paint::art::PALETTE;
use crate::{Buttons, Game, Signal, Venue};

/// No wait in a test is longer than ten minutes of play.
const PATIENCE: u32 = 36_000;

static VENUES: LazyLock<Vec<Venue>> = LazyLock::new(|| {
    let maps = mapc::compile_dir("../../maps").unwrap_or_else(|mistake| panic!("{mistake}"));
    maps.leak().iter().map(|map| Venue::new(&map.id, &map.name, &map.arena, plan())).collect()
});

/// The size of a plan is all that matters here.
fn plan() -> Picture {
    Picture { size: (112, 64), tiles: &[], palette: &PALETTE }
}

struct Player {
    game: Game,
    log: Vec<String>,
    frames: u32,
}

impl Player {
    fn at_title() -> Self {
        let mut player = Self::starting(None);
        player.wait_for("screen title");
        player
    }

    fn at_setup() -> Self {
        let mut player = Self::at_title();
        player.tap_for(Buttons::A, "screen menu");
        player.tap_for(Buttons::A, "screen setup");
        player
    }

    fn starting(straight_to: Option<usize>) -> Self {
        Self { game: Game::new(&VENUES, straight_to), log: Vec::new(), frames: 0 }
    }

    fn hold(&mut self, held: Buttons, frames: u32) {
        for _ in 0..frames {
            self.game.update(held, true);
            self.frames += 1;
            self.log.extend(self.game.signals().iter().filter_map(|signal| match signal {
                Signal::Log(line) => Some(line.to_string()),
                _ => None,
            }));
        }
    }

    fn wait(&mut self, frames: u32) {
        self.hold(Buttons::empty(), frames);
    }

    fn tap(&mut self, buttons: Buttons) {
        self.hold(buttons, 1);
        self.wait(1);
    }

    /// Waits for a new line that starts with `words`, and returns it.
    fn wait_for(&mut self, words: &str) -> String {
        self.wait_from(self.log.len(), words)
    }

    fn tap_for(&mut self, buttons: Buttons, words: &str) -> String {
        let seen = self.log.len();
        self.tap(buttons);
        self.wait_from(seen, words)
    }

    fn wait_from(&mut self, seen: usize, words: &str) -> String {
        for _ in 0..PATIENCE {
            if let Some(line) = self.log[seen..].iter().find(|line| line.starts_with(words)) {
                return line.clone();
            }
            self.wait(1);
        }
        panic!("no `{words}` after {:?}", &self.log[seen.saturating_sub(3)..]);
    }

    fn last_line(&self) -> &str {
        self.log.last().map_or("", String::as_str)
    }

    /// On the setup screen, goes to a row and then to its value, as `item=value` names them.
    fn choose(&mut self, choice: &str) {
        let item = choice.split_inclusive('=').next().unwrap_or(choice);
        for (button, wanted) in [(Buttons::DOWN, item), (Buttons::RIGHT, choice)] {
            let wanted = format!("focus {wanted}");
            for _ in 0..20 {
                if !self.last_line().starts_with(&wanted) {
                    self.tap(button);
                }
            }
        }
        assert_eq!(self.last_line(), format!("focus {choice}"));
    }
}
