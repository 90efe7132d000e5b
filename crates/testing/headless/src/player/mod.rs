//! Who can take a seat in a host match: a CPU, a yardstick, or a stand-in for a person.

mod newcomer;
mod stand_in;
mod yardstick;

use std::fmt;
use std::str::FromStr;

use ai::{Driver, Level, Skill, Style};

pub use newcomer::Newcomer;
pub use stand_in::{Mind, StandIn};
pub use yardstick::Yardstick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Cpu(Driver),
    Scripted(scripted::Level),
    Yardstick(Yardstick),
    StandIn(Mind),
}

impl Player {
    /// The same with a person's limits. A stand-in has them already.
    pub const fn late(self) -> Self {
        Self::StandIn(match self {
            Self::Cpu(driver) => Mind::Cpu(driver),
            Self::Scripted(level) => Mind::Scripted(level),
            Self::Yardstick(yardstick) => Mind::Yardstick(yardstick),
            Self::StandIn(mind) => mind,
        })
    }

    fn parse(name: &str) -> Option<Self> {
        let cpu = |skill: &str, style| {
            let level = Level::ALL.into_iter().find(|it| it.name() == skill).map(Level::skill);
            let points = || skill.parse().ok().filter(|&it| Skill::new(it).points() == it);
            Some(Self::Cpu(Driver::at(level.or(points().map(Skill::new))?).with_style(style)))
        };
        match name.split_once(':') {
            Some(("late", rest)) => Self::parse(rest).map(Self::late),
            Some(("scripted", rest)) => {
                scripted::Level::ALL.into_iter().find(|it| it.name() == rest).map(Self::Scripted)
            }
            Some((skill, style)) => {
                cpu(skill, Style::ALL.into_iter().find(|it| it.name() == style)?)
            }
            None => {
                let others = Yardstick::ALL.map(Self::from).into_iter();
                let mut others = others.chain(Newcomer::ALL.map(Self::from));
                others.find(|it| it.to_string() == name).or(cpu(name, Style::Balanced))
            }
        }
    }
}

impl From<Skill> for Player {
    fn from(skill: Skill) -> Self {
        Self::Cpu(Driver::at(skill))
    }
}

impl From<scripted::Level> for Player {
    fn from(level: scripted::Level) -> Self {
        Self::Scripted(level)
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Cpu(Driver::new(level))
    }
}

impl From<Yardstick> for Player {
    fn from(yardstick: Yardstick) -> Self {
        Self::Yardstick(yardstick)
    }
}

impl From<Newcomer> for Player {
    fn from(newcomer: Newcomer) -> Self {
        Self::StandIn(Mind::Newcomer(newcomer))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Cpu(Driver { skill, style: Style::Balanced, .. }) => {
                match skill.nearest_level() {
                    level if level.skill() == skill => level.name().to_owned(),
                    _ => skill.points().to_string(),
                }
            }
            Self::Cpu(Driver { skill, style, .. }) => {
                format!("{}:{}", Self::from(skill), style.name())
            }
            Self::Scripted(level) => format!("scripted:{}", level.name()),
            Self::Yardstick(yardstick) => yardstick.name().to_owned(),
            Self::StandIn(Mind::Cpu(driver)) => format!("late:{}", Self::Cpu(driver)),
            Self::StandIn(Mind::Scripted(level)) => format!("late:{}", Self::Scripted(level)),
            Self::StandIn(Mind::Yardstick(yardstick)) => format!("late:{}", yardstick.name()),
            Self::StandIn(Mind::Newcomer(newcomer)) => newcomer.name.to_owned(),
        })
    }
}

/// A level or points of skill, with or without `:STYLE`; `scripted:LEVEL`; a yardstick; one of those
/// after `late:`; or a newcomer.
impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::parse(name).ok_or_else(|| {
            format!(
                "use a level ({}) or points of skill (0 to {}), with or without :STYLE ({}); \
                 scripted:LEVEL, up to legend; a yardstick ({}); one of those after `late:`; \
                 or a newcomer ({})",
                Level::ALL.map(Level::name).join(", "),
                Skill::HIGHEST.points(),
                Style::ALL.map(Style::name)[1..].join(", "),
                Yardstick::ALL.map(Yardstick::name).join(", "),
                Newcomer::ALL.map(|it| it.name).join(", "),
            )
        })
    }
}
