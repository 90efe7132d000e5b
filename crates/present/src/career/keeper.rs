//! Decides whether the cartridge may be written, and writes it a little at a time.

use save::{Chip, Progress, Store, Writing};

/// The next piece of a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWork {
    /// Turning the progress into bytes, which cannot be split.
    Encode,
    Slice,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    NoChip,
    /// There is a save that this build cannot read, and the player has not given it up.
    Barred,
    Open,
}

#[derive(Default)]
pub struct Keeper {
    store: Store,
    access: Access,
    work: Option<SaveWork>,
    /// How the last write ended, until that is taken.
    pub outcome: Option<Writing>,
}

impl Keeper {
    pub fn new(store: Store, access: Access) -> Self {
        Self { store, access, ..Self::default() }
    }

    pub fn request(&mut self) {
        if self.access == Access::Open {
            self.work = Some(SaveWork::Encode);
        }
    }

    /// The player has agreed to lose whatever is on the chip.
    pub fn unbar(&mut self) {
        if self.access == Access::Barred {
            self.access = Access::Open;
        }
    }

    pub fn work(&self) -> Option<SaveWork> {
        self.work
    }

    pub fn step(&mut self, progress: &Progress, chip: &mut impl Chip) {
        match self.work {
            None => {}
            Some(SaveWork::Encode) => {
                self.store.begin(progress);
                self.work = Some(SaveWork::Slice);
            }
            Some(SaveWork::Slice) => match self.store.step(chip) {
                Writing::UnderWay => {}
                ended => (self.work, self.outcome) = (None, Some(ended)),
            },
        }
    }
}
