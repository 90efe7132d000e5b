//! Keeps two copies of the save, and never touches the one that it would have to fall back on.

use alloc::vec::Vec;

use crc::Digest;

use crate::chip::{self, Chip};
use crate::progress::Progress;
use crate::record::{self, CHECKSUM, COPIES, CRC, Reading};

/// How many bytes one [`Store::step`] checksums or writes.
const SLICE_BYTES: usize = 64;

/// What was on the chip at power-on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    NoChip,
    /// Nothing of this game's.
    Blank,
    Saved(Progress),
    /// One copy is lost or behind, which the next write puts right.
    Recovered(Progress),
    /// Both copies are lost.
    Damaged,
    /// A later version of the game has written here.
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    UnderWay,
    Done,
    /// The chip did not keep a byte. The copy that was not being written is unharmed.
    Failed,
}

enum Job {
    Checksum {
        done: usize,
        digest: Digest<'static, u32>,
    },
    /// Each copy is written backwards, so that on a blank chip the signature comes last.
    Copy {
        left: usize,
        copies_left: u8,
    },
}

#[derive(Default)]
pub struct Store {
    /// The copy to write next: the other one is intact, if any is.
    spare: usize,
    record: Vec<u8>,
    job: Option<Job>,
}

impl Store {
    /// Reads the chip, and changes nothing on it.
    pub fn open(chip: &mut impl Chip) -> (Self, Found) {
        use Reading::{Foreign, Intact, Newer};
        let (spare, found) = match COPIES.map(|start| record::read(chip, start)) {
            [Newer, _] => (1, Found::Newer),
            [_, Newer] => (0, Found::Newer),
            [Intact(first), Intact(second)] if first == second => (1, Found::Saved(first)),
            [Intact(first), _] => (1, Found::Recovered(first)),
            [_, Intact(second)] => (0, Found::Recovered(second)),
            [Foreign, Foreign] if chip::is_present(chip) => (0, Found::Blank),
            [Foreign, Foreign] => (0, Found::NoChip),
            _ => (0, Found::Damaged),
        };
        (Self { spare, ..Self::default() }, found)
    }

    /// Starts to write `progress`, in place of any write that is under way.
    pub fn begin(&mut self, progress: &Progress) {
        let record = record::encode(progress);
        self.job =
            record.as_ref().map(|_| Job::Checksum { done: CHECKSUM.end, digest: CRC.digest() });
        self.record = record.unwrap_or_default();
    }

    /// Does a small, bounded part of the write that was [begun](Self::begin).
    pub fn step(&mut self, chip: &mut impl Chip) -> Writing {
        self.job = match self.job.take() {
            None => return Writing::Failed,
            Some(Job::Checksum { done, digest }) => Some(self.checksum_slice(done, digest)),
            Some(Job::Copy { left: 0, copies_left }) => {
                self.spare ^= 1;
                if copies_left == 0 {
                    return Writing::Done;
                }
                Some(Job::Copy { left: self.record.len(), copies_left: copies_left - 1 })
            }
            Some(Job::Copy { left, copies_left }) => {
                self.write_slice(left, chip).map(|left| Job::Copy { left, copies_left })
            }
        };
        if self.job.is_some() { Writing::UnderWay } else { Writing::Failed }
    }

    fn checksum_slice(&mut self, done: usize, mut digest: Digest<'static, u32>) -> Job {
        let end = self.record.len().min(done + SLICE_BYTES);
        digest.update(&self.record[done..end]);
        if end < self.record.len() {
            return Job::Checksum { done: end, digest };
        }
        self.record[CHECKSUM].copy_from_slice(&digest.finalize().to_le_bytes());
        Job::Copy { left: end, copies_left: 1 }
    }

    /// Writes the slice that ends at `end`, and returns its start if the chip kept it.
    fn write_slice(&self, end: usize, chip: &mut impl Chip) -> Option<usize> {
        let start = end.saturating_sub(SLICE_BYTES);
        let base = COPIES[self.spare];
        let mut bytes = (base + start..base + end).zip(&self.record[start..end]);
        bytes.clone().rev().for_each(|(address, &byte)| chip.write(address, byte));
        bytes.all(|(address, &byte)| chip.read(address) == byte).then_some(start)
    }
}
