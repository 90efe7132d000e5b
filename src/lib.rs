//! Boostball on the console: the only code that knows agb.
#![no_std]

extern crate alloc;

pub mod audio;
pub mod view;

/// The maps in `maps/`, compiled by the build.
pub mod arenas {
    include!(concat!(env!("OUT_DIR"), "/arenas.rs"));
}
