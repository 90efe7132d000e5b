//! Cuts tiles out of a tileset's images, as the map comes to use them.

use std::collections::BTreeMap;

use image::{ImageReader, Limits, Rgba, RgbaImage};
use sim::arena::{TILE, Tile};

use super::behaviour;
use crate::error::{Result, bail};
use crate::source::Files;

const SIDE: u32 = TILE as u32;
pub const TILE_PIXELS: usize = (TILE * TILE) as usize;
const LARGEST_IMAGE: u32 = 2048;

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

pub struct Tileset<'a> {
    saved: &'a tiled::Tileset,
    /// A collection of images has none.
    sheet: Option<Sheet>,
    collisions: BTreeMap<u32, Tile>,
    stamps: BTreeMap<u32, Stamp>,
}

impl<'a> Tileset<'a> {
    pub fn read(saved: &'a tiled::Tileset, files: &mut Files) -> Result<Self> {
        let place = format!("tileset \"{}\"", saved.name);
        if (saved.offset_x, saved.offset_y) != (0, 0) {
            bail!(place, "it has a drawing offset", "Set that to 0 in the tileset's properties");
        }
        let sheet = saved.image.as_ref().map(|image| Sheet::open(saved, image, &place, files));
        let (sheet, mut collisions, mut unused) =
            (sheet.transpose()?, BTreeMap::new(), BTreeMap::new());
        for (id, tile) in saved.tiles().collect::<BTreeMap<_, _>>() {
            let (collision, others) = behaviour::read(&tile, &place_of(saved, id))?;
            collisions.insert(id, collision);
            for name in others {
                unused.entry(name).or_insert(id);
            }
        }
        for (name, id) in unused {
            let place = place_of(saved, id);
            files.warnings.push(format!("{place}: the game has no property `{name}`"));
        }
        Ok(Self { saved, sheet, collisions, stamps: BTreeMap::new() })
    }

    /// The tile with this ID in the tileset, if there is one.
    pub fn stamp(&mut self, id: u32, files: &mut Files) -> Result<Option<Stamp>> {
        if !self.stamps.contains_key(&id) {
            let Some(mut stamp) = self.cut(id, files)? else { return Ok(None) };
            stamp.collision = self.collisions.get(&id).copied().unwrap_or(Tile::EMPTY);
            self.stamps.insert(id, stamp);
        }
        Ok(self.stamps.get(&id).copied())
    }

    fn cut(&self, id: u32, files: &mut Files) -> Result<Option<Stamp>> {
        let (tile, place) = (self.saved.get_tile(id), place_of(self.saved, id));
        if tile.as_ref().is_some_and(|tile| tile.animation.is_some()) {
            files.warnings.push(format!("{place}: its animation is left out"));
        }
        match tile.as_ref().and_then(|tile| tile.image.as_ref().zip(tile.image_rect)) {
            Some((image, part)) => cut_part(&open(image, &place, files)?, part, &place).map(Some),
            None => Ok(self.sheet.as_ref().and_then(|sheet| sheet.cut(id))),
        }
    }
}

fn place_of(tileset: &tiled::Tileset, id: u32) -> String {
    format!("tileset \"{}\", tile {id}", tileset.name)
}

/// One image of many tiles, with where each column and row of them starts.
struct Sheet {
    image: RgbaImage,
    lefts: Vec<u32>,
    tops: Vec<u32>,
}

impl Sheet {
    /// Counts columns and rows from the image itself, as Tiled does.
    fn open(
        tileset: &tiled::Tileset,
        image: &tiled::Image,
        place: &str,
        files: &mut Files,
    ) -> Result<Self> {
        check_size((tileset.tile_width, tileset.tile_height), place)?;
        let image = open(image, place, files)?;
        let step = (tileset.spacing as usize).saturating_add(SIDE as usize);
        let [lefts, tops]: [Vec<_>; 2] = [image.width(), image.height()].map(|length| {
            (tileset.margin..(length + 1).saturating_sub(SIDE)).step_by(step).collect()
        });
        let (columns, saved) = (lefts.len(), tileset.columns as usize);
        if saved != 0 && saved != columns {
            bail!(
                place,
                "its image is {columns} tiles wide, but was {saved} when the tileset was saved",
                "Open the map in Tiled, let it adjust the tiles, and save both"
            );
        }
        Ok(Self { image, lefts, tops })
    }

    fn cut(&self, id: u32) -> Option<Stamp> {
        let top = *self.tops.get((id as usize).checked_div(self.lefts.len())?)?;
        Some(Stamp::cut_from(&self.image, self.lefts[id as usize % self.lefts.len()], top))
    }
}

/// A tile of a collection. A `part` of no size stands for the whole image.
fn cut_part(image: &RgbaImage, part: tiled::ImageRect, place: &str) -> Result<Stamp> {
    let [left, top, width, height] =
        [part.x, part.y, part.width, part.height].map(i32::unsigned_abs);
    check_size(if width == 0 { image.dimensions() } else { (width, height) }, place)?;
    if left + SIDE > image.width() || top + SIDE > image.height() {
        bail!(place, "its image rect lies outside its image", "Move it in the tile's properties");
    }
    Ok(Stamp::cut_from(image, left, top))
}

fn check_size((width, height): (u32, u32), place: &str) -> Result<()> {
    if (width, height) != (SIDE, SIDE) {
        bail!(place, "the tile size is {width}x{height}", "Use tiles of {SIDE}x{SIDE} pixels");
    }
    Ok(())
}

fn open(source: &tiled::Image, place: &str, files: &mut Files) -> Result<RgbaImage> {
    let path = files.locate(&source.source, "image", place)?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_IMAGE), Some(LARGEST_IMAGE));
    let reader = ImageReader::open(&path).and_then(ImageReader::with_guessed_format);
    let decoded = reader.map_err(Into::into).and_then(|mut reader| {
        reader.limits(limits);
        reader.decode()
    });
    let path = path.display();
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
