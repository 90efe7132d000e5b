//! Who is on the cable. Each console repeats its own state, so any packet may be lost.

use crate::packet::{Fingerprint, Offer, Packet};
use crate::{PARENT, SEATS};

/// A console that has not said hello for this many frames has gone.
pub const FORGET_FRAMES: u16 = 45;

/// What a child knows of the parent. Every match has the parent in it, and without its clock the
/// children cannot hear even each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parent {
    /// It has not been met. This is also what the parent knows of itself.
    Unknown,
    InLobby,
    /// It is in a match that this console is not.
    Playing,
    /// It was met, and has said that it is going.
    Gone,
}

#[derive(Clone, Copy, Default)]
struct Guest {
    /// `None` until it says hello.
    fingerprint: Option<Fingerprint>,
    offer: Option<Offer>,
    outfit: Option<u32>,
    silent_for: u16,
}

pub struct Lobby {
    fingerprint: Fingerprint,
    seat: usize,
    offer: Offer,
    outfit: u32,
    guests: [Option<Guest>; SEATS],
    parent: Parent,
    /// Whether the last of the others fell silent without a farewell.
    cut_off: bool,
}

impl Lobby {
    pub(crate) fn new(fingerprint: Fingerprint, seat: usize) -> Self {
        let (offer, parent) = (Offer::default(), Parent::Unknown);
        Self { fingerprint, seat, offer, outfit: 0, guests: [None; _], parent, cut_off: false }
    }

    /// The same seat, with nothing known of the others.
    pub(crate) fn emptied(&self) -> Self {
        Self { outfit: self.outfit, ..Self::new(self.fingerprint, self.seat) }
    }

    /// The lobby to come back to from play.
    pub(crate) fn after_play(&self) -> Self {
        let parent = if self.seat == PARENT { Parent::Unknown } else { Parent::InLobby };
        Self { parent, ..self.emptied() }
    }

    pub fn parent(&self) -> Parent {
        self.parent
    }

    /// This console's. Until a word has crossed the cable, it takes itself for the parent.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// By seat, those of this console and of every other that it can play with.
    pub fn offers(&self) -> [Option<Offer>; SEATS] {
        let is_known = |it: &Guest| it.fingerprint == Some(self.fingerprint) && it.outfit.is_some();
        let offer = |guest: Guest| guest.offer.filter(|_| is_known(&guest));
        let mut offers = self.guests.map(|guest| guest.and_then(offer));
        offers[self.seat] = Some(self.offer);
        offers
    }

    /// By seat. Each console that has one of the [`Self::offers`] has its own here.
    pub fn outfits(&self) -> [u32; SEATS] {
        let mut outfits =
            self.guests.map(|guest| guest.and_then(|it| it.outfit).unwrap_or_default());
        outfits[self.seat] = self.outfit;
        outfits
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// The fingerprint of a console that has another. Nobody can start while it is there.
    pub fn stranger(&self) -> Option<Fingerprint> {
        let mut fingerprints = self.guests.iter().flatten().filter_map(|guest| guest.fingerprint);
        fingerprints.find(|&theirs| theirs != self.fingerprint)
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        self.cut_off
    }

    pub(crate) fn set_offer(&mut self, offer: Offer) {
        self.offer = offer;
    }

    pub(crate) fn set_outfit(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    pub(crate) fn take_seat(&mut self, seat: usize) {
        if seat != self.seat {
            *self = Self { offer: self.offer, seat, ..self.emptied() };
        }
    }

    pub(crate) fn is_unanimous(&self) -> bool {
        let offers = self.offers();
        let ready = offers.iter().flatten().filter(|offer| offer.ready).count();
        let others = self.guests.iter().flatten().count();
        others > 0 && ready == others + 1 && offers[PARENT].is_some()
    }

    pub(crate) fn hear(&mut self, seat: usize, packet: Packet) {
        match (packet, &mut self.guests[seat]) {
            (Packet::Hello(fingerprint), guest) => {
                let known = guest.unwrap_or_default();
                *guest = Some(Guest { fingerprint: Some(fingerprint), silent_for: 0, ..known });
            }
            (Packet::Offer(offer), Some(guest)) => guest.offer = Some(offer),
            (Packet::Outfit(outfit), Some(guest)) => guest.outfit = Some(outfit),
            // Its place is kept, so that the next match does not start without it.
            (Packet::Farewell { stays, .. }, guest) => *guest = stays.then(Guest::default),
            // A child's turn may only be its answer to the call. The parent's means play.
            (Packet::Turn(_), guest) if seat == PARENT => *guest = Some(Guest::default()),
            (Packet::Turn(_), guest @ None) => *guest = Some(Guest::default()),
            _ => return,
        }
        self.cut_off = false;
        if seat == PARENT {
            self.parent = match (packet, self.guests[PARENT]) {
                (Packet::Turn(_), _) => Parent::Playing,
                (_, Some(Guest { fingerprint: Some(_), offer: Some(_), .. })) => Parent::InLobby,
                (_, None) if self.parent != Parent::Unknown => Parent::Gone,
                _ => self.parent,
            };
        }
    }

    pub(crate) fn pass_frame(&mut self) {
        let mut forgot = false;
        for guest in &mut self.guests {
            guest.iter_mut().for_each(|guest| guest.silent_for += 1);
            forgot |= guest.take_if(|guest| guest.silent_for >= FORGET_FRAMES).is_some();
        }
        let is_clocked =
            self.seat == PARENT || matches!(self.parent, Parent::InLobby | Parent::Playing);
        self.cut_off |= forgot && is_clocked && self.guests.iter().all(Option::is_none);
    }

    /// This console's offer and its outfit, by turns.
    pub(crate) fn offer(&self, turn: u16) -> Packet {
        if turn.is_multiple_of(2) { Packet::Offer(self.offer) } else { Packet::Outfit(self.outfit) }
    }
}
