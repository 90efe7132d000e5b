use playtest::bench::{self, Length};

/// Dropped frames, sprites on a scanline, cycles of a step, input lag and the stack.
#[test]
fn a_short_benchmark_keeps_every_budget() -> anyhow::Result<()> {
    let report = bench::measure(Length::Short)?;
    let overruns = report.overruns();
    assert!(overruns.is_empty(), "{report}{}", overruns.join("\n"));
    for scene in ["menus", "1v1", "2v2", "goal", "replay"] {
        assert!(report.to_string().contains(&format!("| {scene} ")), "no {scene} was played");
    }
    Ok(())
}
