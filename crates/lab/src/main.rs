//! The developer's command line. Each command is a module with `Args` and `run`.

mod bench;
mod film;
mod log;
mod picture;
mod profile;
mod record;
mod session;
mod sheet;
mod shot;

use anyhow::Result;
use clap::Parser;

/// Tools for looking at, listening to and measuring the game.
#[derive(Parser)]
#[command(name = "lab", bin_name = "./dev lab")]
enum Command {
    Shot(shot::Args),
    Film(film::Args),
    Sheet(sheet::Args),
    Record(record::Args),
    Log(log::Args),
    Profile(profile::Args),
    Bench(bench::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Shot(args) => shot::run(&args),
        Command::Film(args) => film::run(&args),
        Command::Sheet(args) => sheet::run(&args),
        Command::Record(args) => record::run(&args),
        Command::Log(args) => log::run(&args),
        Command::Profile(args) => profile::run(&args),
        Command::Bench(args) => bench::run(&args),
    }
}
