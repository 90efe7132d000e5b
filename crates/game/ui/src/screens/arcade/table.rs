//! A game's five best scores.

use crate::career::arcade::Table;
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Part};
use crate::widgets::text::Value;

const ROW_PITCH: i32 = 14;
/// Each row is this much left of the one above, so that their ends make one slope.
const LEAN: i32 = 3;
const PLACES: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

static ROW: Layout = Layout {
    size: (96, 16),
    backing: Backing::Plate(15),
    parts: &[
        Part::Icon(0, (11, 7)),
        Label::of("{1}").ink(Ink::Blue).from(19, 2),
        Label::of("{2}").inked().up_to(90, 2),
    ],
};

/// The rows come in from the right, from `delay` on. The one at `place` is lit.
pub fn show(table: &Table, place: Option<usize>, (x, y): (i32, i32), delay: u32, page: &mut Page) {
    for (row, (&score, name)) in table.iter().zip(PLACES).enumerate() {
        let coins = [&icons::COIN_GOLD, &icons::COIN_SILVER, &icons::COIN_BRONZE];
        let coin = coins.get(row).filter(|_| score > 0).map_or(&icons::DOT_OFF, |it| it);
        let figure = if score > 0 { Value::Number(score) } else { "-".into() };
        let ink = if row == 0 && score > 0 && place != Some(0) { Ink::Gold } else { Ink::White };
        page.enter(Edge::Right, delay + row as u32);
        let (x, y) = (x - LEAN * row as i32, y + ROW_PITCH * row as i32);
        page.put(ROW.with([coin.into(), name.into(), figure]).ink(ink), x, y).lit =
            place == Some(row);
    }
}
