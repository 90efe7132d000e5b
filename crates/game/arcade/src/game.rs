//! Which games there are.

use sim::{Mode, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// Keep the ball off a laser that rises from the floor.
    Juggle,
    /// Keep ever faster shots out of the goals.
    Keeper,
    /// Hit targets with the ball, against a clock that each hit extends.
    Targets,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Juggle, Self::Keeper, Self::Targets];

    /// In the log and in the save.
    pub const fn key(self) -> &'static str {
        ["juggle", "keeper", "targets"][self as usize]
    }

    /// The file name of the arena that it is played in. Scores from another would not compare.
    pub const fn map(self) -> &'static str {
        ["grand-oval", "backyard", "half-moon"][self as usize]
    }

    pub const fn settings(seed: u32) -> Settings {
        Settings::practice(Mode::Football, seed)
    }
}
