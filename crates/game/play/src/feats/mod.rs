//! The moves that have a name.

mod judge;
mod rally;
mod scorecard;

pub(crate) use judge::Step;
pub use judge::{BUZZER_SECONDS, Judge};
pub use rally::{is_aerial, is_long};
pub use scorecard::{Scorecard, Scorecards};

macro_rules! feats {
    ($($(#[$doc:meta])* $feat:ident = $name:literal, $worth:literal;)*) => {
        /// From the finest to the most everyday. A goal is the feat of its scorer's last touch.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feat {
            $($(#[$doc])* $feat,)*
        }

        impl Feat {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$feat),*];

            /// In the log, and in people's saves.
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }

            /// What it adds to a player's points.
            pub const fn worth(self) -> u16 {
                const WORTHS: &[u16] = &[$($worth),*];
                WORTHS[self as usize]
            }
        }
    };
}

feats! {
    /// Scored with the jump or flip that wheels on the ball gave back, without landing.
    FlipResetGoal = "flip-reset-goal", 40;
    /// The team leads, having been two behind. Each of its cars has it.
    Comeback = "comeback", 25;
    /// A goal in the last three seconds that draws level or takes the lead.
    BuzzerBeater = "buzzer-beater", 25;
    /// A car's third goal.
    HatTrick = "hat-trick", 20;
    /// Scored from a wall or the ceiling, or in a jump off one.
    WallShot = "wall-shot", 20;
    /// Scored out of a carry on the roof.
    DribbleGoal = "dribble-goal", 20;
    /// Scored from higher than a jump reaches.
    AerialGoal = "aerial-goal", 15;
    /// The winner in overtime.
    GoldenGoal = "golden-goal", 15;
    /// A win with nothing conceded. Each of the team's cars has it.
    CleanSheet = "clean-sheet", 15;
    /// A save with the ball within a car's length of the goal's mouth.
    GoalLineSave = "goal-line-save", 15;
    /// The last pass to a teammate who scored.
    Assist = "assist", 15;
    /// A point in volley, struck downward in the air.
    Spike = "spike", 10;
    /// A basket that touches nothing on its way.
    Swish = "swish", 10;
    /// Scored from well inside the scorer's own half.
    LongShot = "long-shot", 10;
    /// Scored off a wall or the ceiling.
    BankShot = "bank-shot", 10;
    PowerGoal = "power-goal", 10;
    LobGoal = "lob-goal", 10;
    /// The ball is squeezed out fast toward the other goal. It need not go in.
    Pinch = "pinch", 5;
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats(u32);

impl Feats {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, feat: Feat) -> bool {
        self.0 >> feat as u32 & 1 == 1
    }

    /// Puts `feat` in if `is_earned`, and takes nothing out.
    #[inline(always)]
    pub fn add_if(&mut self, feat: Feat, is_earned: bool) {
        self.0 |= u32::from(is_earned) << feat as u32;
    }
}

/// The finest first.
impl Iterator for Feats {
    type Item = Feat;

    fn next(&mut self) -> Option<Feat> {
        let feat = *Feat::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(feat)
    }
}
