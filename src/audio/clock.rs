//! Counts the buffers that the hardware has played, and times the change from one to the next.
//!
//! A buffer is 560 samples and a frame 548.6, so about once a second a frame has nothing to mix.
//! A tracker stepped on that frame too would make the beat stumble by 17 ms.

use agb::external::portable_atomic::{AtomicU32, Ordering};
use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};

use crate::port::Port;

pub const BUFFER_SAMPLES: u16 = 560;
/// The mixer has three buffers, one of which is playing.
const SPARE_BUFFERS: u32 = 2;

/// DMA fetches 16 samples at a time, and as agb starts it, does so just after the interrupt that
/// changes buffers. When a raster effect holds that up, DMA reads past the old buffer, which clicks.
/// So one period is this many samples short, which puts the interrupt midway between two fetches.
const HEAD_START: u16 = 8;

static PLAYED: AtomicU32 = AtomicU32::new(0);

pub struct BufferClock {
    _handler: InterruptHandler,
    seen: u32,
    due: u32,
}

impl BufferClock {
    pub fn new() -> Self {
        // SAFETY: the handler does not allocate. Timer 1 is the mixer's own end-of-buffer signal,
        // and agb calls every handler that an interrupt has.
        let handler = unsafe {
            add_interrupt_handler(Interrupt::Timer1, |_| {
                let played = PLAYED.load(Ordering::Relaxed);
                if played < 2 {
                    set_next_period(BUFFER_SAMPLES - if played == 0 { HEAD_START } else { 0 });
                }
                PLAYED.store(played.wrapping_add(1), Ordering::Relaxed);
            })
        };
        Self { _handler: handler, seen: PLAYED.load(Ordering::Relaxed), due: SPARE_BUFFERS }
    }

    /// Whether a buffer is waiting to be filled. If so, it counts as filled from now on.
    pub fn take_due(&mut self) -> bool {
        let played = PLAYED.load(Ordering::Relaxed);
        let due = (self.due + played.wrapping_sub(self.seen)).min(SPARE_BUFFERS);
        self.seen = played;
        self.due = due.saturating_sub(1);
        due > 0
    }
}

/// Sets the length of the period after the one that has just begun.
fn set_next_period(samples: u16) {
    const TIMER_1_RELOAD: Port = Port::register(0x104);
    TIMER_1_RELOAD.set(samples.wrapping_neg());
}
