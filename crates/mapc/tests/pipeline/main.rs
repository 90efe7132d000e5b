//! The map compiler's tests, as one program so that they link once.

mod arenas;
mod command;
mod damage;
mod flips;
mod forms;
mod mistakes;
mod sample;
mod tiled_tools;
