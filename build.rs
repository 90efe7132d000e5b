//! Compiles the Tiled maps in `maps/` into Rust for the ROM.

use std::path::{Path, PathBuf};

fn main() {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    if let Err(mistake) = mapc::generate(Path::new("maps"), Path::new("gfx/themes"), &out) {
        eprintln!("{mistake}");
        std::process::exit(1);
    }
}
