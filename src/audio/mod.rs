//! Music and effects. The `cues` crate decides what plays; this hands it to agb's mixer.

mod clock;
mod effects;
mod tunes;

use agb::sound::mixer::Mixer;
use agb_tracker::Tracker;
use cues::Director;
pub use cues::{Effect, Engine};
use sim::Events;
use sim::math::Fix;

use clock::BufferClock;
use effects::Channels;
pub use tunes::Tune;

pub struct Audio<'gba> {
    channels: Channels<'gba>,
    clock: BufferClock,
    director: Director,
    music: Option<(Tune, Tracker)>,
}

impl<'gba> Audio<'gba> {
    /// `mixer` must run at `Frequency::Hz32768`, the only rate at which the tracker is in tune.
    pub fn new(mixer: Mixer<'gba>) -> Self {
        Self {
            channels: Channels::new(mixer),
            clock: BufferClock::new(),
            director: Director::default(),
            music: None,
        }
    }

    /// Call once a frame, and at least that often during long work. Extra calls cost next to
    /// nothing and do not hurry the music.
    pub fn frame(&mut self) {
        if self.clock.take_due() {
            if let Some((_, tracker)) = &mut self.music {
                tracker.step(&mut self.channels.mixer);
            }
            self.director.update(&mut self.channels);
            self.channels.mixer.frame();
        }
    }

    /// Starts `tune`, unless it is the one playing.
    pub fn play_tune(&mut self, tune: Tune) {
        if !matches!(self.music, Some((playing, _)) if playing == tune) {
            self.stop_tune();
            self.music = Some((tune, Tracker::new(tune.track())));
        }
    }

    pub fn stop_tune(&mut self) {
        if let Some((_, mut tracker)) = self.music.take() {
            tracker.stop(&mut self.channels.mixer);
        }
    }

    pub fn play(&mut self, effect: Effect) {
        self.director.play(effect);
    }

    /// Call before [`Self::hear`] with the player's car and every car's x: it puts each car's
    /// sounds where the car is, and the player's in front of the rest.
    pub fn follow(&mut self, followed: u8, car_xs: impl IntoIterator<Item = Fix>) {
        self.director.follow(followed, car_xs);
    }

    /// Sounds one step's events, as heard from `listener_x`, the middle of the screen.
    pub fn hear(&mut self, events: &Events, listener_x: Fix) {
        self.director.hear(events, listener_x);
    }

    /// The followed car's engine and boost, until the next call. `None` silences them.
    pub fn engine(&mut self, engine: Option<Engine>) {
        self.director.engine(engine);
    }
}
