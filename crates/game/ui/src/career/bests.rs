//! The player's bests in one match. They are saved among the totals, and none has a ceiling.

use play::{Outcome, Scorecard};
use save::Progress;
use sim::{Mode, Team};

use super::totals::change;

pub const WIDEST_WIN: &str = "widest-win";
pub const MOST_GOALS: &str = "most-goals";
pub const MOST_SAVES: &str = "most-saves";
pub const MOST_FEATS: &str = "most-feats";
/// In km/h. The ball has a top speed, so this record goes on as the matches that have equalled it.
const HARDEST: &str = "hardest";
const EQUALLED: &str = "hardest-again";
/// Hits at the ball's top speed differ by this many km/h, from rounding.
const ROUNDING: u32 = 1;

pub const KEYS: [&str; 6] = [WIDEST_WIN, MOST_GOALS, MOST_SAVES, MOST_FEATS, HARDEST, EQUALLED];

/// Takes in a match that the driver of `car` has finished.
pub fn count(outcome: &Outcome, car: u8, progress: &mut Progress) {
    let (team, card) = (Team::of_car(car.into()), outcome.cards.of(car));
    let margin = outcome.score[team.index()].saturating_sub(outcome.score[team.other().index()]);
    // A point in volley is no goal.
    let goals = if outcome.settings.mode == Mode::Volley { 0 } else { card.goals };
    let feats = card.feats.iter().copied().map(u32::from).sum::<u32>();
    for (key, figure) in [
        (WIDEST_WIN, margin.into()),
        (MOST_GOALS, goals.into()),
        (MOST_SAVES, card.saves.into()),
        (MOST_FEATS, feats),
    ] {
        change(key, progress, |best| best.max(figure));
    }
    count_hardest_hit(card, progress);
}

/// The speed of the hardest hit, and how many matches have had one as hard.
pub fn hardest_hit(progress: &Progress) -> (u32, u32) {
    let speed = progress.total(HARDEST);
    (speed, progress.total(EQUALLED).saturating_add((speed > 0).into()))
}

fn count_hardest_hit(card: &Scorecard, progress: &mut Progress) {
    let (hit, best) = (u32::from(card.hardest), progress.total(HARDEST));
    let is_equal = best > 0 && hit.abs_diff(best) <= ROUNDING;
    change(HARDEST, progress, |_| hit.max(best));
    change(EQUALLED, progress, |times| match hit > best {
        _ if is_equal => times.saturating_add(1),
        true => 0,
        false => times,
    });
}
