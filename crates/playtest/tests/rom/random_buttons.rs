//! No presses, on any screen, make the ROM panic, hang, fill its stack or misuse the hardware.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use emu::LineKind;
use playtest::stack::{self, Gauge};
use playtest::{Game, release};

/// Ways from the title to each screen, where the mashing starts.
const ROUTES: [&str; 7] = [
    "",
    r#"tap a; wait "screen menu"; tap down; tap a; wait "screen help""#,
    r#"tap a; wait "screen menu"; tap up; tap a; wait "screen credits""#,
    r#"wait "screen demo""#,
    r#"tap a; wait "screen menu"; tap a; wait "screen setup"; mash 900 1 up+down+left+right; tap a"#,
    r#"tap a; wait "screen menu"; tap a; wait "screen setup"; mash 900 2 up+down+left+right; tap a
       wait "goal""#,
    r#"tap a; wait "screen menu"; tap a; wait "screen setup"; tap left; tap a
       wait "screen replay"; mash 600 3 a+b+select+left+right; wait "screen result" 40000"#,
];

#[test]
fn random_buttons_on_every_screen_do_no_harm() -> Result<()> {
    let mut screens = BTreeSet::new();
    for (seed, route) in ROUTES.iter().enumerate() {
        let mut game = Game::at_title()?;
        let gauge = Gauge::start(&mut game.console, &release()?)?;
        let script = format!("{route}\nmash 2000 {seed}");
        game.play(&script).with_context(|| format!("playing {script}"))?;
        // Whatever screen that left, some of these presses change it unless the ROM has hung.
        game.play(r#"wait 60; tap start; wait 60; tap b; wait 60; tap a; wait "screen" 300"#)?;

        let fault = game.console.log().iter().find(|line| line.kind == LineKind::Fault);
        assert_eq!(fault, None, "playing {script}");
        let iwram = gauge.read(&game.console);
        assert!(iwram.free >= stack::LEAST_FREE, "{iwram:?} playing {script}");
        screens.extend(game.said("screen").into_iter().map(str::to_owned));
    }
    for screen in "title menu help credits demo setup match pause replay result".split(' ') {
        assert!(screens.contains(screen), "{screen} was never reached");
    }
    Ok(())
}
