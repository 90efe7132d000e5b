//! How much thinking fits in a frame.

/// The work allowed in a step, in units of about 600 console cycles. The forecast gets what the
/// drivers leave.
pub const WORK_PER_STEP: i32 = 29;
