//! How much is made of a goal. What is seen ten times a match is short; the long show is for rare things.

use core::ops::Range;

use play::{Match, Touch};
use sim::Shot;
use sim::math::Fix;

/// A cut of fewer steps would look like a stutter. It must also pass a snapshot of the tape.
const SHORTEST_CUT: usize = 32;

/// Which goals get the full replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Replays {
    /// Those that deserve it.
    #[default]
    Best,
    Short,
    Full,
}

/// The show that one goal gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show {
    /// Of the explosion, in slow motion and in all.
    pub slow_frames: u8,
    pub explosion_frames: u32,
    /// The steps that the replay shows before and after the scorer's touch, and the goal.
    round_touch: (u32, u32),
    round_goal: (u32, u32),
    /// The steps before the goal that run at half speed.
    pub slow_steps: u32,
}

impl Show {
    pub const SHORT: Self = Self {
        slow_frames: 20,
        explosion_frames: 38,
        round_touch: (12, 14),
        round_goal: (24, 10),
        slow_steps: 0,
    };
    pub const FULL: Self = Self {
        slow_frames: 44,
        explosion_frames: 84,
        round_touch: (50, 40),
        round_goal: (80, 36),
        slow_steps: 20,
    };

    /// The steps to replay for a goal at the step `goal`, and those among them to cut out: the
    /// middle of a long flight or roll.
    pub fn steps(&self, touch: Option<Touch>, goal: u32) -> (Range<u32>, Option<Range<u32>>) {
        let touch = touch.map_or(goal, |touch| touch.step);
        let middle = touch + self.round_touch.1..goal.saturating_sub(self.round_goal.0);
        let start = touch.saturating_sub(self.round_touch.0).min(middle.end);
        (start..goal + self.round_goal.1, (middle.len() >= SHORTEST_CUT).then_some(middle))
    }
}

bitflags::bitflags! {
    /// What can be fine about a touch.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Merits: u8 {
        const AERIAL = 1;
        const LONG = 1 << 1;
        const POWER = 1 << 2;
        const LOB = 1 << 3;
        const POP = 1 << 4;
        const PINCH = 1 << 5;
    }
}

impl Merits {
    pub fn of(touch: &Touch, floor: Fix) -> Self {
        let mut merits = match touch.shot {
            Shot::Plain => Self::empty(),
            Shot::Power => Self::POWER,
            Shot::Lob => Self::LOB,
            Shot::Pop => Self::POP,
            Shot::Pinch => Self::PINCH,
        };
        merits.set(Self::AERIAL, play::is_aerial(touch, floor));
        merits.set(Self::LONG, play::is_long(touch));
        merits
    }
}

/// Whether the goal just scored has won the match, or came in its last seconds with the match open.
pub fn is_dramatic(game: &Match) -> bool {
    let world = &game.world;
    let is_late = world.settings.seconds.is_some() && world.clock.seconds() <= play::BUZZER_SECONDS;
    let is_close = world.score[0].abs_diff(world.score[1]) <= 1;
    let has_reached_target = world.settings.first_to.is_some() && world.is_decided();
    has_reached_target || is_close && (is_late || world.is_decided())
}
