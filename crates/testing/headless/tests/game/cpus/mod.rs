//! A quick slice of the ladder, and how CPUs behave. `./dev lab ladder` is the long form.

mod honesty;
mod manner;
mod strength;

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use headless::arenas;
use headless::game::Game;
use headless::ladder::{Pairing, Standing};
use mapc::Map;
use sim::Mode;

fn maps_for(mode: Mode) -> Vec<&'static Map> {
    arenas::built_in().iter().filter(|map| map.arena.layout.mode == mode).collect()
}

fn football() -> Vec<&'static Map> {
    maps_for(Mode::Football)
}

/// How many times its usual number of matches a check plays, and from which seed.
#[derive(Clone, Copy)]
struct Sample {
    times: u32,
    seed: u32,
}

impl Sample {
    fn play(self, pairing: &Pairing, matches: u32) -> Standing {
        pairing.play(matches * self.times, self.seed, || {})
    }

    /// The matches in which the first player is blue.
    fn games(self, pairing: &Pairing, matches: u32) -> impl Iterator<Item = Game<'static>> {
        (0..matches * self.times).map(move |number| pairing.game(number * 2, self.seed))
    }
}

/// A small sample can miss a mark by chance, after any change at all. So one that misses does not
/// fail the test: a fresh sample, sixteen times as large, decides.
#[track_caller]
fn assert_on_average(check: impl Fn(Sample) -> Result<()>) {
    check(Sample { times: 1, seed: 1 })
        .or_else(|_| check(Sample { times: 16, seed: 500_000 }))
        .unwrap();
}

#[track_caller]
fn assert_wins(pairing: &Pairing, matches: u32, rate: RangeInclusive<f64>) {
    assert_on_average(|sample| {
        let standing = sample.play(pairing, matches);
        ensure!(rate.contains(&standing.win_rate), "{standing:?}");
        Ok(())
    });
}
