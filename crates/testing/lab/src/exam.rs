//! `lab exam`: each level on the fixed open chances, shots and carried balls.

use ai::{Driver, Level};
use anyhow::Result;
use headless::exam::{SEEDS, challenges, is_aerial, saves, scores};

/// Count the fixed chances that each level scores, shots that it saves and carried balls that it challenges
#[derive(clap::Args)]
pub struct Args {
    /// List the numbers of those that it fails, for `lab plot`
    #[arg(long)]
    failures: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (count, aerials) = (SEEDS.len(), SEEDS.filter(|&it| is_aerial(it)).count());
    for level in Level::ALL {
        let failed = |passes: fn(Driver, u32) -> bool| {
            SEEDS.filter(|&it| !passes(Driver::new(level), it)).collect::<Vec<_>>()
        };
        let [missed, conceded, ignored] = [scores, saves, challenges].map(failed);
        println!(
            "{:8} scores {:3} of {count} ({:2} of {aerials} aerial), saves {:3} of {count}, challenges {:3} of {count}",
            level.name(),
            count - missed.len(),
            aerials - missed.iter().filter(|&&it| is_aerial(it)).count(),
            count - conceded.len(),
            count - ignored.len(),
        );
        if args.failures {
            println!("  missed {missed:?}\n  conceded {conceded:?}\n  ignored {ignored:?}");
        }
    }
    Ok(())
}
