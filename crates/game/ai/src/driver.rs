//! Who is driving: how well, and in what manner.

use crate::{Level, Network, Skill};

/// The network is told its style, and was rewarded a little for keeping to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Balanced,
    /// Stays close to the ball, and upfield.
    Aggressive,
    /// Stays between the ball and its goal, in its own half.
    Defensive,
    /// Plays the ball high in the air.
    Aerial,
    /// Catches the ball on its roof and carries it.
    Dribbler,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Balanced, Self::Aggressive, Self::Defensive, Self::Aerial, Self::Dribbler];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Balanced => "balanced",
            Self::Aggressive => "aggressive",
            Self::Defensive => "defensive",
            Self::Aerial => "aerial",
            Self::Dribbler => "dribbler",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    pub skill: Skill,
    pub style: Style,
    /// `None` for the game's own network for the mode being played. Set only in training.
    pub network: Option<&'static Network>,
}

impl Driver {
    pub const fn new(level: Level) -> Self {
        Self::at(level.skill())
    }

    pub const fn at(skill: Skill) -> Self {
        Self { skill, style: Style::Balanced, network: None }
    }

    pub const fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}
