//! How well it plays.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Rookie,
    Amateur,
    Pro,
    Star,
    Legend,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Rookie, Self::Amateur, Self::Pro, Self::Star, Self::Legend];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Rookie => "rookie",
            Self::Amateur => "amateur",
            Self::Pro => "pro",
            Self::Star => "star",
            Self::Legend => "legend",
        }
    }

    pub(crate) const fn skill(self) -> Skill {
        let (reaction, misjudgement, highest_leap) = match self {
            Self::Rookie => (40, 60, 16),
            Self::Amateur => (45, 40, 40),
            Self::Pro => (52, 26, 48),
            Self::Star => (24, 12, 96),
            Self::Legend => (0, 1, 512),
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
