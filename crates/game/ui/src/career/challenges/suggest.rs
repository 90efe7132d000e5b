//! Which three challenges to put before the player: the nearest, a mode that they have not tried,
//! and a move that they have not made.

use arrayvec::ArrayVec;

use super::counter::{Counter, Place};
use super::table::CHALLENGES;

/// Places in [`CHALLENGES`].
pub type Suggested = ArrayVec<u8, 3>;

/// What goes untried for this many matches gives its place to the next, for a while.
const TURN_MATCHES: u32 = 4;
/// The turns go round this many of the easiest.
const TURNS: usize = 4;

/// For each challenge, the work of one step toward its target, in 256ths of its experience.
static STEP_WORK: [u32; CHALLENGES.len()] = {
    let (mut work, mut index) = ([0; _], 0);
    while index < work.len() {
        work[index] = CHALLENGES[index].experience * 256 / CHALLENGES[index].target;
        index += 1;
    }
    work
};

/// The work that is left of a challenge whose counter stands at `count`.
pub fn work_left(index: usize, count: u32) -> u32 {
    CHALLENGES[index].target.saturating_sub(count) * STEP_WORK[index]
}

/// The few with the least work left, least first.
#[derive(Default)]
pub struct Shortlist(ArrayVec<(u32, u8), TURNS>);

impl Shortlist {
    /// Takes the work that is left of a challenge, and its place.
    pub fn offer(&mut self, entry: (u32, u8)) {
        if self.0.is_full() {
            if entry >= self.0[TURNS - 1] {
                return;
            }
            self.0.pop();
        }
        self.0.insert(self.0.iter().take_while(|&&it| it < entry).count(), entry);
    }

    pub fn places(&self) -> impl Iterator<Item = u8> {
        self.0.iter().map(|it| it.1)
    }

    fn at_turn(&self, turn: usize) -> Option<u8> {
        Some(self.0[turn.checked_rem(self.0.len())?].1)
    }
}

/// Of those that are `open`: not done, and the next on their counters.
pub fn three(open: impl Iterator<Item = usize>, count: impl Fn(Counter) -> u32) -> Suggested {
    let [mut near, mut modes, mut moves] = <[Shortlist; 3]>::default();
    for index in open {
        let counter = CHALLENGES[index].counter;
        let count = count(counter);
        let entry = (work_left(index, count), index as u8);
        match (counter.place(), count) {
            // It takes a friend, so it comes up only when little else is left.
            (Place::Link, 0) => near.offer((u32::MAX, entry.1)),
            (Place::Move, 0) => moves.offer(entry),
            (Place::Anywhere, _) | (_, 1..) => near.offer(entry),
            _ => modes.offer(entry),
        }
    }
    let turn = (count(Counter::MATCHES) / TURN_MATCHES) as usize;
    let picks = [near.at_turn(0), modes.at_turn(turn), moves.at_turn(turn)];
    let others = near.places().chain(modes.places()).chain(moves.places());
    let mut suggested = Suggested::new();
    for index in picks.into_iter().flatten().chain(others) {
        if !suggested.contains(&index) && suggested.try_push(index).is_err() {
            break;
        }
    }
    suggested
}
