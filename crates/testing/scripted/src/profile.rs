//! A driver's present abilities and errors.

use sim::math::Vec2;

use crate::knobs::Knobs;
use crate::level::Skill;

/// What the planner and the pilot know of their driver.
#[derive(Clone, Copy)]
pub struct Profile {
    pub knobs: Knobs,
    pub skill: Skill,
    pub seat: usize,
    pub has_human_mate: bool,
    /// How far off it sees the ball.
    pub error: Vec2,
    pub boosts_on_ground: bool,
    /// It goes straight at the ball, whichever side of it it is on.
    pub ignores_sides: bool,
    /// It leaves the ball to others, unless that is going in.
    pub holds_back: bool,
    /// From beyond the ball, it takes the shortest way home.
    pub is_rash: bool,
    /// How long the ball has been getting nowhere.
    pub stuck_steps: u32,
}
