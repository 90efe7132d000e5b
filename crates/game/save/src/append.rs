//! Serialises onto the end of a vector.

use alloc::vec::Vec;

use postcard::ser_flavors::Flavor;
use serde::Serialize;

pub fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::serialize_with_flavor(value, Appending(bytes)).expect("a vector takes any bytes");
}

/// Adds a whole string at a time, where postcard's `to_extend` goes byte by byte.
struct Appending<'a>(&'a mut Vec<u8>);

impl Flavor for Appending<'_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
