//! Every number that decides how the game feels.
use crate::math::{Fix, fix, px};
pub const GRAVITY_SCALES: [Fix; 3] = [fix(0.6), fix(1.0), fix(1.4)];
pub const BALL_RADII: [Fix; 3] = [px(9), px(12), px(15)];
pub const BALL_BOUNCES: [Fix; 3] = [fix(0.35), fix(0.6), fix(0.85)];
pub const MATCH_SECONDS: u16 = 120;
pub const CLASSIC_WINNING_SCORE: u8 = 5;
