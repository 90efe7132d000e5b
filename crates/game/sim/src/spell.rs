//! What moves the ball besides gravity and cars: homing, wind and ice.
//!
//! The rules cast a spell and the ball's own step obeys it.

use crate::Team;
use crate::arena::Layout;
use crate::math::{Fix, Vec2, px, vec2};
use crate::tuning::{GUST_LIFT, GUST_PUSH, GUST_SPEED};

/// A ball that dives aims this far above the goal at most: enough to clear a net or a hoop's rim.
const DIVE_HEIGHT: Fix = px(88);
/// It aims straight down once it is this near to overhead.
const DIVE_REACH: Fix = px(6);

/// A flight toward a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Homing {
    /// Who would score.
    pub team: Team,
    /// The goal is entered from above.
    pub dives: bool,
    /// How many pixels beyond the goal's middle it aims.
    pub depth: i8,
    /// It gives up after these, so that it cannot press against a wall for ever.
    pub steps_left: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spell {
    pub homing: Option<Homing>,
    /// The speed of homing, in sixteenths of a pixel a step. It outlasts a flight.
    pub pace: u8,
    /// The sign of x that a wind blows toward, or 0.
    pub wind: i8,
    /// Steps for which the ball hangs where it is.
    pub frozen: u8,
}

impl Spell {
    #[inline(always)]
    pub const fn is_cast(&self) -> bool {
        self.frozen | self.wind as u8 != 0 || self.homing.is_some()
    }

    pub fn speed(&self) -> Fix {
        px(self.pace.into()) / 16
    }

    /// Changes a ball's `velocity` for one step. Returns false if the ball is to stay where it is.
    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        position: Vec2,
        velocity: &mut Vec2,
        gravity: Fix,
        layout: &Layout,
    ) -> bool {
        if self.frozen > 0 {
            self.frozen -= 1;
            return false;
        }
        let wind = i32::from(self.wind);
        if wind != 0 {
            velocity.y -= gravity * GUST_LIFT;
            if velocity.x * wind < GUST_SPEED {
                velocity.x += GUST_PUSH * wind;
            }
        }
        let speed = self.speed();
        if let Some(homing) = &mut self.homing {
            let mut gap = layout.goals[homing.team.other().index()].centre() - position;
            gap.x += px(i32::from(homing.depth) * homing.team.attack());
            if homing.dives {
                gap.y -= ((gap.x.abs() - DIVE_REACH) * 2).min(DIVE_HEIGHT);
            }
            let (wanted, turn) = (gap.split().0 * speed, speed / 16);
            *velocity =
                vec2(velocity.x.approach(wanted.x, turn), velocity.y.approach(wanted.y, turn));
            velocity.y -= gravity;
            homing.steps_left -= 1;
            self.homing.take_if(|it| it.steps_left == 0);
        }
        true
    }
}
