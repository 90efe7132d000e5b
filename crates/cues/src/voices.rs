//! The effect channels: who gets one, and how they share the output's range.

use crate::cue::Cue;
use crate::sound::Sound;

/// The mixer has eight channels, and the music needs the other four.
pub const VOICES: usize = 4;

/// The most that all voices' gains add up to on one side. With samples that peak at
/// [`SAMPLE_PEAK`](crate::SAMPLE_PEAK) that is 63 of 127; the music has the other 64.
pub const HEADROOM: u8 = 21;

/// How a voice is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// Gain in sixteenths.
    pub left: u8,
    /// Gain in sixteenths.
    pub right: u8,
    /// Samples of the file for each sample of output, in 256ths.
    pub speed: u16,
}

/// The mixer, as the effects see it. `voice` is below [`VOICES`].
pub trait Speaker {
    /// Plays `sound` from its start, in place of whatever `voice` had.
    fn start(&mut self, voice: usize, sound: Sound, tone: Tone);
    fn adjust(&mut self, voice: usize, tone: Tone);
    fn stop(&mut self, voice: usize);
    fn is_playing(&mut self, voice: usize) -> bool;
}

#[derive(Clone, Copy)]
struct Voice {
    cue: Cue,
    started: u32,
    /// What the speaker was last told, once it has been.
    sent: Option<Tone>,
}

#[derive(Default)]
pub(crate) struct Voices {
    slots: [Option<Voice>; VOICES],
    /// Counts updates.
    now: u32,
}

impl Voices {
    /// Starts a sound that ends by itself, unless it has only just started or is outranked.
    pub fn play(&mut self, cue: Cue) {
        let slot = match self.find(cue.sound) {
            Some((_, twin)) if self.holds_off(twin, cue) => None,
            Some((slot, _)) => Some(slot),
            None => self.free().or_else(|| self.weakest(|held| held.rank <= cue.rank)),
        };
        self.take(slot, cue);
    }

    /// Keeps a centred loop going, one step of gain nearer to `cue`'s so that it never clicks.
    pub fn sustain(&mut self, mut cue: Cue) {
        let found = self.find(cue.sound);
        let gain = found.map_or(0, |(_, voice)| voice.cue.tone.left);
        let gain = cue.tone.left.clamp(gain.saturating_sub(1), gain + 1);
        cue.tone = Tone { left: gain, right: gain, ..cue.tone };
        match found {
            Some((slot, voice)) => self.slots[slot] = Some(Voice { cue, ..voice }),
            None if gain == 0 => {}
            None => {
                let slot = self.free().or_else(|| self.weakest(|held| held.rank < cue.rank));
                self.take(slot, cue);
            }
        }
    }

    /// Frees the voices that have fallen silent, and tells `speaker` what has changed.
    pub fn update(&mut self, speaker: &mut impl Speaker) {
        self.free_silent(speaker);
        let wanted = self.wanted_gain();
        for (slot, voice) in self.slots.iter_mut().enumerate() {
            let Some(voice) = voice else { continue };
            let tone = limited(voice.cue.tone, wanted);
            match voice.sent.replace(tone) {
                None => speaker.start(slot, voice.cue.sound, tone),
                Some(sent) if sent != tone => speaker.adjust(slot, tone),
                Some(_) => {}
            }
        }
        self.now = self.now.wrapping_add(1);
    }

    fn free_silent(&mut self, speaker: &mut impl Speaker) {
        for (slot, held) in self.slots.iter_mut().enumerate() {
            let Some(Voice { cue, sent, .. }) = held else { continue };
            let faded = cue.tone.left == 0 && cue.tone.right == 0;
            if faded || (sent.is_some() && !speaker.is_playing(slot)) {
                speaker.stop(slot);
                *held = None;
            }
        }
    }

    /// The gains asked for on the louder side, added up.
    fn wanted_gain(&self) -> u32 {
        let (left, right) = self.slots.iter().flatten().fold((0, 0), |(left, right), voice| {
            (left + u32::from(voice.cue.tone.left), right + u32::from(voice.cue.tone.right))
        });
        left.max(right)
    }

    /// A sound does not cut short a more important copy of itself, or a fresh equal one.
    fn holds_off(&self, twin: Voice, cue: Cue) -> bool {
        let fresh = self.age(twin) < u32::from(cue.sound.spec().gap);
        twin.cue.rank > cue.rank || (twin.cue.rank == cue.rank && fresh)
    }

    fn take(&mut self, slot: Option<usize>, cue: Cue) {
        if let Some(slot) = slot {
            self.slots[slot] = Some(Voice { cue, started: self.now, sent: None });
        }
    }

    fn held(&self) -> impl Iterator<Item = (usize, Voice)> {
        self.slots.iter().enumerate().filter_map(|(slot, voice)| Some((slot, (*voice)?)))
    }

    fn find(&self, sound: Sound) -> Option<(usize, Voice)> {
        self.held().find(|(_, voice)| voice.cue.sound == sound)
    }

    fn free(&self) -> Option<usize> {
        self.slots.iter().position(Option::is_none)
    }

    /// The oldest voice of the lowest rank, among those that `may_steal` allows.
    fn weakest(&self, may_steal: impl Fn(Cue) -> bool) -> Option<usize> {
        self.held()
            .filter(|(_, voice)| may_steal(voice.cue))
            .min_by_key(|&(_, voice)| (voice.cue.rank, core::cmp::Reverse(self.age(voice))))
            .map(|(slot, _)| slot)
    }

    fn age(&self, voice: Voice) -> u32 {
        self.now.wrapping_sub(voice.started)
    }
}

/// Turns `tone` down in proportion when all voices together want more than there is.
fn limited(tone: Tone, wanted: u32) -> Tone {
    if wanted <= u32::from(HEADROOM) {
        return tone;
    }
    let share = |gain: u8| (u32::from(gain) * u32::from(HEADROOM) / wanted) as u8;
    Tone { left: share(tone.left), right: share(tone.right), ..tone }
}
