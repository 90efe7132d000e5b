//! The frame loop's body: the one owner of the display and the mixer.

use agb::display::Graphics;
use agb::sound::mixer::Frequency;
use alloc::boxed::Box;
use alloc::vec::Vec;
use present::paint::Picture;
use present::{Audience, Buttons, Game, Music, Signal, Venue};

use crate::arenas::{ARENAS, ArenaAssets, PREVIEW_COLUMNS, PREVIEW_PALETTE, PREVIEW_ROWS};
use crate::audio::{Audio, Tune};
use crate::interface::{Overlay, Veil};
use crate::meter::Meter;
use crate::stagehand::Stagehand;

pub struct Console<'gba> {
    graphics: Graphics<'gba>,
    audio: Box<Audio<'gba>>,
    game: Box<Game>,
    stagehand: Box<Stagehand>,
    veil: Veil,
    overlay: Overlay,
    meter: Meter,
}

impl<'gba> Console<'gba> {
    /// Starts at the title, or in a match in the arena `straight_to`.
    ///
    /// Once the mixer has its buffers, under 3 KB of fast memory is left for the stack. So whatever
    /// is large is built before the mixer, and lives on the heap.
    pub fn new(gba: &'gba mut agb::Gba, straight_to: Option<usize>) -> Self {
        let graphics = gba.graphics.get();
        let venues = ARENAS.iter().map(venue).collect::<Vec<_>>().leak();
        let game = on_heap(|| Game::new(venues, straight_to));
        Self {
            // First, because it reserves its share of the sprites' memory.
            stagehand: on_heap(|| Stagehand::new(game.stage())),
            veil: Veil::new(&graphics),
            overlay: Overlay::default(),
            meter: Meter::default(),
            audio: on_heap(|| Audio::new(gba.mixer.mixer(Frequency::Hz32768))),
            graphics,
            game,
        }
    }

    /// Runs one frame, and returns when its picture is about to be scanned out.
    ///
    /// What must happen on every frame comes first. Painting and loading get the time left over.
    pub fn frame(&mut self, held: Buttons) {
        self.game.update(held, self.stagehand.is_ready());
        self.stagehand.follow(self.game.stage(), self.game.is_debugging());
        self.sound_and_log();
        self.draw();
    }

    /// Not inlined, so that its locals are off the stack while the CPUs and the physics use it.
    #[inline(never)]
    fn draw(&mut self) {
        let mut frame = self.graphics.frame();
        let veil = self.veil.show(self.game.look(), &mut frame);
        let layers = self.stagehand.show(&mut frame);
        veil.cover(layers, &mut frame);
        self.overlay.paint(self.game.page());
        self.overlay.show(self.game.page(), &mut frame);
        self.stagehand.load();
        if let Some(readings) = self.game.readings() {
            self.meter.measure(readings);
        }
        frame.commit();
        self.stagehand.commit();
    }

    /// Whether the last frame showed its page as it should be, with nothing left to paint.
    pub fn is_painted(&self) -> bool {
        self.overlay.is_up_to_date()
    }

    fn sound_and_log(&mut self) {
        for signal in self.game.signals() {
            match *signal {
                Signal::Log(line) => agb::println!("{line}"),
                Signal::Sound(effect) => self.audio.play(effect),
                Signal::Music(music) => self.audio.play_tune(tune(music)),
                Signal::Save => {}
            }
        }
        let stage = self.game.stage();
        if stage.stepped && stage.audience != Audience::Menu {
            self.audio.hear(&stage.world, &stage.events, 0, self.stagehand.listener_x());
        }
        self.audio.frame();
    }
}

/// Not inlined, so that the value's temporary copies leave the stack again.
#[inline(never)]
fn on_heap<T>(build: impl FnOnce() -> T) -> Box<T> {
    Box::new(build())
}

fn venue(assets: &'static ArenaAssets) -> Venue {
    let size = (PREVIEW_COLUMNS as i32 * 8, PREVIEW_ROWS as i32 * 8);
    let tiles = bytemuck::cast_slice(assets.preview);
    Venue::new(
        assets.id,
        assets.name,
        assets.arena,
        Picture { size, tiles, palette: &PREVIEW_PALETTE },
    )
}

fn tune(music: Music) -> Tune {
    match music {
        Music::Title => Tune::Title,
        Music::Match(venue) => Tune::for_arena(venue),
        Music::Win => Tune::Win,
        Music::Lose => Tune::Lose,
    }
}
