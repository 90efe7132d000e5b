//! A timed drill's two ghosts: the one being raced, and the one being made.
//!
//! Both go by the drill's clock, which stands still between rounds.

use alloc::boxed::Box;

use drill::{Measure, Run, State};
use motion::{Ghost, GhostRecorder};
use save::Clip;
use sim::Car;

use super::Stage;

pub struct Race {
    /// Until the run is handed over.
    recorder: Option<GhostRecorder>,
    ghost: Option<Ghost>,
    clock: u16,
}

impl Race {
    /// `None` if there is no ghost to race.
    fn is_ahead(&self) -> Option<bool> {
        self.ghost.as_ref().map(|ghost| self.clock < ghost.steps())
    }
}

impl Stage {
    /// The ghost that the player is racing, while it is to be seen.
    #[inline]
    pub fn ghost(&self) -> Option<&Car> {
        let car = self.race.as_ref()?.ghost.as_ref()?.car()?;
        let is_racing =
            |run: &Run| !run.is_shown() && matches!(run.state(), State::Ready | State::Live);
        self.drill().is_some_and(is_racing).then_some(car)
    }

    /// Whether a go at a timed drill has begun, and [`Self::start_race`] has yet to be called.
    pub(crate) fn awaits_race(&self) -> bool {
        let is_timed = |run: &Run| run.drill().measure == Measure::Time;
        self.race.is_none()
            && self.drill().is_some_and(|run| is_timed(run) && run.drill().medals.is_some())
    }

    #[inline(never)]
    pub(crate) fn start_race(&mut self, ghost: Option<&Clip>) {
        let recorder = Some(GhostRecorder::new(&self.live.world.cars()[0]));
        self.race = Some(Box::new(Race { recorder, ghost: ghost.and_then(Ghost::new), clock: 0 }));
    }

    /// Call after each frame of the drill.
    #[inline(never)]
    pub(crate) fn follow_race(&mut self) {
        let clock = self.drill().map_or(0, Run::result);
        let Some(race) = self.race.as_mut().filter(|race| race.clock < clock) else { return };
        race.clock = clock;
        if let Some(recorder) = &mut race.recorder {
            recorder.add(&self.live.world.cars()[0]);
        }
        if let Some(ghost) = &mut race.ghost {
            ghost.advance();
        }
    }

    /// Whether the run is decided, and was faster than a ghost that it raced.
    pub(crate) fn has_beaten_ghost(&self) -> bool {
        self.drill().is_some_and(Run::is_decided)
            && self.race.as_deref().and_then(Race::is_ahead) == Some(true)
    }

    /// Once, when the run is decided: its ghost, if it was faster than the one that it raced.
    pub(crate) fn take_faster_ghost(&mut self) -> Option<Clip> {
        self.drill().filter(|run| run.is_decided())?;
        let race = self.race.as_deref_mut()?;
        let is_faster = race.is_ahead().unwrap_or(true);
        race.recorder.take().filter(|_| is_faster)?.finish()
    }
}
