//! Many seeded matches between pairs of players, on every core.

use ai::{Level, Skill};
use mapc::Map;
use rayon::prelude::*;
use serde::Serialize;
use sim::tuning::STEPS_PER_SECOND;
use sim::{Settings, Team};

use crate::game::{Game, Report};
use crate::mutator::Mutator;
use crate::player::{Newcomer, Player, Yardstick};
use crate::statistics::confidence_interval;

#[derive(Clone)]
pub struct Pairing {
    pub players: [Player; 2],
    pub per_team: u8,
    /// Played in turn.
    pub maps: Vec<&'static Map>,
    /// Applied to each mode's standard rules, in this order.
    pub mutators: Vec<Mutator>,
}

/// A pairing's results. Pairs are first player, second player.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub players: [String; 2],
    pub per_team: u8,
    pub arenas: Vec<String>,
    pub matches: u32,
    pub wins: [u32; 2],
    /// The first player's, with its 95% interval.
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    pub blue_win_rate: f64,
    pub goals: [u32; 2],
    pub own_goals: [u32; 2],
    pub saves: [u32; 2],
    /// Goals within 2.5 seconds of a kickoff, and within 4.
    pub kickoff_goals: u32,
    pub early_goals: u32,
    /// The share of frames in which the ball is in play.
    pub live_share: f64,
    pub stalls: u32,
    pub longest_untouched_seconds: f64,
}

impl Pairing {
    pub fn new(
        first: impl Into<Player>,
        second: impl Into<Player>,
        per_team: u8,
        maps: &[&'static Map],
    ) -> Self {
        Self {
            players: [first.into(), second.into()],
            per_team,
            maps: maps.to_vec(),
            mutators: Vec::new(),
        }
    }

    /// Each level against the next below and against itself, in 1v1 and 2v2, and then rookie, pro
    /// and legend against the yardsticks.
    pub fn full_ladder(maps: &[&'static Map]) -> Vec<Self> {
        let steps = Level::ALL.windows(2).map(|pair| (pair[1], pair[0]));
        let levels = steps.chain(Level::ALL.map(|level| (level, level)));
        let measured = [Level::Rookie, Level::Pro, Level::Legend];
        [1, 2]
            .into_iter()
            .flat_map(|per_team| levels.clone().map(move |(a, b)| Self::new(a, b, per_team, maps)))
            .chain(
                measured
                    .into_iter()
                    .flat_map(|level| Yardstick::ALL.map(|it| Self::new(level, it, 1, maps))),
            )
            .collect()
    }

    /// Twenty evenly spaced points of the scale, each against the one below.
    pub fn scale(per_team: u8, maps: &[&'static Map]) -> Vec<Self> {
        const STEPS: i32 = 19;
        let point = |step| Skill::new(Skill::HIGHEST.points() * step / STEPS);
        (0..STEPS).map(|step| Self::new(point(step + 1), point(step), per_team, maps)).collect()
    }

    /// Each newcomer against the two lowest levels, legend and the top, and every stand-in against its equal.
    pub fn stand_ins(maps: &[&'static Map]) -> Vec<Self> {
        let newcomers = Newcomer::ALL.map(Player::from);
        let first_hour = [Level::Rookie, Level::Amateur, Level::Legend, Level::Oracle]
            .into_iter()
            .flat_map(|level| newcomers.map(|it| Self::new(it, level, 1, maps)));
        let equals =
            newcomers.into_iter().chain(scripted::Level::ALL.map(|it| Player::from(it).late()));
        first_hour.chain(equals.map(|it| Self::new(it, it, 1, maps))).collect()
    }

    /// Match `number` of the pairing. Odd ones have the sides swapped.
    pub fn game(&self, number: u32, first_seed: u32) -> Game<'static> {
        let arena = &self.maps[number as usize / 2 % self.maps.len()].arena;
        let mut settings =
            Settings::new(arena.layout.mode, self.per_team, first_seed.wrapping_add(number));
        self.mutators.iter().for_each(|it| it.apply(&mut settings.mutators));
        let side = number as usize % 2;
        Game::new(arena, settings, [self.players[side], self.players[1 - side]])
    }

    /// Calls `progress` after each match.
    pub fn play(&self, matches: u32, first_seed: u32, progress: impl Fn() + Sync) -> Standing {
        let play = |number| {
            let report = self.game(number, first_seed).play_out();
            progress();
            report
        };
        self.tally(&(0..matches).into_par_iter().map(play).collect::<Vec<_>>())
    }

    /// `reports` are those of [`Self::game`], in order.
    pub fn tally(&self, reports: &[Report]) -> Standing {
        let by_player = |count: fn(&Report, usize) -> u32| {
            [0, 1].map(|player| {
                (0..).zip(reports).map(|(number, it)| count(it, (number + player) % 2)).sum()
            })
        };
        let total = |count: fn(&Report) -> u32| reports.iter().map(count).sum::<u32>();
        let sum = |count: fn(&Report) -> u32| reports.iter().map(count).map(f64::from).sum::<f64>();
        let wins: [u32; 2] = by_player(|it, team| u32::from(it.winner == Some(Team::BOTH[team])));
        let matches = reports.len() as u32;
        let longest = reports.iter().map(|it| it.longest_untouched_steps).max().unwrap_or(0);
        Standing {
            players: self.players.map(|player| player.to_string()),
            per_team: self.per_team,
            arenas: self.maps.iter().map(|map| map.id.clone()).collect(),
            matches,
            wins,
            win_rate: f64::from(wins[0]) / f64::from(matches),
            win_rate_interval: confidence_interval(wins[0], matches),
            blue_win_rate: f64::from(total(|it| u32::from(it.winner == Some(Team::Blue))))
                / f64::from(matches),
            goals: by_player(|it, team| it.score[team]),
            own_goals: by_player(|it, team| it.own_goals[team]),
            saves: by_player(|it, team| it.saves[team]),
            kickoff_goals: total(|it| it.kickoff_goals[0] + it.kickoff_goals[1]),
            early_goals: total(|it| it.early_goals[0] + it.early_goals[1]),
            live_share: sum(|it| it.live_frames) / sum(|it| it.live_frames + it.dead_frames),
            stalls: total(|it| it.stalls),
            longest_untouched_seconds: f64::from(longest) / f64::from(STEPS_PER_SECOND),
        }
    }
}

impl Standing {
    /// `count` as a share of all the goals.
    pub fn share_of_goals(&self, count: u32) -> f64 {
        f64::from(count) / f64::from((self.goals[0] + self.goals[1]).max(1))
    }

    pub fn per_match(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.matches)
    }
}
