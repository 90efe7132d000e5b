//! Cars at twice their size.

use sim::Team;

use super::widget::Widget;
use crate::paint::Coat;
use crate::paint::art::CARS;

/// Its wheels have been turning for `frames`.
pub fn car(team: Team, body: u8, coat: &'static Coat, frames: u32) -> Widget {
    Widget::Picture(
        &CARS[team.index()][usize::from(body) * 2 + frames as usize / 4 % 2],
        Some(coat),
    )
}
