//! One of the garage's items, and sets of them.

use alloc::string::String;
use core::array;
use core::ops::{BitOr, Sub};

use save::Progress;

use super::need::{Honours, Need};
use super::shelves::SHELVES;
use crate::career::rows::Value;

/// With a shelf's key, the name among the challenges' counts of its bits that are yet to be revealed.
const UNSEEN: &str = "unseen-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub shelf: usize,
    pub item: u8,
}

impl Reward {
    pub fn need(self) -> Need {
        SHELVES[self.shelf].values[usize::from(self.item)].0
    }

    pub fn value(self) -> &'static Value {
        &SHELVES[self.shelf].values[usize::from(self.item)].1
    }
}

/// For each shelf, a bit for each item. It gives them up shelf by shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rewards([u16; SHELVES.len()]);

impl Rewards {
    /// What is new from one state to the next is the difference of two of these.
    pub fn earned(honours: &Honours) -> Self {
        Self(SHELVES.each_ref().map(|shelf| {
            shelf.values.iter().rfold(0, |bits, it| bits << 1 | u16::from(honours.meet(it.0)))
        }))
    }

    /// The shelf whose unseen items are saved under this name.
    pub fn shelf_saved_as(name: &str) -> Option<usize> {
        let key = name.strip_prefix(UNSEEN)?;
        SHELVES.iter().position(|shelf| shelf.key == key)
    }

    /// Those among these that the save has as unseen.
    pub fn recall_unseen(self, progress: &Progress) -> Self {
        let mut unseen = Self::default();
        for (name, &bits) in &progress.challenges {
            if let Some(shelf) = Self::shelf_saved_as(name) {
                unseen.0[shelf] = self.0[shelf] & bits as u16;
            }
        }
        unseen
    }

    /// Notes these as the unseen ones, in place of those `before`.
    pub fn remember_unseen(self, before: Self, progress: &mut Progress) {
        for shelf in (0..SHELVES.len()).filter(|&shelf| self.0[shelf] != before.0[shelf]) {
            let name = String::from(UNSEEN) + SHELVES[shelf].key;
            match self.0[shelf] {
                0 => progress.challenges.remove(&name),
                bits => progress.challenges.insert(name, bits.into()),
            };
        }
    }

    pub fn on(&self, shelf: usize) -> u16 {
        self.0[shelf]
    }

    pub fn has(&self, reward: Reward) -> bool {
        self.0[reward.shelf] >> reward.item & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, bits| all | bits) == 0
    }

    /// Whether any of them is the prize of a cup or a tier.
    pub fn has_prize(mut self) -> bool {
        self.any(|reward| matches!(reward.need(), Need::Trophy(..) | Need::Tier(_)))
    }
}

impl Iterator for Rewards {
    type Item = Reward;

    fn next(&mut self) -> Option<Reward> {
        let (shelf, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let item = bits.trailing_zeros() as u8;
        *bits &= *bits - 1;
        Some(Reward { shelf, item })
    }
}

impl BitOr for Rewards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|shelf| self.0[shelf] | other.0[shelf]))
    }
}

impl Sub for Rewards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|shelf| self.0[shelf] & !other.0[shelf]))
    }
}
