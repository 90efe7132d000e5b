//! How a goal lights the sky and the backdrop: one flash, then dusk in the scorers' colour, against
//! which the explosion stands out on any theme.

use sim::Team;

use crate::time::{FRAME, Time};

const WHITE: u16 = 0x7FFF;
/// Navy and maroon.
const DUSKS: [u16; 2] = [0x2842, 0x100F];
const FLASH_FRAMES: u32 = 3;
/// In eighths.
const STRENGTH: u32 = 5;
/// The dusk lifts an eighth at a time, and is gone this many frames after the goal.
const DUSK_FRAMES: u32 = 96;
const FRAMES_AN_EIGHTH: u32 = 4;

/// A wash of one 15-bit colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tint {
    colour: u16,
    eighths: u16,
}

impl Tint {
    pub(crate) fn after_goal(scorers: Team, age: Time) -> Self {
        let frames = age / FRAME;
        let colour = if frames < FLASH_FRAMES { WHITE } else { DUSKS[scorers.index()] };
        let eighths = (DUSK_FRAMES.saturating_sub(frames) / FRAMES_AN_EIGHTH).min(STRENGTH);
        Self { colour, eighths: eighths as u16 }
    }

    pub(crate) fn is_deep(self) -> bool {
        u32::from(self.eighths) == STRENGTH
    }

    #[inline(always)]
    pub fn over(self, colour: u16) -> u16 {
        // With green moved to the upper half, one product scales all three channels.
        const APART: u32 = 0x03E0_7C1F;
        let spread = |colour: u16| (u32::from(colour) * 0x1_0001) & APART;
        let share = u32::from(self.eighths);
        let mixed = ((spread(colour) * (8 - share) + spread(self.colour) * share) >> 3) & APART;
        (mixed | mixed >> 16) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn channels_mix_apart_and_a_goal_leaves_no_trace() {
        let half_white = Tint { colour: WHITE, eighths: 4 };
        assert_eq!(half_white.over(31 | 1 << 10), 31 | 15 << 5 | 16 << 10);
        let long_after = Tint::after_goal(Team::Blue, DUSK_FRAMES * FRAME);
        assert!((0..=WHITE).all(|colour| long_after.over(colour) == colour));
    }
}
