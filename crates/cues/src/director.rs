//! What each thing in the game sounds like.

use sim::arena::Material;
use sim::math::{Fix, fix, px};
use sim::{Event, MAX_CARS, Shot};

use crate::cue::{Cue, NATURAL};
use crate::sound::Sound;
use crate::voices::{Speaker, Voices};

/// Ball speeds, in pixels a frame, at which a plain hit changes its sound.
const MEDIUM_HIT: Fix = fix(2.2);
const HARD_HIT: Fix = fix(4.2);
/// Slower landings and bounces are silent, so that a settling ball does not rattle.
const QUIET_IMPACT: Fix = fix(0.5);
/// The engine is silent below this speed, which frees its channel.
const ENGINE_IDLE: Fix = fix(0.1);
/// The engine's pitch rises no further above this speed.
const ENGINE_TOP: Fix = fix(3.5);

/// How excited the crowd gets. It is at its loudest from 1 up, so more than that lasts longer.
const SHOT_CHEER: Fix = fix(0.6);
const SAVE_CHEER: Fix = fix(1.0);
const GOAL_CHEER: Fix = fix(2.0);
/// The excitement lost in each update.
const CROWD_CALMING: Fix = fix(0.009);

/// A sound of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    Change,
    Confirm,
    Back,
    Pause,
}

/// What the followed car is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine {
    /// In pixels a frame; the sign is ignored.
    pub speed: Fix,
    pub boosting: bool,
    pub grounded: bool,
}

/// Turns the game into sound effects.
#[derive(Default)]
pub struct Director {
    voices: Voices,
    engine: Option<Engine>,
    excitement: Fix,
    followed: u8,
    car_xs: [Option<Fix>; MAX_CARS],
}

impl Director {
    pub fn play(&mut self, effect: Effect) {
        self.voices.play(Cue::new(match effect {
            Effect::Move => Sound::Move,
            Effect::Change => Sound::Change,
            Effect::Confirm => Sound::Confirm,
            Effect::Back => Sound::Back,
            Effect::Pause => Sound::Pause,
        }));
    }

    /// Says which car is the listener's own and where each car is, since their events do not.
    /// Until then it is car 0, and cars sound from the centre.
    pub fn follow(&mut self, followed: u8, car_xs: impl IntoIterator<Item = Fix>) {
        self.followed = followed;
        for (known, x) in self.car_xs.iter_mut().zip(car_xs) {
            *known = Some(x);
        }
    }

    /// Sounds one step's events, as heard from `listener_x`.
    pub fn hear(&mut self, events: &[Event], listener_x: Fix) {
        for &event in events {
            if let Some(cue) = self.cue(event, listener_x) {
                self.voices.play(cue);
            }
            if let Event::Goal { .. } = event {
                self.voices.play(Cue::new(Sound::Horn));
            }
            self.excitement = self.excitement.max(cheer(event));
        }
    }

    /// Holds until it is called again. `None` fades the engine and the boost out.
    pub fn engine(&mut self, engine: Option<Engine>) {
        self.engine = engine;
    }

    /// Call once before each buffer is mixed.
    pub fn update(&mut self, speaker: &mut impl Speaker) {
        let parked = Engine { speed: Fix::ZERO, boosting: false, grounded: true };
        let engine = self.engine.unwrap_or(parked);
        self.voices.sustain(motor(engine));
        self.voices.sustain(Cue::new(Sound::Boost).scaled(px(engine.boosting.into())));
        self.voices.sustain(Cue::new(Sound::Crowd).scaled(self.excitement));
        self.excitement = self.excitement.approach(Fix::ZERO, CROWD_CALMING);
        self.voices.update(speaker);
    }

    fn cue(&self, event: Event, listener_x: Fix) -> Option<Cue> {
        let at_car = |car, cue| self.at_car(car, cue, listener_x);
        let sound_at = |sound, x: Fix| Cue::new(sound).placed(x - listener_x);
        Some(match event {
            Event::Count(_) => Cue::new(Sound::Count),
            Event::Kickoff => Cue::new(Sound::Go),
            Event::Jump { car } => at_car(car, Cue::new(Sound::Jump)),
            Event::SecondJump { car } => at_car(car, Cue::new(Sound::SecondJump)),
            Event::Flip { car } => at_car(car, Cue::new(Sound::Flip)),
            Event::Roll { car } | Event::DropThrough { car } => {
                at_car(car, Cue::new(Sound::Flip).pitched(NATURAL * 2).scaled(fix(0.6)))
            }
            Event::Land { car, speed } => at_car(car, impact(Sound::Land, speed)?),
            Event::Spring { car } => at_car(car, Cue::new(Sound::Spring)),
            Event::FlipReset { car } => at_car(car, Cue::new(Sound::FlipReset)),
            Event::Wreck { car } => at_car(car, Cue::new(Sound::Wreck)),
            Event::Respawn { car } => at_car(car, Cue::new(Sound::Respawn)),
            Event::Bump { at } => sound_at(Sound::Bump, at.x),
            Event::Hit { shot, speed, at, .. } => hit(shot, speed).placed(at.x - listener_x),
            Event::Bounce { speed, at, material, post } => {
                bounce(speed, material, post)?.placed(at.x - listener_x)
            }
            Event::Spiked { at } => sound_at(Sound::Spike, at.x),
            Event::BallReturned => Cue::new(Sound::Respawn),
            Event::Goal { at, .. } => sound_at(Sound::Explosion, at.x),
            Event::SecondsLeft(0) => Cue::new(Sound::Buzzer),
            Event::SecondsLeft(1..=3) => Cue::new(Sound::Tick).pitched(NATURAL * 3 / 2),
            Event::SecondsLeft(_) => Cue::new(Sound::Tick),
            Event::Overtime | Event::Final { .. } => Cue::new(Sound::Whistle),
            Event::LineUp | Event::ShotOnGoal { .. } | Event::Save { .. } => return None,
        })
    }

    fn at_car(&self, car: u8, cue: Cue, listener_x: Fix) -> Cue {
        let x = self.car_xs.get(usize::from(car)).copied().flatten().unwrap_or(listener_x);
        let cue = if car == self.followed { cue } else { cue.distant() };
        cue.placed(x - listener_x)
    }
}

fn hit(shot: Shot, speed: Fix) -> Cue {
    let sound = match shot {
        Shot::Power => return Cue::new(Sound::PowerShot),
        Shot::Lob => return Cue::new(Sound::Lob),
        Shot::Pop => return Cue::new(Sound::Pop),
        Shot::Pinch => return Cue::new(Sound::Pinch),
        Shot::Plain if speed >= HARD_HIT => Sound::HitHard,
        Shot::Plain if speed >= MEDIUM_HIT => Sound::HitMedium,
        Shot::Plain => Sound::HitSoft,
    };
    // A little higher when faster, so that no two hits in a rally are quite the same.
    Cue::new(sound).pitched(NATURAL - 24 + (speed.clamp(Fix::ZERO, px(8)) * 8).whole() as u32)
}

fn bounce(speed: Fix, material: Material, post: bool) -> Option<Cue> {
    match material {
        _ if post => impact(Sound::Post, speed),
        Material::Bouncy => impact(Sound::Spring, speed),
        Material::Ice => Some(impact(Sound::Bounce, speed)?.pitched(NATURAL * 3 / 2)),
        Material::Plain | Material::BoostStrip => impact(Sound::Bounce, speed),
    }
}

/// Louder with `speed`, up to 3 pixels a frame.
fn impact(sound: Sound, speed: Fix) -> Option<Cue> {
    (speed >= QUIET_IMPACT).then(|| Cue::new(sound).scaled(fix(0.25) + speed / 4))
}

/// Rises with speed, and races more thinly when the wheels are free. The boost replaces it.
fn motor(engine: Engine) -> Cue {
    let speed = engine.speed.abs().min(ENGINE_TOP);
    let (share, racing) = match engine {
        _ if engine.boosting || speed < ENGINE_IDLE => (Fix::ZERO, 0),
        Engine { grounded: true, .. } => (fix(0.5) + speed / 4, 0),
        Engine { grounded: false, .. } => (fix(0.4), 24),
    };
    Cue::new(Sound::Engine).scaled(share).pitched(112 + racing + (speed * 68).whole() as u32)
}

fn cheer(event: Event) -> Fix {
    match event {
        Event::Goal { .. } | Event::Final { .. } => GOAL_CHEER,
        Event::Save { .. } | Event::Overtime => SAVE_CHEER,
        Event::ShotOnGoal { .. } => SHOT_CHEER,
        _ => Fix::ZERO,
    }
}
