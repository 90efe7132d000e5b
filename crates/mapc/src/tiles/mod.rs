//! From the tiles that a map places to numbered pictures and their collision.

pub mod bake;
pub mod behaviour;
pub mod flip;
mod shape;
mod tileset;

pub use tileset::TILE_PIXELS;
