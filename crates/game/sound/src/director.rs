//! The one entry point: the game goes in, and orders for the mixer come out.

use sim::math::Fix;
use sim::{BallKind, Car, Event, MAX_CARS};

use crate::balance::Balance;
use crate::crowd::Crowd;
use crate::cue::Cue;
use crate::engine::Engine;
use crate::events::Listener;
use crate::sound::Sound;
use crate::voices::{Speaker, Voices};

/// A sound of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    Change,
    Confirm,
    Back,
    Pause,
    Reward,
    /// A goal's, to try them out.
    Explosion,
    Horn(u8),
}

/// What the effects leave for the music in one buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// Up to [`FULL_MUSIC`](crate::FULL_MUSIC). Any louder and the mix may clip.
    pub level: u8,
    /// There is no time to mix the notes that are panned: harmony, echoes and hi-hats.
    pub centre_only: bool,
}

/// Turns the game into sound effects.
#[derive(Default)]
pub struct Director {
    voices: Voices,
    balance: Balance,
    engine: Engine,
    crowd: Crowd,
    ball: BallKind,
    horns: [u8; MAX_CARS],
}

impl Director {
    /// The player's settings, each from 0 to [`FULL_VOLUME`](crate::FULL_VOLUME).
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.balance.set_volumes(music, effects);
    }

    pub fn play(&mut self, effect: Effect) {
        if let Effect::Horn(horn) = effect {
            self.voices.stop(|other| other != Sound::horn(horn) && Sound::HORNS.contains(&other));
            self.balance.duck();
        }
        self.voices.play(Cue::new(match effect {
            Effect::Move => Sound::Move,
            Effect::Change => Sound::Change,
            Effect::Confirm => Sound::Confirm,
            Effect::Back => Sound::Back,
            Effect::Pause => Sound::Pause,
            Effect::Reward => Sound::Reward,
            Effect::Explosion => Sound::Explosion,
            Effect::Horn(horn) => Sound::horn(horn),
        }));
    }

    /// Which ball later steps are played with.
    pub fn set_ball(&mut self, ball: BallKind) {
        self.ball = ball;
    }

    /// By car, which of [`Sound::HORNS`] greets its goals.
    pub fn set_horns(&mut self, horns: [u8; MAX_CARS]) {
        self.horns = horns;
    }

    /// Sounds one step of a match, as heard from `listener_x`.
    ///
    /// `followed` indexes `cars`. That car's sounds stand in front of the others', and its engine
    /// runs for as long as these calls keep coming. If there is no such car, none does.
    pub fn hear(&mut self, cars: &[Car], events: &[Event], followed: u8, listener_x: Fix) {
        // Silent effects must not make the music give way.
        if self.balance.effects_volume() == 0 {
            return;
        }
        if let Some(car) = cars.get(usize::from(followed)) {
            self.engine.follow(car);
        }
        let listener = Listener { cars, followed, x: listener_x, ball: self.ball };
        for &event in events {
            if let Some(cue) = listener.cue(event) {
                self.voices.play(cue);
            }
            if let Event::Goal { team, scorer, .. } = event {
                let horn = self.horns[scorer.map_or(team.index(), usize::from) % MAX_CARS];
                self.voices.play(Cue::new(Sound::horn(horn)));
                self.balance.duck();
            }
            self.crowd.watch(event);
        }
    }

    /// Call once before each buffer is mixed.
    #[must_use]
    pub fn update(&mut self, speaker: &mut impl Speaker) -> Music {
        for cue in self.engine.update() {
            self.voices.sustain(cue);
        }
        self.voices.sustain(self.crowd.update());
        self.balance.update();
        self.voices.update(speaker, &self.balance);
        Music { level: self.balance.music_level(), centre_only: self.voices.all_busy() }
    }
}
