//! Snow, embers and the like, between the arena and the backdrop.
//!
//! A flake's place is worked out from the time and the camera, so weather has no state.

use sim::math::Angle;

use crate::camera::Camera;
use crate::sheets::{
    CONFETTI, EMBER, EXHAUST_BUBBLES, Frame, PETAL, RAIN, SNOW, STAR, Sheet, Slot,
};
use crate::sprites::{Depth, Sprites};
use crate::theme::Weather;
use crate::time::{FRAME, Time};
use crate::viewport::{Point, point};

/// Where the flakes start, spread evenly but in no pattern over a field 256 square that wraps.
const SCATTER: [(u8, u8); 14] = {
    let (mut places, mut index) = ([(0, 0); _], 0);
    while index < places.len() {
        // Steps of 1/p and 1/p² of the field, where p is the plastic number.
        places[index] = ((index * 193) as u8, (index * 146) as u8);
        index += 1;
    }
    places
};

struct Climate {
    /// The first of a loop of four frames.
    frame: Frame,
    /// Its sheet, unless that is resident.
    streamed: Option<&'static Sheet>,
    /// How many such loops follow one another, as a power of two.
    colours: usize,
    flakes: usize,
    /// The slowest flakes', in 16ths of a pixel a frame.
    velocity: Point,
    /// How far they swing sideways, in pixels.
    sway: i32,
    /// The slowest flakes' share of the camera's motion, in 16ths.
    parallax: i32,
    /// The field is flattened to 256 halved this many times.
    flatten: u32,
}

const FALLING: Climate = Climate {
    frame: SNOW.frame(0),
    streamed: None,
    colours: 1,
    flakes: 14,
    velocity: point(-2, 5),
    sway: 5,
    parallax: 6,
    flatten: 0,
};

const fn falling(sheet: &'static Sheet) -> Climate {
    Climate { frame: sheet.frame_in(Slot::Weather), streamed: Some(sheet), ..FALLING }
}

const fn climate(weather: Weather) -> &'static Climate {
    match weather {
        Weather::None => &Climate { flakes: 0, ..FALLING },
        Weather::Snow => &FALLING,
        Weather::Confetti => {
            &const { Climate { frame: CONFETTI.frame(0), colours: 4, flakes: 8, ..FALLING } }
        }
        Weather::Petals => {
            &const { Climate { flakes: 10, velocity: point(-7, 4), ..falling(&PETAL) } }
        }
        Weather::Embers => {
            &const { Climate { flakes: 12, velocity: point(2, -6), ..falling(&EMBER) } }
        }
        Weather::Bubbles => {
            &const { Climate { flakes: 5, velocity: point(1, -5), sway: 3, ..falling(&EXHAUST_BUBBLES) } }
        }
        Weather::Rain => &const { Climate { velocity: point(-18, 44), sway: 0, ..falling(&RAIN) } },
        Weather::Stars => {
            &const {
                Climate {
                    flakes: 8,
                    velocity: point(0, 0),
                    sway: 0,
                    parallax: 0,
                    flatten: 2,
                    ..falling(&STAR)
                }
            }
        }
    }
}

#[inline(never)]
pub(crate) fn draw(weather: Weather, camera: &Camera, now: Time, sprites: &mut Sprites) {
    let climate = climate(weather);
    if let Some(sheet) = climate.streamed {
        sprites.stream(Slot::Weather, sheet, 0..4);
    }
    // All that follows repeats within this long, so the clock may wrap unseen.
    let now = (now & 0xF_FFFF) as i32;
    let seen_from = point(camera.centre().x.raw() >> 8, -camera.climb() * 16);
    let moved = point(
        climate.velocity.x * now / FRAME as i32 - seen_from.x * climate.parallax / 16,
        climate.velocity.y * now / FRAME as i32 - seen_from.y * climate.parallax / 16,
    );
    let swing = Point::along(Angle((now * 32) as i16).up(), climate.sway);
    let swings = [swing.x, swing.y, -swing.x, -swing.y];
    draw_flakes(climate, moved, &swings, (now >> 7) as usize, sprites);
}

#[hot::hot]
fn draw_flakes(
    climate: &Climate,
    moved: Point,
    swings: &[i32; 4],
    turn: usize,
    sprites: &mut Sprites,
) {
    let mut index = 0;
    while index < climate.flakes && index < SCATTER.len() {
        let ((x, y), nearness) = (SCATTER[index], 4 + (index & 3) as i32);
        let x = (x as i32 + ((moved.x * nearness) >> 6) + swings[index >> 1 & 3]) & 255;
        let y = ((y as i32 + ((moved.y * nearness) >> 6)) & 255) >> climate.flatten;
        let frame = (index & (climate.colours - 1)) * 4 + ((index + turn) & 3);
        sprites.add(climate.frame.later(frame), point(x - 8, y - 4), Depth::Distant);
        index += 1;
    }
}
