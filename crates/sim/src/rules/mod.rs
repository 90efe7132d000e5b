//! The match around the physics: kickoffs, the clock, goals, and a ball that stalls.

mod clock;
mod kickoff;
mod referee;
mod scoring;

pub use clock::Clock;
pub use referee::Referee;
pub use scoring::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Cars and ball are held for 3-2-1.
    Countdown,
    Play,
    /// The ball has exploded and is out of play. Cars still drive.
    Goal,
    /// The final whistle has gone. The ball is out of play, and cars still drive.
    Over,
}
