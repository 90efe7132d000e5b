//! Reads a payload an entry at a time, and sorts the known from the unknown.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use crate::clips::{self, MOST_CLIPS};
use crate::progress::{Campaign, Choices, Progress};
use crate::unknown::{Entries, Field, Name, Unknown};

pub struct Decoded {
    /// Without its clips.
    pub progress: Progress,
    pub unknown: Unknown,
    /// The entries of its list of clips.
    pub clips: Vec<u8>,
}

/// `None` if `payload` is not one. Each version begins with the fields of the one before it.
pub fn decode(payload: &[u8], version: u16, knows: &dyn Fn(Name) -> bool) -> Option<Decoded> {
    let mut reader = Reader { rest: payload, knows, unknown: Unknown::default() };
    let mut progress = Progress {
        options: reader.choices(Field::Options, Name::Option)?,
        setup: reader.choices(Field::Setup, Name::Setup)?,
        garage: reader.choices(Field::Garage, Name::Garage)?,
        tutorial_done: reader.take()?,
        drills: reader.values(Field::Drills, "", Name::Drill)?,
        trophies: reader.values(Field::Trophies, "", Name::Cup)?,
        campaigns: reader.map(Field::Campaigns, "", Reader::campaign)?,
        totals: reader.values(Field::Totals, "", Name::Total)?,
        ..Progress::default()
    };
    let mut clips = Vec::new();
    if version >= 2 {
        progress.experience = reader.take()?;
        progress.ranks = reader.values(Field::Ranks, "", Name::Ladder)?;
        progress.challenges = reader.values(Field::Challenges, "", Name::Challenge)?;
        progress.arcade = reader.values(Field::Arcade, "", Name::Arcade)?;
        clips = reader.clips()?.to_vec();
    }
    Some(Decoded { progress, unknown: reader.unknown, clips })
}

enum Entry<T> {
    Known(T),
    Unknown,
}

struct Reader<'a> {
    rest: &'a [u8],
    knows: &'a dyn Fn(Name) -> bool,
    unknown: Unknown,
}

impl<'a> Reader<'a> {
    fn take<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let value;
        (value, self.rest) = postcard::take_from_bytes(self.rest).ok()?;
        Some(value)
    }

    /// `read` takes what follows a key.
    fn map<T>(
        &mut self,
        field: Field,
        cup: &str,
        read: impl Fn(&mut Self, &'a str) -> Option<Entry<T>>,
    ) -> Option<BTreeMap<String, T>> {
        let (mut known, mut unknown) = (BTreeMap::new(), Entries::new(field, cup));
        for _ in 0..self.take::<u32>()? {
            let (start, key) = (self.rest, self.take()?);
            match read(self, key)? {
                Entry::Known(value) => _ = known.insert(key.into(), value),
                Entry::Unknown => unknown.push(&start[..start.len() - self.rest.len()]),
            }
        }
        self.unknown.insert(unknown);
        Some(known)
    }

    fn values<T: Deserialize<'a>>(
        &mut self,
        field: Field,
        cup: &str,
        name: impl Fn(&'a str) -> Name<'a>,
    ) -> Option<BTreeMap<String, T>> {
        self.map(field, cup, |reader, key| {
            let value = reader.take()?;
            Some(if (reader.knows)(name(key)) { Entry::Known(value) } else { Entry::Unknown })
        })
    }

    fn choices(&mut self, field: Field, name: fn(&'a str, &'a str) -> Name<'a>) -> Option<Choices> {
        self.map(field, "", |reader, row| {
            let value = reader.take()?;
            let is_known = (reader.knows)(name(row, value));
            Some(if is_known { Entry::Known(value.into()) } else { Entry::Unknown })
        })
    }

    fn clips(&mut self) -> Option<&'a [u8]> {
        let count = self.take::<u32>().filter(|&count| count <= MOST_CLIPS)?;
        let start = self.rest;
        for _ in 0..count {
            self.take::<clips::Entry>()?;
        }
        Some(&start[..start.len() - self.rest.len()])
    }

    fn campaign(&mut self, cup: &'a str) -> Option<Entry<Campaign>> {
        let seed = self.take()?;
        if (self.knows)(Name::Cup(cup)) {
            let scores = self.values(Field::Scores, cup, |rival| Name::Rival(cup, rival))?;
            return Some(Entry::Known(Campaign { seed, scores }));
        }
        for _ in 0..self.take::<u32>()? {
            self.take::<(&str, [u8; 2])>()?;
        }
        Some(Entry::Unknown)
    }
}
