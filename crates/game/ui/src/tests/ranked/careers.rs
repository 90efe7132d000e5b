//! Careers of players with a fixed skill, on a model of results. `lab careers` plays real matches.

use ai::{Level, Skill};
use sim::math::Rng;

use super::settled;
use crate::career::ranked::{PLACEMENTS, Standing, Tier, WIDEST_MARGIN, rating};

const CAREERS: u32 = 200;
const MATCHES: usize = 60;
/// A player has settled who is within this many points of their skill three times running.
const NEAR: u32 = 150;
/// Each of so many moments brings a goal at these odds in a thousand: six or seven in a match.
const MOMENTS: u32 = 120;
const GOAL_ODDS: u32 = 54;

/// The goals by which a player wins who is `lead` points the better.
fn margin(lead: i32, chance: &mut Rng) -> i32 {
    let share = 1.0 / (1.0 + (-f64::from(lead) / 370.0).exp());
    let goal =
        |chance: &mut Rng| if f64::from(chance.below(1000)) < share * 1000.0 { 1 } else { -1 };
    match (0..MOMENTS).map(|_| i32::from(chance.below(1000) < GOAL_ODDS) * goal(chance)).sum() {
        0 => goal(chance),
        margin => margin,
    }
}

/// The standing before each match.
fn career(skill: u32, seed: u32) -> Vec<Standing> {
    let mut chance = Rng::new(seed ^ skill << 16);
    let next = |standing: &Standing| {
        let opponent = rating(standing);
        let margin = margin(skill as i32 - opponent as i32, &mut chance);
        Some(standing.after(opponent, margin, chance.bits()))
    };
    std::iter::successors(Some(Standing::default()), next).take(MATCHES + 1).collect()
}

fn percent_of_careers(skill: u32, holds: impl Fn(&[Standing]) -> bool) -> u32 {
    (0..CAREERS).filter(|&seed| holds(&career(skill, seed))).count() as u32 * 100 / CAREERS
}

#[test]
fn the_model_keeps_to_the_scale() {
    let mut chance = Rng::new(1);
    let wins = (0..2000).filter(|_| margin(150, &mut chance) > 0).count();
    assert!((1300..1500).contains(&wins), "150 points win {wins} of 2000");
}

#[test]
fn anywhere_on_the_scale_players_settle_within_15_matches_and_then_win_about_half() {
    let mut last_home = 0;
    for skill in [1, 3, 7, 11, 15, 19].map(|it| it * Skill::HIGHEST.points() as u32 / 20) {
        let is_near = |it: &Standing| it.points.abs_diff(skill) <= NEAR;
        let settles = percent_of_careers(skill, |it| {
            it.windows(3).take(16).any(|three| three.iter().all(is_near))
        });
        let even = percent_of_careers(skill, |it| {
            (40..=60).contains(&((it[MATCHES].won - it[15].won) * 100 / (MATCHES as u32 - 15)))
        });
        let home = (0..20).map(|seed| career(skill, seed)[MATCHES].points).sum::<u32>() / 20;
        println!("skill {skill}: {settles}% settle, {even}% then win 40 to 60%, at {home}");
        assert!(settles >= 80 && even >= 80 && home > last_home);
        last_home = home;
    }
}

#[test]
fn a_newcomer_is_seldom_placed_against_someone_far_better() {
    for level in [Level::Rookie, Level::Amateur] {
        let skill = level.skill().points() as u32;
        let crushed = percent_of_careers(skill, |it| {
            it[..PLACEMENTS as usize].iter().any(|it| rating(it) > skill + 400)
        });
        println!("{level:?}: {crushed}% meet someone 400 points better");
        assert!(crushed <= 12);
    }
}

#[test]
fn a_win_always_gains_and_each_goal_and_a_better_opponent_are_worth_more() {
    for standing in (0..30).flat_map(|seed| career(seed * 100, seed)) {
        let opponent = rating(&standing);
        let margins = (-20..=20).filter(|&it| it != 0);
        let stakes: Vec<_> = margins.map(|it| standing.stake(opponent, it)).collect();
        assert!(stakes.is_sorted() && stakes[19] <= 0 && stakes[20] > 0, "{standing:?}");
        assert_eq!(stakes[0], standing.stake(opponent, -WIDEST_MARGIN));
        assert!(standing.stake(opponent + 100, 1) > stakes[20]);
    }
}

#[test]
fn a_streak_pays_more_and_a_tier_survives_one_close_loss() {
    let fresh = settled(Tier::Gold, Tier::Gold.floor());
    let on_a_run = Standing { streak: 3, ..fresh };
    assert!(on_a_run.stake(fresh.points, 1) > fresh.stake(fresh.points, 1));
    assert_eq!(fresh.after(fresh.points, -1, 0).tier, Some(Tier::Gold));
    let fallen = fresh.after(fresh.points, -WIDEST_MARGIN, 0);
    assert_eq!((fallen.tier, fallen.best), (Some(Tier::Silver), fresh.best));
}

#[test]
fn wins_go_on_paying_above_the_top_of_the_scale() {
    let top = Skill::HIGHEST.points() as u32;
    let win = |standing: Standing, _| standing.after(rating(&standing), 1, 0);
    let end = (0..500).fold(settled(Tier::Apex, top), win);
    assert!(end.points > top + 1000 && rating(&end) == top);
}
