//! What a match is played for.

use drill::Run;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A match for its own sake.
    Exhibition,
    League(Tie),
    /// For points on a ladder.
    Ranked,
    /// Between consoles on a cable.
    Linked,
    /// CPUs playing for a spectator.
    Demo,
    /// A go at a drill, whose rules then judge each step.
    Drill(Run),
    /// A go at an arcade game, whose rules do likewise.
    Arcade(arcade::Run),
    /// Free play, or a lesson being acted out.
    Practice,
    /// CPUs playing behind a menu.
    Scenery,
    /// The last seconds of another match, again.
    Replay,
}

impl Kind {
    /// Whether statistics and a tape are kept.
    pub fn is_contest(&self) -> bool {
        matches!(
            self,
            Self::Exhibition | Self::League(_) | Self::Ranked | Self::Linked | Self::Demo
        )
    }
}

/// A match's place in the league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub cup: usize,
    pub round: usize,
}
