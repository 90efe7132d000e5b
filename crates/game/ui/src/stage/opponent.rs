//! The opponent's face in front of a match, at the moments when it hides no play.

use sim::{Phase, Team};

use super::Stage;
use crate::widgets::face::Mood;
use crate::widgets::page::{Edge, Page};
use crate::widgets::widget::Widget;

/// The left edge of the face.
const COLUMN: i32 = 186;
/// It takes this many steps to leave before the kickoff.
const LEAVING_STEPS: i32 = 8;

/// During the first countdown. Afterwards it has no pieces, so that it costs the play nothing.
#[inline(always)]
pub fn introduce(stage: &Stage, page: &mut Page) {
    let world = stage.world();
    if world.phase == Phase::Countdown && world.score == [0, 0] && !world.clock.is_overtime() {
        show_before_kickoff(stage, page);
    }
}

fn show_before_kickoff(stage: &Stage, page: &mut Page) {
    let (Some((name, face)), world) = (stage.cast.opponent(), stage.world()) else { return };
    let steps_left = 3 * i32::from(world.count_steps()) - i32::from(world.phase_steps);
    let gone = (LEAVING_STEPS - steps_left).max(0);
    page.enter(Edge::Right, 0);
    face.show_named(name, Mood::Calm, (COLUMN + gone * gone, 42), page);
}

/// In the replay of its own goal, on the side that the ball is leaving.
pub fn gloat(stage: &Stage, page: &mut Page) {
    let scorer = stage.commentary.scorer.filter(|it| it.team == Team::Orange);
    let opponent = stage.cast.opponent().filter(|it| scorer.is_some_and(|by| by.name == it.0));
    page.enter(Edge::Right, 0);
    page.put(opponent.map(|(_, face)| face.card(Mood::Glad)), COLUMN + 4, 26);
}

/// How it takes the result.
pub fn reaction(stage: &Stage) -> Option<Widget> {
    let mood = if stage.world().leader() == Some(Team::Blue) { Mood::Sore } else { Mood::Glad };
    stage.cast.opponent().map(|(_, face)| face.card(mood))
}
