//! The sprite sheets that `sheets.toml` lists.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde::Deserialize;

use crate::palette::{self, Colours};
use crate::picture::{Picture, Tile};

/// The rest of the sprite palettes are for paint, flashes and the interface.
const PALETTES: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    resident: BTreeMap<String, (u32, u32)>,
    streamed: BTreeMap<String, (u32, u32)>,
    painted: BTreeMap<String, (u32, u32)>,
}

struct Sheet {
    name: String,
    frame: (u32, u32),
    tiles: Vec<Tile>,
    colours: Colours,
}

/// Rust with a `Sheet` constant for each sheet and the `COLOURS` of all, and the tiles that the
/// constants point into. The first `RESIDENT_BYTES` of those are the resident sheets'. A painted
/// sheet has `_COLOURS` of its own.
pub fn compile(folder: &Path) -> Result<(TokenStream, Vec<u8>)> {
    let manifest: Manifest = crate::read_toml(&folder.join("sheets.toml"))?;
    let listed = manifest.resident.iter().chain(&manifest.streamed).chain(&manifest.painted);
    let sheets: Vec<_> =
        listed.map(|(name, &frame)| read(folder, name, frame)).collect::<Result<_>>()?;
    let sharing = sheets.len() - manifest.painted.len();
    let needs: Vec<_> = sheets[..sharing].iter().map(|sheet| sheet.colours.clone()).collect();
    let palettes = palette::pack(&needs, &[palette::FULL; PALETTES]).with_context(|| {
        format!("{}: the sheets do not fit in {PALETTES} palettes of 15 colours", folder.display())
    })?;

    let (mut bytes, mut constants, mut resident_bytes) = (Vec::new(), Vec::new(), 0);
    for (index, sheet) in sheets.iter().enumerate() {
        let (bank, colours) = if index < sharing {
            let bank = palette::find(&palettes, &sheet.colours).expect("every sheet was packed");
            (bank, &palettes[bank])
        } else {
            let name = format_ident!("{}_COLOURS", sheet.name);
            let entries = palette::entries(std::slice::from_ref(&sheet.colours));
            constants.push(quote!(const #name: [u16; 16] = [#(#entries),*];));
            (PALETTES, &sheet.colours)
        };
        let (start, (width, height)) = (bytes.len(), sheet.frame);
        let rows = sheet.tiles.iter().flat_map(|tile| tile.rows(colours));
        bytes.extend(rows.flat_map(u32::to_le_bytes));
        let (name, end) = (format_ident!("{}", sheet.name), bytes.len());
        constants.push(quote! {
            pub(crate) const #name: Sheet = Sheet::new(#start..#end, #width, #height, #bank);
        });
        if index < manifest.resident.len() {
            resident_bytes = end;
        }
    }
    let colours = palette::entries(&palettes);
    let count = colours.len();
    let rust = quote! {
        #(#constants)*
        const RESIDENT_BYTES: usize = #resident_bytes;
        const COLOURS: [u16; #count] = [#(#colours),*];
    };
    Ok((rust, bytes))
}

fn read(folder: &Path, name: &str, frame: (u32, u32)) -> Result<Sheet> {
    let path = folder.join(name).with_extension("png");
    let (picture, place) = (Picture::open(&path)?, path.display());
    let ((width, height), (across, down)) = (picture.size(), frame);
    ensure!(
        width.checked_rem(across) == Some(0) && height.checked_rem(down) == Some(0),
        "{place}: {width}x{height} is not a whole number of {across}x{down} frames"
    );
    let tiles = picture.tiles(frame);
    let colours: Colours = tiles.iter().flat_map(Tile::colours).collect();
    let count = colours.len();
    ensure!(count <= palette::FULL, "{place}: it has {count} colours, and a sheet may have 15");
    Ok(Sheet { name: name.to_uppercase().replace('-', "_"), frame, tiles, colours })
}
