//! Measures the stack by painting free IWRAM before power-on and seeing what paint is left.

use anyhow::Result;
use emu::{Console, Program, Region};

const IWRAM: u32 = 0x0300_0000;
/// Above this, IWRAM belongs to the BIOS and its interrupt stack.
const STACK_TOP: u32 = 0x0300_7F00;
const PAINT: u16 = 0xA55A;

/// How IWRAM is divided, in bytes, at the deepest that the stack has been.
#[derive(Clone, Copy, Debug)]
pub struct Iwram {
    /// Code and static data.
    pub fixed: u32,
    /// Allocated while running: the mixer's buffers, for one.
    pub heap: u32,
    /// Never touched.
    pub free: u32,
    pub stack: u32,
}

/// Call before the first frame.
pub fn paint(console: &mut Console) {
    (IWRAM..STACK_TOP).step_by(2).for_each(|address| console.write(address, PAINT));
}

/// What `program` has used since [`paint`].
pub fn measure(console: &Console, program: &Program) -> Result<Iwram> {
    let fixed = program.static_size(Region::Iwram)?;
    let memory = console.read_halfwords(IWRAM + fixed..STACK_TOP);
    let gap = longest_run_of_paint(&memory);
    let [heap, free, stack] = [gap.start, gap.len(), memory.len() - gap.end].map(|n| 2 * n as u32);
    Ok(Iwram { fixed, heap, free, stack })
}

fn longest_run_of_paint(memory: &[u16]) -> std::ops::Range<usize> {
    let mut end = 0;
    let runs = memory.chunk_by(|a, b| a == b).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.filter(|run| memory[run.start] == PAINT).max_by_key(|run| run.len()).unwrap_or(0..0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_in_the_stack_and_zeroed_buffers_are_not_the_gap() {
        let memory = [0, 0, 0, 0, PAINT, PAINT, PAINT, 7, PAINT, 9];
        assert_eq!(longest_run_of_paint(&memory), 4..7);
        assert_eq!(longest_run_of_paint(&[1, 2]), 0..0);
    }
}
