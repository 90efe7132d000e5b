//! Reads each tile's pixels and collision from a tileset.

use std::collections::BTreeMap;
use std::path::PathBuf;

use image::{ImageReader, Limits, Rgba, RgbaImage};
use sim::arena::{Faces, Material, TILE, Tile};
use tiled::{TileData, Tileset};

use crate::error::{Result, bail};
use crate::shape;
use crate::words::Properties;

const SIDE: u32 = TILE as u32;
pub const TILE_PIXELS: usize = (TILE * TILE) as usize;
const LARGEST_IMAGE: u32 = 2048;

const FLAGS: [(&str, Faces); 6] = [
    ("solid", Faces::SOLID),
    ("floor", Faces::FLOOR),
    ("ceiling", Faces::CEILING),
    ("left_wall", Faces::LEFT_WALL),
    ("right_wall", Faces::RIGHT_WALL),
    ("spike", Faces::SPIKE),
];
const MATERIALS: [(&str, Material); 4] = [
    ("plain", Material::Plain),
    ("ice", Material::Ice),
    ("bouncy", Material::Bouncy),
    ("boost", Material::BoostStrip),
];

/// A tile as drawn: its pixels, row by row, and its collision.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub pixels: [Rgba<u8>; TILE_PIXELS],
    pub collision: Tile,
}

impl Stamp {
    pub const EMPTY: Self = Self { pixels: [Rgba([0; 4]); TILE_PIXELS], collision: Tile::EMPTY };

    fn cut_from(image: &RgbaImage, left: u32, top: u32) -> Self {
        let pixel = |at: usize| image[(left + at as u32 % SIDE, top + at as u32 / SIDE)];
        Self { pixels: std::array::from_fn(pixel), collision: Tile::EMPTY }
    }
}

/// Every tile of `tileset`, by its ID there. Adds the images read to `files`.
pub fn read(tileset: &Tileset, files: &mut Vec<PathBuf>) -> Result<BTreeMap<u32, Stamp>> {
    let place = format!("tileset \"{}\"", tileset.name);
    if (tileset.offset_x, tileset.offset_y) != (0, 0) {
        bail!(place, "it has a drawing offset", "Set that to 0 in the tileset's properties");
    }
    let mut stamps = match &tileset.image {
        Some(sheet) => cut_sheet(tileset, &open(sheet, &place, files)?, &place)?,
        None => BTreeMap::new(),
    };
    for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
        let place = format!("{place}, tile {id}");
        if let Some(own) = &tile.image {
            let image = open(own, &place, files)?;
            check_size(image.dimensions(), &place)?;
            stamps.insert(id, Stamp::cut_from(&image, 0, 0));
        }
        if let Some(stamp) = stamps.get_mut(&id) {
            stamp.collision = collision_of(&tile, &place)?;
        }
    }
    Ok(stamps)
}

fn check_size((width, height): (u32, u32), place: &str) -> Result<()> {
    if (width, height) != (SIDE, SIDE) {
        bail!(place, "the tile size is {width}x{height}", "Use tiles of {SIDE}x{SIDE} pixels");
    }
    Ok(())
}

/// Counts columns and rows from the image itself, as Tiled does.
fn cut_sheet(tileset: &Tileset, image: &RgbaImage, place: &str) -> Result<BTreeMap<u32, Stamp>> {
    check_size((tileset.tile_width, tileset.tile_height), place)?;
    let starts = |length: u32| {
        let step = (tileset.spacing as usize).saturating_add(SIDE as usize);
        (tileset.margin..(length + 1).saturating_sub(SIDE)).step_by(step)
    };
    let (columns, saved) = (starts(image.width()).len(), tileset.columns as usize);
    if saved != 0 && saved != columns {
        bail!(
            place,
            "its image is {columns} tiles wide, but was {saved} when the tileset was saved",
            "Open the map in Tiled, let it adjust the tiles, and save both"
        );
    }
    let corners = starts(image.height()).flat_map(|y| starts(image.width()).map(move |x| (x, y)));
    Ok((0..).zip(corners.map(|(left, top)| Stamp::cut_from(image, left, top))).collect())
}

fn open(source: &tiled::Image, place: &str, files: &mut Vec<PathBuf>) -> Result<RgbaImage> {
    let path = source.source.display();
    if !source.source.is_file() {
        bail!(place, "its image, {path}, is missing", "Put it back, or locate it in Tiled");
    }
    files.push(source.source.clone());
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_IMAGE), Some(LARGEST_IMAGE));
    let reader = ImageReader::open(&source.source).and_then(ImageReader::with_guessed_format);
    let decoded = reader.map_err(Into::into).and_then(|mut reader| {
        reader.limits(limits);
        reader.decode()
    });
    let mut image = match decoded {
        Ok(image) => image.into_rgba8(),
        Err(why) => bail!(
            place,
            "its image, {path}, cannot be read: {why}",
            "Save it as a PNG of at most {LARGEST_IMAGE}x{LARGEST_IMAGE} pixels"
        ),
    };
    if let Some(key) = source.transparent_colour {
        let key = Rgba([key.red, key.green, key.blue, u8::MAX]);
        image.pixels_mut().filter(|pixel| **pixel == key).for_each(|pixel| pixel[3] = 0);
    }
    Ok(image)
}

fn collision_of(tile: &TileData, place: &str) -> Result<Tile> {
    let known: Vec<_> = FLAGS.iter().map(|&(name, _)| name).chain(["material"]).collect();
    let properties = Properties::read(&tile.properties, &known, place)?;
    let mut collision = Tile::EMPTY;
    for (name, faces) in FLAGS {
        if properties.flag(name)? {
            collision.faces |= faces;
        }
    }
    collision.material = properties.choice("material", &MATERIALS)?.unwrap_or_default();
    match tile.collision.as_ref().map_or(&[][..], |shapes| shapes.object_data()) {
        [] => {}
        [only] => {
            collision.faces |= Faces::SOLID;
            collision.segment = shape::cut_of(only, place)?;
        }
        _ => bail!(place, "it has more than one collision shape", "Keep one, and delete the rest"),
    }
    if collision != Tile::EMPTY && !collision.faces.intersects(Faces::SOLID) {
        bail!(
            place,
            "it has a spike or a material, but no side that can be touched",
            "Tick `solid`, or a side such as `floor`"
        );
    }
    Ok(collision)
}
