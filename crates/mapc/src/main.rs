//! `./dev check-map`: compiles one map, and prints its digest or its first mistake.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
usage: mapc FILE [--picture OUT.png]

Checks the Tiled map FILE. The last line printed is `ok DIGEST`.
  --picture OUT.png  also draws the map, with its collision and objects on top";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        [file] => check(file.as_ref(), None),
        [file, flag, picture] | [flag, picture, file] if flag == "--picture" => {
            check(file.as_ref(), Some(picture.as_ref()))
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn check(file: &Path, picture: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let map = mapc::compile(file)?;
    for warning in &map.warnings {
        eprintln!("warning: {}: {warning}", file.display());
    }
    if let Some(path) = picture {
        let saved = map.collision_picture().save(path);
        saved.map_err(|why| format!("{} cannot be written: {why}", path.display()))?;
    }
    let layout = &map.arena.layout;
    println!(
        "{}: {}, {}x{} cells, {} tiles, {} colours",
        map.name,
        layout.mode.name(),
        layout.columns,
        layout.rows,
        map.tile_pixels.len() - 1,
        map.palette.len() - 1,
    );
    println!("ok {}", map.digest());
    Ok(())
}
