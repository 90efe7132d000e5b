//! The simulation and the CPUs, tested by playing them. One binary, because linking is slow.

extern crate alloc;

mod arcade;
mod cpus;
mod drills;
mod fairness;
mod feats;
mod hazards;
mod lift_courses;
mod linked;
#[path = "../../../../../tests/mechanics/cases/mod.rs"]
mod mechanics;
mod party;
mod pinned;

// What `mechanics` needs of its machine.
use headless::arenas::named;
