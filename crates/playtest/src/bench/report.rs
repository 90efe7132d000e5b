//! The figures as Markdown tables, and the budgets.

use std::fmt::{self, Display, Formatter};

use emu::{FRAME_CYCLES, Spread};

use super::scenes::{Play, Scene};
use super::steps::Steps;
use crate::sprites::SCANLINE_BUDGET;
use crate::stack::LEAST_FREE;

const PHYSICS_MEAN: u32 = 20_000;
const PHYSICS_WORST: u32 = 35_000;
const CPUS_WORST: u32 = 35_000;
const LAG_FRAMES: u32 = 2;

/// Everything measured. It prints as Markdown tables.
pub struct Report {
    pub(super) play: Play,
    pub(super) steps: Vec<Steps>,
    pub(super) lags: Vec<(&'static str, u32)>,
    pub(super) rom_bytes: u32,
    pub(super) ewram_bytes: u32,
}

impl Report {
    /// A line for each budget that was passed.
    pub fn overruns(&self) -> Vec<String> {
        let mut overruns = Vec::new();
        let mut check = |place: &str, what: &str, figure: u32, budget: u32| {
            if figure > budget {
                overruns.push(format!("{place}: {what} {figure}, over the budget of {budget}"));
            }
        };
        for scene in &self.play.scenes {
            check(&scene.name, "dropped frames", dropped(scene), 0);
            check(&scene.name, "sprite cycles on a line", scene.sprite_cycles, SCANLINE_BUDGET);
        }
        for Steps { arena, cpus, physics } in &self.steps {
            check(arena, "mean cycles of World::step", physics.mean, PHYSICS_MEAN);
            check(arena, "worst cycles of World::step", physics.worst, PHYSICS_WORST);
            check(arena, "worst cycles of Cpus::drive", cpus.worst, CPUS_WORST);
        }
        for &(press, frames) in &self.lags {
            check(press, "frames of lag", frames, LAG_FRAMES);
        }
        let free = self.play.iwram.map_or(0, |iwram| iwram.free);
        if free < LEAST_FREE {
            overruns.push(format!("IWRAM: {free} bytes never used, under {LEAST_FREE}"));
        }
        overruns
    }

    fn write_load(&self, out: &mut Formatter) -> fmt::Result {
        heading(out, &["scene", "frames", "median", "99th", "worst", "dropped", "sprite line"])?;
        for scene in &self.play.scenes {
            let Some(load) = Spread::of(scene.frames.iter().map(|frame| frame.busy)) else {
                continue;
            };
            let [median, p99, worst] = [load.median, load.p99, load.worst].map(percent);
            let (frames, sprites) = (scene.frames.len(), scene.sprite_cycles);
            row(out, &[&scene.name, &frames, &median, &p99, &worst, &dropped(scene), &sprites])?;
        }
        Ok(())
    }

    fn write_steps(&self, out: &mut Formatter) -> fmt::Result {
        heading(out, &["cycles", "step mean", "step worst", "CPUs mean", "CPUs worst"])?;
        for Steps { arena, cpus, physics } in &self.steps {
            row(out, &[arena, &physics.mean, &physics.worst, &cpus.mean, &cpus.worst])?;
        }
        row(out, &[&"budget", &PHYSICS_MEAN, &PHYSICS_WORST, &"", &CPUS_WORST])
    }

    fn write_lags(&self, out: &mut Formatter) -> fmt::Result {
        heading(out, &["press", "shows in"])?;
        self.lags.iter().try_for_each(|(press, lag)| row(out, &[press, &format!("{lag} frames")]))
    }

    fn write_memory(&self, out: &mut Formatter) -> fmt::Result {
        heading(out, &["memory", "bytes"])?;
        row(out, &[&"ROM, unpadded", &self.rom_bytes])?;
        row(out, &[&"EWRAM, static", &self.ewram_bytes])?;
        let Some(iwram) = self.play.iwram else { return Ok(()) };
        row(out, &[&"IWRAM, static", &iwram.fixed])?;
        row(out, &[&"IWRAM, heap", &iwram.heap])?;
        row(out, &[&"IWRAM, stack", &iwram.stack])?;
        row(out, &[&"IWRAM, never used", &iwram.free])
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let tables = [Self::write_load, Self::write_steps, Self::write_lags, Self::write_memory];
        tables.iter().try_for_each(|write| write(self, out).and_then(|()| writeln!(out)))
    }
}

fn dropped(scene: &Scene) -> u32 {
    scene.frames.iter().filter(|frame| frame.dropped()).count() as u32
}

fn percent(cycles: u32) -> String {
    format!("{:.1}%", 100.0 * f64::from(cycles) / f64::from(FRAME_CYCLES))
}

fn heading(out: &mut Formatter, names: &[&str]) -> fmt::Result {
    row(out, &names.iter().map(|name| name as &dyn Display).collect::<Vec<_>>())?;
    writeln!(out, "| {} |{}", "-".repeat(18), " ----------: |".repeat(names.len() - 1))
}

fn row(out: &mut Formatter, cells: &[&dyn Display]) -> fmt::Result {
    write!(out, "| {:18} |", cells[0])?;
    cells[1..].iter().try_for_each(|cell| write!(out, " {cell:>11} |"))?;
    writeln!(out)
}

#[cfg(test)]
mod tests {
    use emu::Frame;

    use super::*;
    use crate::stack::Iwram;

    /// Every figure at its budget, plus `excess`.
    fn report(excess: u32) -> Report {
        let spread =
            |mean, worst| Spread { mean: mean + excess, median: 0, p99: 0, worst: worst + excess };
        let halted = if excess == 0 { 1000 } else { 0 };
        let scene = Scene {
            name: "goal".into(),
            frames: vec![Frame { busy: FRAME_CYCLES - halted, halted, ..Frame::default() }],
            sprite_cycles: 1210 + excess,
        };
        let iwram = Iwram { fixed: 0, heap: 0, free: 512 - excess, stack: 0 };
        let (cpus, physics) = (spread(0, 35_000), spread(20_000, 35_000));
        Report {
            play: Play { scenes: vec![scene], iwram: Some(iwram) },
            steps: vec![Steps { arena: "park".into(), cpus, physics }],
            lags: vec![("jump", 2 + excess)],
            rom_bytes: 0,
            ewram_bytes: 0,
        }
    }

    #[test]
    fn every_budget_may_be_met_and_none_passed() {
        assert_eq!(report(0).overruns(), [""; 0]);
        let overruns = report(1).overruns();
        assert_eq!(overruns.len(), 7, "{overruns:#?}");
        assert_eq!(overruns[0], "goal: dropped frames 1, over the budget of 0");
    }
}
