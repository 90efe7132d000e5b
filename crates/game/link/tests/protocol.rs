//! Links on a simulated cable, with a counter for a game.

use link::simulated::Cable;
use link::{DELAY, Ending, Fingerprint, Link, Offer, PATIENCE, SEATS};

const SECOND: usize = 60;

struct Console {
    link: Link,
    offer: Offer,
    ticks: Vec<[u8; SEATS]>,
    checksum: u32,
    endings: Vec<Ending>,
}

struct Room {
    cable: Cable,
    consoles: Vec<Console>,
}

fn input(seat: usize, tick: usize) -> u8 {
    (tick * (2 * seat + 3) + tick / 256) as u8
}

impl Room {
    /// Everyone in the lobby, and nobody ready.
    fn new(count: usize, fault_percent: u8, seed: u64) -> Self {
        let console = |seat| {
            let mut link = Link::new(Fingerprint::default());
            link.wear(u32::MAX - seat as u32);
            link.open();
            let offer = Offer { ready: false, card: 40 + seat as u8, rules: 1000 + seat as u32 };
            Console { link, offer, ticks: Vec::new(), checksum: 0, endings: Vec::new() }
        };
        let cable = Cable::new(count, fault_percent, seed);
        let mut room = Self { cable, consoles: (0..count).map(console).collect() };
        room.run(3 * SECOND);
        room
    }

    fn playing(count: usize, fault_percent: u8, seed: u64) -> Self {
        let mut room = Self::new(count, fault_percent, seed);
        room.get_ready();
        assert!(room.all(|it| it.link.terms().is_some()), "seed {seed}");
        room
    }

    fn get_ready(&mut self) {
        self.consoles.iter_mut().for_each(|it| it.offer.ready = true);
        self.run(SECOND);
    }

    fn run(&mut self, frames: usize) {
        let mut transfers = Vec::new();
        for _ in 0..frames * self.consoles.len() {
            let seat = self.cable.next_frame(&mut transfers);
            let Console { link, offer, ticks, checksum, endings } = &mut self.consoles[seat];
            endings.extend(link.hear(&transfers));
            offer.ready &= link.terms().is_none();
            link.offer(*offer);
            ticks.extend(link.advance(input(seat, ticks.len()), || *checksum));
            self.cable.post(seat, link.speak());
        }
    }

    fn all(&self, holds: impl Fn(&Console) -> bool) -> bool {
        self.consoles.iter().all(holds)
    }

    fn assert_every_input_arrived(&self) {
        for (tick, inputs) in self.consoles.iter().flat_map(|it| it.ticks.iter().enumerate()) {
            let made = |seat| tick.checked_sub(DELAY as usize).map_or(0, |it| input(seat, it));
            let expected =
                [0, 1, 2, 3].map(|it| if it < self.consoles.len() { made(it) } else { 0 });
            assert_eq!(*inputs, expected, "tick {tick}");
        }
    }
}

/// Two, three and four consoles, ten times each.
fn cases() -> impl Iterator<Item = (usize, u64)> {
    (0..30).map(|seed| (2 + seed as usize % 3, seed))
}

#[test]
fn everyone_starts_on_the_parents_rules_and_gets_every_input_through_noise() {
    for (count, seed) in cases() {
        let mut room = Room::playing(count, 5, seed);
        room.run(20 * SECOND);
        let parents = *room.consoles[0].link.terms().unwrap();
        assert_eq!((parents.rules, parents.cards[1]), (1000, Some(41)));
        assert!((0..count).all(|seat| parents.outfits[seat] == u32::MAX - seat as u32));
        for (seat, console) in room.consoles.iter().enumerate() {
            assert_eq!(console.link.terms(), Some(&link::Terms { seat, ..parents }));
            assert!(console.ticks.len() > 10 * SECOND);
        }
        room.assert_every_input_arrived();
    }
}

#[test]
fn on_a_clean_cable_only_drift_costs_a_tick() {
    for (count, seed) in cases() {
        let mut room = Room::playing(count, 0, seed);
        let before = room.consoles[0].ticks.len();
        room.run(1000);
        assert!(room.consoles[0].ticks.len() - before >= 997, "seed {seed}");
    }
}

#[test]
fn nothing_starts_until_the_last_console_is_ready() {
    let mut room = Room::new(3, 5, 1);
    room.consoles[..2].iter_mut().for_each(|it| it.offer.ready = true);
    room.run(5 * SECOND);
    assert!(room.all(|it| it.ticks.is_empty()));
    let ready = room.consoles[2].link.lobby().offers().map(|it| it.map(|offer| offer.ready));
    assert_eq!(ready, [Some(true), Some(true), Some(false), None]);
}

#[test]
fn offers_that_change_as_the_start_is_called_never_give_two_sets_of_terms() {
    let mut starts = 0;
    for seed in 0..300 {
        let (mut room, mut chance) = (Room::new(3, 5, seed), fastrand::Rng::with_seed(seed));
        for _ in 0..5 * SECOND {
            let offer = &mut room.consoles[chance.usize(..3)].offer;
            if chance.u8(..4) == 0 {
                *offer = Offer {
                    ready: chance.u8(..4) > 0,
                    card: chance.u8(..64),
                    rules: chance.u32(..),
                };
            }
            room.run(1);
            let terms = room.consoles.iter().filter_map(|it| it.link.terms());
            let terms: Vec<_> = terms.map(|it| (it.cards, it.rules, it.seed)).collect();
            assert!(terms.windows(2).all(|pair| pair[0] == pair[1]), "seed {seed}");
        }
        starts += usize::from(room.all(|it| it.link.terms().is_some()));
    }
    assert!(starts > 150, "only {starts} rooms started");
}

#[test]
fn another_build_or_arena_set_is_seen_from_both_sides_and_holds_up_the_start() {
    for odd in [Fingerprint { build: 1, arenas: 0 }, Fingerprint { build: 0, arenas: 1 }] {
        let mut room = Room::new(3, 5, 2);
        room.consoles[2].link = Link::new(odd);
        room.consoles[2].link.open();
        room.run(SECOND);
        room.get_ready();
        assert!(room.all(|it| it.ticks.is_empty()));
        assert_eq!(room.consoles[0].link.lobby().stranger(), Some(odd));
        assert_eq!(room.consoles[2].link.lobby().stranger(), Some(Fingerprint::default()));
    }
}

#[test]
fn one_wrong_bit_of_a_checksum_is_reported_everywhere_within_two_seconds() {
    for (count, seed) in (0..96).map(|seed| (2 + seed as usize % 3, seed)) {
        let mut room = Room::playing(count, 5, seed);
        room.consoles[seed as usize / 3 % count].checksum = 1 << (seed % 32);
        room.run(2 * SECOND);
        assert!(room.all(|it| it.endings == [Ending::Disagreed]), "seed {seed}");
    }
}

#[test]
fn play_resumes_if_the_cable_is_back_within_ten_seconds() {
    for (count, seed) in cases() {
        let mut room = Room::playing(count, 5, seed);
        room.cable.plugged = false;
        room.run(SECOND);
        assert!(room.all(|it| it.link.patience_left().is_some()));
        room.run(597 - SECOND);
        room.cable.plugged = true;
        room.run(SECOND);
        assert!(room.all(|it| it.link.patience_left().is_none() && it.endings.is_empty()));
        room.assert_every_input_arrived();
    }
}

#[test]
fn a_cable_that_stays_out_closes_the_link_from_play_and_from_the_lobby() {
    for mut room in [Room::playing(4, 5, 3), Room::new(2, 5, 3)] {
        room.cable.plugged = false;
        room.run(usize::from(PATIENCE) + SECOND);
        assert!(room.all(|it| it.endings == [Ending::Lost]));
        assert!(room.consoles.iter_mut().all(|it| it.link.speak().is_none()));
    }
}

#[test]
fn a_console_alone_or_left_alone_waits_for_ever() {
    let mut room = Room::new(2, 5, 4);
    room.consoles[1].link.close();
    room.run(2 * usize::from(PATIENCE));
    assert!(room.all(|it| it.endings.is_empty() && it.link.patience_left().is_none()));
    assert_eq!(room.consoles[0].link.lobby().offers()[1], None);
}

#[test]
fn a_console_that_leaves_or_restarts_ends_play_and_all_can_start_again() {
    for (count, seed) in cases() {
        let mut room = Room::playing(count, 5, seed);
        let leaver = &mut room.consoles[count - 1].link;
        let ending = [Ending::Left, Ending::Quit][seed as usize % 2];
        if ending == Ending::Left {
            *leaver = Link::new(Fingerprint::default());
        }
        leaver.open();
        room.run(SECOND);
        assert!(room.consoles[..count - 1].iter().all(|it| it.endings == [ending]));
        room.consoles.iter_mut().for_each(|it| it.ticks.clear());
        room.get_ready();
        assert!(room.all(|it| it.link.terms().is_some()), "seed {seed}");
        room.assert_every_input_arrived();
    }
}

#[test]
fn a_console_on_its_way_back_to_the_lobby_is_not_left_out_of_the_next_match() {
    for seed in 0..30 {
        let mut room = Room::new(3, 5, seed);
        room.consoles[2].link.close();
        room.consoles[2].link.open();
        room.run(6);
        room.consoles[..2].iter_mut().for_each(|it| it.offer.ready = true);
        room.run(SECOND);
        assert!(room.all(|it| it.link.terms().is_none()), "seed {seed}");
    }
}

#[test]
fn when_any_console_is_switched_off_in_play_all_the_others_lose_the_link() {
    for (count, seed) in cases() {
        let (mut room, off) = (Room::playing(count, 5, seed), seed as usize / 3 % count);
        room.cable.switch_off(off);
        room.run(usize::from(PATIENCE) + SECOND);
        for (seat, console) in room.consoles.iter().enumerate().filter(|it| it.0 != off) {
            assert_eq!(console.endings, [Ending::Lost], "seed {seed}, seat {seat}");
        }
        room.assert_every_input_arrived();
    }
}
