//! `lab train`: teaches a mode's network by self-play.

use std::path::PathBuf;

use ai::Skill;
use anyhow::{Result, ensure};
use headless::arenas;
use mapc::Map;
use playtest::project_path;
use sim::Mode;
use train::{Checkpoint, Point, Reflexes, Run};
use zerocopy::IntoBytes;

use crate::{choice, curves, picture};

/// The matches in which the rounded network is compared with its original.
const ROUNDING_MATCHES: u32 = 1000;

/// Train a mode's network by self-play, on all cores. Run it again to resume
#[derive(clap::Args)]
pub struct Args {
    /// football, hoops, volley or classic
    #[arg(value_parser = choice::mode)]
    mode: Mode,
    /// How long to train, in millions of decisions
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    millions: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start from this checkpoint's network instead of a blank one
    #[arg(long, value_name = "CHECKPOINT")]
    from: Option<PathBuf>,
    /// An arena's name or a map's path; if not given, all of the mode's
    #[arg(long, value_parser = choice::map)]
    arena: Vec<&'static Map>,
    /// An arena to keep out of training
    #[arg(long, value_parser = choice::map, value_name = "ARENA")]
    hold_out: Vec<&'static Map>,
    /// Where the checkpoint and the curves go; if not given, target/train/MODE
    #[arg(long)]
    folder: Option<PathBuf>,
    /// At the end, make it the game's network for the mode
    #[arg(long)]
    install: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mode = args.mode.name();
    let folder = args.folder.clone().unwrap_or(project_path("target/train").join(mode));
    std::fs::create_dir_all(&folder)?;
    let path = folder.join("checkpoint");
    let checkpoint = match &args.from {
        _ if path.exists() => {
            println!("resuming from {}", path.display());
            Checkpoint::read(&path)?
        }
        Some(from) => Checkpoint::read(from)?.inherit(),
        None => Checkpoint::new(args.seed),
    };
    let decisions = u64::from(args.millions) * 1_000_000;
    let bar = choice::progress_bar(decisions, "decisions")?.with_position(checkpoint.decisions());
    let maps = maps(args)?;
    let mut run = Run::new(checkpoint, maps.clone(), decisions, args.seed);
    println!(
        "millions  minutes  goals against scripted:legend in 1v1, 2v2  entropy   drift  neurons on"
    );
    while !run.is_finished() {
        let point = run.stage(|done| bar.set_position(done));
        bar.suspend(|| print_row(point));
        run.checkpoint.write(&path)?;
        let plot = curves::plot(&run.checkpoint.curve);
        outfile::write_with(&folder.join("curves.png"), |draft| Ok(plot.save(draft)?))?;
    }
    bar.finish_and_clear();
    picture::save(&curves::plot(&run.checkpoint.curve), &folder.join("curves.png"))?;
    let learner = &run.checkpoint.learner;
    let rounded = &*Box::leak(Box::new(learner.network()));
    let rival = train::at(Skill::HIGHEST, rounded);
    let standing = learner.spar(Reflexes::CPU, rival, &maps, ROUNDING_MATCHES, 1);
    let share = standing.per_match(standing.wins[1]) * 100.0;
    println!("in integers it wins {share:.1}% of {ROUNDING_MATCHES} matches against its original");
    if args.install {
        let network = project_path(format!("crates/game/ai/networks/{mode}.bin"));
        outfile::write(&network, rounded.as_bytes())?;
        let kept = project_path(format!("crates/testing/train/checkpoints/{mode}"));
        run.checkpoint.without_pool().write(&kept)?;
        println!("wrote {} and {}", network.display(), kept.display());
    }
    Ok(())
}

fn maps(args: &Args) -> Result<Vec<&'static Map>> {
    let is_for_mode = |map: &&Map| map.arena.layout.mode == args.mode;
    let mut maps = args.arena.clone();
    ensure!(maps.iter().all(is_for_mode), "every arena must be one for {}", args.mode.name());
    if maps.is_empty() {
        maps.extend(arenas::all().iter().filter(is_for_mode));
    }
    maps.retain(|map| args.hold_out.iter().all(|it| it.id != map.id));
    ensure!(!maps.is_empty(), "no arena is left to train on");
    Ok(maps)
}

fn print_row(point: &Point) {
    let ([a, b], [c, d]) = (point.duel_goals, point.doubles_goals);
    println!(
        "{:8.0} {:8.1} {a:22.1} -{b:5.1} {c:6.1} -{d:5.1} {:8.2} {:7.4} {:10.0}%",
        point.decisions as f64 / 1e6,
        point.seconds / 60.0,
        point.entropy,
        point.drift,
        point.activity * 100.0,
    );
}
