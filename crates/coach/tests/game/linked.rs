//! A slice of `lab link simulated`.

use coach::linked;

#[test]
fn matches_on_a_bad_cable_end_alike_on_every_console() {
    for seed in 0..12 {
        let outcomes = linked::play(seed, None);
        assert!(linked::agree(&outcomes), "seed {seed}: {outcomes:?}");
    }
}

#[test]
fn a_goal_counted_on_one_console_is_reported_on_all_within_two_seconds() {
    for seed in 0..24 {
        let frames = linked::frames_to_notice_sabotage(seed);
        assert!(frames.is_some_and(|frames| frames < 120), "seed {seed}: {frames:?}");
    }
}
