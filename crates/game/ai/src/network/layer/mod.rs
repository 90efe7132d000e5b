//! One layer. Inputs of zero are skipped, and each multiplication serves two outputs.

#[cfg(target_arch = "arm")]
mod arm;

use hot::hot;
use zerocopy::{FromBytes, Immutable, IntoBytes};

#[cfg(target_arch = "arm")]
use self::arm::add_rows;
use super::{INPUTS, ONE};

/// The outputs that are summed together: as many as the console has registers for.
pub const BLOCK: usize = 12;
const WORDS: usize = BLOCK / 4;
/// Added to every weight, so that none borrows from its neighbour in a word.
const OFFSET: u32 = 128;

/// One input's weights for one block of outputs, a byte each.
#[derive(Clone, Copy, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct Row([u32; WORDS]);

impl Row {
    pub fn new(weight: impl Fn(usize) -> i8) -> Self {
        let byte = |output| (weight(output) as u8).wrapping_add(OFFSET as u8);
        Self([0, 4, 8].map(|first| u32::from_le_bytes([0, 1, 2, 3].map(|it| byte(first + it)))))
    }
}

/// The inputs that are not zero, each as its row's offset in bytes above a byte of value.
/// The bias comes first, and a zero ends the list.
pub type List = [u32; INPUTS + 2];
/// For each word of a row: the sum of the whole word's products, and of its second and fourth bytes'.
pub type Totals = [[u32; 2]; WORDS];

/// Writes the `sums` of `values`, which are first rounded by `shift` bits and clamped to a byte.
/// `rows` has, for each block of sums in turn, the bias and then a row for each value.
#[hot]
pub fn weigh(values: &[i16], shift: u32, rows: &[Row], sums: &mut [i16]) {
    const STRIDE: u32 = (size_of::<Row>() as u32) << 8;
    let (count, half) = (values.len(), 1 << shift >> 1);
    assert!(count <= INPUTS);
    let mut list: List = [0; _];
    list[0] = ONE as u32;
    let (mut index, mut listed, mut total) = (0, 1, ONE as u32);
    while index < count {
        let value = (values[index] as i32 + half) >> shift;
        index += 1;
        if value > 0 {
            let value = if value < 255 { value as u32 } else { 255 };
            list[listed] = index as u32 * STRIDE + value;
            (listed, total) = (listed + 1, total + value);
        }
    }

    let offsets = (total * OFFSET).wrapping_mul(0x1_0001);
    let (mut row, mut output, mut totals) = (0, 0, [[0; _]; _]);
    while output + BLOCK <= sums.len() {
        assert!(row + count < rows.len());
        // SAFETY: the list ends in a zero, and names no row more than `count` after this one.
        unsafe { add_rows(&list, (rows as *const [Row] as *const Row).add(row), &mut totals) };
        let mut word = 0;
        while word < WORDS {
            let [whole, odd] = totals[word];
            let even = whole.wrapping_sub(odd << 8).wrapping_sub(offsets);
            let odd = odd.wrapping_sub(offsets);
            (sums[output], sums[output + 1]) = (even as i16, odd as i16);
            (sums[output + 2], sums[output + 3]) = (upper_half(even), upper_half(odd));
            (word, output) = (word + 1, output + 4);
        }
        row += count + 1;
    }
}

/// A negative lower half has borrowed from it.
#[inline(always)]
fn upper_half(pair: u32) -> i16 {
    (pair.wrapping_add(0x8000) >> 16) as i16
}

/// The host's twin of the console's loop.
///
/// # Safety
/// Every row that `list` names must lie after `rows`, in the same slice.
#[cfg(not(target_arch = "arm"))]
unsafe fn add_rows(list: &List, rows: *const Row, totals: &mut Totals) {
    *totals = [[0; _]; _];
    for &entry in list.iter().take_while(|&&entry| entry != 0) {
        // SAFETY: the caller's promise.
        let (value, row) = (entry & 0xFF, unsafe { *rows.byte_add(entry as usize >> 8) });
        for ([whole, odd], word) in totals.iter_mut().zip(row.0) {
            *whole = whole.wrapping_add(word.wrapping_mul(value));
            *odd = odd.wrapping_add((word >> 8 & 0x00FF_00FF).wrapping_mul(value));
        }
    }
}
