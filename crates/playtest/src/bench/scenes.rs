//! The load of the release ROM, scene by scene.

use anyhow::Result;
use emu::{Frame, Line};

use super::Length;
use crate::stack::{Gauge, Iwram};
use crate::{Game, arenas, drive, release, sprites};

/// What was seen while playing.
#[derive(Default)]
pub struct Play {
    /// In the order first met.
    pub scenes: Vec<Scene>,
    /// From the run that left the least free.
    pub iwram: Option<Iwram>,
}

pub struct Scene {
    pub name: String,
    pub frames: Vec<Frame>,
    /// The most sprite cycles on any scanline.
    pub sprite_cycles: u32,
}

/// The menus, then a 1v1 and a 2v2 against legends: first idle, so that goals
/// and their replays come, then driving.
pub fn menus_and_matches(length: Length) -> Result<Play> {
    let mut play = menus()?;
    for teams in ["1v1", "2v2"] {
        let mut run = Run::new(Game::at_setup(&[("teams", teams), ("cpu", "legend")])?)?;
        run.play(teams, r#"tap a; wait "screen replay"; wait "kickoff""#)?;
        run.play(teams, r#"tap start; wait 60; tap start; wait "screen match""#)?;
        run.play(teams, &drive(if length == Length::Full { 6000 } else { 1500 }, 1))?;
        if length == Length::Full {
            run.play(teams, r#"wait "screen result" 40000; wait 300"#)?;
        }
        play.merge(run.finish());
    }
    Ok(play)
}

/// The title, then each screen of the main menu with the pad pressed all over it.
fn menus() -> Result<Play> {
    let mut run = Run::new(Game::at_title()?)?;
    run.play("", r#"wait 300; tap a; wait "screen menu"; wait 60"#)?;
    for item in run.game.go_round("down")? {
        run.game.move_to(&item)?;
        run.play("", r#"tap a; wait "screen"; wait 30"#)?;
        let rows = if item == "play" { 12 } else { 3 };
        run.play("", &"tap right; wait 30; tap right 8; tap left 9; tap down;".repeat(rows))?;
        run.play("", r#"tap b; wait "screen menu" 120"#)?;
    }
    Ok(run.finish())
}

/// Four legends on each arena.
pub fn demos(length: Length) -> Result<Play> {
    let mut run = Run::new(Game::at_title()?)?;
    for _ in arenas()? {
        run.game.next_demo()?;
        let name = format!("demo {}", run.game.last("arena")?);
        run.play(&name, if length == Length::Full { "wait 3600" } else { "wait 900" })?;
    }
    Ok(run.finish())
}

/// One console, with each frame sorted into a scene by the log.
struct Run {
    game: Game,
    stack: Gauge,
    play: Play,
}

impl Run {
    fn new(mut game: Game) -> Result<Self> {
        let stack = Gauge::start(&mut game.console, &release()?)?;
        Ok(Self { game, stack, play: Play::default() })
    }

    /// Frames of open play count towards the scene `name`.
    fn play(&mut self, name: &str, script: &str) -> Result<()> {
        self.game.watch(script, |console| {
            self.play.add(Scene {
                name: scene(console.log()).unwrap_or(name).to_owned(),
                frames: console.frames().last().copied().into_iter().collect(),
                sprite_cycles: sprites::busiest_scanline(console),
            });
        })
    }

    fn finish(self) -> Play {
        Play { iwram: Some(self.stack.read(&self.game.console)), ..self.play }
    }
}

/// What `log` says is on screen; `None` in open play.
fn scene(log: &[Line]) -> Option<&'static str> {
    let line =
        log.iter().rfind(|line| ["screen", "goal", "kickoff"].iter().any(|w| line.says(w)))?;
    match line.text.as_str() {
        "kickoff" | "screen match" | "screen demo" => None,
        "screen replay" => Some("replay"),
        _ if line.says("goal") => Some("goal"),
        _ => Some("menus"),
    }
}

impl Play {
    pub fn merge(&mut self, other: Self) {
        other.scenes.into_iter().for_each(|scene| self.add(scene));
        self.iwram = self.iwram.into_iter().chain(other.iwram).min_by_key(|iwram| iwram.free);
    }

    fn add(&mut self, more: Scene) {
        match self.scenes.iter_mut().find(|scene| scene.name == more.name) {
            Some(scene) => {
                scene.frames.extend(more.frames);
                scene.sprite_cycles = scene.sprite_cycles.max(more.sprite_cycles);
            }
            None => self.scenes.push(more),
        }
    }
}
