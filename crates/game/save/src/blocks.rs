//! The chip as 256 blocks. Clips take those at the end of each half, where no copy reaches.
//!
//! A clip's blocks need not be neighbours, so deleting one never leaves a gap too small to use.

use alloc::vec::Vec;

use crate::chip::CHIP_BYTES;

pub const BLOCK_BYTES: usize = 128;
const PER_HALF: usize = CHIP_BYTES / 2 / BLOCK_BYTES;
/// The last block of a half is left out: the second's holds the probe.
const CEILING: usize = PER_HALF - 1;

#[derive(Clone, Copy, Default)]
pub struct Blocks {
    /// How many at the start of each half are left to the copy there.
    floor: usize,
    /// A bit for each.
    taken: [u8; 2 * PER_HALF / 8],
}

impl Blocks {
    /// Leaves each copy `bytes`. Blocks below that stay taken until they are released.
    pub fn leave(&mut self, bytes: usize) {
        self.floor = bytes.div_ceil(BLOCK_BYTES).min(CEILING);
    }

    /// Whether a copy of so many `bytes` stays below the blocks that clips may have.
    pub fn have_left(&self, bytes: usize) -> bool {
        self.floor == CEILING || bytes <= self.floor * BLOCK_BYTES
    }

    pub fn is_for_clips(&self, block: u8) -> bool {
        (self.floor..CEILING).contains(&(usize::from(block) % PER_HALF))
    }

    pub fn room(&self) -> Room {
        Room { blocks: 2 * (CEILING - self.floor) }
    }

    /// Free ones that hold `bytes`, as far from the copies as can be. They are not yet taken.
    pub fn find(&self, bytes: usize) -> Option<Vec<u8>> {
        let wanted = bytes.div_ceil(BLOCK_BYTES);
        let mut found = Vec::with_capacity(wanted);
        let mut rank = 2 * CEILING;
        while found.len() < wanted && rank > 2 * self.floor {
            rank -= 1;
            let block = (rank / 2 + rank % 2 * PER_HALF) as u8;
            if !self.is_taken(block) {
                found.push(block);
            }
        }
        (found.len() == wanted).then_some(found)
    }

    pub fn is_taken(&self, block: u8) -> bool {
        self.taken[usize::from(block / 8)] >> (block % 8) & 1 == 1
    }

    pub fn set_taken(&mut self, blocks: &[u8], is_taken: bool) {
        for block in blocks {
            let bits = &mut self.taken[usize::from(block / 8)];
            *bits = *bits & !(1 << (block % 8)) | u8::from(is_taken) << (block % 8);
        }
    }
}

/// Where on the chip a clip that lies in `blocks` has the byte at `offset`.
pub fn address(blocks: &[u8], offset: usize) -> usize {
    usize::from(blocks[offset / BLOCK_BYTES]) * BLOCK_BYTES + offset % BLOCK_BYTES
}

/// What the chip has for clips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    blocks: usize,
}

impl Room {
    /// Whether clips of these `lengths` fit. The longest counts twice, so that any can be replaced
    /// without being written over.
    pub fn holds(self, lengths: impl Iterator<Item = usize>) -> bool {
        Self::needed(lengths) <= self.blocks
    }

    /// The share of it that they take, from 0 to `whole`.
    pub fn share(self, lengths: impl Iterator<Item = usize>, whole: usize) -> usize {
        (Self::needed(lengths) * whole).checked_div(self.blocks).map_or(whole, |it| it.min(whole))
    }

    fn needed(lengths: impl Iterator<Item = usize>) -> usize {
        let blocks = lengths.map(|length| length.div_ceil(BLOCK_BYTES));
        let (all, most) = blocks.fold((0, 0), |(all, most), it| (all + it, it.max(most)));
        all + most
    }
}
