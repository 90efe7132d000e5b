//! The game's own arenas.

use std::sync::LazyLock;

use mapc::Map;
use sim::arena::Arena;

/// Every map in `maps/`, in menu order.
///
/// # Panics
/// With the compiler's message, if one of them is wrong.
pub fn all() -> &'static [Map] {
    static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
        mapc::compile_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps"))
            .unwrap_or_else(|error| panic!("{error}"))
    });
    &MAPS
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
