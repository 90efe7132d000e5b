//! The few things that the frame loop reads from the console itself.

use present::Buttons;

/// The scanlines of a frame, those of the vertical blank included. Each is 1,232 cycles.
pub const FRAME_LINES: u32 = 228;

const IWRAM_START: usize = 0x0300_0000;
const IWRAM_BYTES: usize = 32 * 1024;
const EWRAM_START: usize = 0x0200_0000;

/// A 16-bit hardware register.
#[derive(Clone, Copy)]
pub(crate) struct Register(usize);

impl Register {
    /// The one that lies `offset` bytes after the first.
    pub const fn at(offset: usize) -> Self {
        assert!(offset < 0x400 && offset.is_multiple_of(2));
        Self(0x0400_0000 + offset)
    }

    #[inline(always)]
    pub fn get(self) -> u16 {
        // SAFETY: the address is aligned and among the registers, where no Rust value lives.
        unsafe { (self.0 as *const u16).read_volatile() }
    }

    #[inline(always)]
    pub fn set(self, value: u16) {
        // SAFETY: as above.
        unsafe { (self.0 as *mut u16).write_volatile(value) }
    }

    /// Sets it, and gives what it was.
    pub fn replace(self, value: u16) -> u16 {
        let before = self.get();
        self.set(value);
        before
    }
}

pub fn held_buttons() -> Buttons {
    const KEYINPUT: Register = Register::at(0x130);
    Buttons::from_bits_truncate(!KEYINPUT.get())
}

/// Scanlines since the last vertical blank began, which is when a frame's work starts.
pub fn lines_used() -> u32 {
    const VCOUNT: Register = Register::at(0x006);
    let line = u32::from(VCOUNT.get());
    let visible = agb::display::HEIGHT as u32;
    if line >= visible { line - visible } else { line + FRAME_LINES - visible }
}

/// Whether the cartridge has other wait states than agb asked for. A SuperCard cannot keep up with
/// those, so it patches the request out of the ROM.
pub fn cartridge_is_slow() -> bool {
    const WAITCNT: Register = Register::at(0x204);
    const AS_AGB_SETS_IT: u16 = 0x4317;
    WAITCNT.get() != AS_AGB_SETS_IT
}

/// How much of EWRAM lies below the heap's first large gap.
pub fn main_memory_used() -> usize {
    let probe = alloc::vec::Vec::<u8>::with_capacity(16 * 1024);
    core::hint::black_box(probe.as_ptr()).addr() - EWRAM_START
}

/// How much of IWRAM holds code, data or stack, or once did: all but its longest run of zeroes.
/// Memory that a loader left dirty counts as used.
pub fn fast_memory_used() -> usize {
    const STRIDE: usize = 64;
    let (mut run, mut longest) = (0, 0);
    for address in (IWRAM_START..IWRAM_START + IWRAM_BYTES).step_by(STRIDE) {
        // SAFETY: every word of IWRAM can be read, and this one is only compared.
        let word = unsafe { (address as *const u32).read_volatile() };
        run = if word == 0 { run + STRIDE } else { 0 };
        longest = run.max(longest);
    }
    IWRAM_BYTES - longest
}
