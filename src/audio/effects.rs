//! The effects' samples, and their channels of the mixer.

use agb::fixnum::Num;
use agb::include_wav;
use agb::sound::mixer::{ChannelId, Mixer, SoundChannel, SoundData};
use cues::{Sound, Speaker, Tone, VOICES};

/// Effects and music both play at agb's low priority, which neither steals nor panics. Together they
/// hold at most seven channels, so there is always one free.
pub struct Channels<'gba> {
    pub mixer: Mixer<'gba>,
    ids: [Option<ChannelId>; VOICES],
}

impl<'gba> Channels<'gba> {
    pub fn new(mixer: Mixer<'gba>) -> Self {
        Self { mixer, ids: [None; VOICES] }
    }

    fn channel(&mut self, voice: usize) -> Option<&mut SoundChannel> {
        self.mixer.channel(self.ids[voice].as_ref()?)
    }
}

impl Speaker for Channels<'_> {
    fn start(&mut self, voice: usize, sound: Sound, tone: Tone) {
        self.stop(voice);
        let mut channel = SoundChannel::new(sample(sound));
        if sound.loops() {
            channel.should_loop();
        }
        set_tone(&mut channel, tone);
        self.ids[voice] = self.mixer.play_sound(channel);
    }

    fn adjust(&mut self, voice: usize, tone: Tone) {
        if let Some(channel) = self.channel(voice) {
            set_tone(channel, tone);
        }
    }

    fn stop(&mut self, voice: usize) {
        if let Some(channel) = self.channel(voice) {
            channel.stop();
        }
    }

    fn is_playing(&mut self, voice: usize) -> bool {
        self.channel(voice).is_some()
    }
}

/// agb 0.25 sends what it calls left to the right earphone.
pub fn uncrossed(panning: Num<i16, 8>) -> Num<i16, 8> {
    -panning
}

fn set_tone(channel: &mut SoundChannel, tone: Tone) {
    let (volume, panning) = tone.volume_and_panning();
    channel
        .volume(Num::<i16, 8>::from_raw(volume))
        .panning(uncrossed(Num::from_raw(panning)))
        .playback(Num::<u32, 8>::from_raw(tone.speed.into()));
}

fn sample(sound: Sound) -> SoundData {
    match sound {
        Sound::Engine => include_wav!("sfx/effects/engine.wav"),
        Sound::Boost => include_wav!("sfx/effects/boost.wav"),
        Sound::Crowd => include_wav!("sfx/effects/crowd.wav"),
        Sound::Jump => include_wav!("sfx/effects/jump.wav"),
        Sound::SecondJump => include_wav!("sfx/effects/second_jump.wav"),
        Sound::Flip => include_wav!("sfx/effects/flip.wav"),
        Sound::Land => include_wav!("sfx/effects/land.wav"),
        Sound::Spring => include_wav!("sfx/effects/spring.wav"),
        Sound::Bump => include_wav!("sfx/effects/bump.wav"),
        Sound::Respawn => include_wav!("sfx/effects/respawn.wav"),
        Sound::FlipReset => include_wav!("sfx/effects/flip_reset.wav"),
        Sound::Wreck => include_wav!("sfx/effects/wreck.wav"),
        Sound::HitSoft => include_wav!("sfx/effects/hit_soft.wav"),
        Sound::HitMedium => include_wav!("sfx/effects/hit_medium.wav"),
        Sound::HitHard => include_wav!("sfx/effects/hit_hard.wav"),
        Sound::PowerShot => include_wav!("sfx/effects/power_shot.wav"),
        Sound::Lob => include_wav!("sfx/effects/lob.wav"),
        Sound::Pop => include_wav!("sfx/effects/pop.wav"),
        Sound::Pinch => include_wav!("sfx/effects/pinch.wav"),
        Sound::Bounce => include_wav!("sfx/effects/bounce.wav"),
        Sound::Post => include_wav!("sfx/effects/post.wav"),
        Sound::Spike => include_wav!("sfx/effects/spike.wav"),
        Sound::Explosion => include_wav!("sfx/effects/explosion.wav"),
        Sound::Horn => include_wav!("sfx/effects/horn.wav"),
        Sound::Count => include_wav!("sfx/effects/count.wav"),
        Sound::Go => include_wav!("sfx/effects/go.wav"),
        Sound::Tick => include_wav!("sfx/effects/tick.wav"),
        Sound::Buzzer => include_wav!("sfx/effects/buzzer.wav"),
        Sound::Whistle => include_wav!("sfx/effects/whistle.wav"),
        Sound::Move => include_wav!("sfx/effects/move.wav"),
        Sound::Change => include_wav!("sfx/effects/change.wav"),
        Sound::Confirm => include_wav!("sfx/effects/confirm.wav"),
        Sound::Back => include_wav!("sfx/effects/back.wav"),
        Sound::Pause => include_wav!("sfx/effects/pause.wav"),
    }
}
