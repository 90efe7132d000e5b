//! Values one after another, in postcard's format.

use alloc::vec::Vec;
use core::ops::Range;

use save::Clip;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Adds a few numbers.
pub fn put(value: &impl Serialize, bytes: &mut Vec<u8>) {
    let mut room = [0; 16];
    bytes.extend_from_slice(postcard::to_slice(value, &mut room).expect("a few numbers fit"));
}

/// Adds what is read back as a `&[u8]`, in one copy.
pub fn put_part(part: &[u8], bytes: &mut Vec<u8>) {
    put(&part.len(), bytes);
    bytes.extend_from_slice(part);
}

/// Reads one part of a clip, and keeps the clip alive.
pub struct Stream {
    clip: Clip,
    rest: Range<usize>,
}

impl Stream {
    /// `part` must be a slice of `clip`.
    pub fn new(clip: &Clip, part: &[u8]) -> Self {
        let start = part.as_ptr().addr() - clip.as_ptr().addr();
        Self { clip: clip.clone(), rest: start..start + part.len() }
    }

    pub fn take<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(&self.clip[self.rest.clone()]).ok()?;
        self.rest.start = self.rest.end - rest.len();
        Some(value)
    }
}
