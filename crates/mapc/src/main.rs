//! `./dev check-map`: compiles one map, and prints its digest or its first mistake.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "\
usage: mapc FILE [--picture OUT.png] [--themes FOLDER]

Checks the Tiled map FILE. The last line printed is `ok DIGEST`.
  --picture OUT.png  also draws the map, with its collision and objects on top
  --themes FOLDER    also checks that the map's theme is in FOLDER";

// Parsed here and not by clap, which the ROM's build script would then have to compile.
struct Arguments {
    file: PathBuf,
    picture: Option<PathBuf>,
    themes: Option<PathBuf>,
}

fn main() -> ExitCode {
    if std::env::args_os().any(|word| word == "--help" || word == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let Some(arguments) = arguments() else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    if let Err(error) = check(&arguments) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn arguments() -> Option<Arguments> {
    let mut words = std::env::args_os().skip(1).map(PathBuf::from);
    let (mut files, mut picture, mut themes) = (Vec::new(), None, None);
    while let Some(word) = words.next() {
        match word.to_str() {
            Some("--picture") => picture = Some(words.next()?),
            Some("--themes") => themes = Some(words.next()?),
            _ => files.push(word),
        }
    }
    let [file] = files.try_into().ok()?;
    Some(Arguments { file, picture, themes })
}

fn check(Arguments { file, picture, themes }: &Arguments) -> Result<(), Box<dyn Error>> {
    let map = mapc::compile(file)?;
    if let Some(themes) = themes {
        map.check_theme(themes)?;
    }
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
