//! Small arenas for tests, and shorthands that the tests share.

use coach::arenas::{PLAIN, named};
use coach::moves::Move;
use coach::trial::{Trial, point};
use sim::arena::{Arena, Faces, GRID, Layout, Material, Rect, Segment, Spawns, TILE, Tile};
use sim::math::{Fix, Vec2};
use sim::{Event, Mode, Shot};

pub const FLOOR: f64 = 240.0;
pub const SOLID: Tile = Tile { faces: Faces::SOLID, material: Material::Plain, segment: None };

/// A square-cornered box with no way into its goals: x from -248 to 248, y from 8 to [`FLOOR`].
pub struct Sketch {
    layout: Layout,
    ids_used: u8,
}

impl Sketch {
    pub fn new() -> Self {
        let far = Rect { min: point(-256.0, 0.0), max: point(-250.0, 4.0) };
        let layout = Layout {
            mode: Mode::Football,
            columns: GRID as u8,
            rows: 32,
            ids: [0; GRID * GRID],
            tiles: [Tile::EMPTY; 256],
            goals: [far; 2],
            car_spawns: [-230.0, 230.0].map(|x| Spawns::new(&[point(x, FLOOR); 2])),
            ball_spawns: Spawns::new(&[point(0.0, 60.0)]),
            net: None,
        };
        Self { layout, ids_used: 0 }
            .fill([-256, 0, 256, 256], SOLID)
            .fill([-248, 8, 248, 240], Tile::EMPTY)
    }

    /// Fills left, top, right, bottom, which are pixels on the tile grid.
    pub fn fill(mut self, [left, top, right, bottom]: [i32; 4], tile: Tile) -> Self {
        self.ids_used += 1;
        self.layout.tiles[usize::from(self.ids_used)] = tile;
        for row in top / TILE..bottom / TILE {
            for column in (left + 256) / TILE..(right + 256) / TILE {
                self.layout.ids[row as usize * GRID + column as usize] = self.ids_used;
            }
        }
        self
    }

    pub fn floor_of(self, material: Material) -> Self {
        self.fill([-248, 240, 248, 248], Tile { material, ..SOLID })
    }

    /// A 45° ramp that rises `cells` tiles to the right from `left`, with a level top after it.
    pub fn ramp(mut self, left: i32, cells: i32) -> Self {
        let slope = Tile { segment: Some(Segment::new(point(0.0, 8.0), point(8.0, 0.0))), ..SOLID };
        for cell in 0..cells {
            let (x, y) = (left + cell * TILE, 232 - cell * TILE);
            self = self.fill([x, y, 248, y + TILE], SOLID).fill([x, y, x + TILE, y + TILE], slope);
        }
        self
    }

    pub fn build(self) -> Box<Arena> {
        Box::new(Arena::new(self.layout))
    }
}

pub fn faces(faces: Faces) -> Tile {
    Tile { faces, ..SOLID }
}

pub fn stadium(car_x: f64) -> Trial<'static> {
    Trial::new(named(PLAIN), car_x)
}

pub fn perform(name: &str) -> Trial<'static> {
    Move::find(name).expect("a known move").play()
}

/// The speed of the first hit of this kind.
pub fn shot_speed(trial: &Trial, kind: Shot) -> Option<f64> {
    trial.events.iter().find_map(|(_, event)| match *event {
        Event::Hit { shot, speed, .. } if shot == kind => Some(speed.to_f64()),
        _ => None,
    })
}

/// How far the car rose above where it began.
pub fn car_rise(trial: &Trial) -> f64 {
    let ground = trial.arena.layout.floor() - sim::tuning::CAR_HALF_HEIGHT;
    (ground - trial.cars().map(|car| car.position.y).min().unwrap_or(ground)).to_f64()
}

pub fn speed(velocity: Vec2) -> f64 {
    velocity.length().to_f64()
}

#[track_caller]
pub fn assert_near(value: impl Into<Number>, expected: f64, tolerance: f64) {
    let Number(value) = value.into();
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}

pub struct Number(f64);

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Self(value)
    }
}

impl From<Fix> for Number {
    fn from(value: Fix) -> Self {
        Self(value.to_f64())
    }
}
