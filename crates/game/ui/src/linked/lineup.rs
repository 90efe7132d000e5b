//! Which console drives which car.

use link::SEATS;
use sim::{MAX_CARS, Team};

use crate::stage::fixture::{Fixture, bodies_from};
use crate::stage::outfit::Outfit;

/// A player's own choices, as the others see them.
#[derive(Clone, Copy)]
pub struct Card {
    pub body: u8,
    /// Seats take turns at blue and orange, unless their players ask for the other team.
    pub swapped: bool,
}

impl Card {
    pub fn to_bits(self) -> u8 {
        self.body << 1 | u8::from(self.swapped)
    }

    pub fn from_bits(bits: u8) -> Self {
        Self { body: bits >> 1, swapped: bits & 1 != 0 }
    }

    pub fn team(self, seat: usize) -> Team {
        Team::of_car(seat + usize::from(self.swapped))
    }
}

#[derive(Clone, Copy)]
pub struct Lineup {
    /// For each car, the seat of its driver, unless that is a CPU.
    pub drivers: [Option<usize>; MAX_CARS],
    pub bodies: [u8; MAX_CARS],
    pub outfits: [Outfit; MAX_CARS],
    pub cars: u8,
}

impl Lineup {
    /// Earlier seats get the team they ask for. A team of two makes any fixture a 2v2.
    pub fn new(cards: [Option<u8>; SEATS], outfits: [u32; SEATS], fixture: &Fixture) -> Self {
        let Fixture { cast, settings, .. } = fixture;
        let mut lineup = Self {
            drivers: [None; _],
            bodies: cast.bodies,
            outfits: cast.outfits,
            cars: settings.cars,
        };
        for (seat, card) in cards.into_iter().enumerate() {
            let Some(card) = card.map(Card::from_bits) else { continue };
            let first = card.team(seat).index();
            let mut choices = [0, 2, 1, 3].into_iter().map(|other| first ^ other);
            let Some(car) = choices.find(|&car| lineup.drivers[car].is_none()) else { continue };
            lineup.drivers[car] = Some(seat);
            lineup.bodies[car] = bodies_from(card.body.into())[0];
            lineup.outfits[car] = Outfit::from_number(outfits[seat], Team::of_car(car));
            lineup.cars = lineup.cars.max((car as u8 | 1) + 1);
        }
        lineup
    }

    pub fn car_of(&self, seat: usize) -> usize {
        self.drivers.iter().position(|&driver| driver == Some(seat)).unwrap_or_default()
    }
}
