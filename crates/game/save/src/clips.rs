//! Ghosts and highlights. Each is on the chip once, and the payload lists them with their checksums.
//!
//! So damage costs one clip. And since a clip is written to free blocks before any list names it, a
//! power cut leaves the old list or the new one, and every clip that it names.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crc::Digest;
use serde::{Deserialize, Serialize};

use crate::append::append;
use crate::blocks::{BLOCK_BYTES, Blocks, Room, address};
use crate::chip::{self, CRC, Chip, SLICE_BYTES};
use crate::progress::{Clip, Progress};

/// No payload that lists more is one of ours: the chip has no more blocks.
pub const MOST_CLIPS: u32 = 256;
/// Half a slice, because each byte is both checksummed and written.
const PIECE_BYTES: usize = SLICE_BYTES / 2;

/// A clip, as the payload lists it.
#[derive(Serialize, Deserialize)]
pub struct Entry<'a> {
    /// That of a ghost. A highlight has none.
    drill: Option<&'a str>,
    checksum: [u8; 4],
    length: u16,
    #[serde(serialize_with = "as_bytes")]
    blocks: &'a [u8],
}

/// The same bytes as for a sequence, in one go.
fn as_bytes<S: serde::Serializer>(bytes: &&[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_bytes(bytes)
}

struct Placed {
    clip: Clip,
    checksum: [u8; 4],
    blocks: Vec<u8>,
    /// The last write that listed it.
    write: u32,
}

/// The clips that either copy may list.
#[derive(Default)]
pub struct Clips {
    placed: Vec<Placed>,
    blocks: Blocks,
    write: u32,
}

/// The list that a write is drawing up.
#[derive(Default)]
pub struct List {
    pub count: u32,
    pub entries: Vec<u8>,
    /// Some clip found no room.
    pub is_short: bool,
    /// Among [`Progress::clips`].
    next: usize,
    under_way: Option<Placing>,
}

struct Placing {
    clip: Clip,
    blocks: Vec<u8>,
    written: usize,
    digest: Digest<'static, u32>,
}

pub enum Listing {
    UnderWay,
    Done,
    Failed,
}

impl Clips {
    /// Adds to `progress` the clips of a list's `entries` that are whole. Returns how many are not.
    pub fn load(&mut self, mut entries: &[u8], chip: &impl Chip, progress: &mut Progress) -> usize {
        let mut lost = 0;
        while let Ok((entry, rest)) = postcard::take_from_bytes::<Entry>(entries) {
            entries = rest;
            match (self.read(&entry, chip), entry.drill) {
                (Some(clip), Some(drill)) => _ = progress.ghosts.insert(drill.into(), clip),
                (Some(clip), None) => progress.highlights.push(clip),
                (None, _) => lost += 1,
            }
        }
        lost
    }

    pub fn room(&self) -> Room {
        self.blocks.room()
    }

    /// Whether a copy of so many `bytes` would overwrite no clip, now or later.
    pub fn have_left(&self, bytes: usize) -> bool {
        self.blocks.have_left(bytes)
    }

    /// Leaves each copy `bytes`. A clip that lies there is written elsewhere by the next write.
    pub fn leave(&mut self, bytes: usize) {
        let Self { placed, blocks, .. } = self;
        blocks.leave(bytes);
        placed.retain(|it| {
            let stays = it.blocks.iter().all(|&block| blocks.is_for_clips(block));
            blocks.set_taken(&it.blocks, stays);
            stays
        });
    }

    pub fn begin_list(&mut self) -> List {
        self.write = self.write.wrapping_add(1);
        List::default()
    }

    /// Lists the next clip, or if that is not yet on the chip writes a piece of it.
    pub fn list_slice(
        &mut self,
        list: &mut List,
        progress: &Progress,
        chip: &mut impl Chip,
    ) -> Listing {
        if let Some(placing) = list.under_way.take() {
            return self.place_piece(placing, list, chip);
        }
        let Some((drill, clip)) = progress.clips().nth(list.next) else { return Listing::Done };
        // A clip that is listed twice needs blocks for each time.
        let is_it = |it: &&mut Placed| Rc::ptr_eq(&it.clip, clip) && it.write != self.write;
        if let Some(Placed { checksum, blocks, write, .. }) = self.placed.iter_mut().find(is_it) {
            let entry = Entry { drill, checksum: *checksum, length: clip.len() as u16, blocks };
            append(&entry, &mut list.entries);
            (*write, list.count, list.next) = (self.write, list.count + 1, list.next + 1);
        } else if let Some(blocks) = self.blocks.find(clip.len()) {
            let digest = CRC.digest();
            list.under_way = Some(Placing { clip: clip.clone(), blocks, written: 0, digest });
        } else {
            (list.is_short, list.next) = (true, list.next + 1);
        }
        Listing::UnderWay
    }

    /// Once both copies hold the last list, frees one clip that is not in it, if there is one.
    pub fn release_one(&mut self) -> bool {
        let index = self.placed.iter().position(|it| it.write != self.write);
        let gone = index.map(|index| self.placed.swap_remove(index));
        gone.inspect(|it| self.blocks.set_taken(&it.blocks, false)).is_some()
    }

    fn place_piece(&mut self, mut it: Placing, list: &mut List, chip: &mut impl Chip) -> Listing {
        let piece = &it.clip[it.written..it.clip.len().min(it.written + PIECE_BYTES)];
        if piece.is_empty() {
            self.add(it.clip, it.digest.finalize().to_le_bytes(), it.blocks);
        } else if chip::write_checked(chip, address(&it.blocks, it.written), piece) {
            it.digest.update(piece);
            it.written += piece.len();
            list.under_way = Some(it);
        } else {
            return Listing::Failed;
        }
        Listing::UnderWay
    }

    fn add(&mut self, clip: Clip, checksum: [u8; 4], blocks: Vec<u8>) {
        self.blocks.set_taken(&blocks, true);
        self.placed.push(Placed { clip, checksum, blocks, write: self.write.wrapping_sub(1) });
    }

    fn read(&mut self, entry: &Entry, chip: &impl Chip) -> Option<Clip> {
        let length = usize::from(entry.length);
        // With no block counted twice, a list cannot ask for more memory than the chip has.
        let mut blocks = self.blocks;
        let claim = |&block: &u8| {
            let was_free = !blocks.is_taken(block);
            blocks.set_taken(&[block], true);
            was_free
        };
        if entry.blocks.len() != length.div_ceil(BLOCK_BYTES) || !entry.blocks.iter().all(claim) {
            return None;
        }
        let clip: Clip = (0..length).map(|at| chip.read(address(entry.blocks, at))).collect();
        (CRC.checksum(&clip).to_le_bytes() == entry.checksum).then(|| {
            self.add(clip.clone(), entry.checksum, entry.blocks.to_vec());
            clip
        })
    }
}
