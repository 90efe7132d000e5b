//! How a game gets harder: a twist at each wave, and everything a little quicker.

use sim::math::{Fix, fix};
use sim::tuning::{BALL_RADII, GIANT_BULK};
use sim::{BallKind, Mutators};

use crate::Game;

/// What a wave leaves of the last one's ease. Nearer 1 makes every run longer.
const EASE_KEPT: Fix = fix(0.875);

/// What a wave brings. It stays for the rest of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Faster,
    Wind,
    /// In place of the giant one.
    SmallerCar,
    /// In place of the beach ball.
    Football,
    SmallerBall,
    TinyBall,
    HeavyBall,
    LaserRises,
    BothGoals,
    Curves,
    NoPath,
    HigherTargets,
    MovingTargets,
    SmallerTargets,
    LessTime,
}

use Twist::*;

/// From the second wave on. The last one is repeated.
const fn twists(game: Game) -> &'static [Twist] {
    match game {
        Game::Juggle => &[
            Wind,
            SmallerCar,
            Football,
            LaserRises,
            SmallerBall,
            LaserRises,
            HeavyBall,
            LaserRises,
        ],
        Game::Keeper => &[Faster, BothGoals, SmallerBall, Curves, Faster, NoPath, TinyBall, Faster],
        Game::Targets => {
            &[HigherTargets, LessTime, MovingTargets, SmallerBall, SmallerTargets, LessTime]
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// From 1 at the first wave toward 0.
    ease: Fix,
    /// A bit for each twist so far.
    twists: u16,
    game: Game,
    number: u8,
    done: u8,
}

impl Wave {
    /// The stretches in a wave. Each is a point, or in [`Game::Juggle`] some time.
    pub const LENGTH: u8 = 4;

    pub(crate) fn first(game: Game) -> Self {
        Self { ease: Fix::ONE, twists: 0, game, number: 1, done: 0 }
    }

    pub(crate) fn game(&self) -> Game {
        self.game
    }

    /// From 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// How many of its [`LENGTH`](Self::LENGTH) stretches are behind.
    pub fn done(&self) -> u8 {
        self.done
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists >> twist as u16 & 1 == 1
    }

    /// What it brought. The first wave brings nothing.
    pub fn twist(&self) -> Option<Twist> {
        self.number.checked_sub(2).map(|index| self.twist_at(index))
    }

    pub fn next_twist(&self) -> Twist {
        self.twist_at(self.number - 1)
    }

    /// Counts a stretch, and says whether that began the next wave.
    pub(crate) fn advance(&mut self) -> bool {
        self.done = (self.done + 1) % Self::LENGTH;
        if self.done == 0 {
            self.twists |= 1 << self.next_twist() as u16;
            (self.number, self.ease) = (self.number.saturating_add(1), self.ease * EASE_KEPT);
        }
        self.done == 0
    }

    /// `first` at the first wave, and ever nearer to `last`.
    pub(crate) fn between(&self, first: i32, last: i32) -> i32 {
        last + (self.ease * (first - last)).whole()
    }

    pub(crate) fn mutators(&self) -> Mutators {
        let ball_kind = match self.game {
            _ if self.has(HeavyBall) => BallKind::Heavy,
            Game::Juggle if !self.has(Football) => BallKind::Beach,
            _ => BallKind::Normal,
        };
        let size = usize::from(!self.has(SmallerBall)) + usize::from(!self.has(TinyBall));
        Mutators { ball_kind, ball_radius: BALL_RADII[size], ..Mutators::NORMAL }
    }

    /// The pixels that the car is larger by.
    pub(crate) fn bulk(&self) -> u8 {
        if self.game == Game::Juggle && !self.has(SmallerCar) { GIANT_BULK } else { 0 }
    }

    fn twist_at(&self, index: u8) -> Twist {
        let twists = twists(self.game);
        twists[usize::from(index).min(twists.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wave_brings_the_twist_that_was_announced_and_is_no_easier() {
        for game in Game::ALL {
            let mut wave = Wave::first(game);
            for _ in 0..300 {
                let before = wave;
                let ups: Vec<_> = (0..Wave::LENGTH).map(|_| wave.advance()).collect();
                assert_eq!(ups.iter().position(|&it| it), Some(ups.len() - 1));
                assert_eq!(wave.twist(), Some(before.next_twist()));
                assert!(wave.has(before.next_twist()));
                assert!(wave.between(100, 0) <= before.between(100, 0));
            }
            assert_eq!(wave.between(100, 0), 0);
        }
    }
}
