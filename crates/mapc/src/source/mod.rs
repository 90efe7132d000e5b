//! Reads a map and the files that it refers to.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

pub fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "tmx")
}

/// The map, and every file read for it.
pub fn load(path: &Path) -> Result<(tiled::Map, Vec<PathBuf>)> {
    let files = std::cell::RefCell::new(Vec::new());
    let map = tiled::Loader::with_reader(|path: &Path| {
        files.borrow_mut().push(path.to_owned());
        std::fs::File::open(path)
    })
    .load_tmx_map(path)
    .map_err(|why| Error::new("map", why.to_string(), "Open it in Tiled and save it again"))?;
    Ok((map, files.into_inner()))
}
