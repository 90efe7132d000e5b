//! Things that happen on a few steps only, each kept with the steps since the last.

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::stream::{Stream, put};

#[derive(Default)]
pub struct Noter {
    pub bytes: Vec<u8>,
    last_step: u16,
}

impl Noter {
    pub fn add(&mut self, step: u16, note: impl Serialize) {
        put(&(step - core::mem::replace(&mut self.last_step, step), note), &mut self.bytes);
    }
}

pub struct Notes<T> {
    stream: Stream,
    next: Option<(u16, T)>,
}

impl<T: DeserializeOwned> Notes<T> {
    pub fn new(mut stream: Stream) -> Self {
        Self { next: stream.take(), stream }
    }

    /// The next note, if `step` has reached it.
    pub fn take(&mut self, step: u16) -> Option<T> {
        let (last, note) = self.next.take_if(|next| next.0 <= step)?;
        self.next = self.stream.take::<(u16, T)>().map(|(gap, it)| (last.saturating_add(gap), it));
        Some(note)
    }
}
