//! The events that a highlight keeps, for their sparks and their sound.
//!
//! The order of the variants and of the tables is part of the format: add only at the end.

use serde::{Deserialize, Serialize};
use sim::arena::Material;
use sim::math::{Fix, Vec2};
use sim::{Event, Shot, Team, World};

const SHOTS: [Shot; 5] = [Shot::Plain, Shot::Power, Shot::Lob, Shot::Pop, Shot::Pinch];
const MATERIALS: [Material; 4] =
    [Material::Plain, Material::Ice, Material::Bouncy, Material::BoostStrip];
/// Speeds are in sixteenths of a pixel a step.
const SPEED_SHIFT: u32 = Fix::FRACTION_BITS - 4;

/// A place is in pixels from the ball.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Happening {
    Jump { car: u8 },
    SecondJump { car: u8 },
    Flip { car: u8 },
    Land { car: u8, speed: u8 },
    Spring { car: u8 },
    FlipReset { car: u8 },
    Wreck { car: u8 },
    Respawn { car: u8 },
    Hit { car: u8, shot: u8, speed: u8, at: [i8; 2] },
    Bounce { material: u8, post: bool, speed: u8, at: [i8; 2] },
    Spiked { at: [i8; 2] },
    BallReturned,
    Goal { for_orange: bool, speed: u8, at: [i8; 2] },
}

/// Where `item` is in `table`, as a byte.
pub fn index_in<T: PartialEq>(table: &[T], item: T) -> u8 {
    table.iter().position(|it| *it == item).unwrap_or_default() as u8
}

impl Happening {
    /// `world` is the one after the event's step.
    pub fn of(event: &Event, world: &World) -> Option<Self> {
        let pace = |speed: Fix| (speed.raw() >> SPEED_SHIFT).clamp(0, u8::MAX.into()) as u8;
        let place = |at: Vec2| {
            let offset = at - world.ball.position;
            [offset.x, offset.y].map(|it| it.whole().clamp(i8::MIN.into(), i8::MAX.into()) as i8)
        };
        Some(match *event {
            Event::Jump { car } => Self::Jump { car },
            Event::SecondJump { car } => Self::SecondJump { car },
            Event::Flip { car } => Self::Flip { car },
            Event::Land { car, speed } => Self::Land { car, speed: pace(speed) },
            Event::Spring { car } => Self::Spring { car },
            Event::FlipReset { car } => Self::FlipReset { car },
            Event::Wreck { car } => Self::Wreck { car },
            Event::Respawn { car } => Self::Respawn { car },
            Event::Hit { car, shot, speed, at } => {
                Self::Hit { car, shot: index_in(&SHOTS, shot), speed: pace(speed), at: place(at) }
            }
            Event::Bounce { speed, at, material, post } => {
                let material = index_in(&MATERIALS, material);
                Self::Bounce { material, post, speed: pace(speed), at: place(at) }
            }
            Event::Spiked { at } => Self::Spiked { at: place(at) },
            Event::BallReturned => Self::BallReturned,
            Event::Goal { team, speed, at, .. } => {
                Self::Goal { for_orange: team == Team::Orange, speed: pace(speed), at: place(at) }
            }
            _ => return None,
        })
    }

    /// `None` if it names something that `world` or this build lacks.
    pub fn event(self, world: &World, scorer: Option<u8>) -> Option<Event> {
        let seat = |car: u8| (car < world.settings.cars).then_some(car);
        let pace = |speed: u8| Fix::from_raw(i32::from(speed) << SPEED_SHIFT);
        let place = |[x, y]: [i8; 2]| world.ball.position + Vec2::pixels(x.into(), y.into());
        Some(match self {
            Self::Jump { car } => Event::Jump { car: seat(car)? },
            Self::SecondJump { car } => Event::SecondJump { car: seat(car)? },
            Self::Flip { car } => Event::Flip { car: seat(car)? },
            Self::Land { car, speed } => Event::Land { car: seat(car)?, speed: pace(speed) },
            Self::Spring { car } => Event::Spring { car: seat(car)? },
            Self::FlipReset { car } => Event::FlipReset { car: seat(car)? },
            Self::Wreck { car } => Event::Wreck { car: seat(car)? },
            Self::Respawn { car } => Event::Respawn { car: seat(car)? },
            Self::Hit { car, shot, speed, at } => {
                let shot = *SHOTS.get(usize::from(shot))?;
                Event::Hit { car: seat(car)?, shot, speed: pace(speed), at: place(at) }
            }
            Self::Bounce { material, post, speed, at } => {
                let material = *MATERIALS.get(usize::from(material))?;
                Event::Bounce { speed: pace(speed), at: place(at), material, post }
            }
            Self::Spiked { at } => Event::Spiked { at: place(at) },
            Self::BallReturned => Event::BallReturned,
            Self::Goal { for_orange, speed, at } => {
                let team = Team::BOTH[usize::from(for_orange)];
                Event::Goal { team, scorer, speed: pace(speed), at: place(at) }
            }
        })
    }
}
