//! The room that a game has, measured from its map.

use sim::arena::{Layout, TILE};
use sim::math::{Fix, Vec2, px, vec2};

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pitch {
    /// From the centre line to the mouth of a goal.
    half_width: i16,
    /// From the floor to the ceiling, over blue's first spawn.
    height: i16,
    floor: i16,
}

impl Pitch {
    pub fn of(layout: &Layout) -> Self {
        let spot = layout.car_spawns[0][0];
        let floor = spot.y.whole();
        let is_open = |height: &i32| !layout.is_solid_at(spot + Vec2::pixels(0, -height - 1));
        let open_cells = (0..floor).step_by(TILE as usize).take_while(is_open).count() as i32;
        Self {
            half_width: layout.goals[0].max.x.abs().whole() as i16,
            height: (open_cells * TILE) as i16,
            floor: floor as i16,
        }
    }

    pub fn floor(&self) -> Fix {
        px(self.floor.into())
    }

    pub fn half_width(&self) -> Fix {
        px(self.half_width.into())
    }

    /// `across` hundredths of the way from the centre line to a goal, and `up` to the ceiling.
    pub fn spot(&self, across: i32, up: i32) -> Vec2 {
        let share = |length: i16, hundredths| px(i32::from(length) * hundredths / 100);
        vec2(share(self.half_width, across), self.floor() - share(self.height, up))
    }
}
