//! Records a console's frames, scene by scene.

use anyhow::Result;
use emu::{Console, Cue, Frame, Script, Spread};

use super::parts::{Cycles, Parts};
use crate::memory::{Allocators, Usage};
use crate::stack::{Gauge, Iwram};
use crate::{Game, release, sprites};

/// One frame in this many is divided into parts, which is slow. It is prime, so that work that
/// comes round regularly is neither missed nor favoured.
const SAMPLE_EVERY: usize = 23;

/// What was seen while playing.
#[derive(Default)]
pub struct Play {
    /// In the order first met.
    pub scenes: Vec<Scene>,
    /// From the run that left the least free.
    pub iwram: Option<Iwram>,
    /// The most in any sampled frame.
    pub memory: Usage,
}

/// Which budgets a scene must keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    #[default]
    Other,
    /// A match, with its countdowns, goals and replays.
    Match,
    /// Anything on a slow cartridge.
    Slow,
}

#[derive(Default)]
pub struct Scene {
    pub name: String,
    pub kind: Kind,
    pub frames: Vec<Frame>,
    /// The most sprite cycles on any scanline.
    pub sprite_cycles: u32,
    /// Some of the frames' busy cycles, and the parts of those.
    pub samples: Vec<(u32, Cycles)>,
}

/// Every frame that `game` runs counts towards the scene last [entered](Self::enter). Only those
/// run by [`play`](Self::play) are looked into, for sprites, parts and memory.
pub struct Run {
    pub game: Game,
    stack: Gauge,
    allocators: Allocators,
    parts: Parts,
    scene: Scene,
    first_frame: usize,
    play: Play,
}

impl Run {
    pub fn new(mut game: Game, name: &str, kind: Kind) -> Result<Self> {
        let program = release()?;
        Ok(Self {
            stack: Gauge::start(&mut game.console, &program)?,
            allocators: Allocators::of(&program)?,
            parts: Parts::among(&program.functions()?)?,
            scene: Scene { name: name.into(), kind, ..Scene::default() },
            first_frame: game.frame(),
            play: Play::default(),
            game,
        })
    }

    pub fn enter(&mut self, name: &str, kind: Kind) {
        let next = Scene { name: name.into(), kind, ..Scene::default() };
        let mut last = std::mem::replace(&mut self.scene, next);
        last.frames = self.game.console.frames()[self.first_frame..].to_vec();
        for (frame, _) in (self.first_frame..).zip(&last.frames).filter(|it| it.1.dropped()) {
            let line = self.game.console.log().iter().rfind(|line| line.frame <= frame);
            eprintln!(
                "{}: frame {frame} is dropped, after {:?}",
                last.name,
                line.map(|it| &it.text)
            );
        }
        self.first_frame = self.game.frame();
        self.play.add(last);
    }

    pub fn play(&mut self, script: &str) -> Result<()> {
        let mut usages = Vec::new();
        script.parse::<Script>()?.watch(&mut self.game.console, |cue, console| {
            let (Cue::Frame(_), Some(&frame)) = (cue, console.frames().last()) else { return };
            let sprite_cycles = sprites::busiest_scanline(console);
            let mut seen = Scene { sprite_cycles, ..Scene::default() };
            let trace = console.take_trace();
            if !trace.is_empty() && !frame.dropped() {
                seen.samples.push((frame.busy, self.parts.divide(&trace)));
                usages.push(self.allocators.usage(console));
            }
            console.set_tracing(console.frames().len().is_multiple_of(SAMPLE_EVERY));
            self.scene.absorb(&seen);
            if let Some(name) = moment(console).filter(|_| self.scene.kind == Kind::Match) {
                self.play.add(Scene { name: name.into(), frames: vec![frame], ..seen });
            }
        })?;
        self.game.console.set_tracing(false);
        for usage in usages {
            self.play.memory = self.play.memory.most(usage?);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Play {
        self.enter("", Kind::Other);
        Play { iwram: Some(self.stack.read(&self.game.console)), ..self.play }
    }
}

/// Whether the log says that a goal or a replay is on screen.
fn moment(console: &Console) -> Option<&'static str> {
    let mut lines = console.log().iter();
    let line = lines.rfind(|line| ["screen", "goal", "kickoff"].iter().any(|it| line.says(it)))?;
    [("goal", "goals"), ("screen replay", "replays")]
        .into_iter()
        .find_map(|(words, name)| line.says(words).then_some(name))
}

impl Play {
    pub fn merge(mut self, other: Self) -> Self {
        other.scenes.into_iter().for_each(|scene| self.add(scene));
        self.iwram = self.iwram.into_iter().chain(other.iwram).min_by_key(|iwram| iwram.free);
        self.memory = self.memory.most(other.memory);
        self
    }

    fn add(&mut self, more: Scene) {
        match self.scenes.iter_mut().find(|scene| scene.name == more.name) {
            Some(scene) => scene.absorb(&more),
            None => self.scenes.push(more),
        }
    }
}

impl Scene {
    /// `None` if it has no frames.
    pub fn load(&self) -> Option<Spread> {
        Spread::of(self.frames.iter().map(|frame| frame.busy))
    }

    pub fn dropped(&self) -> u32 {
        self.frames.iter().filter(|frame| frame.dropped()).count() as u32
    }

    fn absorb(&mut self, more: &Self) {
        self.frames.extend(&more.frames);
        self.samples.extend(&more.samples);
        self.sprite_cycles = self.sprite_cycles.max(more.sprite_cycles);
    }
}
