//! One copy of the save: a header that every version will share, then the version's own payload.

use alloc::vec::Vec;
use core::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc};
use postcard::ser_flavors::Flavor;

use crate::chip::{CHIP_BYTES, Chip, PROBE};
use crate::progress::Progress;

/// Where the two copies start.
pub const COPIES: [usize; 2] = [0, CHIP_BYTES / 2];
const MOST_BYTES: usize = PROBE - COPIES[1];

const SIGNATURE: &[u8; 8] = b"BOOSTBAL";
/// It covers everything after itself.
pub const CHECKSUM: Range<usize> = 8..12;
const VERSION: Range<usize> = 12..14;
const LENGTH: Range<usize> = 14..16;
const HEADER_BYTES: usize = LENGTH.end;

const CURRENT_VERSION: u16 = 1;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(PartialEq)]
pub enum Reading {
    /// Not this game's.
    Foreign,
    Damaged,
    Newer,
    Intact(Progress),
}

/// The record of `progress`, with its [`CHECKSUM`] still to be filled in. `None` if it is too long.
pub fn encode(progress: &Progress) -> Option<Vec<u8>> {
    let mut record = Vec::with_capacity(2048);
    record.extend_from_slice(SIGNATURE);
    record.resize(HEADER_BYTES, 0);
    let mut record = postcard::serialize_with_flavor(progress, Appending(record)).ok()?;
    let length = (record.len() - HEADER_BYTES) as u16;
    record[VERSION].copy_from_slice(&CURRENT_VERSION.to_le_bytes());
    record[LENGTH].copy_from_slice(&length.to_le_bytes());
    (record.len() <= MOST_BYTES).then_some(record)
}

/// Adds a whole string at a time, where postcard's `to_extend` goes byte by byte.
struct Appending(Vec<u8>);

impl Flavor for Appending {
    type Output = Vec<u8>;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}

pub fn read(chip: &impl Chip, start: usize) -> Reading {
    let bytes = |count: usize| (start..start + count).map(|at| chip.read(at)).collect::<Vec<_>>();
    let header = bytes(HEADER_BYTES);
    let number =
        |field: Range<usize>| u16::from_le_bytes([0, 1].map(|at| header[field.start + at]));
    if !header.starts_with(SIGNATURE) {
        return Reading::Foreign;
    }
    let record = bytes(MOST_BYTES.min(HEADER_BYTES + usize::from(number(LENGTH))));
    if record[CHECKSUM] != CRC.checksum(&record[CHECKSUM.end..]).to_le_bytes() {
        return Reading::Damaged;
    }
    // A later build adds an arm for each old version here, which converts it.
    match number(VERSION) {
        0 => Reading::Damaged,
        CURRENT_VERSION => {
            postcard::from_bytes(&record[HEADER_BYTES..]).map_or(Reading::Damaged, Reading::Intact)
        }
        _ => Reading::Newer,
    }
}
