//! Measures how near the stack comes to the IWRAM heap. Nothing on the console would notice them
//! meet: the stack would silently share memory with the mixer.

use anyhow::{Context, Result};
use emu::{Console, Program, Region};

/// Bytes to keep free, for paths through the code that no test takes.
pub const LEAST_FREE: u32 = 2048;

const IWRAM: u32 = 0x0300_0000;
/// Above this, IWRAM belongs to the BIOS and its interrupt stack.
const STACK_TOP: u32 = 0x0300_7F00;
/// The highest IWRAM address that it holds is the end of its heap.
const ALLOCATOR: &str = "agb::agb_alloc::__IWRAM_ALLOC";
const PAINT: u16 = 0xA55A;

/// How IWRAM is divided, in bytes, at the deepest that the stack has been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iwram {
    /// Code and static data.
    pub fixed: u32,
    /// Allocated while running: the mixer's working buffers.
    pub heap: u32,
    /// Never touched.
    pub free: u32,
    pub stack: u32,
}

/// Paints the memory between heap and stack, to see later how much paint is left.
pub struct Gauge {
    fixed: u32,
    heap_end: u32,
    painted_end: u32,
    first_frame: usize,
}

impl Gauge {
    /// Call once the game has booted: before that, the stack may rightly use the heap's place.
    pub fn start(console: &mut Console, program: &Program) -> Result<Self> {
        let words = crate::memory::words(console, program.variable(ALLOCATOR)?).into_iter();
        let heap_end = words.filter(|word| (IWRAM..STACK_TOP).contains(word)).max();
        let heap_end = heap_end.context("nothing is allocated in IWRAM")?;
        let painted_end = console.frames().last().context("not booted")?.lowest_stack;
        (heap_end..painted_end).step_by(2).for_each(|address| console.write(address, PAINT));
        let fixed = program.static_size(Region::Iwram)?;
        Ok(Self { fixed, heap_end, painted_end, first_frame: console.frames().len() })
    }

    /// Paint shows the briefest call; the stack pointer shows locals that were never written.
    pub fn read(&self, console: &Console) -> Iwram {
        let pointers = console.frames()[self.first_frame..].iter().map(|frame| frame.lowest_stack);
        let lowest = pointers.fold(self.painted_end, u32::min);
        let below = console.read_halfwords(self.heap_end..lowest);
        let free = 2 * below.iter().take_while(|&&halfword| halfword == PAINT).count() as u32;
        let heap = self.heap_end - IWRAM - self.fixed;
        Iwram { fixed: self.fixed, heap, free, stack: STACK_TOP - self.heap_end - free }
    }
}
