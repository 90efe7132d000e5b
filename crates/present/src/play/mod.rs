//! What is being played: the world on show, who drives it, its pace, its replay and its HUD.

pub mod hands;
pub mod hud;
pub mod lessons;
pub mod pace;
pub mod replay;
pub mod session;
pub mod stage;
pub mod stats;
