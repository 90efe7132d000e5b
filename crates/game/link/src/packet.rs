//! What consoles say to each other, and its form on the cable.
//!
//! A packet is a kind, a 7-bit field, a 32-bit field and a CRC-32, in five words:
//!
//! | word | bits, from the top |
//! | --- | --- |
//! | 0 | 1, kind (3), small field (7), 0, the top bit of each word below (4) |
//! | 1, 2 | 0, the rest of each half of the large field |
//! | 3, 4 | 0, the rest of each half of the CRC |
//!
//! So a packet's start can be told from any other word, and no word is the 0xFFFF of an empty seat.

use crc::{CRC_32_ISCSI, Crc};

pub type Words = [u16; 5];

const HEAD: u16 = 0x8000;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);

/// Raise it when a packet or a tick's byte changes its meaning, when the setup's rows or its
/// random preset change, or when a screen that consoles share takes other presses or other times.
pub const PROTOCOL: u16 = 5;

/// What must be the same on two cartridges for their worlds to stay the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    pub build: u16,
    pub arenas: u16,
}

/// What a console brings to the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    pub ready: bool,
    /// The player's own choices. Only six bits are sent.
    pub card: u8,
    /// The match that the player would like. The parent's is played.
    pub rules: u32,
}

/// Why play, or a visit to the lobby, is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Another console has closed its link, or started afresh.
    Left,
    /// The checksums differ.
    Disagreed,
    /// Nothing came for longer than [`PATIENCE`](crate::PATIENCE).
    Lost,
    /// Another console went back to the lobby.
    Quit,
}

impl Ending {
    const ALL: [Self; 4] = [Self::Left, Self::Disagreed, Self::Lost, Self::Quit];
}

/// A console's latest inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The low three bits of how many it has made.
    pub sequence: u8,
    /// The last four, with the newest in the low byte.
    pub inputs: u32,
    /// Four bits of its checksum.
    pub check: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packet {
    /// "I am in the lobby."
    Hello(Fingerprint),
    Offer(Offer),
    /// How the sender's car looks. It does not change during a visit to the lobby.
    Outfit(u32),
    /// The parent's call to play on the offers that have this digest.
    Start {
        digest: u32,
        seed: u16,
    },
    Turn(Turn),
    /// "I have stopped, and this is why."
    Farewell {
        ending: Ending,
        /// Whether the sender is on its way to the lobby. If not, it is about to fall silent.
        stays: bool,
    },
}

impl Packet {
    /// The CRC covers the sender's `seat`, so a console that is plugged back into another socket
    /// is not mistaken for the one that was there.
    pub fn encode(self, seat: usize) -> Words {
        let (kind, small, large) = match self {
            Self::Hello(it) => (0, 0, join(it.build, it.arenas)),
            Self::Offer(it) => (1, it.card << 1 | u8::from(it.ready), it.rules),
            Self::Start { digest, seed } => (2, (digest >> 16) as u8, join(digest as u16, seed)),
            Self::Turn(it) => (3, it.check << 3 | it.sequence, it.inputs),
            Self::Farewell { ending, stays } => (4, ending as u8, stays.into()),
            Self::Outfit(outfit) => (5, 0, outfit),
        };
        let head = HEAD | kind << 12 | u16::from(small & 0x7F) << 5;
        let ([a, b], [c, d]) = (halves(large), halves(checksum(seat, head, large)));
        let tops = a >> 15 | b >> 15 << 1 | c >> 15 << 2 | d >> 15 << 3;
        [head | tops, a & !HEAD, b & !HEAD, c & !HEAD, d & !HEAD]
    }

    fn decode(words: &Words, seat: usize) -> Option<Self> {
        let whole = |index: usize| words[index] | words[0] >> (index - 1) << 15;
        let (head, first, second) = (words[0] & !0xF, whole(1), whole(2));
        let (small, large) = ((head >> 5) as u8 & 0x7F, join(first, second));
        if checksum(seat, head, large) != join(whole(3), whole(4)) {
            return None;
        }
        Some(match head >> 12 & 7 {
            0 => Self::Hello(Fingerprint { build: first, arenas: second }),
            1 => Self::Offer(Offer { ready: small & 1 != 0, card: small >> 1, rules: large }),
            2 => Self::Start { digest: join(first, small.into()), seed: second },
            3 => Self::Turn(Turn { sequence: small & 7, inputs: large, check: small >> 3 }),
            4 => {
                Self::Farewell { ending: *Ending::ALL.get(usize::from(small))?, stays: large != 0 }
            }
            5 => Self::Outfit(large),
            _ => return None,
        })
    }
}

/// Picks the sound packets out of one seat's words.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    words: Words,
    /// Zero between packets.
    count: usize,
}

impl Reader {
    #[inline]
    pub fn read(&mut self, word: u16, seat: usize) -> Option<Packet> {
        if word & HEAD != 0 {
            self.count = 0;
        } else if self.count == 0 {
            return None;
        }
        self.words[self.count] = word;
        self.count += 1;
        if self.count < self.words.len() {
            return None;
        }
        self.count = 0;
        Packet::decode(&self.words, seat)
    }
}

/// The 23 bits that a call has room for. They depend on every offer and its seat.
pub fn digest(offers: &[Option<Offer>]) -> u32 {
    let mut digest = CRC.digest();
    for (seat, offer) in offers.iter().enumerate() {
        let words = offer.map(|offer| Packet::Offer(offer).encode(seat)).unwrap_or_default();
        // Not the packet's own CRC: a CRC of that says nothing of what it covers.
        words[..3].iter().for_each(|word| digest.update(&word.to_le_bytes()));
    }
    digest.finalize() >> 9
}

fn checksum(seat: usize, head: u16, large: u32) -> u32 {
    let ([a, b], [c, d, e, f]) = ((head | seat as u16).to_le_bytes(), large.to_le_bytes());
    CRC.checksum(&[a, b, c, d, e, f])
}

fn join(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

fn halves(whole: u32) -> [u16; 2] {
    [whole as u16, (whole >> 16) as u16]
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLES: [Packet; 6] = [
        Packet::Hello(Fingerprint { build: 0xFFFF, arenas: 0x8001 }),
        Packet::Offer(Offer { ready: true, card: 63, rules: u32::MAX }),
        Packet::Outfit(0x8765_4321),
        Packet::Start { digest: 0x7F_1234, seed: 0xFEDC },
        Packet::Turn(Turn { sequence: 7, inputs: 0x80FF_7F01, check: 9 }),
        Packet::Farewell { ending: Ending::Quit, stays: true },
    ];

    fn read(words: Words, seat: usize) -> Option<Packet> {
        let mut reader = Reader::default();
        words.into_iter().find_map(|word| reader.read(word, seat))
    }

    #[test]
    fn a_packet_is_read_back_only_from_its_own_seat() {
        for packet in SAMPLES {
            assert!(!packet.encode(2).contains(&0xFFFF));
            assert_eq!(read(packet.encode(2), 2), Some(packet));
            assert_eq!(read(packet.encode(2), 1), None);
        }
    }

    #[test]
    fn every_change_to_one_word_is_refused() {
        for (packet, place) in SAMPLES.into_iter().flat_map(|it| (0..5).map(move |at| (it, at))) {
            for flipped in 1..=u16::MAX {
                let mut words = packet.encode(0);
                words[place] ^= flipped;
                assert_eq!(read(words, 0), None, "{packet:?}, word {place} ^ {flipped:#x}");
            }
        }
    }
}
