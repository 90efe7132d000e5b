//! Divides a frame's cycles among the parts of the game.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Result, ensure};
use emu::{Function, Instruction};

use crate::interworking::is_thunk;

/// Each part, and the functions in which it is entered. Whatever they call belongs to it too,
/// unless that is listed itself.
pub const PARTS: [(&str, &[&str]); 7] = [
    ("physics", &["World>::step"]),
    ("CPUs", &["Cpus>::drive"]),
    ("drawing", &["StageView>::follow", "Console>::draw"]),
    ("sound", &["Audio>::frame", "Audio>::hear"]),
    ("screens", &["Game>::exchange", "Game>::update"]),
    ("spare time", &["Painter>::paint", "StageView>::load", "Sram>::save_in_spare_time"]),
    ("interrupts", &["__RUST_INTERRUPT_HANDLER"]),
];

const DRAWING: usize = 2;
const INTERRUPTS: usize = 6;

/// In the order of [`PARTS`].
pub type Cycles = [u64; PARTS.len()];

pub struct Parts {
    /// A part's index, by the address at which it is entered.
    entrances: HashMap<u32, usize>,
    thunks: Vec<Range<u32>>,
}

impl Parts {
    pub fn among(functions: &[Function]) -> Result<Self> {
        let mut entrances = HashMap::new();
        for (part, (_, names)) in PARTS.iter().enumerate() {
            for name in *names {
                let before = entrances.len();
                let found = functions.iter().filter(|function| function.name.ends_with(name));
                entrances.extend(found.map(|function| (function.addresses.start, part)));
                ensure!(entrances.len() > before, "`{name}` is renamed, or needs #[inline(never)]");
            }
        }
        let thunks = functions.iter().filter(|function| is_thunk(function));
        let thunks: Vec<_> = thunks.map(|thunk| thunk.addresses.clone()).collect();
        ensure!(!thunks.is_empty(), "the linker's thunks are renamed");
        Ok(Self { entrances, thunks })
    }

    /// `trace` is a whole frame. That begins in the drawing, which waited for it to commit.
    pub fn divide(&self, trace: &[Instruction]) -> Cycles {
        let mut cycles = Cycles::default();
        // Each part that has been entered and not left, with the address of its call.
        let mut open: Vec<(usize, u32)> = Vec::new();
        let (mut previous, mut committing) = (0, true);
        for (index, &Instruction { address, cycles: spent }) in trace.iter().enumerate() {
            if !follows(address, previous) {
                open.pop_if(|&mut (_, call)| follows(address, call));
                if let Some(&part) = self.entrances.get(&address) {
                    open.push((part, self.last_call(&trace[..index])));
                    committing &= part == INTERRUPTS;
                }
            }
            if let Some(part) = open.last().map(|it| it.0).or(committing.then_some(DRAWING)) {
                cycles[part] += u64::from(spent);
            }
            previous = address;
        }
        cycles
    }

    fn last_call(&self, trace: &[Instruction]) -> u32 {
        let is_thunk = |address: &u32| self.thunks.iter().any(|thunk| thunk.contains(address));
        trace.iter().rev().map(|it| it.address).find(|it| !is_thunk(it)).unwrap_or(0)
    }
}

/// Whether `address` is the Thumb or ARM instruction after `other`.
fn follows(address: u32, other: u32) -> bool {
    matches!(address.wrapping_sub(other), 2 | 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_function_that_is_missing_is_an_error() {
        let names: Vec<_> = PARTS.iter().flat_map(|it| it.1).chain(&["LongThunk_x"]).collect();
        let without = |missing: usize| {
            let kept = (0..).zip(&names).filter(|&(index, _)| index as usize != missing);
            let function = |(at, name): (u32, &&&str)| Function {
                name: name.to_string(),
                addresses: at..at + 1,
                thumb: true,
            };
            Parts::among(&kept.map(function).collect::<Vec<_>>())
        };
        assert!(without(names.len()).is_ok());
        assert!((0..names.len()).all(|missing| without(missing).is_err()));
    }

    #[test]
    fn a_part_has_what_it_calls_but_not_what_interrupts_it() {
        let entrances = [(0x100, 0), (0x300, INTERRUPTS)].into();
        let parts = Parts { entrances, thunks: vec![0x40..0x48, 0x48..0x50] };
        let (call, thunk, helper, bios) = (0x80, 0x40, 0x200, 0x18);
        let path = [call, thunk, 0x100, helper, bios, 0x300, 0x304, bios + 4, 0x102, call + 2];
        let trace = path.map(|address| Instruction { address, cycles: 1 });
        assert_eq!(parts.divide(&trace), [5, 0, 2, 0, 0, 0, 2]);
    }
}
