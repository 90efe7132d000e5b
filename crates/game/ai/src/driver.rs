//! Who is driving: how well, and in what manner.

use crate::{Knobs, Level};

impl Level {
    const fn habits(self) -> Skill {
        let (reaction, misjudgement, highest_leap) = match self {
            Self::Rookie => (40, 60, 16),
            Self::Amateur => (45, 40, 40),
            Self::Pro => (52, 26, 48),
            Self::Star => (24, 12, 96),
            _ => (0, 1, 512),
        };
        let beginner = match self {
            Self::Rookie => Some(Beginner { stands_off: 240, admires: 120, rashness: 58 }),
            Self::Amateur => Some(Beginner { stands_off: 140, admires: 30, rashness: 0 }),
            _ => None,
        };
        Skill { reaction, misjudgement, highest_leap, beginner }
    }
}

/// The human limits that set the levels apart. Every level thinks in the same way.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// Steps for which it carries on with the old plan after the ball changes course.
    pub reaction: i32,
    /// The most pixels by which it misplaces the ball.
    pub misjudgement: i32,
    /// The highest that it goes for a ball, in pixels. Above a jump's height means aerials.
    pub highest_leap: i32,
    pub beginner: Option<Beginner>,
}

impl Skill {
    /// It flips, boosts after a moving ball, and knows to hang back, block and keep goal.
    #[inline(always)]
    pub fn is_trained(&self) -> bool {
        self.beginner.is_none()
    }
}

/// The bad habits that make a level a fair opponent in someone's first hour.
#[derive(Clone, Copy)]
pub(crate) struct Beginner {
    /// Steps for which it leaves the ball alone after another car's touch, and after its own.
    pub stands_off: i32,
    pub admires: i32,
    /// How often in a hundred it answers another car's touch by racing home through the ball.
    pub rashness: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Balanced,
    /// Challenges for every ball and stays close to it.
    Aggressive,
    /// Sits deep and goes only for balls that it will win.
    Defensive,
    /// Leaves the ground early and spends its boost on height.
    Aerial,
    /// Given time, catches the ball on its roof and carries it.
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

    pub(crate) fn adjust(self, mut knobs: Knobs) -> Knobs {
        match self {
            Self::Balanced => {}
            // It takes its time over any ball that it is not plainly losing.
            Self::Dribbler => knobs.patience -= 20,
            Self::Aggressive => {
                knobs.challenge_margin += 60;
                knobs.shadow_gap /= 2;
                knobs.cover_gap /= 2;
            }
            Self::Defensive => {
                knobs.challenge_margin -= 25;
                knobs.shadow_gap += 80;
                knobs.cover_gap += 80;
            }
            Self::Aerial => {
                knobs.climb_steps -= knobs.climb_steps / 4;
                knobs.air_trust += 20;
                knobs.boost_reserve += 50;
                knobs.careful_steps /= 4;
                knobs.widest_angle *= 3;
                knobs.commit_margin += 20;
            }
        }
        knobs
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    pub skill: crate::Skill,
    pub style: Style,
    /// `None` for the tuned values of the mode being played. Set only by the tuner.
    pub knobs: Option<&'static Knobs>,
}

impl Driver {
    pub const fn new(level: Level) -> Self {
        Self::at(level.skill())
    }

    pub const fn at(skill: crate::Skill) -> Self {
        Self { skill, style: Style::Balanced, knobs: None }
    }

    pub(crate) fn skill(&self) -> Skill {
        let skill = self.skill.nearest_level().habits();
        let reach = if self.style == Style::Aerial { 2 } else { 1 };
        Skill { highest_leap: skill.highest_leap * reach, ..skill }
    }

    pub const fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}
