//! A circle against the tiles: how the ball feels the arena.

use hot::hot;

use super::cell::Cell;
use super::{Arena, Faces, Segment, TILE, Touch};
use crate::math::{Fix, Vec2, fix, px, vec2};

/// How far a ball may already be in a one-way face and still be stopped by it.
const ONE_WAY_SLACK: Fix = fix(0.25);

/// More than rounding can take off the square of a distance to a segment.
const ROUNDING: i64 = 1 << 22;

/// The search for the surface point nearest to a centre. Its result does not depend on the order
/// of the offers, so a mirrored ball finds the mirrored point.
struct Nearest {
    square: i64,
    /// From the surface to the centre.
    offset: Vec2,
    /// A different offset that is exactly as long, or zero.
    tied: Vec2,
    id: u8,
}

impl Nearest {
    #[inline(always)]
    fn offer(&mut self, offset: Vec2, id: u8) {
        let square = square_of(offset.x) + square_of(offset.y);
        if square < self.square {
            *self = Self { square, offset, tied: Vec2::ZERO, id };
        } else if square == self.square && !offset.is(self.offset) {
            self.tied = offset;
        }
    }
}

#[inline(always)]
fn square_of(length: Fix) -> i64 {
    length.raw() as i64 * length.raw() as i64
}

impl Arena {
    /// The deepest overlap of a circle that has come from `start`. The centre must be outside
    /// solid tiles.
    #[hot]
    pub fn touch_circle(&self, centre: Vec2, radius: Fix, start: Vec2) -> Option<Touch> {
        let first = self.cell_at(centre - vec2(radius, radius), 1);
        let last = self.cell_at(centre + vec2(radius, radius), -1);
        let mut nearest =
            Nearest { square: square_of(radius), offset: Vec2::ZERO, tied: Vec2::ZERO, id: 0 };
        let columns = (2 << (last.column - first.column)) - 1;
        let mut row = first.row;
        while row <= last.row {
            let mut cell = Cell { row, ..first };
            let mut surfaces = self.survey.surfaces_from(cell.index()) & columns;
            while surfaces != 0 {
                if surfaces & 1 != 0 {
                    self.offer_surfaces(cell, centre, radius, start - centre, &mut nearest);
                }
                (cell.column, surfaces) = (cell.column + 1, surfaces >> 1);
            }
            row += 1;
        }
        if nearest.offset.is_zero() {
            return None;
        }
        let (mut normal, distance) = nearest.offset.split();
        if !nearest.tied.is_zero() {
            normal = (nearest.offset + nearest.tied).split().0;
        }
        Some(Touch { normal, depth: radius - distance, id: nearest.id })
    }

    #[inline(always)]
    fn offer_surfaces(&self, cell: Cell, centre: Vec2, radius: Fix, back: Vec2, to: &mut Nearest) {
        let within = centre - self.origin(cell);
        let on_square = vec2(within.x.clamp(px(0), px(TILE)), within.y.clamp(px(0), px(TILE)));
        let offset = within - on_square;
        if square_of(offset.x) + square_of(offset.y) > to.square + ROUNDING {
            return;
        }
        let id = self.id(cell);
        let tile = self.tile(id);
        let facing = faces_toward(offset) & self.survey.exposed(cell.index());
        if let Some(cut) = &tile.segment {
            to.offer(offset_from(cut, within), id);
            if facing != 0 && cut.height_of(on_square) <= Fix::ZERO {
                to.offer(offset, id);
            }
        } else if facing != 0 && (tile.is_solid() || came_from_in_front(offset, back, radius)) {
            to.offer(offset, id);
        }
    }
}

/// The [`Faces`] of a square that a point at `offset` from it can see.
#[inline(always)]
fn faces_toward(offset: Vec2) -> u8 {
    ((offset.y < Fix::ZERO) as u8 * Faces::FLOOR.bits())
        | ((offset.x < Fix::ZERO) as u8 * Faces::LEFT_WALL.bits())
        | ((offset.x > Fix::ZERO) as u8 * Faces::RIGHT_WALL.bits())
        | ((offset.y > Fix::ZERO) as u8 * Faces::CEILING.bits())
}

/// One-way faces have no corners: a ball passing through one would catch on the next cell's.
#[inline(always)]
fn came_from_in_front(offset: Vec2, back: Vec2, radius: Fix) -> bool {
    let before = offset + back;
    let height = before.x * offset.x.sign() + before.y * offset.y.sign();
    (offset.x == Fix::ZERO || offset.y == Fix::ZERO) && height >= radius - ONE_WAY_SLACK
}

/// From the segment's nearest point to `point`.
#[inline(always)]
fn offset_from(cut: &Segment, point: Vec2) -> Vec2 {
    let tangent = cut.normal.clockwise();
    let along = (point * 2 - cut.from - cut.to).dot(tangent);
    let past_end = (along - along.limit((cut.to - cut.from).dot(tangent))) / 2;
    cut.normal * cut.height_of(point) + tangent * past_end
}
