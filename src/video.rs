//! The video registers and memory that the view and the interface reach past agb.

use core::ops::Range;

use agb::display::tiled::{TileFormat, TileSet};
use scene::Tint;

use crate::port::{Port, Region};

/// Where agb keeps background maps.
pub const MAPS: Region = Region::new(0x0600_0000..UNUSED_MAPS.start);
/// The last 4 KB of the 16 that agb hands out from the bottom up. The three layers take 10.
pub const UNUSED_MAPS: Range<usize> = 0x0600_B000..0x0600_C000;
/// The fourth block of background tiles, which agb never uses.
pub const SPARE_TILES: Region = Region::new(0x0600_C000..0x0601_0000);
pub const SPARE_TILE_BLOCK: u16 = 3;
pub const SPRITE_TILES: Region = Region::new(0x0601_0000..0x0601_8000);
/// At four bits a pixel.
pub const TILE_BYTES: usize = 32;
pub const SPRITE_ENTRIES: usize = 128;
const ENTRY_BYTES: usize = 8;
const SPRITE_ATTRIBUTES: Region = Region::new(0x0700_0000..0x0700_0400);
const BACKGROUND_COLOURS: Region = Region::new(0x0500_0000..0x0500_0200);
const SPRITE_COLOURS: Region = Region::new(0x0500_0200..0x0500_0400);

/// The first affine background's control register.
pub const AFFINE_CONTROL: Port = Port::register(0x00C);
/// The second regular background's sideways scroll.
pub const BACKDROP_SCROLL: Port = Port::register(0x014);
/// The line on which the line interrupt comes.
pub const INTERRUPT_LINE: Port<u8> = Port::register(0x005);
const STATUS: Port<u8> = Port::register(0x004);
const LINE: Port = Port::register(0x006);

// The channel that agb leaves to raster effects.
const DMA_SOURCE: Port<usize> = Port::register(0x0B0);
const DMA_TARGET: Port<usize> = Port::register(0x0B4);
const DMA_CONTROL: Port<u32> = Port::register(0x0B8);

/// Sets attributes 0 and 1, and attribute 2, after agb's `commit` has hidden every sprite.
///
/// agb's own objects cost 690 cycles each, or 1,800 if affine, and a frame has up to 128.
#[inline(always)]
pub fn set_sprite(entry: usize, placement: u32, source: u16) {
    let offset = entry % SPRITE_ENTRIES * ENTRY_BYTES;
    SPRITE_ATTRIBUTES.port(offset).set(placement);
    SPRITE_ATTRIBUTES.port(offset + 4).set(source);
}

/// A matrix's four terms are the last halfwords of four entries.
#[inline(always)]
pub fn set_matrix(index: usize, terms: [i16; 4]) {
    let first = index % (SPRITE_ENTRIES / 4) * 4;
    for (entry, term) in terms.into_iter().enumerate() {
        SPRITE_ATTRIBUTES.port((first + entry) * ENTRY_BYTES + 6).set(term);
    }
}

pub fn set_sprite_colour(entry: usize, colour: u16) {
    SPRITE_COLOURS.port(entry * 2).set(colour);
}

pub fn set_colour(entry: usize, colour: u16) {
    BACKGROUND_COLOURS.port(entry * 2).set(colour);
}

/// At most 128.
#[inline(never)]
pub fn set_colours(first_entry: usize, colours: &[u16], tint: Tint) {
    let mut tinted = [0; 128];
    let tinted = &mut tinted[..colours.len()];
    tint.wash(colours, tinted);
    (first_entry..).zip(tinted).for_each(|(entry, colour)| set_colour(entry, *colour));
}

/// agb enables the line interrupt in the processor, but does not have the display raise it.
pub fn raise_line_interrupts() {
    const ON_LINE: u8 = 1 << 5;
    STATUS.set(STATUS.get() | ON_LINE);
}

pub fn line() -> u16 {
    LINE.get()
}

/// Returns once the line above `line` has been drawn.
pub fn wait_for_line(line: u8) {
    const BETWEEN_LINES: u8 = 2;
    while LINE.get() < line.into() && STATUS.get() & BETWEEN_LINES == 0 {}
}

/// From the next line on, sets the colour behind everything from `colours`, one after each line.
/// They must be in RAM, since this channel cannot read the cartridge, and last until it is stopped.
pub fn start_sky(colours: *const u16) {
    /// One halfword to a fixed address after every line.
    const CONTROL: u32 = 1 | 2 << 21 | 1 << 25 | 2 << 28 | 1 << 31;
    stop_sky();
    DMA_SOURCE.set(colours.addr());
    DMA_TARGET.set(BACKGROUND_COLOURS.start());
    DMA_CONTROL.set(CONTROL);
}

pub fn stop_sky() {
    DMA_CONTROL.set(0);
}

/// Tiles of four bits a pixel, for one of agb's backgrounds.
pub fn tile_set(words: &'static [u32]) -> TileSet {
    // SAFETY: words are aligned as a tile set must be.
    unsafe { TileSet::new(bytemuck::cast_slice(words), TileFormat::FourBpp) }
}
