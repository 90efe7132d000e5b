//! Reads what a tile does from its properties and its collision shape.

use sim::arena::{Faces, Material, Tile};
use tiled::TileData;

use super::shape;
use crate::error::{Result, bail};
use crate::words::{self, Properties};

const FLAGS: [(&str, Faces); 6] = [
    ("solid", Faces::SOLID),
    ("floor", Faces::FLOOR),
    ("ceiling", Faces::CEILING),
    ("left_wall", Faces::LEFT_WALL),
    ("right_wall", Faces::RIGHT_WALL),
    ("spike", Faces::SPIKE),
];
const MATERIALS: [(&str, Material); 4] = [
    ("plain", Material::Plain),
    ("ice", Material::Ice),
    ("bouncy", Material::Bouncy),
    ("boost", Material::BoostStrip),
];

fn names() -> Vec<&'static str> {
    FLAGS.iter().map(|&(name, _)| name).chain(["material"]).collect()
}

/// The tile property that `word` is a spelling of.
pub fn property(word: &str) -> Option<&'static str> {
    words::find(word, &names())
}

/// The tile's collision, and the names of its properties that the game has no use for.
pub fn read(tile: &TileData, place: &str) -> Result<(Tile, Vec<String>)> {
    let properties = Properties::read(&tile.properties, &names(), place)?;
    let collision = collision_of(tile, &properties, place)?;
    let class = &tile.user_type;
    if let Some(name) = property(class).filter(|&name| properties.text(name).is_none()) {
        bail!(place, "the class `{class}` does nothing", "Give the tile the property `{name}`");
    }
    let materials = MATERIALS.map(|(name, _)| name);
    let mut given = properties.others.iter().copied().chain([class.as_str()]);
    if let Some(material) = given.find_map(|word| words::find(word, &materials[1..]))
        && properties.text("material").is_none()
    {
        bail!(place, "`{material}` is a material", "Set the property `material` to {material}");
    }
    Ok((collision, properties.others.iter().map(|&name| name.to_owned()).collect()))
}

fn collision_of(tile: &TileData, properties: &Properties, place: &str) -> Result<Tile> {
    let mut collision = Tile::EMPTY;
    for (name, faces) in FLAGS {
        if properties.flag(name)? {
            collision.faces |= faces;
        }
    }
    collision.material = properties.choice("material", &MATERIALS)?.unwrap_or_default();
    match tile.collision.as_ref().map_or(&[][..], |shapes| shapes.object_data()) {
        [] => {}
        [only] => {
            collision.faces |= Faces::SOLID;
            collision.segment = shape::cut_of(only, place)?;
        }
        _ => bail!(place, "it has more than one collision shape", "Keep one, and delete the rest"),
    }
    if collision.faces == Faces::SPIKE {
        collision.faces |= Faces::SOLID;
    }
    if collision != Tile::EMPTY && !collision.faces.intersects(Faces::SOLID) {
        bail!(
            place,
            "it has a material, but no side that can be touched",
            "Tick `solid`, or a side such as `floor`"
        );
    }
    Ok(collision)
}
