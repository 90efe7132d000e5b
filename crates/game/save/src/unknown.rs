//! The entries of a save that this build does not know, kept as the bytes that they came in.
//!
//! The game never sees them, so it cannot count them. And as maps of strings, a chip full of them
//! would take more memory than the console has.

use alloc::string::String;
use alloc::vec::Vec;

/// What a build is asked whether it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    /// A row and its value.
    Option(&'a str, &'a str),
    Setup(&'a str, &'a str),
    Garage(&'a str, &'a str),
    Drill(&'a str),
    Cup(&'a str),
    /// A cup, and a rival in it.
    Rival(&'a str, &'a str),
    Total(&'a str),
    Ladder(&'a str),
    Challenge(&'a str),
    /// A mode of the arcade.
    Arcade(&'a str),
}

/// The maps of a payload, in the order that they give way when it is full: what was earned, last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Options,
    Setup,
    Garage,
    Totals,
    Scores,
    Campaigns,
    Challenges,
    Arcade,
    Ranks,
    Trophies,
    Drills,
}

/// The unknown entries of one map.
pub struct Entries {
    pub field: Field,
    /// Empty, but for [`Field::Scores`].
    pub cup: String,
    pub bytes: Vec<u8>,
    /// Where in `bytes` each starts.
    starts: Vec<u16>,
}

impl Entries {
    pub fn new(field: Field, cup: &str) -> Self {
        Self { field, cup: cup.into(), bytes: Vec::new(), starts: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn push(&mut self, entry: &[u8]) {
        self.starts.push(self.bytes.len() as u16);
        self.bytes.extend_from_slice(entry);
    }

    /// Drops as few of the last entries as free `wanted` bytes, or all. Returns the bytes freed.
    fn give_up(&mut self, wanted: usize) -> usize {
        let before = self.bytes.len();
        let room = before.saturating_sub(wanted);
        let kept = self.starts.partition_point(|&start| usize::from(start) <= room) - 1;
        self.bytes.truncate(self.starts[kept].into());
        self.starts.truncate(kept);
        before - self.bytes.len()
    }
}

/// In the order of [`Field`]. None of the maps is empty.
#[derive(Default)]
pub struct Unknown(Vec<Entries>);

impl Unknown {
    pub fn maps(&self) -> &[Entries] {
        &self.0
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|it| it.bytes.len()).sum()
    }

    /// An index into [`Self::maps`].
    pub fn find(&self, field: Field, cup: &str) -> Option<usize> {
        self.0.iter().position(|it| it.field == field && it.cup == cup)
    }

    pub fn insert(&mut self, mut entries: Entries) {
        self.0.retain(|it| (it.field, &it.cup) != (entries.field, &entries.cup));
        if entries.count() > 0 {
            entries.bytes.shrink_to_fit();
            entries.starts.shrink_to_fit();
            self.0.insert(self.0.partition_point(|it| it.field < entries.field), entries);
        }
    }

    /// A cup that has ended takes all its scores with it.
    pub fn keep_scores_of(&mut self, is_under_way: impl Fn(&str) -> bool) {
        self.0.retain(|it| it.field != Field::Scores || is_under_way(&it.cup));
    }

    /// Frees `wanted` bytes. If there are not that many it drops nothing, and says so.
    pub fn make_room(&mut self, mut wanted: usize) -> bool {
        if self.bytes() < wanted {
            return false;
        }
        self.0.retain_mut(|entries| {
            if wanted > 0 {
                wanted = wanted.saturating_sub(entries.give_up(wanted));
            }
            entries.count() > 0
        });
        true
    }
}
