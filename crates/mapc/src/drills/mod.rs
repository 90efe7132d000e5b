//! Compiles drills: maps whose object layers are rounds. `docs/drills.md` is the author's guide.

pub mod codegen;
mod header;
mod rehearsal;
mod rounds;

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use drill::{Drill, Round};
use fnv::FnvHasher;
use sim::arena::{Arena, Layout, Rect, Spawns, TILE};
use sim::math::Vec2;
use sim::{Mode, Team};

use crate::error::{Result, bail};
use crate::header::PLACE;
use crate::layers::{self, Layers};
use crate::objects::Objects;
use crate::source::{self, Document, Files};
use crate::tiles::bake;
use crate::{Map, check, id_of, maps_in, words};

/// A compiled drill.
#[derive(Clone, Debug)]
pub struct DrillMap {
    /// Never freed, so that the host plays it just as the console does from ROM.
    pub drill: &'static Drill,
    /// Where it is played.
    pub map: Map,
    /// Whether `map` is drawn in the drill's own file, and is not one of the game's arenas.
    pub is_course: bool,
    pub order: Option<i32>,
    /// What was left out of the game, for the author to see.
    pub warnings: Vec<String>,
    pub path: PathBuf,
}

impl DrillMap {
    /// As [`Map::digest`], and it covers the rounds and the medals too.
    pub fn digest(&self) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(self.map.digest().as_bytes());
        hasher.write(format!("{:?}", Drill { id: "", name: "", ..*self.drill }).as_bytes());
        format!("{:016x}", hasher.finish())
    }
}

/// Whether the map at `path` is meant as a drill: it has a `group`, or lies in a `drills` folder.
pub fn is_drill(path: &Path) -> bool {
    let has_group =
        |it: Document| it.map.properties.keys().any(|name| words::fold(name) == "group");
    path.parent().is_some_and(|folder| folder.ends_with(FOLDER))
        || source::load(path, &mut Files::default()).is_ok_and(has_group)
}

/// Where the drills lie, within the folder of maps.
const FOLDER: &str = "drills";

/// Compiles and checks the drill at `path`, which may name one of `arenas`.
///
/// # Errors
/// The first mistake found in the map, or in a file that it uses.
pub fn compile_drill(path: impl AsRef<Path>, arenas: &[Map]) -> Result<DrillMap> {
    let path = path.as_ref();
    compile_file(path, arenas).map_err(|error| error.in_file(path))
}

/// Compiles every drill in the `drills` folder of `maps`, if it has one. They come in menu order.
///
/// # Errors
/// As [`compile_drill`], or if the folder holds no map.
pub fn compile_drills(maps: impl AsRef<Path>, arenas: &[Map]) -> Result<Vec<DrillMap>> {
    let folder = maps.as_ref().join(FOLDER);
    let paths = if folder.exists() { maps_in(&folder)? } else { Vec::new() };
    let mut drills =
        paths.iter().map(|it| compile_drill(it, arenas)).collect::<Result<Vec<_>>>()?;
    drills.sort_by_key(|it| (it.drill.group, it.order.unwrap_or(i32::MAX)));
    Ok(drills)
}

fn compile_file(path: &Path, arenas: &[Map]) -> Result<DrillMap> {
    let id = id_of(path);
    let (mut files, mut warnings) = (Files::default(), Vec::new());
    let document = source::load(path, &mut files)?;
    let listing = crate::header::read(&document.map, &id, &mut warnings)?;
    let shared = header::arena(&document.map, arenas)?;
    let layers = layers_of(&document, shared, &mut warnings)?;
    let drawn = rounds::read(&document.map, &layers, &mut warnings)?;
    let rounds = drawn.iter().map(|it| it.round).collect::<Vec<_>>().leak();
    let drill = Box::leak(Box::new(header::read(&document.map, &id, &listing.name, rounds)?));
    let objects = starts(&drawn);
    let map = match shared {
        Some(map) => {
            check::Site { arena: &map.arena, objects: &objects, layers: &layers, terrain: "" }
                .check_room()?;
            map.clone()
        }
        None => {
            let baked = bake::bake(&document, &layers, &mut files)?;
            let arena = Box::new(Arena::new(course(&baked, &layers, rounds)));
            let terrain = &layers.names[baked.terrain_layer];
            check::Site { arena: &arena, objects: &objects, layers: &layers, terrain }
                .check_course()?;
            warnings.append(&mut files.warnings);
            Map::new(path, listing.clone(), arena, baked, layers.frame, files)
        }
    };
    drawn.iter().try_for_each(|it| rehearsal::check(drill, it, &map.arena, shared.is_some()))?;
    let (is_course, order) = (shared.is_none(), listing.order);
    Ok(DrillMap { drill, map, is_course, order, warnings, path: path.to_owned() })
}

/// Where the car and the ball start, in every round.
fn starts(drawn: &[rounds::Drawn]) -> Objects {
    let cars = drawn.iter().filter_map(|it| it.car.clone()).collect();
    Objects::of_drill(cars, drawn.iter().filter_map(|it| it.ball.clone()).collect())
}

fn layers_of(
    document: &Document,
    shared: Option<&Map>,
    warnings: &mut Vec<String>,
) -> Result<Layers> {
    let Some(arena) = shared else { return layers::flatten(&document.map, warnings) };
    // An image layer is how such a drill shows its arena in Tiled, so it earns no warning.
    let layers = layers::gather(&document.map, &mut Vec::new())?;
    if let Some(placed) = layers.tiles.first() {
        let id = &arena.id;
        bail!(
            layers.place_of(placed),
            "the drill is played in `{id}`, so its own tiles would be left out",
            "Erase them, or remove `arena` from the {PLACE}"
        );
    }
    Ok(Layers { frame: arena.frame, ..layers })
}

/// An arena with no goals, where blue's spawn is the drill's start.
fn course(baked: &bake::Baked, layers: &Layers, rounds: &[Round]) -> Layout {
    let start = Spawns::new(&[rounds[0].start.expect("the first round has a car").spot]);
    let mut layout = Layout {
        mode: Mode::Football,
        columns: layers.frame.columns as u8,
        rows: layers.frame.rows as u8,
        ids: baked.ids,
        tiles: baked.collision,
        goals: Team::BOTH.map(|_| Rect::default()),
        car_spawns: [start; 2],
        ball_spawns: start,
        net: None,
    };
    // The camera rests on the lowest spawn, so orange's, which nobody uses, marks the lowest floor.
    let is_open = |&row: &i32| (0..layers.frame.columns).any(|it| !layout.tile(it, row).is_solid());
    let floor = (0..layers.frame.rows).rfind(is_open).map_or(0, |row| (row + 1) * TILE);
    layout.car_spawns[Team::Orange.index()] = Spawns::new(&[Vec2::pixels(0, floor)]);
    layout
}
