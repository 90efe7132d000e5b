//! Who is on the cable. Each console repeats its own state, so any packet may be lost.

use crate::packet::{Fingerprint, Offer, Packet};
use crate::{PARENT, SEATS};

/// A console that has not said hello for this many frames has gone.
pub const FORGET_FRAMES: u16 = 45;

#[derive(Clone, Copy)]
struct Guest {
    fingerprint: Fingerprint,
    offer: Option<Offer>,
    silent_for: u16,
}

pub struct Lobby {
    fingerprint: Fingerprint,
    seat: usize,
    offer: Offer,
    guests: [Option<Guest>; SEATS],
    /// Whether the last of the others fell silent without a farewell.
    cut_off: bool,
}

impl Lobby {
    pub(crate) fn new(fingerprint: Fingerprint, seat: usize) -> Self {
        Self { fingerprint, seat, offer: Offer::default(), guests: [None; _], cut_off: false }
    }

    /// This console's. Until a word has crossed the cable, it takes itself for the parent.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// By seat, those of this console and of every other that it can play with.
    pub fn offers(&self) -> [Option<Offer>; SEATS] {
        let offer = |guest: Guest| guest.offer.filter(|_| guest.fingerprint == self.fingerprint);
        let mut offers = self.guests.map(|guest| guest.and_then(offer));
        offers[self.seat] = Some(self.offer);
        offers
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// The fingerprint of a console that has another. Nobody can start while it is there.
    pub fn stranger(&self) -> Option<Fingerprint> {
        let mut fingerprints = self.guests.iter().flatten().map(|guest| guest.fingerprint);
        fingerprints.find(|&theirs| theirs != self.fingerprint)
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        self.cut_off
    }

    pub(crate) fn set_offer(&mut self, offer: Offer) {
        self.offer = offer;
    }

    pub(crate) fn take_seat(&mut self, seat: usize) {
        if seat != self.seat {
            (self.seat, self.guests) = (seat, [None; _]);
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
                let offer = guest.and_then(|guest| guest.offer);
                *guest = Some(Guest { fingerprint, offer, silent_for: 0 });
                self.cut_off = false;
            }
            (Packet::Offer(offer), Some(guest)) => guest.offer = Some(offer),
            (Packet::Farewell(_), guest) => *guest = None,
            _ => {}
        }
    }

    pub(crate) fn pass_frame(&mut self) {
        let mut forgot = false;
        for guest in &mut self.guests {
            guest.iter_mut().for_each(|guest| guest.silent_for += 1);
            forgot |= guest.take_if(|guest| guest.silent_for >= FORGET_FRAMES).is_some();
        }
        self.cut_off |= forgot && self.guests.iter().all(Option::is_none);
    }

    pub(crate) fn offer(&self) -> Packet {
        Packet::Offer(self.offer)
    }
}
