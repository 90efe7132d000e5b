//! Reads a map, in any form that Tiled saves, and the files that it refers to.
//!
//! The `tiled` crate does the typed reading. It knows only TMX, though, allocates whatever a file
//! asks for and panics on short data. So each file is first parsed into an [`Element`] tree and
//! checked, and the crate is handed plain TMX that it cannot trip on.

mod cells;
mod element;
mod files;
mod json;
mod mend;
mod schema;
mod xml;

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use sim::arena::TILE;

pub use files::Files;

use crate::error::{Error, Result, bail};
use crate::words::fold;
use element::Element;
use mend::Mender;

const MOST_TILESETS: usize = 32;

pub struct Document {
    pub map: tiled::Map,
    /// In the order of the map's tilesets.
    pub first_gids: Vec<u32>,
}

/// Whether the file at `path` is meant as a map. Tilesets and much else also end in `.json`.
pub fn is_map(path: &Path) -> bool {
    match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("tmx" | "tmj") => true,
        Some("json") => Files::default().text(path).is_ok_and(|text| text.contains("\"layers\"")),
        _ => false,
    }
}

pub fn load(path: &Path, files: &mut Files) -> Result<Document> {
    let mut map = files.parse(path, "map")?;
    let infinite = map.flag("infinite")?.unwrap_or(false);
    check_grid(&map, infinite)?;
    let tilesets = take_tilesets(&mut map)?;
    let first_gids: Vec<_> = tilesets.keys().copied().collect();
    let mut mender = Mender { files, cells: cells::Decoder::new(infinite, &first_gids) };
    let mut texts = BTreeMap::new();
    for tileset in tilesets.values() {
        texts.extend(external_tileset(tileset, path, &mut mender)?);
    }
    map.children.splice(..0, tilesets.into_values());
    texts.insert(path.to_owned(), mender.plain_tmx(map, path)?);
    let reader = |path: &Path| {
        texts.get(path).map(Cursor::new).ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    let map = tiled::Loader::with_reader(reader).load_tmx_map(path);
    let map = map.map_err(|why| Error::new("map", why.to_string(), element::SAVE_AGAIN))?;
    Ok(Document { map, first_gids })
}

fn check_grid(map: &Element, infinite: bool) -> Result<()> {
    let orientation = map.get("orientation").unwrap_or("orthogonal");
    if fold(orientation) != "orthogonal" {
        bail!("map", "its orientation is {orientation}", "Make it orthogonal, in Map Properties");
    }
    let (width, height): (i32, i32) = (map.require("tilewidth")?, map.require("tileheight")?);
    if (width, height) != (TILE, TILE) {
        bail!("map", "its tile size is {width}x{height}", "Use tiles of {TILE}x{TILE} pixels");
    }
    if !infinite {
        cells::finite_size(map, "map")?;
    }
    Ok(())
}

/// Takes the map's tilesets out of it, by first GID.
fn take_tilesets(map: &mut Element) -> Result<BTreeMap<u32, Element>> {
    let mut tilesets = BTreeMap::new();
    for tileset in map.take("tileset") {
        let (place, first) = (tileset.place(), tileset.require("firstgid")?);
        if first == 0 || tilesets.insert(first, tileset).is_some() {
            bail!(place, "its first GID, {first}, is taken", "Add the tileset again in Tiled");
        }
    }
    let count = tilesets.len();
    if count > MOST_TILESETS {
        bail!("map", "it has {count} tilesets, and the limit is {MOST_TILESETS}", "Remove some");
    }
    Ok(tilesets)
}

/// If `tileset` refers to a file, the path that the `tiled` crate will ask for and the text to give.
fn external_tileset(
    tileset: &Element,
    map: &Path,
    mender: &mut Mender,
) -> Result<Option<(PathBuf, String)>> {
    let Some(wanted) = tileset.source_beside(map, "source") else { return Ok(None) };
    let path = mender.files.locate(&wanted, "tileset", &tileset.place())?;
    let root = mender.files.parse(&path, "tileset")?;
    Ok(Some((wanted, mender.plain_tmx(root, &path)?)))
}
