//! Checks that nothing, however small, can leave the arena.

use std::collections::{BTreeMap, VecDeque};

use sim::arena::{Faces, Layout, TILE, Tile};
use sim::math::{Fix, Vec2, fix};

use super::Site;
use crate::error::{Result, bail};
use crate::frame::{Cell, cell_at};
use crate::objects::Marker;

/// Each way to the next cell, with the face of that cell that would block it.
const STEPS: [(Cell, Faces); 4] = [
    ((0, 1), Faces::FLOOR),
    ((-1, 0), Faces::RIGHT_WALL),
    ((1, 0), Faces::LEFT_WALL),
    ((0, -1), Faces::CEILING),
];
/// A slope's surface this near to a cell's side closes it.
const HAIRLINE: Fix = fix(0.05);

pub fn check(site: &Site) -> Result<()> {
    let layout = &site.arena.layout;
    let markers: Vec<_> =
        site.objects.balls.iter().chain(site.objects.spawns.iter().flatten()).collect();
    let escape =
        |marker: &Marker| way_out(layout, cell_at(layout, marker.point() - Vec2::pixels(0, 1)));
    let Some((marker, way)) = markers.iter().find_map(|&it| Some((it, escape(it)?))) else {
        return Ok(());
    };
    if markers.iter().any(|&other| escape(other).is_none()) {
        bail!(&marker.place, "it is outside the arena's walls", "Move it inside");
    }
    let hidden = site.layers.hidden.first().map(|name| format!(", or show layer \"{name}\""));
    let hidden = hidden.unwrap_or_default();
    bail!(
        site.place_of(gap_on(layout, &way)),
        "there is a gap in the boundary, where the ball and cars could leave the arena",
        "Close it with solid tiles{hidden}"
    );
}

/// A shortest way from `start` to beyond the map, listed from its outer end.
fn way_out(layout: &Layout, start: Cell) -> Option<Vec<Cell>> {
    let mut came_from = BTreeMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        if !is_on_map(layout, cell) {
            return Some(std::iter::successors(Some(cell), |cell| came_from[cell]).collect());
        }
        for (step, face) in STEPS {
            let next = (cell.0 + step.0, cell.1 + step.1);
            let (from, to) = (layout.tile(cell.0, cell.1), layout.tile(next.0, next.1));
            if !came_from.contains_key(&next) && can_cross(from, to, step, face) {
                came_from.insert(next, Some(cell));
                queue.push_back(next);
            }
        }
    }
    None
}

fn is_on_map(layout: &Layout, (column, row): Cell) -> bool {
    (0..layout.columns.into()).contains(&column) && (0..layout.rows.into()).contains(&row)
}

/// Whether some of the side that two cells share is open in both.
fn can_cross(from: &Tile, to: &Tile, step: Cell, face: Faces) -> bool {
    let is_open = |tile: &Tile, point: Vec2| {
        !tile.is_solid() || tile.segment.is_some_and(|cut| cut.height_of(point) > HAIRLINE)
    };
    let outward = Vec2::pixels(step.0, step.1);
    let middle = (Vec2::pixels(1, 1) + outward) * (TILE / 2);
    let mut side = (1 - TILE..TILE).map(|along| middle + outward.clockwise() * along / 2);
    let is_one_way = !to.is_solid() && to.faces.has(face);
    !is_one_way && side.any(|at| is_open(from, at) && is_open(to, at - outward * TILE))
}

/// The outermost cell where `way` runs between two walls, or else the last one on the map.
fn gap_on(layout: &Layout, way: &[Cell]) -> Cell {
    let meets_wall = |(column, row): Cell, (x, y): Cell| {
        let line = (1..).map(|far| (column + x * far, row + y * far));
        line.take_while(|&cell| is_on_map(layout, cell)).any(|(x, y)| layout.tile(x, y).is_solid())
    };
    let between_walls = way.windows(2).find(|pair| {
        let (x, y) = (pair[0].0 - pair[1].0, pair[0].1 - pair[1].1);
        meets_wall(pair[1], (y, x)) && meets_wall(pair[1], (-y, -x))
    });
    between_walls.map_or(way[1.min(way.len() - 1)], |pair| pair[1])
}
