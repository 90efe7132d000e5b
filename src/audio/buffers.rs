//! Moves the mixer's output buffers out of IWRAM.
//!
//! agb allocates all of the mixer's memory there. Its three output buffers are written once and
//! read once, so in EWRAM they cost a hundredth of a frame, and leave room for the stack and for
//! code that gains more.

use agb::InternalAllocator;
use alloc::alloc::{Allocator, Global, Layout};

/// Three buffers of 560 samples, left and right.
const BYTES: usize = 3 * 560 * 2;

/// Call just before the mixer is made. The output buffers are the first that it allocates, and use
/// up exactly what is lent here.
pub fn lend_ewram() {
    let layout = Layout::new::<[u64; BYTES / 8]>();
    let block = Global.allocate(layout).expect("EWRAM is nearly empty at power-on");
    // SAFETY: both allocators are the same type in agb 0.25, which keeps a freed block on a list
    // whatever its address. The block is aligned as that needs, and never goes back to `Global`.
    unsafe { InternalAllocator.deallocate(block.cast(), layout) }
}
