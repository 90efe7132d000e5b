//! The human limits that make one network a whole scale of skill.

use crate::Skill;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// How many steps late it sees.
    pub lateness: i32,
    /// The steps for which it goes on seeing the ball's old course after an opponent's hit.
    pub reaction: i32,
    /// The most pixels by which it misplaces a fast ball.
    pub misjudgement: i32,
    /// How often in a hundred it lets a turn go by, and keeps its buttons as they are.
    pub lapses: i32,
    /// How often in a hundred it spends a spell without boost, and without flips.
    pub plodding: i32,
    pub stiffness: i32,
}

/// Points of skill, and the limits there. Between two rows, each changes evenly.
const SCALE: [(i32, [i32; 6]); 3] =
    [(0, [16, 60, 60, 60, 100, 100]), (1500, [12, 40, 20, 30, 20, 30]), (3000, [8, 8, 0, 0, 0, 0])];

impl Limits {
    pub fn at(skill: Skill) -> Self {
        let points = skill.points();
        let above = SCALE.partition_point(|row| row.0 < points).max(1);
        let ((from, low), (to, high)) = (SCALE[above - 1], SCALE[above]);
        let [lateness, reaction, misjudgement, lapses, plodding, stiffness] =
            core::array::from_fn(|it| {
                low[it] + (high[it] - low[it]) * (points - from) / (to - from)
            });
        Self { lateness, reaction, misjudgement, lapses, plodding, stiffness }
    }
}
