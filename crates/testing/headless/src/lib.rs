//! Plays the game on the host, with no emulator: the work behind `./dev lab` and the tests of
//! physics and CPUs.

pub mod arcade;
pub mod arenas;
pub mod exam;
pub mod game;
pub mod ladder;
pub mod linked;
pub mod mutator;
pub mod player;
pub mod pupil;
pub mod rating;
pub mod recording;
pub mod soak;
pub mod solver;
pub mod statistics;
