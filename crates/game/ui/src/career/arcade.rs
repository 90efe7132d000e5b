//! The arcade's tables of scores.

use arcade::{Game, Run};
use save::Progress;
use sim::tuning::STEPS_PER_SECOND;

use super::challenges::Counter;
use super::{Career, experience};

/// Best first. A place that nobody has taken holds 0.
pub type Table = [u32; 5];

/// By [`Game::ALL`].
const BESTS: [Counter; Game::ALL.len()] = [Counter::JUGGLE, Counter::KEEPER, Counter::TARGETS];

/// This many take no skill: each life's ball is served onto the car.
const FREE_POINTS: u16 = 3;

pub fn table(game: Game, progress: &Progress) -> Table {
    progress.arcade.get(game.key()).copied().unwrap_or_default()
}

/// Gives `score` its place, if it has one: below any score that it only equals.
fn enter(score: u32, table: &mut Table) -> Option<usize> {
    let place = table.iter().position(|&it| score > it)?;
    table[place..].rotate_right(1);
    table[place] = score;
    Some(place)
}

impl Career {
    pub(super) fn record_run(&mut self, run: &Run) {
        let (game, score) = (run.game(), run.tally().score);
        let mut table = table(game, &self.progress);
        self.arcade_place = enter(score, &mut table);
        if self.arcade_place.is_some() {
            self.progress.arcade.insert(game.key().into(), table);
        }
        // Time pays only as far as points were scored in it. Only the first run counts without effort.
        let points = run.tally().points;
        let earned = if run.was_driven() && points > FREE_POINTS { points } else { 0 };
        let seconds = (run.steps() / STEPS_PER_SECOND).min(earned.saturating_mul(6));
        let is_first = self.challenges.get(Counter::ARCADE_RUNS) == 0;
        self.earn(experience::for_run(seconds.into(), self.arcade_place == Some(0)));
        self.challenges.add(Counter::ARCADE_RUNS, earned > 0 || is_first);
        self.challenges.meet(Counter::ARCADE_MODES, 1_u32 << game as u32);
        self.challenges.reach(BESTS[game as usize], score);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_keeps_the_five_best_and_a_tie_goes_to_the_older_score() {
        let mut table = Table::default();
        let places = [0, 30, 50, 30, 10, 40, 10, 20].map(|score| enter(score, &mut table));
        assert_eq!(places, [None, Some(0), Some(0), Some(2), Some(3), Some(1), None, Some(4)]);
        assert_eq!(table, [50, 40, 30, 30, 20]);
    }
}
