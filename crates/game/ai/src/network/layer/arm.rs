//! The inner loop, as ARM code in IWRAM. The compiler would neither load a row in one instruction
//! nor put the small factor where it ends a multiplication early.

use core::arch::naked_asm;

use super::{List, Row, Totals};

/// A row takes 45 cycles from a fast cartridge: 16 to load it, 21 for its twelve products and 8
/// for the list.
///
/// # Safety
/// `list` must have one entry or more and then a zero. Every row that it names must lie after
/// `rows`, in the same slice.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram.add_rows")]
#[instruction_set(arm::a32)]
pub unsafe extern "C" fn add_rows(list: &List, rows: *const Row, totals: &mut Totals) {
    naked_asm!(
        "push {{r2, r4-r11, lr}}",
        ".irp total, r4, r5, r6, r7, r8, r9",
        "   mov \\total, #0",
        ".endr",
        "mov r10, #0xFF",
        "orr r10, r10, r10, lsl #16",
        "ldr r3, [r0], #4",
        "and r2, r3, #0xFF",
        "1: add r3, r1, r3, lsr #8",
        "ldmia r3, {{r11, r12, lr}}",
        "mla r4, r11, r2, r4",
        "and r11, r10, r11, lsr #8",
        "mla r5, r11, r2, r5",
        "mla r6, r12, r2, r6",
        "and r12, r10, r12, lsr #8",
        "mla r7, r12, r2, r7",
        "mla r8, lr, r2, r8",
        "and lr, r10, lr, lsr #8",
        "mla r9, lr, r2, r9",
        "ldr r3, [r0], #4",
        "ands r2, r3, #0xFF",
        "bne 1b",
        "pop {{r2}}",
        "stmia r2, {{r4-r9}}",
        "pop {{r4-r11, lr}}",
        "bx lr",
    )
}
