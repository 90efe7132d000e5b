//! The tracker modules.

// `include_xm!` names `alloc`.
extern crate alloc;

use agb_tracker::{Track, include_xm};

static TITLE: Track = include_xm!("sfx/music/title.xm");
static LEAGUE: Track = include_xm!("sfx/music/league.xm");
static REDLINE: Track = include_xm!("sfx/music/redline.xm");
static SIDEWALL: Track = include_xm!("sfx/music/sidewall.xm");
static AFTERGLOW: Track = include_xm!("sfx/music/afterglow.xm");
static WIN: Track = include_xm!("sfx/music/win.xm");
static LOSE: Track = include_xm!("sfx/music/lose.xm");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    League,
    Redline,
    Sidewall,
    Afterglow,
    /// A sting, then a quiet loop for as long as the result stays up.
    Win,
    /// A sting, then a quiet loop for as long as the result stays up.
    Lose,
}

impl Tune {
    /// The match tune for the arena at `index` in the menu.
    pub fn for_arena(index: usize) -> Self {
        const MATCH: [Tune; 3] = [Tune::Redline, Tune::Sidewall, Tune::Afterglow];
        MATCH[index % MATCH.len()]
    }

    pub(super) fn track(self) -> &'static Track {
        match self {
            Self::Title => &TITLE,
            Self::League => &LEAGUE,
            Self::Redline => &REDLINE,
            Self::Sidewall => &SIDEWALL,
            Self::Afterglow => &AFTERGLOW,
            Self::Win => &WIN,
            Self::Lose => &LOSE,
        }
    }
}
