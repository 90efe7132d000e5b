//! The consoles that are playing together, as one of them sees it.

use link::{SEATS, Terms};
use play::{Inputs, Kind};
use sim::math::Rng;
use sim::{Input, MAX_CARS, Phase};

use super::lineup::Lineup;
use super::message::Message;
use crate::career::setup::Setup;
use crate::pad::Buttons;
use crate::stage::Stage;
use crate::stage::fixture::Fixture;
use crate::stage::venue::Venue;

/// What all the consoles did in one tick.
#[derive(Clone, Copy)]
pub struct Tick {
    pub pressed: Buttons,
    pub all_set: bool,
    /// Whether any of them hears a console that waits to play.
    pub is_awaited: bool,
}

pub struct Party {
    lineup: Lineup,
    /// Whether everyone has come out of the dark together. Until then their stages differ.
    pub is_gathered: bool,
    fixture: Fixture,
    chance: Rng,
    inputs: Inputs,
}

impl Party {
    pub fn new(terms: &Terms, venues: &'static [Venue]) -> Self {
        let mut fixture = Setup::from_number(venues, terms.rules).fixture(0);
        let lineup = Lineup::new(terms.cards, terms.outfits, &fixture);
        (fixture.kind, fixture.settings.cars) = (Kind::Linked, lineup.cars);
        (fixture.cast.bodies, fixture.cast.player) =
            (lineup.bodies, lineup.car_of(terms.seat) as u8);
        fixture.cast.outfits = lineup.outfits;
        fixture.cast.people = lineup.drivers.map(|seat| seat.map(|seat| seat as u8));
        for (cpu, driver) in fixture.seats.iter_mut().zip(lineup.drivers) {
            cpu.take_if(|_| driver.is_some());
        }
        Self {
            lineup,
            is_gathered: false,
            fixture,
            chance: Rng::new(terms.seed.into()),
            inputs: [Input::NONE; MAX_CARS],
        }
    }

    /// The agreed match, with a new seed each time.
    pub fn next_fixture(&mut self) -> Fixture {
        self.fixture.settings.seed = self.chance.bits();
        self.fixture
    }

    /// What the players ask of their cars. The CPUs' cars have nothing yet.
    pub fn inputs(&self) -> Inputs {
        self.inputs
    }

    /// `stepped` says whether the world took a step in the last tick.
    pub fn take_tick(&mut self, bytes: [u8; SEATS], stage: &Stage, stepped: bool) -> Tick {
        let mut tick = Tick { pressed: Buttons::empty(), all_set: true, is_awaited: false };
        for (driver, input) in self.lineup.drivers.iter().zip(&mut self.inputs) {
            let Some(seat) = *driver else { continue };
            let message = Message::from_byte(bytes[seat]);
            // Hit-stop must swallow no tap.
            *input &= if stepped { Input::NONE } else { Input::JUMP | Input::ROLL };
            match message {
                Message::Drive(held) if stage.world().phase != Phase::Over => *input |= held,
                Message::Press { buttons, is_awaited } => {
                    (tick.pressed, *input) = (tick.pressed | buttons, Input::NONE);
                    tick.is_awaited |= is_awaited;
                }
                _ => *input = Input::NONE,
            }
            tick.all_set &= message == Message::Set;
        }
        self.is_gathered |= tick.all_set;
        tick
    }
}
