//! Whatever happens to the power or the chip, progress is kept.

use save::{CHIP_BYTES, Campaign, Chip, DrillRecord, Found, Medal, Progress, Store, Writing};

const SECOND_COPY: usize = CHIP_BYTES / 2;

/// A chip whose power fails after some writes.
struct Failing {
    bytes: Vec<u8>,
    writes_left: usize,
}

impl Chip for Failing {
    fn read(&self, address: usize) -> u8 {
        self.bytes[address]
    }

    fn write(&mut self, address: usize, byte: u8) {
        if let Some(left) = self.writes_left.checked_sub(1) {
            (self.bytes[address], self.writes_left) = (byte, left);
        }
    }
}

/// Of another length and content for each `drills`.
fn progress(drills: u32) -> Progress {
    let record = |best| DrillRecord { medal: Some(Medal::Silver), best };
    let campaign = Campaign { seed: drills, scores: [("pip".into(), [3, 1])].into() };
    Progress {
        options: [("music".into(), drills.to_string())].into(),
        drills: (0..drills).map(|it| (format!("drill-{it}"), record(it * 99 + drills))).collect(),
        campaigns: [("rookie".into(), campaign)].into(),
        ..Progress::default()
    }
}

fn blank() -> Vec<u8> {
    vec![0xFF; CHIP_BYTES]
}

fn noise(seed: u32) -> Vec<u8> {
    let states =
        std::iter::successors(Some(seed), |it| Some(it.wrapping_mul(69_069).wrapping_add(1)));
    states.map(|state| (state >> 24) as u8).take(CHIP_BYTES).collect()
}

fn saved(progress: &Progress, mut chip: Vec<u8>) -> Vec<u8> {
    let (mut store, _) = Store::open(&mut chip);
    assert_eq!(store.write(progress, &mut chip), Writing::Done);
    chip
}

/// What a boot finds, which must leave the chip as it was.
fn boot(chip: &[u8]) -> Found {
    let mut after = chip.to_vec();
    let (_, found) = Store::open(&mut after);
    assert!(after == chip, "booting changed the chip");
    match found {
        Found::Recovered(progress) => Found::Saved(progress),
        other => other,
    }
}

/// The chip after a write of `progress` that is cut short, for every byte that it can be cut at.
fn cuts(chip: &[u8], progress: &Progress) -> Vec<Vec<u8>> {
    let mut cuts = Vec::new();
    for writes_left in 0.. {
        let (mut store, _) = Store::open(&mut chip.to_vec());
        let mut failing = Failing { bytes: chip.to_vec(), writes_left };
        store.write(progress, &mut failing);
        cuts.push(failing.bytes);
        if failing.writes_left > 0 {
            break;
        }
    }
    cuts
}

fn assert_old_or_new(chip: &[u8], progress: &Progress) {
    let (old, new) = (boot(chip), Found::Saved(progress.clone()));
    let found: Vec<_> = cuts(chip, progress).iter().map(|cut| boot(cut)).collect();
    assert_eq!((found.first(), found.last()), (Some(&old), Some(&new)));
    assert_eq!(found.iter().position(|it| *it != old && *it != new), None);
}

/// Gives the copy at `start` another version, and the checksum to go with it.
fn restamp(chip: &mut [u8], start: usize, version: u16) {
    let copy = &mut chip[start..];
    copy[12..14].copy_from_slice(&version.to_le_bytes());
    let end = 16 + usize::from(u16::from_le_bytes([copy[14], copy[15]]));
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&copy[12..end]);
    copy[8..12].copy_from_slice(&checksum.to_le_bytes());
}

#[test]
fn a_power_cut_after_any_byte_leaves_the_old_or_the_new_progress() {
    let played = saved(&progress(8), blank());
    for chip in [blank(), vec![0; CHIP_BYTES], played] {
        assert_old_or_new(&chip, &progress(3));
        assert_old_or_new(&chip, &progress(12));
    }
}

#[test]
fn a_clip_in_a_half_with_no_copy_yet_is_never_taken_for_another_games_save() {
    // Two blocks, so one in each half.
    let with_clip = Progress { highlights: vec![vec![7; 140].into()], ..progress(1) };
    let mut one_copy = saved(&progress(2), blank());
    one_copy[SECOND_COPY..].fill(0xFF);
    for chip in [blank(), vec![0xAA; CHIP_BYTES], one_copy] {
        assert_old_or_new(&chip, &with_clip);
    }
}

#[test]
fn a_first_save_over_another_games_is_never_taken_for_a_damaged_one() {
    for cut in cuts(&noise(1), &progress(3)) {
        let found = boot(&cut);
        let ours = Some(progress(3));
        assert!(
            [Found::Foreign(None), Found::Foreign(ours), Found::Saved(progress(3))]
                .contains(&found)
        );
    }
}

#[test]
fn a_second_cut_after_any_first_leaves_the_old_or_the_new_progress() {
    for chip in cuts(&saved(&progress(1), blank()), &progress(2)) {
        assert_old_or_new(&chip, &progress(0));
    }
}

#[test]
fn so_does_a_write_that_takes_over_from_an_unfinished_one() {
    for steps in 0..40 {
        let mut chip = saved(&progress(8), blank());
        let (mut store, _) = Store::open(&mut chip);
        for drills in [9, 10] {
            store.begin();
            for _ in 0..steps {
                store.step(&progress(drills), &mut chip);
                assert!((8..=drills).any(|it| boot(&chip) == Found::Saved(progress(it))));
            }
        }
    }
}

#[test]
fn a_damaged_byte_anywhere_loses_nothing() {
    let latest = progress(6);
    let mut chip = saved(&latest, saved(&progress(9), blank()));
    for address in 0..CHIP_BYTES {
        let in_use = address % SECOND_COPY < 256;
        for damage in if in_use { 1..=255 } else { 255..=255 } {
            chip[address] ^= damage;
            let (_, found) = Store::open(&mut chip);
            assert!(matches!(found, Found::Saved(it) | Found::Recovered(it) if it == latest));
            chip[address] ^= damage;
        }
    }
}

#[test]
fn a_lost_copy_is_reported_and_the_next_write_restores_it() {
    for start in [0, SECOND_COPY] {
        let mut chip = saved(&progress(2), blank());
        chip[start + 20] ^= 1;
        assert_eq!(Store::open(&mut chip).1, Found::Recovered(progress(2)));
        assert_eq!(Store::open(&mut saved(&progress(2), chip)).1, Found::Saved(progress(2)));
    }
}

#[test]
fn a_chip_of_one_byte_or_of_padding_is_blank_even_after_a_cut_in_the_probe() {
    let padded = [vec![0; 8192], vec![0xFF; CHIP_BYTES - 8192]].concat();
    for chip in [blank(), vec![0; CHIP_BYTES], vec![0xAA; CHIP_BYTES], padded] {
        for writes_left in 0..=4 {
            let mut failing = Failing { bytes: chip.clone(), writes_left };
            Store::open(&mut failing);
            assert_eq!(boot(&failing.bytes), Found::Blank);
        }
    }
}

#[test]
fn anything_else_may_be_another_games_and_is_not_even_probed() {
    let small_saves = [0, 100, SECOND_COPY - 4, SECOND_COPY, CHIP_BYTES - 6].map(|at| {
        let mut chip = blank();
        chip[at..at + 4].copy_from_slice(b"agbS");
        chip
    });
    for bytes in small_saves.into_iter().chain((0..50).map(noise)) {
        let mut chip = Failing { bytes, writes_left: 1 };
        assert_eq!((Store::open(&mut chip).1, chip.writes_left), (Found::Foreign(None), 1));
    }
}

#[test]
fn a_good_checksum_loads_without_its_signature() {
    for damage in [&b"b"[..], &[0; 8], &[0xFF; 8], b"SOMETHIN"] {
        let mut chip = saved(&progress(2), blank());
        for start in [0, SECOND_COPY] {
            chip[start..start + damage.len()].copy_from_slice(damage);
        }
        assert_eq!(Store::open(&mut chip).1, Found::Recovered(progress(2)));
    }
}

#[test]
fn a_save_with_both_copies_lost_is_told_from_a_blank_chip() {
    for second_damage in [8, 9, 15, 20] {
        let mut chip = saved(&progress(2), blank());
        chip[20] ^= 0x80;
        chip[SECOND_COPY + second_damage] ^= 0x80;
        assert_eq!(boot(&chip), Found::Damaged);
    }
}

#[test]
fn noise_under_a_good_checksum_is_refused() {
    for seed in 0..200 {
        let mut chip = noise(seed);
        chip[..16].copy_from_slice(b"BOOSTBAL......\xF0\x03");
        restamp(&mut chip, 0, 1);
        assert_eq!(boot(&chip), Found::Damaged);
    }
}

#[test]
fn one_copy_from_a_newer_version_is_enough_to_say_so() {
    for start in [0, SECOND_COPY] {
        let mut chip = saved(&progress(2), blank());
        restamp(&mut chip, start, 3);
        assert_eq!(boot(&chip), Found::Newer);
    }
}

#[test]
fn a_missing_chip_is_noticed_at_boot_and_in_a_write() {
    let mut missing = Failing { bytes: blank(), writes_left: 0 };
    let (mut store, found) = Store::open(&mut missing);
    assert_eq!(found, Found::NoChip);
    assert_eq!(store.write(&progress(1), &mut missing), Writing::Failed);
}

#[test]
fn progress_too_long_for_the_chip_is_refused_whole() {
    let mut chip = saved(&progress(2), blank());
    let (mut store, _) = Store::open(&mut chip);
    assert_eq!(store.write(&progress(2000), &mut chip), Writing::Failed);
    assert_eq!(boot(&chip), Found::Saved(progress(2)));
}
