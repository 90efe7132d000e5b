//! The cost of the simulation and of the CPUs alone, from `examples/bench.rs`.

use anyhow::{Context, Result, ensure};
use emu::{Console, LineKind, Script, Spread};

use super::Length;
use crate::console_build;

/// One arena's match of four of the top CPUs.
pub struct Steps {
    pub arena: String,
    /// Cycles of `Cpus::drive`.
    pub cpus: Spread,
    /// Cycles of `World::step`.
    pub physics: Spread,
}

pub fn measure(length: Length) -> Result<Vec<Steps>> {
    let mut console = Console::new(&console_build("examples/bench")?)?;
    let key = length.pick("b", "a");
    format!(r#"press {key}; wait "done" 200000"#).parse::<Script>()?.play(&mut console)?;

    let mut matches = Vec::new();
    for lines in console.log().chunk_by(|_, line| line.kind != LineKind::Print) {
        let Some(arena) = lines[0].text.strip_prefix("arena ") else { continue };
        let marks = lines.iter().filter(|line| line.kind == LineKind::Mark);
        let marks: Vec<u64> = marks.map(|line| line.cycle).collect();
        let between = |from: usize| {
            let steps = marks.as_chunks::<3>().0.iter();
            Spread::of(steps.map(|step| (step[from + 1] - step[from]) as u32)).context("no steps")
        };
        matches.push(Steps { arena: arena.to_owned(), cpus: between(0)?, physics: between(1)? });
    }
    ensure!(!matches.is_empty(), "the benchmark logged no arena");
    Ok(matches)
}
