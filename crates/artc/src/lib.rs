//! Compiles `gfx/sprites` and `gfx/themes` into Rust for the `scene` crate, whose types the
//! generated code names. `docs/graphics.md` describes the files.

mod palette;
mod picture;
mod sprites;
mod theme;

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

/// Writes `sheets.rs`, `sheets.tiles` and `themes.rs` into `out_dir`, and tells cargo what to watch.
///
/// # Errors
/// The first file that is missing or breaks a limit, and why. Print it with `{:#}`.
pub fn generate(gfx: &Path, out_dir: &Path) -> Result<()> {
    let (sprites, themes) = (gfx.join("sprites"), gfx.join("themes"));
    for folder in [&sprites, &themes] {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    let (sheets, tiles) = sprites::compile(&sprites)?;
    std::fs::write(out_dir.join("sheets.rs"), sheets.to_string())?;
    std::fs::write(out_dir.join("sheets.tiles"), tiles)?;
    std::fs::write(out_dir.join("themes.rs"), theme::compile_all(&themes)?.to_string())?;
    Ok(())
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml::from_str(&std::fs::read_to_string(path)?)?);
    read().with_context(|| path.display().to_string())
}
