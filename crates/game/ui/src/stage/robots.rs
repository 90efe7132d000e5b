//! Who each level of CPU is, when it is chosen by its level.

use ai::Level;

use crate::paint::art::faces;
use crate::widgets::face::Face;

/// Its name and its face.
pub fn robot(level: Level) -> (&'static str, Face) {
    let (name, portrait) = match level {
        Level::Rookie => ("Tinny", &faces::ROOKIE),
        Level::Amateur => ("Telly", &faces::AMATEUR),
        Level::Pro => ("Piston", &faces::PRO),
        Level::Star => ("Vega", &faces::STAR),
        Level::Legend => ("Ajax", &faces::LEGEND),
        Level::Titan => ("Atlas", &faces::TITAN),
        Level::Oracle => ("Sibyl", &faces::ORACLE),
    };
    (name, Face::of(portrait))
}
