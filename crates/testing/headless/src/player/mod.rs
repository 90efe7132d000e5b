//! Who can take a seat in a host match: a CPU, a yardstick, or a stand-in for a person.

mod newcomer;
mod stand_in;
mod yardstick;

use std::fmt;
use std::str::FromStr;

use ai::{Driver, Level, Style};

pub use newcomer::Newcomer;
pub use stand_in::{Mind, StandIn};
pub use yardstick::Yardstick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Cpu(Driver),
    Yardstick(Yardstick),
    StandIn(Mind),
}

impl Player {
    /// A CPU level with a person's limits.
    pub const fn late(level: Level) -> Self {
        Self::StandIn(Mind::Cpu(Driver::new(level)))
    }

    fn all() -> impl Iterator<Item = Self> {
        let styled = |level| Style::ALL.map(|style| Driver::new(level).with_style(style));
        let drivers = Level::ALL.into_iter().flat_map(styled);
        drivers
            .flat_map(|it| [Self::Cpu(it), Self::StandIn(Mind::Cpu(it))])
            .chain(Yardstick::ALL.map(Self::Yardstick))
            .chain(Yardstick::ALL.map(|it| Self::StandIn(Mind::Yardstick(it))))
            .chain(Newcomer::ALL.map(Self::from))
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
                skill.nearest_level().name().to_owned()
            }
            Self::Cpu(Driver { skill, style, .. }) => {
                format!("{}:{}", skill.nearest_level().name(), style.name())
            }
            Self::Yardstick(yardstick) => yardstick.name().to_owned(),
            Self::StandIn(Mind::Cpu(driver)) => format!("late:{}", Self::Cpu(driver)),
            Self::StandIn(Mind::Yardstick(yardstick)) => format!("late:{}", yardstick.name()),
            Self::StandIn(Mind::Newcomer(newcomer)) => newcomer.name.to_owned(),
        })
    }
}

/// A level, `LEVEL:STYLE`, a yardstick, one of those after `late:`, or a newcomer.
impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|player| player.to_string() == name).ok_or_else(|| {
            format!(
                "use a level ({}), LEVEL:STYLE ({}) or a yardstick ({}), \
                 one of those after `late:`, or a newcomer ({})",
                Level::ALL.map(Level::name).join(", "),
                Style::ALL.map(Style::name)[1..].join(", "),
                Yardstick::ALL.map(Yardstick::name).join(", "),
                Newcomer::ALL.map(|it| it.name).join(", "),
            )
        })
    }
}
