//! An arena as the menus know it.

use alloc::vec::Vec;

use sim::arena::{Arena, Faces, Material, Tile};

use crate::paint::Picture;

/// The most lines that the setup screen has room for.
const MOST_FEATURES: usize = 3;

/// What a kind of tile is called, and how to tell one.
type Feature = (&'static str, fn(&Tile) -> bool);

const FEATURES: [Feature; 5] = [
    ("Deadly spikes", |tile| tile.faces.has(Faces::SPIKE)),
    ("Slippery ice", |tile| tile.material == Material::Ice),
    ("Bouncy surfaces", |tile| tile.material == Material::Bouncy),
    ("Boost strips", |tile| tile.material == Material::BoostStrip),
    ("One-way ledges", |tile| tile.faces.has(Faces::FLOOR) && !tile.is_solid()),
];

pub struct Venue {
    /// Its name in the log.
    pub key: &'static str,
    pub name: &'static str,
    pub arena: &'static Arena,
    pub plan: Picture,
    /// What sets it apart, a line each.
    pub features: Vec<&'static str>,
}

impl Venue {
    /// `id` is the name of the map's file.
    pub fn new(id: &str, name: &'static str, arena: &'static Arena, plan: Picture) -> Self {
        let mut features = Vec::new();
        for tile in arena.layout.tiles.iter().filter(|tile| !tile.faces.is_empty()) {
            for (name, is_shown_by) in FEATURES {
                if is_shown_by(tile) && !features.contains(&name) {
                    features.push(name);
                }
            }
        }
        features.truncate(MOST_FEATURES);
        if features.is_empty() {
            features.extend(["No tricks here:", "just you and", "the ball."]);
        }
        Self { key: id.to_ascii_lowercase().leak(), name, arena, plan, features }
    }
}
