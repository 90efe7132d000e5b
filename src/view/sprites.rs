//! Hands the scene's sprites to the hardware, behind those of the interface.

use scene::sheets::{self, PALETTE_COUNT};
use scene::{Sprite, Sprites, Upload, Uploads};

use crate::video::{self, SPRITE_ENTRIES, SPRITE_TILES};

pub struct SpriteMemory {
    uploaded: Uploads,
}

impl SpriteMemory {
    /// Loads the resident sheets at the start of sprite memory, and their palettes at the end.
    pub fn load() -> Self {
        const FIRST_COLOUR: usize = (16 - PALETTE_COUNT) * 16;
        for entry in 0..PALETTE_COUNT * 16 {
            video::set_sprite_colour(FIRST_COLOUR + entry, sheets::colour(entry / 16, entry % 16));
        }
        SPRITE_TILES.copy(0, sheets::resident());
        Self { uploaded: Uploads::default() }
    }

    #[inline(never)]
    pub fn commit(&mut self, sprites: &Sprites, first_entry: usize) {
        set_entries(first_entry, sprites.sprites());
        for (index, matrix) in sprites.matrices().iter().enumerate() {
            video::set_matrix(index, matrix.0);
        }
        let (mut slots, mut slot) = (sprites.streamed(), 0);
        while slots != 0 {
            if slots & 1 == 1 {
                upload(&sprites.uploads()[slot], &mut self.uploaded[slot]);
            }
            (slots, slot) = (slots >> 1, slot + 1);
        }
    }
}

/// Copies what is not `there` yet.
#[inline(always)]
fn upload(wanted: &Upload, there: &mut Upload) {
    let same_start = wanted.tiles.as_ptr() == there.tiles.as_ptr();
    let present = if same_start { there.tiles.len() } else { 0 };
    if present < wanted.tiles.len() {
        SPRITE_TILES.copy(wanted.offset + present, &wanted.tiles[present..]);
        *there = *wanted;
    }
}

#[hot::hot]
fn set_entries(first: usize, sprites: &[Sprite]) {
    let mut index = 0;
    while index < sprites.len() && first + index < SPRITE_ENTRIES {
        video::set_sprite(first + index, sprites[index].placement, sprites[index].source);
        index += 1;
    }
}
