//! Decodes a tile layer's data, checks it, and rewrites it as the CSV chunks of an infinite map.

use std::error::Error;
use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, general_purpose};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use sim::arena::GRID;

use super::element::{Element, SAVE_AGAIN};
use crate::error::{Result, bail};
use crate::words::fold;

/// In all visible layers together: as many as 64 full ones.
const MOST_CELLS: usize = 64 * GRID * GRID;
/// Keeps every sum of coordinates in range.
const FURTHEST_CELL: u32 = 100_000;
const FLIPS: u32 = 0xe000_0000;
/// Turns hexagonal tiles. Tiled leaves it set when a map's orientation is changed.
const HEXAGONAL_TURN: u32 = 0x1000_0000;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    general_purpose::PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The size of a map or a layer that is not infinite.
pub fn finite_size(element: &Element, place: &str) -> Result<(usize, usize)> {
    let (width, height): (usize, usize) = (element.require("width")?, element.require("height")?);
    if width.max(height) > GRID {
        bail!(
            place,
            "it is too large: {width}x{height} cells, and the limit is {GRID}x{GRID}",
            "Make it smaller with Map > Resize Map"
        );
    }
    Ok((width, height))
}

/// A rectangle of a layer's cells: a chunk, or the whole of a finite layer.
struct Block {
    left: i32,
    top: i32,
    width: usize,
    height: usize,
}

impl Block {
    fn of(element: &Element, place: &str) -> Result<Self> {
        let (width, height) = match element.tag.as_str() {
            "chunk" => (element.require("width")?, element.require("height")?),
            _ => finite_size(element, place)?,
        };
        let (left, top): (i32, i32) =
            (element.parse("x")?.unwrap_or(0), element.parse("y")?.unwrap_or(0));
        if left.unsigned_abs().max(top.unsigned_abs()) > FURTHEST_CELL {
            bail!(
                format!("{place}, cell ({left}, {top})"),
                "it is more than {FURTHEST_CELL} cells from the origin",
                "Erase what is there, or move the arena"
            );
        }
        Ok(Self { left, top, width, height })
    }

    fn cell(&self, index: usize, place: &str) -> String {
        let width = self.width.max(1);
        let cell = (self.left + (index % width) as i32, self.top + (index / width) as i32);
        format!("{place}, cell {cell:?}")
    }

    fn chunk(&self, gids: &[u32], origin: &str) -> Element {
        let mut chunk = Element::new("chunk", origin);
        chunk.set("x", self.left);
        chunk.set("y", self.top);
        chunk.set("width", self.width);
        chunk.set("height", self.height);
        chunk.text = gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        chunk
    }
}

/// Decodes the layers of one map, and keeps count of their cells.
pub struct Decoder {
    infinite: bool,
    lowest_gid: u32,
    cells: usize,
}

impl Decoder {
    pub fn new(infinite: bool, first_gids: &[u32]) -> Self {
        Self {
            infinite,
            lowest_gid: first_gids.iter().copied().min().unwrap_or(u32::MAX),
            cells: 0,
        }
    }

    pub fn rewrite(&mut self, layer: &mut Element) -> Result<()> {
        let place = format!("layer \"{}\"", layer.get("name").unwrap_or_default());
        let Some(data) = layer.take("data").pop() else {
            bail!(place, "it has no data", "{SAVE_AGAIN}");
        };
        let mut blocks: Vec<_> = data.children_named("chunk").map(|it| (it, it)).collect();
        let is_blank = data.text.trim().is_empty() && data.children.is_empty();
        // A blank layer of an infinite map has no chunks.
        if blocks.is_empty() && !(is_blank && self.infinite) {
            blocks.push((layer, &data));
        }
        let mut plain = Element::new("data", &data.origin);
        for (sized, filled) in blocks {
            let block = Block::of(sized, &place)?;
            let gids = self.gids(&block, filled, &data, &place)?;
            plain.children.extend((!gids.is_empty()).then(|| block.chunk(&gids, &filled.origin)));
        }
        layer.children.push(plain);
        Ok(())
    }

    /// Exactly one GID for each cell of `block`, read from `filled` in the format that `data` names.
    fn gids(
        &mut self,
        block: &Block,
        filled: &Element,
        data: &Element,
        place: &str,
    ) -> Result<Vec<u32>> {
        let (width, height) = (block.width, block.height);
        let count = width.saturating_mul(height);
        self.cells = self.cells.saturating_add(count);
        if self.cells > MOST_CELLS {
            bail!(
                place,
                "the map is too large: its layers pass the limit of {MOST_CELLS} cells here",
                "Keep the arena within {GRID}x{GRID} cells, and merge or hide spare layers"
            );
        }
        let gids = decode(filled, data, count + 1, block, place)?;
        let given = gids.len();
        if given > count {
            bail!(place, "its data is longer than its {width}x{height} cells", "{SAVE_AGAIN}");
        }
        if given < count {
            bail!(
                block.cell(given, place),
                "the data is short: it ends here, after {given} of {width}x{height} = {count} cells",
                "{SAVE_AGAIN}"
            );
        }
        let gids: Vec<_> = gids.into_iter().map(|gid| gid & !HEXAGONAL_TURN).collect();
        if let Some(index) =
            gids.iter().position(|it| (1..self.lowest_gid).contains(&(it & !FLIPS)))
        {
            let gid = gids[index] & !FLIPS;
            bail!(
                block.cell(index, place),
                "unknown GID {gid}: it is in none of the map's tilesets",
                "Erase the cell or paint it again"
            );
        }
        Ok(gids)
    }
}

/// Stops at `most` GIDs, so that a compression bomb never unfolds.
fn decode(
    filled: &Element,
    data: &Element,
    most: usize,
    block: &Block,
    place: &str,
) -> Result<Vec<u32>> {
    let words: Vec<_> = match fold(data.get("encoding").unwrap_or("xml")).as_str() {
        "xml" => filled.children_named("tile").map(|it| it.get("gid").unwrap_or("0")).collect(),
        "csv" => {
            let words = filled.text.split(|c: char| c == ',' || c.is_whitespace());
            words.filter(|word| !word.is_empty()).take(most).collect()
        }
        "base64" => {
            let compression = fold(data.get("compression").unwrap_or_default());
            return match unpack(&filled.text, &compression, most * 4) {
                Ok(bytes) => {
                    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
                }
                Err(why) => bail!(place, "its data cannot be unpacked: {why}", "{SAVE_AGAIN}"),
            };
        }
        other => bail!(place, "there is no encoding `{other}`", "{SAVE_AGAIN}"),
    };
    let gid = |(index, word): (usize, &str)| match word.parse() {
        Ok(gid) => Ok(gid),
        Err(_) => bail!(block.cell(index, place), "\"{word:.20}\" is not a GID", "{SAVE_AGAIN}"),
    };
    words.into_iter().enumerate().map(gid).collect()
}

fn unpack(
    text: &str,
    compression: &str,
    most: usize,
) -> std::result::Result<Vec<u8>, Box<dyn Error>> {
    let packed = BASE64.decode(text.replace(char::is_whitespace, ""))?;
    let mut packed = &packed[..];
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            // Its streaming reader would first fill a window as large as the file cares to ask for.
            let mut decoder = FrameDecoder::new();
            decoder.init(&mut packed)?;
            if !decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(most))? {
                return Err("it is longer than the layer".into());
            }
            Box::new(decoder)
        }
        other => return Err(format!("there is no compression `{other}`").into()),
    };
    let mut bytes = Vec::new();
    unpacked.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
