//! Measures the figures of the debug view.

use present::Readings;

use crate::hardware::{self, FRAME_LINES};

/// The frames that one set of figures covers.
const PERIOD: u32 = 32;

#[derive(Default)]
pub struct Meter {
    frames: u32,
    lines: u32,
    most_lines: u32,
}

impl Meter {
    /// Call when a frame's work is done.
    pub fn measure(&mut self, readings: &mut Readings) {
        let lines = hardware::lines_used();
        (self.frames, self.lines) = (self.frames + 1, self.lines + lines);
        self.most_lines = self.most_lines.max(lines);
        // Looking at memory takes time too, so it waits for a frame with some to spare.
        if self.frames >= PERIOD && lines < FRAME_LINES * 3 / 4 {
            *readings = Readings {
                load: (self.lines * 100 / (self.frames * FRAME_LINES)) as u16,
                peak_load: (self.most_lines * 100 / FRAME_LINES) as u16,
                main_memory: hardware::main_memory_used().div_ceil(1024) as u16,
                fast_memory: hardware::fast_memory_used().div_ceil(1024) as u16,
            };
            *self = Self::default();
        }
    }
}
