//! A save that the first release wrote. Every later build must read all of it: never replace it.

use save::{Campaign, Choices, DrillRecord, Found, Medal, Store, Writing};

fn choices(pairs: &str) -> Choices {
    let pairs = pairs.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.map(|(item, value)| (item.to_owned(), value.to_owned())).collect()
}

#[test]
fn every_field_loads() {
    let (_, found) = Store::open(&mut include_bytes!("version-1.sav").to_vec());
    let Found::Saved(progress) = found else { panic!("{found:?}") };

    let options = "a=jump b=boost l=roll r=roll steering=aim
        camera=fixed shake=on palette=normal music=75 effects=100";
    let setup = "arena=skyline teams=2v2 cpu=pro length=2min
        ball=normal boost=normal bounce=normal bumps=off gravity=normal";
    assert_eq!((&progress.options, &progress.setup), (&choices(options), &choices(setup)));
    assert_eq!(progress.garage, choices("car=comet paint=royal trail=rainbow"));

    assert!(progress.tutorial_done);
    assert_eq!(progress.medals(), [27, 18, 9]);
    assert_eq!(progress.drills["crosses"], DrillRecord { medal: Some(Medal::Silver), best: 610 });

    let trophies = ["scrap", "street", "storm", "crown"].map(|cup| progress.trophies[cup]);
    assert_eq!(trophies, [Medal::Gold, Medal::Silver, Medal::Bronze, Medal::Gold]);
    let scores = [("zip".to_owned(), [4, 1]), ("flurry".to_owned(), [0, 5])].into();
    assert_eq!(progress.campaigns["street"], Campaign { seed: 7, scores });
    assert_eq!(progress.campaigns["crown"].scores.len(), 5);

    let names = "matches wins overtime-wins seconds goals conceded shots saves hardest";
    let totals: Vec<_> = names.split(' ').map(|name| progress.total(name)).collect();
    assert_eq!(totals, [42, 28, 3, 6242, 133, 76, 300, 47, 188]);
}

#[test]
fn it_is_written_back_as_version_2_with_the_same_bytes_first() {
    let file = include_bytes!("version-1.sav");
    let mut chip = file.to_vec();
    let (mut store, Found::Saved(progress)) = Store::open(&mut chip) else { panic!("no save") };
    assert!(store.found_version_1());
    assert_eq!(store.write(&progress, &mut chip), Writing::Done);
    let payload = 16..16 + usize::from(u16::from_le_bytes([file[14], file[15]]));
    assert_eq!((chip[12], &chip[payload.clone()]), (2, &file[payload]));
    let (store, found) = Store::open(&mut chip);
    assert_eq!((found, store.found_version_1()), (Found::Saved(progress), false));
}
