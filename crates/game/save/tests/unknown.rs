//! Entries that a build does not know are kept out of its sight, and give way only to its own.

use save::{
    CHIP_BYTES, Campaign, DrillRecord, Found, Loss, Medal, Name, PAYLOAD_BYTES, Progress, Standing,
    Store, Writing,
};

const GOLD: DrillRecord = DrillRecord { medal: Some(Medal::Gold), best: 3 };

/// All but names that start with a question mark.
fn knows(name: Name) -> bool {
    let (Name::Option(_, it)
    | Name::Setup(_, it)
    | Name::Garage(_, it)
    | Name::Rival(_, it)
    | Name::Drill(it)
    | Name::Cup(it)
    | Name::Ladder(it)
    | Name::Challenge(it)
    | Name::Arcade(it)
    | Name::Total(it)) = name;
    !it.starts_with('?')
}

/// With an entry in every map for each of `names`.
fn progress(names: &[&str]) -> Progress {
    fn each<T: Clone>(names: &[&str], value: T) -> std::collections::BTreeMap<String, T> {
        names.iter().map(|&name| (name.into(), value.clone())).collect()
    }
    let choices = || names.iter().map(|&name| (name.into(), name.into())).collect();
    Progress {
        options: choices(),
        setup: choices(),
        garage: choices(),
        tutorial_done: true,
        drills: each(names, GOLD),
        trophies: each(names, Medal::Silver),
        campaigns: each(names, Campaign { seed: 300, scores: each(names, [2, 1]) }),
        totals: each(names, 70_000),
        experience: 12_345,
        ranks: each(names, Standing { streak: -4, tier: Some(1), ..Standing::default() }),
        challenges: each(names, 200),
        arcade: each(names, [900, 80, 7, 0, 0]),
        ..Progress::default()
    }
}

/// Says whether room had to be made.
fn write(store: &mut Store, progress: &Progress, chip: &mut Vec<u8>) -> bool {
    assert_eq!(store.write(progress, chip), Writing::Done);
    store.take_loss() == Some(Loss::UnknownEntries)
}

fn chip_with(progress: &Progress) -> Vec<u8> {
    let mut chip = vec![0xFF; CHIP_BYTES];
    write(&mut Store::default(), progress, &mut chip);
    chip
}

fn everything(chip: &mut Vec<u8>) -> Progress {
    let (_, Found::Saved(progress)) = Store::open(chip) else { panic!("no save") };
    progress
}

#[test]
fn they_are_hidden_and_written_back_in_every_field() {
    let whole = progress(&["?a", "b", "?c", "d"]);
    let mut chip = chip_with(&whole);
    let (mut store, found) = Store::open_knowing(&mut chip, &knows);
    assert_eq!((found, store.is_crowded()), (Found::Saved(progress(&["b", "d"])), false));
    assert!(!write(&mut store, &progress(&["b", "d"]), &mut chip));
    assert_eq!(everything(&mut chip), whole);
    store.forget_unknown();
    write(&mut store, &Progress::default(), &mut chip);
    assert_eq!(everything(&mut chip), Progress::default());
}

#[test]
fn a_new_choice_overrules_an_unknown_one_and_a_new_campaign_has_no_old_scores() {
    let mut chip = chip_with(&progress(&["?a", "b"]));
    let (mut store, _) = Store::open_knowing(&mut chip, &knows);
    write(&mut store, &Progress::default(), &mut chip);
    let mut later = progress(&["b"]);
    later.options.insert("?a".into(), "known".into());
    write(&mut store, &later, &mut chip);
    let found = everything(&mut chip);
    assert_eq!((&found.options, &found.campaigns["b"]), (&later.options, &later.campaigns["b"]));
}

#[test]
fn in_a_full_payload_as_few_give_way_as_must_and_what_was_earned_goes_last() {
    let mut whole = progress(&["?a", "b"]);
    whole.options.extend((0..2000).map(|it| (format!("{it:04}"), "?".into())));
    let mut chip = chip_with(&whole);
    let (mut store, _) = Store::open_knowing(&mut chip, &knows);
    let (mut own, mut trims) = (progress(&["b"]), 0);
    for drill in 0..300 {
        own.drills.insert(format!("drill-{drill}"), GOLD);
        if write(&mut store, &own, &mut chip) {
            let free = PAYLOAD_BYTES - usize::from(u16::from_le_bytes([chip[14], chip[15]]));
            assert!(free < 7, "an option of 7 bytes was dropped with {free} to spare");
            trims += 1;
        }
    }
    let (store, found) = Store::open_knowing(&mut chip, &knows);
    assert!(trims > 50 && store.is_crowded() && found == Found::Saved(own));
    let found = everything(&mut chip);
    assert_eq!((found.drills["?a"], found.campaigns), (GOLD, whole.campaigns));
}
