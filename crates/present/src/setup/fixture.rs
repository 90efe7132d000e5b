//! A match, ready to be played.

use core::array;

use ai::{Driver, Level};
use sim::{MAX_CARS, Settings, Team};

use super::rows::Rule;
use crate::career::garage::body_count;
use crate::career::league::Rival;
use crate::venue::Venue;

/// All that a match starts from.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub venue: usize,
    pub settings: Settings,
    pub level: Level,
    /// The first car's body. Each of the others takes the next.
    pub body: u8,
    /// Who leads the orange team, if anyone does. `level` is then that of the blue CPU alone.
    pub rival: Option<&'static Rival>,
}

impl Fixture {
    /// The standard rules of the venue's mode.
    pub fn standard(venues: &[Venue], venue: usize, per_team: u8, level: Level, seed: u32) -> Self {
        let settings = Settings::new(venues[venue].arena.layout.mode, per_team, seed);
        Self { venue, settings, level, body: (seed % body_count()) as u8, rival: None }
    }

    pub fn bodies(&self) -> [u8; MAX_CARS] {
        array::from_fn(|car| match self.rival {
            Some(rival) if Team::of_car(car) == Team::Orange => rival.body,
            _ => ((u32::from(self.body) + car as u32) % body_count()) as u8,
        })
    }

    /// The CPU for a seat.
    pub fn driver(&self, seat: usize) -> Driver {
        match self.rival {
            Some(rival) if Team::of_car(seat) == Team::Orange => {
                Driver::new(rival.level).with_style(rival.style)
            }
            _ => Driver::new(self.level),
        }
    }

    pub(super) fn apply(&mut self, rule: Rule) {
        let settings = &mut self.settings;
        match rule {
            // The venue decides the first, and the player's input carries the second.
            Rule::Mode(_) | Rule::Spin(_) => {}
            Rule::PerTeam(cars) => settings.cars = cars * 2,
            Rule::Level(level) => self.level = level,
            Rule::Gravity(scale) => settings.mutators.gravity = scale,
            Rule::BallRadius(radius) => settings.mutators.ball_radius = radius,
            Rule::Bounce(share) => settings.mutators.bounce = share,
            Rule::Boost(rule) => settings.mutators.boost = rule,
            Rule::Bumps(on) => settings.mutators.bumps = on,
            Rule::Seconds(length) => (settings.seconds, settings.first_to) = (Some(length), None),
            Rule::FirstTo(goals) => (settings.seconds, settings.first_to) = (None, Some(goals)),
        }
    }
}
