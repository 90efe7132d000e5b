//! The ID grid, the table it indexes, and the collision queries on them.

mod cell;
mod circle;
mod decks;
mod hazard;
mod layout;
mod lift;
mod optional;
mod probe;
mod ray;
mod rect;
mod survey;
mod tile;

pub use cell::Touch;
pub(crate) use decks::{Decks, LIFT_ID, Schedule};
pub(crate) use hazard::{Hazard, Hull};
pub use layout::{GRID, Layout, MAX_SPAWNS, Spawns, TILE};
pub use lift::{Deck, Leg, Lift, Lifts, MAX_LIFT_POINTS, MAX_LIFTS, NearLifts, Route};
pub(crate) use probe::{ONE_WAY_CLEARANCE, Probe};
pub use rect::{OptionalRect, Rect};
pub use survey::Survey;
pub use tile::{Faces, Material, OptionalSegment, Segment, Tile};
use zerocopy::{Immutable, IntoBytes, KnownLayout, TryFromBytes};

/// Everything that the simulation knows of an arena. The console reads it in place from a pack in
/// ROM, so a change to its fields, or to the survey, is a new `pack::VERSION`.
#[derive(Clone, Debug, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Arena {
    pub layout: Layout,
    /// Must be `Survey::of(&layout)`.
    pub survey: Survey,
}

impl Arena {
    pub fn new(layout: Layout) -> Self {
        Self { survey: Survey::of(&layout), layout }
    }
}
