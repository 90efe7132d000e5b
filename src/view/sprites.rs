//! Hands the scene's sprites to the hardware, behind those that agb shows.
//!
//! agb's objects cost 690 cycles each, or 1,800 if affine, which leaves no time for particles.

use agb::ExternalAllocator;
use agb::display::object::{DynamicSprite256, PaletteMulti, PaletteVramMulti, Size, SpriteVram};
use agb::display::{Palette16, Rgb15};
use alloc::vec::Vec;
use scene::sheets::{self, MEMORY_BYTES, PALETTE_COUNT};
use scene::{FIRST_MATRIX, Sprites, Uploads};

use super::hardware::{SPRITE_ATTRIBUTES, SPRITE_TILES};

const ENTRIES: usize = 128;
const ENTRY_BYTES: usize = 8;
/// The mode bits of an entry's first attribute, and their value when it is not in use.
const MODE: u16 = 3 << 8;
const HIDDEN: u16 = 2 << 8;

static COLOURS: [Palette16; PALETTE_COUNT] = {
    let mut palettes = [const { Palette16::new([Rgb15::BLACK; 16]) }; _];
    let mut entry = 0;
    while entry < PALETTE_COUNT * 16 {
        let (palette, index) = (entry / 16, entry % 16);
        palettes[palette].update_colour(index, Rgb15(sheets::colour(palette, index)));
        entry += 1;
    }
    palettes
};
/// agb puts such a set in the last palettes, where the sheets expect theirs.
static PALETTES: PaletteMulti = PaletteMulti::new(&COLOURS);

pub struct SpriteMemory {
    /// Keeps agb's allocators off the scene's tiles and palettes.
    _placeholders: Vec<SpriteVram>,
    uploaded: Uploads,
}

impl SpriteMemory {
    /// Takes the start of sprite memory and loads the resident sheets.
    pub fn claim() -> Self {
        const BLOCK: Size = Size::S16x16;
        const STAMP: u8 = 0xB5;
        let mut block = DynamicSprite256::new_in(BLOCK, ExternalAllocator);
        block.clear(STAMP.into());
        let palettes = PaletteVramMulti::new(&PALETTES);
        // agb does not say where a sprite lies, so look for its pixels.
        let claim = |offset| {
            let placeholder = block.to_vram(palettes.clone());
            let found = SPRITE_TILES.port::<u32>(offset).get().to_le_bytes();
            assert!(found == [STAMP; 4], "the view must be made before any sprite");
            placeholder
        };
        let placeholders = (0..MEMORY_BYTES).step_by(BLOCK.size_bytes_256()).map(claim).collect();
        SPRITE_TILES.copy(0, sheets::resident());
        Self { _placeholders: placeholders, uploaded: Uploads::default() }
    }

    /// agb must just have written its own sprites, and hidden the rest.
    pub fn commit(&mut self, sprites: &Sprites) {
        let is_free = |&entry: &usize| {
            SPRITE_ATTRIBUTES.port::<u16>(entry * ENTRY_BYTES).get() & MODE == HIDDEN
        };
        let first_free = (0..ENTRIES).find(is_free).unwrap_or(ENTRIES);
        for (entry, sprite) in (first_free..ENTRIES).zip(sprites.sprites()) {
            SPRITE_ATTRIBUTES.port(entry * ENTRY_BYTES).set(sprite.placement);
            SPRITE_ATTRIBUTES.port(entry * ENTRY_BYTES + 4).set(sprite.source);
        }
        // A matrix's four terms are the last halfbytes of four entries.
        let terms = sprites.matrices().iter().flat_map(|matrix| &matrix.0);
        for (entry, &term) in (FIRST_MATRIX * 4..ENTRIES).zip(terms) {
            SPRITE_ATTRIBUTES.port(entry * ENTRY_BYTES + 6).set(term);
        }
        for (wanted, there) in sprites.uploads().iter().zip(&mut self.uploaded) {
            let same_start = wanted.tiles.as_ptr() == there.tiles.as_ptr();
            let present = if same_start { there.tiles.len() } else { 0 };
            if present < wanted.tiles.len() {
                SPRITE_TILES.copy(wanted.offset + present, &wanted.tiles[present..]);
                *there = *wanted;
            }
        }
    }
}
