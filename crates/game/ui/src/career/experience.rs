//! Experience, and the level that it amounts to.
//!
//! Any match of full length pays [`MATCH`], and up to [`STEADY_UNTIL`] no level costs more than four of
//! those: so whoever mostly loses still has a level in every fourth, to past the hundredth.

use drill::Medal;
use play::Scorecard;

pub const TOP_LEVEL: u8 = 99;
/// From this level on, each costs much more than the last.
const STEADY_UNTIL: u32 = 68;
/// The cost of the first level, what each next one adds, and the most that comes to.
const FIRST_COST: u32 = 100;
const COST_STEP: u32 = 30;
const STEADY_COST: u32 = 4 * MATCH;
/// Times the square of the levels past the steady ones.
const LATE_COST: u32 = 70;

/// For finishing a match, and for winning it.
const MATCH: u32 = 200;
const WIN: u32 = 40;
/// A match with no clock can be thrown in seconds. Short of this many, it pays only its share of those.
const FULL_SECONDS: u32 = 60;
/// Time adds a point for this many seconds. Neither it nor the scorecard adds more than the most,
/// so that nothing is gained by leaving a match running, or by beating a helpless CPU 30-0.
const SECONDS_A_POINT: u32 = 4;
const MOST_FOR_TIME: u32 = 90;
const MOST_FOR_PLAY: u32 = 150;
/// This many first matches pay double.
const WELCOME_MATCHES: u32 = 5;

/// For any go at a drill, for each grade of its medal, and for bettering the record.
const DRILL: u32 = 15;
const MEDAL_GRADE: u32 = 10;
const BETTER_RECORD: u32 = 40;
/// For an arcade run with any seconds that pay. Each second adds so much, up to the most.
const RUN: u32 = 5;
const RUN_SECOND: u32 = 2;
const MOST_FOR_RUN: u32 = 600;

/// The experience at which each level begins, from level 1.
static THRESHOLDS: [u32; TOP_LEVEL as usize] = {
    let (mut thresholds, mut level) = ([0; _], 1);
    while level < TOP_LEVEL as u32 {
        let (rising, late) =
            (FIRST_COST + COST_STEP * (level - 1), level.saturating_sub(STEADY_UNTIL));
        let cost =
            if rising < STEADY_COST { rising } else { STEADY_COST } + LATE_COST * late * late;
        thresholds[level as usize] = thresholds[level as usize - 1] + cost;
        level += 1;
    }
    thresholds
};

pub const FOR_TOP_LEVEL: u32 = THRESHOLDS[TOP_LEVEL as usize - 1];

/// From 1 to [`TOP_LEVEL`].
pub fn level(experience: u32) -> u8 {
    THRESHOLDS.partition_point(|&threshold| threshold <= experience) as u8
}

/// How much has been gathered toward the next level, and how much that takes. `None` at the top.
pub fn toward_next(experience: u32) -> Option<(u32, u32)> {
    let level = usize::from(level(experience));
    let (from, to) = (THRESHOLDS[level - 1], THRESHOLDS.get(level)?);
    Some((experience - from, to - from))
}

/// For a player who had finished `earlier` matches before this one.
pub fn for_match(seconds: u32, is_timed: bool, won: bool, card: &Scorecard, earlier: u32) -> u32 {
    let (time, play) = (seconds / SECONDS_A_POINT, card.points() / 2);
    let is_welcome = earlier < WELCOME_MATCHES;
    let share = if is_timed || is_welcome { FULL_SECONDS } else { seconds.min(FULL_SECONDS) };
    let finish = (MATCH + WIN * u32::from(won)) * share / FULL_SECONDS;
    let sum = finish + time.min(MOST_FOR_TIME) + play.min(MOST_FOR_PLAY);
    if is_welcome { 2 * sum } else { sum }
}

pub fn for_drill(medal: Option<Medal>, is_better_record: bool) -> u32 {
    let grades = medal.map_or(0, |medal| medal as u32 + 1);
    DRILL + MEDAL_GRADE * grades + BETTER_RECORD * u32::from(is_better_record)
}

pub fn for_run(seconds: u32, is_better_record: bool) -> u32 {
    let time = if seconds > 0 { RUN + (seconds * RUN_SECOND).min(MOST_FOR_RUN) } else { 0 };
    time + BETTER_RECORD * u32::from(is_better_record)
}

/// What play from before there was experience would have paid, as far as the records tell.
pub fn for_records(matches: u32, wins: u32, seconds: u32, medal_grades: u32) -> u32 {
    let parts = [
        (matches, MATCH),
        (matches.min(WELCOME_MATCHES), MATCH),
        (wins, WIN),
        (seconds / SECONDS_A_POINT, 1),
        (medal_grades, DRILL + BETTER_RECORD),
    ];
    parts.iter().fold(0, |sum, &(count, each)| sum.saturating_add(count.saturating_mul(each)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_begins_just_where_the_last_one_is_full() {
        assert_eq!((level(0), toward_next(0)), (1, Some((0, FIRST_COST))));
        for (before, &threshold) in (1..).zip(&THRESHOLDS[1..]) {
            let (gathered, cost) = toward_next(threshold - 1).unwrap();
            assert_eq!((level(threshold - 1), gathered + 1), (before, cost));
            assert_eq!(level(threshold), before + 1);
        }
        assert_eq!((level(u32::MAX), toward_next(u32::MAX)), (TOP_LEVEL, None));
    }
}
