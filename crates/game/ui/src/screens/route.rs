//! Where a screen can lead, as data. `screens::open` turns a route into a screen.

use link::Ending;
use play::Kind;

use crate::career::Unreadable;

#[derive(Clone, Copy)]
pub enum Transition {
    Stay,
    /// The stage goes dark, for this screen to set it again. The screen stays and takes input.
    Restage,
    /// The pieces slide off and the next screen's slide on, over the same stage.
    Slide(Route),
    /// Everything goes dark, and the next screen sets the stage.
    Fade(Route),
}

#[derive(Clone, Copy)]
pub enum Route {
    Title,
    /// With the cursor on the item of this name.
    Menu(&'static str),
    Demo,
    Setup,
    /// A new one.
    Match(Kind),
    /// Whatever is on the stage: a match, a drill or free play.
    Resume,
    Replay,
    AfterReplay,
    Result,
    /// With the cursor on the row of this name.
    Pause(&'static str),
    Abandon(Abandoning),
    Sleep,
    Dark,
    /// With the cursor on this cup, or on the one that is due.
    Cups(Option<usize>),
    Table(usize),
    /// The show before that cup's last match.
    Final(usize),
    Podium(usize),
    Ending,
    /// With the cursor on this entry, or on the one that is due.
    Drills(Option<Practice>),
    /// By its index among the exercises.
    Drill(usize),
    /// The same one's recorded run.
    ShowMe(usize),
    Medal,
    /// At this venue, or the next that will do.
    FreePlay(usize),
    Ranked,
    /// The show for a tier that the player has yet to see.
    Promotion,
    Arcade,
    /// The same, with the cursor on this game.
    ArcadeAt(arcade::Game),
    /// At this venue.
    ArcadeRun(arcade::Game, usize),
    /// Another run at the game on the stage.
    ArcadeRetry,
    ArcadeResult,
    Challenges,
    Garage,
    /// Of the rewards that are still unseen, and then back to the garage.
    Reveal,
    Records,
    /// With the cursor on this highlight, or on the nearest.
    Highlights(usize),
    Watch(Showing),
    /// Slid to, with a ghost or a highlight that may not fit.
    Replace(Answered),
    Options,
    Help,
    /// At this page.
    Credits(usize),
    Confirm(Question),
    /// With what stopped the last match, if anything did.
    Lobby(Option<Ending>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Abandoning {
    Restart,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    /// By its index among the exercises.
    Drill(usize),
    FreePlay,
}

#[derive(Clone, Copy)]
pub enum Question {
    Erase,
    /// Asked at power-on.
    Overwrite(Unreadable),
    /// From this cup.
    Retire(usize),
    /// This cup, though its final may be played again.
    Finish(usize),
    /// This highlight.
    Delete(usize),
}

#[derive(Clone, Copy)]
pub enum Showing {
    /// Of the match on the stage.
    BestGoal { is_kept: bool },
    /// By its index among the highlights.
    Kept(usize),
}

/// What goes on once the player has said whether to replace something.
#[derive(Clone, Copy)]
pub enum Answered {
    Replay,
    BestGoal,
    Drill,
}
