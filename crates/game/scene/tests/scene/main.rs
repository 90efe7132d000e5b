//! Films matches and posed worlds, and checks what would be on screen.

mod bodies;
mod camera;
mod effects;
mod film;
mod kit;
mod lifts;
mod limits;
mod screen;
