//! Ghosts and highlights: how they share the chip, and that they never put progress at risk.

use save::{CAREER_BYTES, CHIP_BYTES, Clip, Found, Loss, Name, Progress, Store, Writing};

fn clip(seed: usize, length: usize) -> Clip {
    (0..length).map(|at| (at * 7 + at / 256 + seed) as u8).collect()
}

fn with_highlights(lengths: impl IntoIterator<Item = usize>) -> Progress {
    let highlights = lengths.into_iter().enumerate().map(|(seed, it)| clip(seed, it)).collect();
    Progress { highlights, ..Progress::default() }
}

fn blank() -> (Store, Vec<u8>) {
    (Store::default(), vec![0xFF; CHIP_BYTES])
}

fn boot(chip: &mut Vec<u8>) -> Progress {
    let (mut store, Found::Saved(progress) | Found::Recovered(progress)) = Store::open(chip) else {
        panic!("no save")
    };
    assert_eq!(store.take_loss(), None);
    progress
}

#[test]
fn whatever_the_room_holds_is_kept_however_the_chip_has_been_used() {
    let ((mut store, mut chip), mut progress) = (blank(), Progress::default());
    for round in 0..200 {
        progress.highlights.push(clip(round, round * 997 % 3000));
        while !store.room().holds(progress.clips().map(|(_, clip)| clip.len())) {
            progress.highlights.remove(round % (progress.highlights.len() - 1));
        }
        assert_eq!((store.write(&progress, &mut chip), store.take_loss()), (Writing::Done, None));
        assert!(boot(&mut chip) == progress);
    }
}

#[test]
fn a_write_that_takes_over_from_an_unfinished_one_harms_no_clip_that_a_copy_lists() {
    for steps in (0..120).step_by(7) {
        let ((mut store, mut chip), mut states) = (blank(), vec![with_highlights([300, 500])]);
        store.write(&states[0], &mut chip);
        for round in 1..4 {
            let mut next = states[round - 1].clone();
            next.highlights[round % 2] = clip(round * 10, 400);
            states.push(next);
            store.begin();
            for _ in 0..steps {
                store.step(&states[round], &mut chip);
                assert!(states.contains(&boot(&mut chip)));
            }
        }
    }
}

#[test]
fn a_clip_that_needs_anothers_blocks_is_written_once_those_are_free() {
    let (mut store, mut chip) = blank();
    store.write(&with_highlights([1000; 20]), &mut chip);
    let large = with_highlights([9000]);
    assert_eq!((store.write(&large, &mut chip), store.take_loss()), (Writing::Done, None));
    assert!(boot(&mut chip) == large);
}

#[test]
fn progress_that_outgrows_its_room_takes_the_clips_and_says_so() {
    let ((mut store, mut chip), mut progress) = (blank(), with_highlights([1000; 20]));
    store.write(&progress, &mut chip);
    // That frees the highest blocks, for the clips that lie lowest.
    progress.highlights.drain(..2);
    for (bytes, loss) in [(CAREER_BYTES + 600, None), (12_000, Some(Loss::CrowdedClip))] {
        progress.options.insert("long".into(), "x".repeat(bytes));
        assert_eq!((store.write(&progress, &mut chip), store.take_loss()), (Writing::Done, loss));
        let found = boot(&mut chip);
        assert!(found.options == progress.options && !found.highlights.is_empty());
        assert!(found.highlights.iter().all(|it| progress.highlights.contains(it)));
        assert_eq!(found == progress, loss.is_none());
    }
}

#[test]
fn unknown_entries_take_from_the_room_until_they_are_forgotten() {
    let (mut store, mut chip) = blank();
    let options = [("?".into(), "x".repeat(12_000))].into();
    store.write(&Progress { options, ..Progress::default() }, &mut chip);
    let (mut crowded, _) = Store::open_knowing(&mut chip, &|it| !matches!(it, Name::Option(..)));
    assert!(!crowded.room().holds([1].into_iter()));
    crowded.forget_unknown();
    assert_eq!(crowded.room(), Store::default().room());
}

#[test]
fn an_entry_added_or_removed_in_the_middle_of_a_write_spoils_nothing() {
    let before = Progress {
        totals: (10..40).map(|it| (it.to_string(), it)).collect(),
        ..Progress::default()
    };
    let changes: [fn(&mut Progress); 3] = [
        |it| _ = it.totals.insert("99".into(), 1),
        |it| _ = it.totals.insert("0".into(), 1),
        |it| _ = it.totals.remove("39"),
    ];
    for (steps, change) in (1..24).flat_map(|steps| changes.map(|it| (steps, it))) {
        let ((mut store, mut chip), mut after) = (blank(), before.clone());
        store.begin();
        (0..steps).for_each(|_| _ = store.step(&before, &mut chip));
        change(&mut after);
        while store.step(&after, &mut chip) == Writing::UnderWay {}
        assert!([&before, &after].contains(&&boot(&mut chip)));
    }
}
