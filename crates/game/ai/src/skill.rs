//! The scale of skill, and the levels that are named on it.

/// A point on the scale, in Elo points: 150 more wins about seven matches in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(u16);

impl Skill {
    pub const LOWEST: Self = Self(0);
    pub const HIGHEST: Self = Self(3200);

    /// The nearest point that is on the scale.
    pub const fn new(points: i32) -> Self {
        match points {
            ..0 => Self::LOWEST,
            _ if points > Self::HIGHEST.points() => Self::HIGHEST,
            _ => Self(points as u16),
        }
    }

    pub const fn points(self) -> i32 {
        self.0 as i32
    }

    pub fn nearest_level(self) -> Level {
        let distance = |level: &Level| level.skill().0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Rookie,
    #[default]
    Amateur,
    Pro,
    Star,
    Legend,
    Titan,
    Oracle,
}

impl Level {
    pub const ALL: [Self; 7] = [
        Self::Rookie,
        Self::Amateur,
        Self::Pro,
        Self::Star,
        Self::Legend,
        Self::Titan,
        Self::Oracle,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Rookie => "rookie",
            Self::Amateur => "amateur",
            Self::Pro => "pro",
            Self::Star => "star",
            Self::Legend => "legend",
            Self::Titan => "titan",
            Self::Oracle => "oracle",
        }
    }

    pub const fn skill(self) -> Skill {
        match self {
            Self::Rookie => Skill(130),
            Self::Amateur => Skill(440),
            Self::Pro => Skill(1250),
            Self::Star => Skill(1700),
            Self::Legend => Skill(2600),
            Self::Titan => Skill(2900),
            Self::Oracle => Skill::HIGHEST,
        }
    }
}
