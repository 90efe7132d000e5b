//! Where a ball that was seen late should be by now, and how much room there is around a body.

use sim::Mutators;
use sim::arena::{Arena, Faces};
use sim::math::{Fix, Vec2, px};

use crate::memory::Body;

/// The pixels from a body's centre to what would stop it, up to [`Arena::RAY_LENGTH`].
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub left: i32,
    pub right: i32,
    pub up: i32,
    pub down: i32,
}

impl Room {
    #[inline(never)]
    pub fn around(point: Vec2, arena: &Arena, lift_steps: u32) -> Self {
        let mut down = arena.ray(point, (0, 1), Faces::FLOOR);
        let lifts = &arena.layout.lifts;
        if !lifts.around(point.x).is_empty()
            && let Some(deck) = lifts.under(point, lift_steps)
        {
            down = down.min((deck.centre.y - point.y).whole());
        }
        Self {
            left: arena.ray(point, (-1, 0), Faces::RIGHT_WALL),
            right: arena.ray(point, (1, 0), Faces::LEFT_WALL),
            up: arena.ray(point, (0, -1), Faces::CEILING),
            down,
        }
    }

    /// Ahead and behind, for a team that attacks toward the sign `attack`.
    pub fn along(&self, attack: i32) -> [i32; 2] {
        if attack > 0 { [self.right, self.left] } else { [self.left, self.right] }
    }
}

/// Moves `ball` on by `steps`, as the eye would: along an arc, with one bounce each way.
/// Returns the room around it there.
pub(crate) fn anticipate(
    ball: &mut Body,
    is_supported: bool,
    steps: i32,
    mut room: Room,
    mutators: &Mutators,
) -> Room {
    let gravity = if is_supported { Fix::ZERO } else { mutators.ball_gravity() };
    let mut travel = ball.velocity * steps;
    travel.y += gravity * (steps * (steps + 1) / 2);
    ball.velocity.y += gravity * steps;
    let (radius, bounce) = (mutators.ball_radius.whole(), mutators.ball_bounce().raw() / 256);
    let rebound = |travel: &mut Fix, speed: &mut Fix, before: &mut i32, after: &mut i32| {
        let (sign, free) = if *travel < Fix::ZERO { (-1, *before) } else { (1, *after) };
        let excess = travel.abs() - px((free - radius).max(0));
        if free < Arena::RAY_LENGTH && excess > Fix::ZERO {
            *travel -= excess * (16 + bounce) / 16 * sign;
            *speed = -*speed * bounce / 16;
        }
        for (side, moved) in [(before, travel.whole()), (after, -travel.whole())] {
            *side += if *side < Arena::RAY_LENGTH { moved } else { 0 };
        }
    };
    rebound(&mut travel.x, &mut ball.velocity.x, &mut room.left, &mut room.right);
    rebound(&mut travel.y, &mut ball.velocity.y, &mut room.up, &mut room.down);
    ball.position += travel;
    room
}
