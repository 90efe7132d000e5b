//! One console's end of the link: from the lobby into play, and out again.

use crate::lobby::{FORGET_FRAMES, Lobby};
use crate::lockstep::Lockstep;
use crate::mailbox::Transfer;
use crate::packet::{self, Ending, Fingerprint, Offer, Packet, Reader, Words};
use crate::{PARENT, SEATS};

/// The frames for which a silent cable is waited for: ten seconds, and time to be heard again.
pub const PATIENCE: u16 = 615;
/// A shorter wait is a hiccup that the player need not be told of.
const HICCUP_FRAMES: u16 = FORGET_FRAMES;
const FAREWELL_FRAMES: u8 = 16;

/// What a spell of play starts from. All but the seat is the same on every console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// This console's.
    pub seat: usize,
    /// `None` for a seat that is not playing.
    pub cards: [Option<u8>; SEATS],
    pub outfits: [u32; SEATS],
    pub rules: u32,
    pub seed: u16,
}

struct Play {
    terms: Terms,
    digest: u32,
    lockstep: Lockstep,
    /// The frames for which a console that said hello from outside the match counts as waiting.
    awaited_frames: u16,
}

/// Each frame, call [`Self::hear`], then [`Self::advance`], then [`Self::speak`].
pub struct Link {
    is_open: bool,
    lobby: Lobby,
    play: Option<Play>,
    readers: [Reader; SEATS],
    /// How long the others have been waited for.
    waited: u16,
    /// Counts frames, to alternate packets and to seed matches.
    clock: u16,
    /// Why this console last stopped, and the frames for which it is still to say so.
    farewell: Ending,
    farewell_frames: u8,
    ending: Option<Ending>,
}

impl Link {
    /// A closed link. It begins with a farewell, because this console may have been reset or
    /// switched off while the others were counting on it.
    pub fn new(fingerprint: Fingerprint) -> Self {
        Self {
            is_open: false,
            lobby: Lobby::new(fingerprint, PARENT),
            play: None,
            readers: Default::default(),
            waited: 0,
            clock: 0,
            farewell: Ending::Left,
            farewell_frames: FAREWELL_FRAMES,
            ending: None,
        }
    }

    /// Goes to the lobby, from play or from being closed.
    pub fn open(&mut self) {
        if self.play.is_some() {
            self.part(Ending::Quit);
        }
        self.is_open = true;
    }

    /// Tells the others, for which [`Self::speak`] must go on being called.
    pub fn close(&mut self) {
        self.is_open = false;
        self.part(Ending::Left);
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// Play starts when every console in the lobby offers to be ready. It is too late to change
    /// an offer once the parent has called the start.
    pub fn offer(&mut self, offer: Offer) {
        if self.play.is_none() {
            self.lobby.set_offer(offer);
        }
    }

    /// Says how this console's car looks. Call it before the link is opened.
    pub fn wear(&mut self, outfit: u32) {
        self.lobby.set_outfit(outfit);
    }

    /// `Some` from the first tick until play ends.
    pub fn terms(&self) -> Option<&Terms> {
        self.play.as_ref().filter(|play| play.lockstep.has_begun()).map(|play| &play.terms)
    }

    /// Whether a console that is not in this match waits in the lobby, and could play the next.
    pub fn is_awaited(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.awaited_frames > 0)
    }

    /// While the others cannot be heard, the frames left until they are [`Ending::Lost`].
    pub fn patience_left(&self) -> Option<u16> {
        (self.waited >= HICCUP_FRAMES).then(|| PATIENCE - self.waited)
    }

    /// Passes a frame, in which `transfers` arrived. After an ending the link is in the lobby,
    /// or closed if the others were lost.
    pub fn hear(&mut self, transfers: &[Transfer]) -> Option<Ending> {
        self.clock = self.clock.wrapping_add(1);
        transfers.iter().for_each(|transfer| self.read(transfer));
        if !self.is_open {
            return self.ending.take();
        }
        self.count_waiting();
        // A farewell that was cut short could leave a child playing on the last call's terms.
        let may_call = self.play.is_none() && self.farewell_frames == 0;
        if may_call && self.lobby.seat() == PARENT && self.lobby.is_unanimous() {
            self.start(self.clock);
        }
        self.ending.take()
    }

    /// Whether [`Self::advance`] would take a tick.
    pub fn can_advance(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.lockstep.can_advance())
    }

    /// Takes a tick, if every console's input for it has come, and gives those inputs by seat.
    ///
    /// `input` is then acted on [`DELAY`](crate::DELAY) ticks later.
    /// `checksum` is asked for now and then: it must cover all that the ticks so far have done.
    pub fn advance(&mut self, input: u8, checksum: impl FnOnce() -> u32) -> Option<[u8; SEATS]> {
        let play = self.play.as_mut().filter(|play| play.lockstep.can_advance())?;
        self.waited = 0;
        Some(play.lockstep.advance(input, checksum))
    }

    /// What to post for this frame. `None` when the cable is not needed.
    pub fn speak(&mut self) -> Option<Words> {
        let alternate = self.clock.is_multiple_of(2);
        let packet = match &self.play {
            // A console cannot answer the call until it has every offer that the call rests on.
            Some(play) if !play.lockstep.has_begun() && alternate => {
                self.lobby.offer(self.clock / 2)
            }
            Some(play) if !play.lockstep.has_begun() && play.terms.seat == PARENT => {
                Packet::Start { digest: play.digest, seed: play.terms.seed }
            }
            Some(play) => Packet::Turn(play.lockstep.turn()),
            None if self.farewell_frames > 0 => {
                self.farewell_frames -= 1;
                Packet::Farewell { ending: self.farewell, stays: self.is_open }
            }
            None if !self.is_open => return None,
            None if alternate => Packet::Hello(self.lobby.fingerprint()),
            None => self.lobby.offer(self.clock / 2),
        };
        Some(packet.encode(self.lobby.seat()))
    }

    /// A closed link learns only its seat, which it needs for its farewell.
    fn read(&mut self, transfer: &Transfer) {
        if self.play.is_none() {
            self.lobby.take_seat(usize::from(transfer.seat) % SEATS);
        }
        for (seat, &word) in transfer.words.iter().enumerate() {
            if self.is_open
                && seat != self.lobby.seat()
                && let Some(packet) = self.readers[seat].read(word, seat)
            {
                self.receive(seat, packet);
            }
        }
    }

    fn receive(&mut self, seat: usize, packet: Packet) {
        let Some(play) = &mut self.play else {
            // These are the last of the match that this console has just left.
            if self.farewell_frames > 0 && seat == PARENT && matches!(packet, Packet::Turn(_)) {
                return;
            }
            self.lobby.hear(seat, packet);
            if let Packet::Start { digest, seed } = packet
                && self.lobby.is_unanimous()
                && digest == packet::digest(&self.lobby.offers())
            {
                self.start(seed);
            }
            return;
        };
        if play.terms.cards[seat].is_none() {
            if packet == Packet::Hello(self.lobby.fingerprint()) {
                play.awaited_frames = FORGET_FRAMES;
            }
            return;
        }
        match packet {
            Packet::Turn(turn) if !play.lockstep.hear(seat, turn) => self.end(Ending::Disagreed),
            Packet::Farewell { ending, .. } => {
                self.end(ending);
                if self.is_open {
                    self.lobby.hear(seat, packet);
                }
            }
            // From any other console, it only means that the call has not reached it yet.
            Packet::Hello(_) if seat == PARENT || play.lockstep.has_heard(seat) => {
                self.end(Ending::Left);
            }
            _ => {}
        }
    }

    fn count_waiting(&mut self) {
        if let Some(play) = &mut self.play {
            play.awaited_frames = play.awaited_frames.saturating_sub(1);
        } else {
            self.lobby.pass_frame();
            self.waited = if self.lobby.is_cut_off() { self.waited.max(FORGET_FRAMES) } else { 0 };
        }
        self.waited += u16::from(self.play.is_some() || self.lobby.is_cut_off());
        if self.waited >= PATIENCE {
            self.part(Ending::Lost);
            self.ending = Some(Ending::Lost);
        } else if self.waited >= HICCUP_FRAMES && self.play.is_some() && self.terms().is_none() {
            self.part(Ending::Quit);
        }
    }

    fn start(&mut self, seed: u16) {
        let (seat, offers) = (self.lobby.seat(), self.lobby.offers());
        let cards = offers.map(|offer| offer.map(|offer| offer.card));
        let (outfits, rules) = (self.lobby.outfits(), offers[PARENT].unwrap_or_default().rules);
        let terms = Terms { seat, cards, outfits, rules, seed };
        let lockstep = Lockstep::new(seat, cards.map(|card| card.is_some()));
        let digest = packet::digest(&offers);
        self.play = Some(Play { terms, digest, lockstep, awaited_frames: 0 });
        self.farewell_frames = 0;
    }

    /// A start that falls through is nothing to report: the lobby simply goes on.
    fn end(&mut self, ending: Ending) {
        self.ending = self.terms().map(|_| ending);
        self.part(self.ending.unwrap_or(Ending::Quit));
    }

    fn part(&mut self, why: Ending) {
        self.is_open &= why != Ending::Lost;
        self.lobby = if self.is_open { self.lobby.after_play() } else { self.lobby.emptied() };
        (self.play, self.waited) = (None, 0);
        (self.farewell, self.farewell_frames) = (why, FAREWELL_FRAMES);
    }
}
