//! Lifetime statistics, of the matches that were played to the end.

use alloc::borrow::ToOwned;

use play::Outcome;
use save::Progress;
use sim::{Mode, Team};

/// Each one's name in the save, its label, and what its count is divided by for showing.
pub const TOTALS: [(&str, &str, u32); 8] = [
    ("matches", "Matches", 1),
    ("wins", "Wins", 1),
    ("overtime-wins", "Golden goals", 1),
    ("seconds", "Minutes", 60),
    ("goals", "Goals for", 1),
    ("conceded", "Against", 1),
    ("shots", "Shots", 1),
    ("saves", "Saves", 1),
];

/// Adds a finished match. The first one makes every entry, so no later one takes more memory.
pub fn count(outcome: &Outcome, team: Team, progress: &mut Progress) {
    let (own, stats) = (team.index(), &outcome.stats);
    let score = [outcome.score[own], outcome.score[team.other().index()]];
    let won = score[0] > score[1];
    // A point in volley is no goal, and often comes of no shot.
    let [goals, conceded] = if outcome.settings.mode == Mode::Volley { [0; 2] } else { score };
    let gains = [
        1,
        won.into(),
        (won && outcome.went_to_overtime).into(),
        stats.steps / 60,
        goals.into(),
        conceded.into(),
        stats.shots[own].into(),
        stats.saves[own].into(),
    ];
    for ((key, ..), gain) in TOTALS.into_iter().zip(gains) {
        change(key, progress, |total| total.saturating_add(gain));
    }
}

/// Only a new entry needs memory for its name.
pub(super) fn change(key: &str, progress: &mut Progress, new: impl FnOnce(u32) -> u32) {
    match progress.totals.get_mut(key) {
        Some(total) => *total = new(*total),
        None => _ = progress.totals.insert(key.to_owned(), new(0)),
    }
}
