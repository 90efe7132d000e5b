//! A cartridge with no room for another goal.

use std::sync::LazyLock;

use save::{Found, Store};

/// As many as the game keeps.
const MOST_HIGHLIGHTS: usize = 36;

/// The version-2 save that the ROM wrote, with its highlights over again until no more fit.
pub static FULL_SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut chip = include_bytes!("../../../game/save/tests/version-2.sav").to_vec();
    let (mut store, Found::Saved(mut progress)) = Store::open(&mut chip) else {
        panic!("version-2.sav does not load")
    };
    for clip in progress.highlights.clone().into_iter().cycle() {
        let lengths = progress.clips().map(|(_, kept)| kept.len()).chain([clip.len()]);
        if progress.highlights.len() == MOST_HIGHLIGHTS || !store.room().holds(lengths) {
            break;
        }
        progress.highlights.push(clip);
    }
    store.write(&progress, &mut chip);
    chip
});
