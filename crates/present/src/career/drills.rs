//! The drills as the menus know them, and the player's results in them.

use drill::{Drill, Medal, Run};
use save::{DrillRecord, Progress};
use sim::arena::Arena;

use crate::paint::Picture;

/// The lesson that is suggested until it has been finished.
const TUTORIAL: &str = "tutorial";

pub struct Exercise {
    pub drill: &'static Drill,
    /// What the stage's venue is while it is played. A course's lies beyond the game's venues.
    pub venue: usize,
    pub arena: &'static Arena,
    pub plan: Picture,
}

impl Exercise {
    pub(crate) fn is_tutorial(&self) -> bool {
        self.drill.id == TUTORIAL
    }

    pub(crate) fn best(&self, progress: &Progress) -> Option<u16> {
        progress.drills.get(self.drill.id).map(|record| record.best.try_into().unwrap_or(u16::MAX))
    }

    pub(crate) fn medal(&self, progress: &Progress) -> Option<Medal> {
        Some(match progress.drills.get(self.drill.id)?.medal? {
            save::Medal::Bronze => Medal::Bronze,
            save::Medal::Silver => Medal::Silver,
            save::Medal::Gold => Medal::Gold,
        })
    }

    /// Notes a finished run, and says whether that changed anything. A medal is never taken back.
    pub(crate) fn record(&self, run: &Run, progress: &mut Progress) -> bool {
        if self.drill.medals.is_none() {
            return self.is_tutorial() && !core::mem::replace(&mut progress.tutorial_done, true);
        }
        let (result, old) = (run.result(), self.best(progress));
        let best = old.filter(|&old| !self.drill.measure.beats(result, old)).unwrap_or(result);
        let medal = run.medal().max(self.medal(progress)).map(|medal| match medal {
            Medal::Bronze => save::Medal::Bronze,
            Medal::Silver => save::Medal::Silver,
            Medal::Gold => save::Medal::Gold,
        });
        let record = DrillRecord { medal, best: best.into() };
        progress.drills.insert(self.drill.id.into(), record) != Some(record)
    }
}
