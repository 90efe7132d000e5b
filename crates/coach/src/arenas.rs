//! The game's own arenas.

use std::sync::LazyLock;

use mapc::{DrillMap, Map};
use sim::arena::Arena;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps");

/// Every map in `maps/`, in menu order.
///
/// # Panics
/// With the compiler's message, if one of them is wrong.
pub fn all() -> &'static [Map] {
    static MAPS: LazyLock<Vec<Map>> =
        LazyLock::new(|| mapc::compile_dir(FOLDER).unwrap_or_else(|error| panic!("{error}")));
    &MAPS
}

/// Every drill in `maps/drills/`, in menu order.
///
/// # Panics
/// As [`all`].
pub fn drills() -> &'static [DrillMap] {
    static DRILLS: LazyLock<Vec<DrillMap>> = LazyLock::new(|| {
        mapc::compile_drills(FOLDER, all()).unwrap_or_else(|error| panic!("{error}"))
    });
    &DRILLS
}

/// The map whose file has this name, without the extension.
pub fn find(id: &str) -> Option<&'static Map> {
    all().iter().find(|map| map.id == id)
}

/// # Panics
/// If there is no such map.
pub fn named(id: &str) -> &'static Arena {
    &find(id).unwrap_or_else(|| panic!("no map is called {id}")).arena
}

/// The stadium with nothing in it but curves and goals.
pub const PLAIN: &str = "grand-oval";
