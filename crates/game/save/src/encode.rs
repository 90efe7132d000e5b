//! Lays out a payload, a few entries at a time. Unknown entries are only pointed to, so that however
//! many there are, they take no time.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Bound, Range};

use serde::Serialize;

use crate::append::append;
use crate::clips::List;
use crate::progress::Progress;
use crate::unknown::{Field, Unknown};

/// More than a copy of a whole career takes, header and all.
pub const CAREER_BYTES: usize = 5 * 1024;
/// How many entries one [`Draft::extend`] adds.
const SLICE_ENTRIES: usize = 6;

struct Piece {
    /// An index into [`Unknown::maps`], or `None` for the draft's own bytes.
    map: Option<usize>,
    bytes: Range<usize>,
}

/// How far a draft, or one field of it, has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drafting {
    UnderWay,
    Done,
    /// A map has gained or lost an entry since its count was written. Start again.
    Overtaken,
}

/// A payload, to be put together and then handed out a little at a time.
pub struct Draft {
    own: Vec<u8>,
    /// How much of `own` is in `pieces`.
    placed: usize,
    pieces: VecDeque<Piece>,
    /// The fields that are done.
    fields: u8,
    /// Within a map: how many entries are still to come, and the key of the last.
    entries_left: Option<usize>,
    last_key: String,
}

impl Draft {
    pub fn new() -> Self {
        Self {
            own: Vec::with_capacity(CAREER_BYTES),
            placed: 0,
            pieces: VecDeque::new(),
            fields: 0,
            entries_left: None,
            last_key: String::new(),
        }
    }

    /// Adds the next few entries.
    pub fn extend(&mut self, progress: &Progress, unknown: &Unknown, clips: &List) -> Drafting {
        let field = match self.fields {
            0 => self.map(&progress.options, Field::Options, unknown),
            1 => self.map(&progress.setup, Field::Setup, unknown),
            2 => self.map(&progress.garage, Field::Garage, unknown),
            3 => self.value(&progress.tutorial_done),
            4 => self.map(&progress.drills, Field::Drills, unknown),
            5 => self.map(&progress.trophies, Field::Trophies, unknown),
            6 => self.campaigns(progress, unknown),
            7 => self.map(&progress.totals, Field::Totals, unknown),
            8 => self.value(&progress.experience),
            9 => self.map(&progress.ranks, Field::Ranks, unknown),
            10 => self.map(&progress.challenges, Field::Challenges, unknown),
            11 => self.map(&progress.arcade, Field::Arcade, unknown),
            _ => {
                self.put(&clips.count);
                self.own.extend_from_slice(&clips.entries);
                self.place();
                return Drafting::Done;
            }
        };
        self.fields += u8::from(field == Drafting::Done);
        if field == Drafting::Overtaken { field } else { Drafting::UnderWay }
    }

    pub fn bytes_left(&self) -> usize {
        self.pieces.iter().map(|piece| piece.bytes.len()).sum()
    }

    /// Its next bytes, up to `most`. `unknown` must be as it was.
    pub fn take<'a>(&'a mut self, most: usize, unknown: &'a Unknown) -> Option<&'a [u8]> {
        let Piece { map, bytes } = self.pieces.pop_front()?;
        let end = bytes.end.min(bytes.start + most);
        if end < bytes.end {
            self.pieces.push_front(Piece { map, bytes: end..bytes.end });
        }
        Some(&map.map_or(&self.own, |map| &unknown.maps()[map].bytes)[bytes.start..end])
    }

    fn put(&mut self, value: &impl Serialize) {
        append(value, &mut self.own);
    }

    fn place(&mut self) {
        self.pieces.push_back(Piece { map: None, bytes: self.placed..self.own.len() });
        self.placed = self.own.len();
    }

    /// The unknown entries go first: of two with one key, the later counts.
    fn open_map(&mut self, known: usize, field: Field, cup: &str, unknown: &Unknown) {
        let map = unknown.find(field, cup);
        let entries = map.map(|map| &unknown.maps()[map]);
        self.put(&((known + entries.map_or(0, |it| it.count())) as u32));
        if let Some(entries) = entries {
            self.place();
            self.pieces.push_back(Piece { map, bytes: 0..entries.bytes.len() });
        }
    }

    fn value(&mut self, value: &impl Serialize) -> Drafting {
        self.put(value);
        Drafting::Done
    }

    fn map(
        &mut self,
        known: &BTreeMap<String, impl Serialize>,
        field: Field,
        unknown: &Unknown,
    ) -> Drafting {
        self.entries(known, field, unknown, SLICE_ENTRIES, |draft, entry| draft.put(&entry))
    }

    fn campaigns(&mut self, progress: &Progress, unknown: &Unknown) -> Drafting {
        self.entries(&progress.campaigns, Field::Campaigns, unknown, 1, |draft, (cup, campaign)| {
            draft.put(&(cup, campaign.seed));
            draft.open_map(campaign.scores.len(), Field::Scores, cup, unknown);
            campaign.scores.iter().for_each(|score| draft.put(&score));
        })
    }

    /// Has `put` add the next of a map's entries, up to `most`.
    fn entries<T>(
        &mut self,
        known: &BTreeMap<String, T>,
        field: Field,
        unknown: &Unknown,
        most: usize,
        put: impl Fn(&mut Self, (&String, &T)),
    ) -> Drafting {
        let from = self.entries_left.map_or(Bound::Unbounded, |_| Bound::Excluded(&*self.last_key));
        let mut entries = known.range::<str, _>((from, Bound::Unbounded));
        let left = self.entries_left.take().unwrap_or_else(|| {
            self.open_map(known.len(), field, "", unknown);
            known.len()
        });
        for added in 1..=left.min(most) {
            let Some(entry) = entries.next() else { return Drafting::Overtaken };
            put(self, entry);
            if added == most && added < left {
                self.last_key.clone_from(entry.0);
                self.entries_left = Some(left - added);
                return Drafting::UnderWay;
            }
        }
        if entries.next().is_some() { Drafting::Overtaken } else { Drafting::Done }
    }
}
