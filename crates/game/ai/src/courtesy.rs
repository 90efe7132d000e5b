//! When the ball belongs to a human team-mate.

use sim::Team;
use sim::arena::Arena;
use sim::math::{Fix, Vec2, fix, px};

/// A person who is going for the ball keeps it although they are this much further from it.
const LEAD: Fix = px(70);
/// They have it if they are this near, and are going for it if they close on it this fast.
const REACH: Fix = px(28);
const INTENT: Fix = fix(0.4);
/// They may be this far past it.
const OVERSHOOT: Fix = px(16);
/// A ball this near to the goal is anyone's.
const DANGER: Fix = px(70);

/// For a CPU of `team` at `own`, whose team-mate has this position and velocity.
pub fn is_persons_ball(
    ball: Vec2,
    own: Vec2,
    (person, velocity): (Vec2, Vec2),
    team: Team,
    arena: &Arena,
) -> bool {
    let gap = ball - person;
    let distance = gap.rough_length();
    let goes_for_it = velocity.x * gap.x.sign() > INTENT
        && gap.x * team.attack() > -OVERSHOOT
        && distance < (ball - own).rough_length() + LEAD;
    (goes_for_it || distance < REACH)
        && (ball - arena.layout.goals[team.index()].centre()).rough_length() > DANGER
}
