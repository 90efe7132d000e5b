//! What it costs to leave a league match, and how the question says so.

use play::{Kind, Tie};

use crate::career::{Career, league};
use crate::paint::Ink;
use crate::stage::Stage;
use crate::widgets::common::composed;
use crate::widgets::panel::Panel;
use crate::widgets::text::Value;

/// The opening countdown and one second: too little to see how the match will go.
const FREE_STEPS: u32 = 3 * 60;

/// Whether leaving the match on `stage` could spare the player anything.
pub fn is_under_way(stage: &Stage) -> bool {
    stage.live.stats.steps > FREE_STEPS || stage.world().score != [0, 0]
}

#[derive(Clone, Copy)]
pub struct Forfeit {
    pub tie: Tie,
    /// As the table would have it.
    pub score: [u8; 2],
    is_rematch: bool,
}

impl Forfeit {
    /// `None` if leaving the match on `stage` costs nothing in the league.
    pub fn of(stage: &Stage, career: &Career) -> Option<Self> {
        let Kind::League(tie) = *stage.kind() else { return None };
        let score = league::forfeited(stage.world().score);
        let is_rematch = league::is_rematch(tie, &career.progress);
        is_under_way(stage).then_some(Self { tie, score, is_rematch })
    }

    pub fn cost(&self) -> Panel {
        let pattern = if self.is_rematch {
            "Give up, and your first loss stands."
        } else {
            "Give up, and you lose {0} for good."
        };
        composed(pattern, [Value::Score(self.score[0], self.score[1]), Value::None], Ink::Orange)
    }

    pub fn lines(&self) -> [&'static str; 2] {
        if self.is_rematch {
            ["Play on, and you have nothing to lose:", "the better of the two results counts."]
        } else {
            ["Play on to the whistle, and even", "a loss earns you a rematch."]
        }
    }
}
