//! Who beats whom.

use ai::{Driver, Level};
use anyhow::ensure;
use headless::arenas::{self, built_in_map};
use headless::exam::{challenges, saves, scores};
use headless::ladder::{Pairing, Standing};
use headless::player::{Newcomer, Player, Yardstick};
use sim::{Event, Mode, Phase, Shot};

use super::{Sample, assert_on_average, assert_wins, football, maps_for};

/// The top level's least share of the goals against the scripted legend, by mode. Each is some
/// points under what its network had when it was trained.
const GOAL_SHARES: [f64; Mode::ALL.len()] = [0.88, 0.94, 0.66, 0.8];

#[test]
fn the_networks_still_suit_the_physics() {
    for (mode, least) in Mode::ALL.into_iter().zip(GOAL_SHARES) {
        let pairing = Pairing::new(Level::Oracle, scripted::Level::Legend, 1, &maps_for(mode));
        assert_on_average(|sample| {
            let standing = sample.play(&pairing, 40);
            let (name, share) = (mode.name(), standing.share_of_goals(standing.goals[0]));
            ensure!(
                share >= least,
                "{name}'s network scores {share:.2} of the goals: train it again (docs/cpu.md)"
            );
            Ok(())
        });
    }
}

#[test]
fn from_amateur_up_a_carried_ball_is_challenged() {
    for level in Level::ALL.into_iter().filter(|&level| level >= Level::Amateur) {
        assert_on_average(|Sample { times, seed }| {
            let seeds = seed..seed + 100 * times;
            let ignored = seeds.filter(|&seed| !challenges(Driver::new(level), seed)).count();
            ensure!(ignored < 2 * times as usize, "{level:?} left {ignored} alone");
            Ok(())
        });
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, per_team) in Level::ALL.windows(2).flat_map(|pair| [(pair, 1), (pair, 2)]) {
        assert_wins(&Pairing::new(pair[1], pair[0], per_team, &football()), 60, 0.7..=1.0);
    }
}

#[test]
fn the_yardsticks_are_beaten() {
    let duel = |level, yardstick| Pairing::new(level, yardstick, 1, &football());
    for yardstick in Yardstick::ALL {
        assert_wins(&duel(Level::Legend, yardstick), 64, 0.98..=1.0);
        assert_wins(&duel(Level::Pro, yardstick), 64, 0.85..=1.0);
    }
    assert_wins(&duel(Level::Rookie, Yardstick::Masher), 400, 0.7..=0.95);
}

fn mean_lead(standing: &Standing) -> f64 {
    standing.per_match(standing.goals[0]) - standing.per_match(standing.goals[1])
}

#[test]
fn the_default_cpu_beats_an_idle_player_by_three_on_average() {
    let pairing = Pairing::new(Level::default(), Yardstick::Idle, 1, &football());
    assert_on_average(|sample| {
        let standing = sample.play(&pairing, 48);
        ensure!(mean_lead(&standing) >= 3.0, "{standing:?}");
        Ok(())
    });
}

#[test]
fn every_newcomer_mostly_beats_rookie_and_stays_close_to_amateur() {
    for newcomer in Newcomer::ALL {
        assert_wins(&Pairing::new(newcomer, Level::Rookie, 1, &football()), 48, 0.6..=1.0);
        assert_on_average(|sample| {
            let standing = sample.play(&Pairing::new(newcomer, Level::Amateur, 1, &football()), 48);
            ensure!(standing.win_rate >= 0.2 && mean_lead(&standing) >= -2.5, "{standing:?}");
            Ok(())
        });
    }
}

#[test]
fn a_late_player_loses_the_kickoff_but_seldom_a_goal_from_it() {
    for map in arenas::built_in() {
        for level in [Level::Legend, Level::Oracle] {
            assert_on_average(|sample| {
                let standing = sample.play(&Pairing::new(Newcomer::PLAIN, level, 1, &[map]), 6);
                ensure!(standing.share_of_goals(standing.kickoff_goals) <= 0.1, "{standing:?}");
                Ok(())
            });
        }
    }
}

#[test]
fn equal_stand_ins_score_four_to_eight_in_football_and_four_or_more_in_hoops() {
    let late = scripted::Level::ALL.map(|level| Player::from(level).late());
    for player in late.into_iter().chain([Newcomer::PLAIN.into()]) {
        for (maps, wanted) in
            [(football(), 4.0..=8.0), (vec![built_in_map("rim-city")], 4.0..=99.0)]
        {
            assert_on_average(|sample| {
                let standing = sample.play(&Pairing::new(player, player, 1, &maps), 16);
                let goals = standing.per_match(standing.goals[0] + standing.goals[1]);
                ensure!(wanted.contains(&goals), "{standing:?}");
                Ok(())
            });
        }
    }
}

/// Only the higher levels flip, and an idle opponent leaves a beginner the ball for minutes.
#[test]
fn a_beginner_plays_no_better_for_being_left_alone() {
    for level in [Level::Rookie, Level::Amateur] {
        let pairing = Pairing::new(level, Yardstick::Idle, 1, &football());
        for mut game in (0..8).map(|number| pairing.game(number * 2, 1)) {
            while game.play.world.phase != Phase::Over {
                game.step();
                let is_power = |it: &Event| matches!(it, Event::Hit { shot: Shot::Power, .. });
                assert!(!game.play.events.iter().any(is_power), "{level:?}");
            }
        }
    }
}

#[test]
fn the_rules_give_good_football_between_scripted_pros() {
    let pro = scripted::Level::Pro;
    assert_on_average(|sample| {
        let standing = sample.play(&Pairing::new(pro, pro, 1, &football()), 160);
        let both = |pair: [u32; 2]| pair[0] + pair[1];
        ensure!((3.0..=9.0).contains(&standing.per_match(both(standing.goals))), "{standing:?}");
        ensure!(standing.share_of_goals(both(standing.own_goals)) < 0.1, "{standing:?}");
        ensure!(standing.share_of_goals(standing.early_goals) < 0.15, "{standing:?}");
        ensure!(standing.longest_untouched_seconds < 15.0, "{standing:?}");
        Ok(())
    });
}

/// A defender that gets the last touch to a dribbled ball counts as scoring an own goal.
#[test]
fn equal_pros_keep_the_ball_moving_and_mostly_score_at_the_right_end() {
    assert_on_average(|sample| {
        let standing = sample.play(&Pairing::new(Level::Pro, Level::Pro, 1, &football()), 60);
        let both = |pair: [u32; 2]| pair[0] + pair[1];
        ensure!((3.0..=10.0).contains(&standing.per_match(both(standing.goals))), "{standing:?}");
        ensure!(standing.share_of_goals(both(standing.own_goals)) < 0.25, "{standing:?}");
        ensure!(standing.share_of_goals(standing.early_goals) < 0.15, "{standing:?}");
        ensure!(standing.longest_untouched_seconds < 20.0, "{standing:?}");
        Ok(())
    });
}

#[test]
fn every_arena_and_mode_is_played() {
    for map in arenas::built_in() {
        assert_wins(&Pairing::new(Level::Legend, Level::Amateur, 1, &[map]), 20, 0.9..=1.0);
        assert_on_average(|sample| {
            let equals = sample.play(&Pairing::new(Level::Pro, Level::Pro, 1, &[map]), 8);
            ensure!(equals.goals.iter().all(|&goals| goals >= sample.times), "{equals:?}");
            Ok(())
        });
    }
}

#[test]
fn a_legend_takes_its_chances_and_makes_its_saves() {
    assert_on_average(|Sample { times, seed }| {
        let passed = |question: fn(Driver, u32) -> bool| {
            let seeds = seed..seed + 100 * times;
            seeds.filter(|&seed| question(Driver::new(Level::Legend), seed)).count() as u32 / times
        };
        let (scored, saved) = (passed(scores), passed(saves));
        ensure!(scored >= 80 && saved >= 70, "{scored}% scored, {saved}% saved");
        Ok(())
    });
}
