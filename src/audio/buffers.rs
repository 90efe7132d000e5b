//! Moves the mixer's output buffers out of IWRAM.
//!
//! agb allocates all of the mixer's memory there. Its three output buffers are written once and
//! read once, always by whole words, so they do nearly as well in video memory. That leaves room
//! for the stack and for hot code. In EWRAM they would cost a hundredth of a frame.

use core::ptr::NonNull;

use agb::InternalAllocator;
use alloc::alloc::{Allocator, Layout};

use super::clock::BUFFER_SAMPLES;
use crate::video::UNUSED_MAPS;

/// Three buffers, left and right.
const BYTES: usize = 3 * BUFFER_SAMPLES as usize * 2;
const _: () = assert!(UNUSED_MAPS.start + BYTES <= UNUSED_MAPS.end);

/// Call once, just before the mixer is made. The output buffers are the first that it allocates,
/// and use up exactly what is lent here.
pub fn lend_video_memory() {
    let block = NonNull::new(UNUSED_MAPS.start as *mut u8).expect("it is not address 0");
    // SAFETY: agb 0.25's allocator keeps a freed block on a list whatever its address. This one is
    // aligned as that needs, and nothing else uses it.
    unsafe { InternalAllocator.deallocate(block, Layout::new::<[u64; BYTES / 8]>()) }
}
