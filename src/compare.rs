//! A `memcmp` that sees at once when text is compared with itself.
//!
//! Each frame's page is compared with the last, and nearly all of its text is the same constants.

/// Takes the place of the compiler's own.
///
/// # Safety
/// Both pointers must be readable for `length` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    if left == right {
        return 0;
    }
    // SAFETY: as the caller promises.
    let difference = |at| unsafe { i32::from(*left.add(at)) - i32::from(*right.add(at)) };
    (0..length).map(difference).find(|&it| it != 0).unwrap_or(0)
}
