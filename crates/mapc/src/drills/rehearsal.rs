//! Checks that a round is worth playing, by playing it with a car that stays put.

use drill::{Aim, Drill, Fault, Run, State, Verdict};
use sim::arena::Arena;
use sim::{Events, Input, World};

use super::rounds::Drawn;
use crate::error::{Result, bail};

/// By now any throw has come to rest.
const PATIENCE: usize = 1200;

pub fn check(drill: &Drill, drawn: &Drawn, arena: &Arena, has_goals: bool) -> Result<()> {
    let Drawn { round, place, .. } = drawn;
    if let Some(index) = round.stars.iter().position(|&star| arena.layout.is_solid_at(star)) {
        let number = index + 1;
        bail!(place, "star {number} is inside a solid", "Move it into the open");
    }
    if !has_goals && (round.aim.is_shot() || round.aim == Aim::Save) {
        let aim = round.aim.name();
        bail!(place, "the aim `{aim}` takes goals", "Name an `arena`, or change the `aim`");
    }
    if round.start.is_none() {
        return Ok(());
    }
    match (idle_verdict(drill, drawn, arena), round.aim) {
        (Some(Verdict::Passed), _) => bail!(
            place,
            "the round is passed without a button being pressed",
            "Move the car, or the `throw` or `stars`"
        ),
        (Some(Verdict::Failed(Fault::WrongGoal)), _) => Ok(()),
        (_, Aim::Save) => bail!(
            place,
            "left alone, the ball does not go into blue's goal in time",
            "End the `throw` inside the left goal, or allow more `seconds`"
        ),
        _ => Ok(()),
    }
}

fn idle_verdict(drill: &Drill, drawn: &Drawn, arena: &Arena) -> Option<Verdict> {
    let alone = Drill { rounds: vec![drawn.round].leak(), ..*drill };
    let mut world = World::new(alone.settings(arena.layout.mode), arena);
    let (mut run, mut events) = (Run::new(Box::leak(Box::new(alone)), &mut world), Events::new());
    (0..PATIENCE).find_map(|_| {
        // Up starts the round, and does nothing to a parked car.
        run.step(&mut world, arena, Input::UP, &mut events);
        if let State::Judged(verdict) = run.state() { Some(verdict) } else { None }
    })
}
