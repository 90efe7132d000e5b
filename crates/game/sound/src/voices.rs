//! The effect channels: who gets one, and how they share the output's range.

use crate::balance::{Balance, FULL_VOLUME};
use crate::cue::{Cue, Tone};
use crate::sound::{Rank, Sound};

/// A frame is given time for six channels, and the music has four. So the last voice is only for
/// what matters, and while it plays the music does without its harmony.
pub const VOICES: usize = 3;

/// The limiter counts in 256ths.
const WHOLE: u32 = 256;

/// The mixer, as the effects see it. `voice` is below [`VOICES`].
pub trait Speaker {
    /// Plays `sound` from its start, in place of whatever `voice` had.
    fn start(&mut self, voice: usize, sound: Sound, tone: Tone);
    fn adjust(&mut self, voice: usize, sound: Sound, tone: Tone);
    fn stop(&mut self, voice: usize);
    fn is_playing(&mut self, voice: usize) -> bool;
}

struct Voice {
    cue: Cue,
    /// Updates since it started, as far as they fit.
    age: u8,
    /// What the speaker was last told, once it has been.
    sent: Option<Tone>,
}

impl Voice {
    /// A sound does not cut short a more important copy of itself, or a fresh equal one.
    fn holds_off(&self, twin: Cue) -> bool {
        let fresh = self.age < twin.sound.spec().gap;
        self.cue.rank > twin.rank || (self.cue.rank == twin.rank && fresh)
    }

    /// Its claim to its channel: by rank, and then by youth.
    fn claim(&self) -> u32 {
        (self.cue.rank as u32) << u8::BITS | u32::from(!self.age)
    }
}

#[derive(Default)]
pub(crate) struct Voices {
    slots: [Option<Voice>; VOICES],
}

impl Voices {
    /// Starts a sound that ends by itself, unless it has only just started or is outranked.
    pub fn play(&mut self, cue: Cue) {
        let slot = match self.held().find(|(_, voice)| voice.cue.sound == cue.sound) {
            Some((_, twin)) if twin.holds_off(cue) => None,
            Some((slot, _)) => Some(slot),
            None => self.slot_for(cue.rank, |held| held <= cue.rank),
        };
        self.take(slot, cue);
    }

    /// Silences the sounds that are `unwanted`, at the next update.
    pub fn stop(&mut self, unwanted: impl Fn(Sound) -> bool) {
        for voice in self.slots.iter_mut().flatten().filter(|voice| unwanted(voice.cue.sound)) {
            voice.cue.tone = Tone { left: 0, right: 0, ..voice.cue.tone };
        }
    }

    /// Keeps a centred loop going, one step of gain nearer to `cue`'s so that it never clicks.
    pub fn sustain(&mut self, mut cue: Cue) {
        let held = self.slots.iter_mut().flatten().find(|voice| voice.cue.sound == cue.sound);
        let gain = held.as_ref().map_or(0, |voice| voice.cue.tone.left);
        let gain = cue.tone.left.clamp(gain.saturating_sub(1), gain + 1);
        cue.tone = Tone { left: gain, right: gain, ..cue.tone };
        match held {
            Some(voice) => voice.cue = cue,
            None if gain == 0 => {}
            None => self.take(self.slot_for(cue.rank, |held| held < cue.rank), cue),
        }
    }

    /// Frees the voices that have fallen silent, and tells `speaker` what has changed. On neither
    /// side do the gains add up to more than the `balance` allows.
    pub fn update(&mut self, speaker: &mut impl Speaker, balance: &Balance) {
        self.free_silent(speaker);
        let (wanted, headroom) = (self.wanted_gain(), balance.headroom());
        let share = if wanted > headroom { in_256ths(headroom, wanted) } else { WHOLE };
        let share = share * u32::from(balance.effects_volume()) / u32::from(FULL_VOLUME);
        for (slot, voice) in self.slots.iter_mut().enumerate() {
            let Some(voice) = voice else { continue };
            voice.age = voice.age.saturating_add(1);
            let tone = limited(voice.cue.tone, share);
            match voice.sent.replace(tone) {
                None => speaker.start(slot, voice.cue.sound, tone),
                Some(sent) if sent != tone => speaker.adjust(slot, voice.cue.sound, tone),
                Some(_) => {}
            }
        }
    }

    pub fn all_busy(&self) -> bool {
        self.slots.iter().all(Option::is_some)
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

    fn take(&mut self, slot: Option<usize>, cue: Cue) {
        if let Some(slot) = slot {
            self.slots[slot] = Some(Voice { cue, age: 0, sent: None });
        }
    }

    fn held(&self) -> impl Iterator<Item = (usize, &Voice)> {
        self.slots.iter().enumerate().filter_map(|(slot, voice)| Some((slot, voice.as_ref()?)))
    }

    /// A free voice, or else the one with the least claim if `may_steal` allows its rank. The last
    /// free voice neither plays a background sound nor joins one.
    fn slot_for(&self, rank: Rank, may_steal: impl Fn(Rank) -> bool) -> Option<usize> {
        let (mut free, mut weakest) = (None, None::<(usize, &Voice)>);
        for (slot, held) in self.slots.iter().enumerate() {
            match held {
                None if free.is_some() => return free,
                None => free = Some(slot),
                Some(voice) if weakest.is_some_and(|(_, weak)| weak.claim() <= voice.claim()) => {}
                Some(voice) => weakest = Some((slot, voice)),
            }
        }
        let (slot, weakest) = weakest?;
        let all_matter = rank != Rank::Background && weakest.cue.rank != Rank::Background;
        free.filter(|_| all_matter).or(may_steal(weakest.cue.rank).then_some(slot))
    }
}

/// `part / whole`, rounded down, for a `whole` from 1 to 63. A division would take 300 cycles.
fn in_256ths(part: u32, whole: u32) -> u32 {
    const RECIPROCALS: [u32; 64] = {
        let mut table = [0; 64];
        let mut whole = 1;
        while whole < table.len() {
            table[whole] = WHOLE * WHOLE / whole as u32;
            whole += 1;
        }
        table
    };
    part * RECIPROCALS[whole as usize] / WHOLE
}

fn limited(tone: Tone, share: u32) -> Tone {
    let part = |gain: u8| (u32::from(gain) * share / WHOLE) as u8;
    Tone { left: part(tone.left), right: part(tone.right), ..tone }
}
