//! A number that changes with each step, kept as straight lines between a few of its values.
//!
//! A line grows for as long as it passes near every value under it. That is known from the steepest
//! and the flattest slope that they allow, so a step costs the same however long the line is.

use alloc::vec::Vec;

use crate::stream::{Stream, put};

/// A line's ends are multiples of 2 to this power: as a `Fix`, of a quarter of a pixel.
const GRAIN_BITS: u32 = 10;
/// Five eighths of a pixel. In x and y at once that is still less than one.
const TOLERANCE: i32 = 5 << (GRAIN_BITS - 1);
/// A line lasts up to 2 to this power steps.
const STEP_BITS: u32 = 5;

/// A rise over a number of steps.
#[derive(Clone, Copy, Default)]
struct Slope(i32, i32);

impl Slope {
    fn is_below(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }
}

/// Takes values that move by less than 2 to the power 25 within a line.
#[derive(Default)]
pub struct Tracer {
    bytes: Vec<u8>,
    /// Of the line so far.
    start: i32,
    end: i32,
    steps: i32,
    least: Slope,
    most: Slope,
}

impl Tracer {
    pub fn add(&mut self, value: i32) {
        let end = (value + (1 << (GRAIN_BITS - 1))) >> GRAIN_BITS << GRAIN_BITS;
        let longer = Slope(end - self.start, self.steps + 1);
        if self.steps == 1 << STEP_BITS || longer.is_below(self.least) || self.most.is_below(longer)
        {
            self.end_line();
        }
        (self.end, self.steps) = (end, self.steps + 1);
        let rise = value - self.start;
        let (least, most) =
            (Slope(rise - TOLERANCE, self.steps), Slope(rise + TOLERANCE, self.steps));
        if self.steps == 1 || self.least.is_below(least) {
            self.least = least;
        }
        if self.steps == 1 || most.is_below(self.most) {
            self.most = most;
        }
    }

    pub fn bytes_so_far(&self) -> usize {
        self.bytes.len()
    }

    pub fn finish(&mut self) -> &[u8] {
        self.end_line();
        &self.bytes
    }

    fn end_line(&mut self) {
        if self.steps > 0 {
            let grains = (self.end - self.start) >> GRAIN_BITS;
            put(&(grains << STEP_BITS | (self.steps - 1)), &mut self.bytes);
            (self.start, self.steps) = (self.end, 0);
        }
    }
}

/// Gives back what a [`Tracer`] took, and after that the last value for ever.
pub struct Curve {
    lines: Stream,
    end: i32,
    steps_left: i32,
    slope: i32,
}

impl Curve {
    pub fn new(lines: Stream) -> Self {
        Self { lines, end: 0, steps_left: 0, slope: 0 }
    }

    /// The next step's value, and how fast that is changing.
    pub fn step(&mut self) -> (i32, i32) {
        if self.steps_left == 0 {
            let line = self.lines.take::<i32>().unwrap_or_default();
            let rise = line >> STEP_BITS << GRAIN_BITS;
            self.steps_left = (line & ((1 << STEP_BITS) - 1)) + 1;
            (self.end, self.slope) = (self.end.wrapping_add(rise), rise / self.steps_left);
        }
        self.steps_left -= 1;
        (self.end.wrapping_sub(self.slope * self.steps_left), self.slope)
    }
}

#[cfg(test)]
mod tests {
    use save::Clip;
    use sim::math::Rng;

    use super::*;

    /// The bytes that `values` take, and the worst error.
    fn traced(values: &[i32]) -> (usize, i32) {
        let mut tracer = Tracer::default();
        values.iter().for_each(|&value| tracer.add(value));
        let clip = Clip::from(tracer.finish());
        let mut curve = Curve::new(Stream::new(&clip, &clip));
        (clip.len(), values.iter().map(|value| (curve.step().0 - value).abs()).max().unwrap())
    }

    #[test]
    fn any_values_come_back_within_the_tolerance() {
        let mut chance = Rng::new(1);
        for roughness in (0..23).map(|bits| 1 << bits) {
            let mut within = |reach: i32| (chance.bits() % (2 * reach as u32 + 1)) as i32 - reach;
            let (mut value, mut speed) = (within(1 << 22), 0);
            let values = [(); 2000].map(|()| {
                speed = (speed + within(roughness)).clamp(-(1 << 22), 1 << 22);
                value = (value + speed).clamp(-(1 << 22), 1 << 22);
                value
            });
            // A slope is rounded, by less than one for each step of its line.
            assert!(traced(&values).1 < TOLERANCE + (1 << STEP_BITS), "{roughness}");
        }
    }

    #[test]
    fn standing_still_takes_a_byte_in_half_a_second_and_is_exact() {
        assert_eq!(traced(&[0; 320]), (10, 0));
    }
}
