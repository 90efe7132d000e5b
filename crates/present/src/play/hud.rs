//! The scoreboard, the boost gauge and the debug view's figures.

use sim::tuning::BOOST_TANK;
use sim::{BoostRule, Input, Phase, Team, World};

use crate::context::Context;
use crate::face::{BOOST_CELLS, Face};
use crate::play::session::clear_of_goal;
use crate::play::stage::{Audience, Stage};
use crate::ui::page::{Edge, Page};

/// The clock flashes for this many seconds.
const LAST_SECONDS: u16 = 10;
/// Frames from a goal until its scorer is named.
const SHOT_DELAY: u32 = 12;
/// How long into play the buttons are shown.
const REMINDER_STEPS: u16 = 300;

/// What the debug view says of the console.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readings {
    /// Percent of a frame: the mean and the highest of the last half second.
    pub load: u16,
    pub peak_load: u16,
    /// Kilobytes of the 256 of main memory that are in use.
    pub main_memory: u16,
    /// Kilobytes of the 32 of fast memory that have been used.
    pub fast_memory: u16,
}

/// Everything in front of a match.
pub fn show(context: &Context, page: &mut Page) {
    let Context { stage, session, readings, .. } = context;
    page.enter(Edge::Top, 0);
    scoreboard(&stage.world, page);
    page.enter(Edge::Left, 0);
    boost(stage, page);
    debug(*readings, page);
    page.enter(Edge::Right, 0);
    reminder(context, page);
    page.arrive(Edge::Left, session.since_goal.saturating_sub(SHOT_DELAY));
    match session.shot {
        Some(shot @ Face::Shot { team, .. }) => _ = page.centre_on(shot, clear_of_goal(team), 80),
        _ => page.blank(),
    }
    page.enter(Edge::Top, 0);
    session.show_banner(page);
}

pub fn scoreboard(world: &World, page: &mut Page) {
    let (seconds, overtime) = (world.clock.seconds(), world.clock.is_overtime());
    let clock = match world.settings {
        sim::Settings { seconds: None, first_to: Some(goals), .. } => Face::FirstTo(goals),
        _ => Face::Clock { seconds, overtime },
    };
    let closing = world.settings.seconds.is_some() && seconds <= LAST_SECONDS;
    let flash = world.phase == Phase::Play && closing && page.age() % 32 < 16;
    page.centre(clock, 2).lit = overtime || flash;
    scores(world.score, 2, page);
}

/// Each team's goals, either side of a plate in the middle.
pub fn scores(score: [u8; 2], y: i32, page: &mut Page) {
    for (team, x) in Team::BOTH.into_iter().zip([77, 163]) {
        page.centre_on(Face::Score(team, score[team.index()]), x, y);
    }
}

/// Only a tank that can run dry has a gauge.
pub fn boost(stage: &Stage, page: &mut Page) {
    if stage.audience == Audience::Player
        && stage.world.settings.mutators.boost == BoostRule::Normal
    {
        let cells = (u32::from(stage.players_car().boost) * u32::from(BOOST_CELLS))
            .div_ceil(BOOST_TANK.into());
        page.put(Face::Boost(cells as u8), 3, 146);
    } else {
        page.blank();
    }
}

/// The buttons, around the first kickoff, for whoever skipped the lessons.
fn reminder(Context { stage, career, .. }: &Context, page: &mut Page) {
    let world = &stage.world;
    let is_first = world.score == [0, 0] && !world.clock.is_overtime();
    let overdue = match world.phase {
        Phase::Countdown => 0,
        _ => i32::from(world.phase_steps.saturating_sub(REMINDER_STEPS)),
    };
    let showing = stage.audience == Audience::Player && is_first && overdue < 16;
    let boosts = world.settings.mutators.boost != BoostRule::None;
    let mut right = 238;
    for (job, text, wanted) in [(Input::BOOST, "Boost", boosts), (Input::JUMP, "Jump", true)] {
        let face = if showing && wanted {
            Face::Hint((career.options.glyph(job), text))
        } else {
            Face::Blank
        };
        right -= face.size().0;
        page.put(face, right, 144 + overdue);
    }
}

fn debug(readings: Option<Readings>, page: &mut Page) {
    let Readings { load, peak_load, main_memory, fast_memory } = readings.unwrap_or_default();
    let lines = [
        Face::Reading("CPU", load, "%"),
        Face::Reading("Peak", peak_load, "%"),
        Face::Reading("EWRAM", main_memory, "K"),
        Face::Reading("IWRAM", fast_memory, "K"),
    ];
    for (line, y) in lines.into_iter().zip((22..).step_by(10)) {
        page.put(readings.map_or(Face::Blank, |_| line), 2, y);
    }
}
