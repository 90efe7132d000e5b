//! Reads from outside how much of the heap and of video memory the game holds.
//!
//! agb has no getters for this, and the compiler chooses the order of its allocators' fields. So
//! each field is told from the others by the range of its value. agb is pinned for that, and a test
//! reads a program whose allocations are known.

use std::ops::Range;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use emu::{Console, Program, Region};

const HEAP: &str = "agb::agb_alloc::GLOBAL_ALLOC";
const BACKGROUND_TILES: &str = "agb::display::tiled::vram_manager::VRAM_MANAGER";
const INTERFACE_TILES: &str = "boostball::interface::lease::TILES";
const EWRAM: Range<u32> = 0x0200_0000..0x0204_0000;
const TILE_BYTES: u32 = 32;
/// In video memory: `UNUSED_MAPS` of `src/video.rs`.
pub const SOUND_BUFFERS: u32 = 0xB000;

/// Bytes in use. The arena's tiles, the maps and the view's sprites have fixed places, and are not
/// counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// In EWRAM, without the gaps between allocations.
    pub heap: u32,
    /// The tiles of the backdrop and the dimmer.
    pub backgrounds: u32,
    /// The tiles of the interface's sprites.
    pub sprites: u32,
}

impl Usage {
    /// The greater of each figure.
    pub fn most(self, other: Self) -> Self {
        Self {
            heap: self.heap.max(other.heap),
            backgrounds: self.backgrounds.max(other.backgrounds),
            sprites: self.sprites.max(other.sprites),
        }
    }
}

/// Knows where the game keeps its allocators.
pub struct Allocators {
    agb: AgbAllocators,
    sprites: Range<u32>,
}

impl Allocators {
    /// # Errors
    /// If `program` is not the game's ELF file.
    pub fn of(program: &Program) -> Result<Self> {
        Ok(Self { agb: AgbAllocators::of(program)?, sprites: program.variable(INTERFACE_TILES)? })
    }

    /// What is in use after the last frame, which must not have been dropped.
    ///
    /// # Errors
    /// If agb's allocators do not look as expected, or it has put a map over the sound's buffers.
    pub fn usage(&self, console: &Console) -> Result<Usage> {
        let maps_end = maps_end(console);
        ensure!(maps_end <= SOUND_BUFFERS, "a map reaches {maps_end:#x}, into the sound's buffers");
        // A shelf is a word of taken tiles, and a word of those among them that are leaving.
        let shelves = words(console, self.sprites.clone());
        let sprites: u32 = shelves.chunks(2).map(|it| (it[0] | it[1]).count_ones()).sum();
        Ok(Usage {
            heap: self.agb.heap(console)?,
            backgrounds: self.agb.background_tiles(console)? * TILE_BYTES,
            sprites: sprites * TILE_BYTES,
        })
    }
}

/// Where the last of the maps that are showing ends, from the start of video memory.
pub fn maps_end(console: &Console) -> u32 {
    let registers = console.read_halfwords(0x0400_0000..0x0400_0010);
    let end = |layer: usize| {
        let control = u32::from(registers[4 + layer]);
        let is_affine = layer >= 2 && registers[0] & 7 != 0;
        let size = control >> 14;
        let bytes = if is_affine { 256 << (2 * size) } else { 2048 << size.count_ones() };
        (control >> 8 & 31) * 2048 + bytes
    };
    (0..4).filter(|layer| registers[0] >> (8 + layer) & 1 == 1).map(end).max().unwrap_or(0)
}

/// Those that any program on agb has.
pub struct AgbAllocators {
    heap: Range<u32>,
    heap_start: u32,
    backgrounds: Range<u32>,
    /// The words among those that point to the tiles' bitmaps.
    bitmaps: OnceLock<Vec<usize>>,
}

impl AgbAllocators {
    /// # Errors
    /// If `program` has no symbols for them.
    pub fn of(program: &Program) -> Result<Self> {
        Ok(Self {
            heap: program.variable(HEAP)?,
            heap_start: (EWRAM.start + program.static_size(Region::Ewram)?).next_multiple_of(8),
            backgrounds: program.variable(BACKGROUND_TILES)?,
            bitmaps: OnceLock::new(),
        })
    }

    /// The allocator holds the heap's end and, below that, the first of a rising list of gaps.
    pub fn heap(&self, console: &Console) -> Result<u32> {
        let mut pointers = words(console, self.heap.clone());
        pointers.retain(|word| EWRAM.contains(word));
        pointers.sort_unstable();
        let mut used = pointers.pop().context("nothing is on the heap")? - self.heap_start;
        let mut gap = pointers.pop();
        while let Some(start) = gap {
            let fields = words(console, start..start + 8);
            gap = fields.iter().copied().find(|word| EWRAM.contains(word));
            ensure!(gap.is_none_or(|next| next > start), "the heap's list of gaps is broken");
            let size = fields.iter().sum::<u32>() - gap.unwrap_or(0);
            used = used.checked_sub(size).context("the heap has more gaps than bytes")?;
        }
        Ok(used)
    }

    /// Each of the manager's two allocators has a boxed slice with a bit for each tile.
    pub fn background_tiles(&self, console: &Console) -> Result<u32> {
        const HALFWORDS: u32 = 32;
        let fields = words(console, self.backgrounds.clone());
        // Found once: later on, a list of the manager's may happen to be as long as they are.
        let is_slice = |&at: &usize| EWRAM.contains(&fields[at]) && fields[at + 1] == HALFWORDS;
        let places = self.bitmaps.get_or_init(|| (0..fields.len() - 1).filter(is_slice).collect());
        ensure!(places.len() == 2, "agb's tile allocators have changed");
        let bitmap = |&at: &usize| console.read(fields[at]..fields[at] + 2 * HALFWORDS);
        let bitmaps: Vec<_> = places.iter().map(bitmap).collect();
        Ok(bitmaps.iter().flatten().map(|byte| byte.count_ones()).sum())
    }
}

fn words(console: &Console, addresses: Range<u32>) -> Vec<u32> {
    console.read(addresses).as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}
