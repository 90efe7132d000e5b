//! What each feat is called on the screen, and its icon.

use play::Feat;

use super::text::Hint;
use crate::paint::art::icons;

pub const fn sign(feat: Feat) -> Hint {
    match feat {
        Feat::FlipResetGoal => (&icons::FEAT_FLIP_RESET, "Flip reset"),
        Feat::Comeback => (&icons::FEAT_COMEBACK, "Comeback"),
        Feat::BuzzerBeater => (&icons::FEAT_BUZZER, "Buzzer-beater"),
        Feat::HatTrick => (&icons::FEAT_HAT_TRICK, "Hat trick"),
        Feat::WallShot => (&icons::FEAT_WALL_SHOT, "Wall shot"),
        Feat::DribbleGoal => (&icons::FEAT_DRIBBLE, "Dribble goal"),
        Feat::AerialGoal => (&icons::FEAT_AERIAL, "Aerial goal"),
        Feat::GoldenGoal => (&icons::FEAT_GOLDEN, "Golden goal"),
        Feat::CleanSheet => (&icons::FEAT_CLEAN_SHEET, "Clean sheet"),
        Feat::GoalLineSave => (&icons::FEAT_LINE_SAVE, "Goal-line save"),
        Feat::Assist => (&icons::FEAT_ASSIST, "Assist"),
        Feat::Spike => (&icons::FEAT_SPIKE, "Spike"),
        Feat::Swish => (&icons::FEAT_SWISH, "Swish"),
        Feat::LongShot => (&icons::FEAT_LONG_SHOT, "Long shot"),
        Feat::BankShot => (&icons::FEAT_BANK_SHOT, "Bank shot"),
        Feat::PowerGoal => (&icons::FEAT_POWER, "Power goal"),
        Feat::LobGoal => (&icons::FEAT_LOB, "Lob goal"),
        Feat::Pinch => (&icons::FEAT_PINCH, "Pinch"),
    }
}
