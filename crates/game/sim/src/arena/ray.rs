//! How far a point is from the surfaces around it.

use hot::hot;

use super::survey::CUT;
use super::{Arena, Faces, TILE};
use crate::math::Vec2;

impl Arena {
    /// A ray gives up after this many pixels.
    pub const RAY_LENGTH: i32 = 12 * TILE;

    /// The whole pixels from `point` to the first tile that shows one of `faces`, or a slope, along
    /// a row or a column. `(columns, rows)` is the step from cell to cell.
    #[hot]
    pub fn ray(&self, point: Vec2, (columns, rows): (i32, i32), faces: Faces) -> i32 {
        let mut cell = self.cell_at(point, point.x.sign());
        let next = self.origin(cell.beside((columns > 0) as i32, (rows > 0) as i32)) - point;
        let mut length = (next.x * columns + next.y * rows).whole();
        while length < Self::RAY_LENGTH {
            cell = cell.beside(columns, rows);
            let exposed = self.survey.exposed(cell.index());
            if exposed & CUT != 0 {
                length += TILE / 2;
            }
            if exposed & (faces.bits() | CUT) != 0 {
                break;
            }
            length += TILE;
        }
        if length < Self::RAY_LENGTH { length } else { Self::RAY_LENGTH }
    }
}
