//! Merges the layers into one tile a cell, and numbers the distinct tiles and colours.
//!
//! The affine background cannot flip tiles, so flips are applied here, to picture and collision alike.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

use image::{Pixel, Rgba};
use sim::arena::{Faces, GRID, Segment, TILE, Tile};
use sim::math::{Vec2, px, vec2};

use crate::error::{Result, bail};
use crate::layers::{Layers, PlacedTile};
use crate::map::to_15_bit;
use crate::tileset::{self, Stamp, TILE_PIXELS};

const MOST_TILES: usize = 255;
/// The rest of the background palette belongs to the backdrop and the interface.
const MOST_COLOURS: usize = 127;

pub struct Baked {
    pub ids: [u8; GRID * GRID],
    pub collision: [Tile; 256],
    pub pixels: Vec<[u8; TILE_PIXELS]>,
    pub palette: Vec<u16>,
}

/// A tile in 15-bit colour, with `None` for transparent.
type Merged = ([Option<u16>; TILE_PIXELS], Tile);

/// What has been drawn in one cell so far.
struct Stack<'a> {
    stamp: Stamp,
    top: &'a PlacedTile,
    collider: Option<&'a PlacedTile>,
}

pub fn bake(map: &tiled::Map, layers: &Layers, files: &mut Vec<PathBuf>) -> Result<Baked> {
    let stacks = stack_layers(map, layers, files)?;
    let mut tiles = Numbering::new(([None; TILE_PIXELS], Tile::EMPTY));
    let mut colours = Numbering::new(None);
    let mut ids = [0; GRID * GRID];
    for (&index, stack) in &stacks {
        let merged = merge(stack, layers)?;
        ids[index] = tiles.number(merged, stack.top) as u8;
        for colour in merged.0 {
            colours.number(colour, stack.top);
        }
    }
    tiles.check(MOST_TILES, "different tiles, counting flipped and overlaid ones", layers)?;
    colours.check(MOST_COLOURS, "colours", layers)?;
    let index_of = |colour| colours.position(&colour).unwrap_or(0) as u8;
    Ok(Baked {
        ids,
        collision: std::array::from_fn(|id| tiles.items.get(id).map_or(Tile::EMPTY, |it| it.1)),
        pixels: tiles.items.iter().map(|(pixels, _)| pixels.map(index_of)).collect(),
        palette: colours.items.iter().map(|colour| colour.unwrap_or(0)).collect(),
    })
}

/// The cells that are drawn on, by their index in the ID grid.
fn stack_layers<'a>(
    map: &tiled::Map,
    layers: &'a Layers,
    files: &mut Vec<PathBuf>,
) -> Result<BTreeMap<usize, Stack<'a>>> {
    let (mut tilesets, mut stacks) = (BTreeMap::new(), BTreeMap::new());
    for placed in &layers.tiles {
        let tileset = &map.tilesets()[placed.tile.tileset_index()];
        let stamps = match tilesets.entry(placed.tile.tileset_index()) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread
                .insert(tileset::read(tileset, files).map_err(|it| it.in_file(&tileset.source))?),
        };
        let Some(&stamp) = stamps.get(&placed.tile.id()) else {
            let (id, name, count) = (placed.tile.id(), &tileset.name, stamps.len());
            bail!(
                layers.place_of(placed),
                "unknown GID: it stands for tile {id} of tileset \"{name}\", which has {count} tiles",
                "Erase the cell or paint it again"
            );
        };
        let (column, row) = (placed.cell.0 - layers.frame.left, placed.cell.1 - layers.frame.top);
        stacks
            .entry(row as usize * GRID + column as usize)
            .or_insert(Stack { stamp: Stamp::EMPTY, top: placed, collider: None })
            .push(&flipped(stamp, placed), placed, layers)?;
    }
    Ok(stacks)
}

impl<'a> Stack<'a> {
    fn push(&mut self, stamp: &Stamp, placed: &'a PlacedTile, layers: &Layers) -> Result<()> {
        if stamp.collision != Tile::EMPTY {
            if let Some(below) = self.collider.replace(placed) {
                let below = &layers.names[below.layer];
                bail!(
                    layers.place_of(placed),
                    "layer \"{below}\" also has a tile with collision here",
                    "Erase one of the two"
                );
            }
            self.stamp.collision = stamp.collision;
        }
        for (under, over) in self.stamp.pixels.iter_mut().zip(&stamp.pixels) {
            let was_opaque = under[3] == u8::MAX;
            under.blend(over);
            // Blending in floating point can leave an opaque pixel one step short.
            if was_opaque {
                under[3] = u8::MAX;
            }
        }
        self.top = placed;
        Ok(())
    }
}

fn merge(stack: &Stack, layers: &Layers) -> Result<Merged> {
    if stack.stamp.pixels.iter().any(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        bail!(
            layers.place_of(stack.top),
            "the tile has half-transparent pixels with nothing behind them",
            "Make each pixel of the tileset's image opaque or clear"
        );
    }
    let colour = |pixel: Rgba<u8>| (pixel[3] != 0).then(|| to_15_bit(pixel));
    Ok((stack.stamp.pixels.map(colour), stack.stamp.collision))
}

/// Numbers distinct items in order of first appearance.
struct Numbering<'a, T> {
    items: Vec<T>,
    /// Where each item after number 0 first appears.
    firsts: Vec<&'a PlacedTile>,
}

impl<'a, T: PartialEq> Numbering<'a, T> {
    fn new(zero: T) -> Self {
        Self { items: vec![zero], firsts: Vec::new() }
    }

    fn position(&self, item: &T) -> Option<usize> {
        self.items.iter().position(|known| known == item)
    }

    fn number(&mut self, item: T, placed: &'a PlacedTile) -> usize {
        self.position(&item).unwrap_or_else(|| {
            self.items.push(item);
            self.firsts.push(placed);
            self.firsts.len()
        })
    }

    fn check(&self, limit: usize, what: &str, layers: &Layers) -> Result<()> {
        let Some(first_over) = self.firsts.get(limit) else { return Ok(()) };
        let (count, excess) = (self.firsts.len(), self.firsts.len() - limit);
        bail!(
            layers.place_of(first_over),
            "the map has {count} {what}, and passes the limit of {limit} here",
            "Use {excess} fewer"
        );
    }
}

/// One of the three reflections that Tiled builds flips and rotations from.
#[derive(Clone, Copy)]
enum Flip {
    Diagonal,
    Horizontal,
    Vertical,
}

fn flipped(stamp: Stamp, placed: &PlacedTile) -> Stamp {
    let tile = placed.tile;
    // The order is Tiled's.
    [(tile.flip_d, Flip::Diagonal), (tile.flip_h, Flip::Horizontal), (tile.flip_v, Flip::Vertical)]
        .into_iter()
        .filter(|&(set, _)| set)
        .fold(stamp, |stamp, (_, flip)| flip.stamp(stamp))
}

impl Flip {
    fn stamp(self, Stamp { pixels, collision }: Stamp) -> Stamp {
        let pixel = |at: usize| {
            let (x, y) = self.point(at as i32 % TILE, at as i32 / TILE, TILE - 1);
            pixels[(y * TILE + x) as usize]
        };
        let end = |end: Vec2| {
            let (x, y) = self.point(end.x, end.y, px(TILE));
            vec2(x, y)
        };
        // A reflection changes hands, so the ends swap to keep the solid part on the right.
        let segment = collision.segment.map(|cut| Segment::new(end(cut.to), end(cut.from)));
        let faces = collision.faces.iter().map(|face| self.face(face)).collect();
        Stamp {
            pixels: std::array::from_fn(pixel),
            collision: Tile { faces, segment, ..collision },
        }
    }

    fn point<T: std::ops::Sub<Output = T>>(self, x: T, y: T, far_side: T) -> (T, T) {
        match self {
            Self::Diagonal => (y, x),
            Self::Horizontal => (far_side - x, y),
            Self::Vertical => (x, far_side - y),
        }
    }

    fn face(self, face: Faces) -> Faces {
        let swaps: &[Faces] = match self {
            Self::Diagonal => {
                &[Faces::FLOOR | Faces::LEFT_WALL, Faces::CEILING | Faces::RIGHT_WALL]
            }
            Self::Horizontal => &[Faces::LEFT_WALL | Faces::RIGHT_WALL],
            Self::Vertical => &[Faces::FLOOR | Faces::CEILING],
        };
        swaps.iter().find(|pair| pair.contains(face)).map_or(face, |&pair| pair - face)
    }
}
