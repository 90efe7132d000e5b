//! A menu of things to do, and the three ways of showing one.

use super::common::{button, dots, icon, narrow_button, small_button};
use super::menu::{self, Focus, Response, wrap};
use super::page::{Edge, Page, sway};
use crate::pad::{Nav, Pad};
use crate::paint::Bitmap;

/// A grid shows this many columns of this many rows, and scrolls sideways to the rest.
const GRID_COLUMNS: usize = 3;
const GRID_ROWS: usize = 4;

pub struct Choice<T> {
    pub action: T,
    /// Its name in the log.
    pub name: &'static str,
    pub label: &'static str,
    pub icon: &'static Bitmap,
}

pub struct Choices<T: 'static> {
    rows: &'static [Choice<T>],
    cursor: usize,
}

impl<T: Copy> Choices<T> {
    pub fn new(rows: &'static [Choice<T>]) -> Self {
        Self { rows, cursor: 0 }
    }

    /// With the cursor on the row of this name.
    pub fn at(rows: &'static [Choice<T>], name: &str) -> Self {
        Self { rows, cursor: rows.iter().position(|row| row.name == name).unwrap_or(0) }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn chosen(&self) -> T {
        self.rows[self.cursor].action
    }

    pub fn focus(&self) -> Focus {
        Focus { item: self.rows[self.cursor].name, value: None }
    }

    pub fn respond(&mut self, pad: Pad) -> Response {
        menu::respond(pad, &mut self.cursor, self.rows.len(), |_, _| false)
    }

    /// As [`Self::respond`], but Left and Right go from column to column.
    pub fn respond_as_grid(&mut self, pad: Pad) -> Response {
        let Some(nav @ (Nav::Left | Nav::Right)) = pad.nav() else { return self.respond(pad) };
        let column = wrap(self.cursor / GRID_ROWS, nav.step(), self.count().div_ceil(GRID_ROWS));
        self.cursor = (column * GRID_ROWS + self.cursor % GRID_ROWS).min(self.count() - 1);
        Response::Moved
    }

    /// A column of large buttons, the first with its corner at `x`, `y` and each next one `step` on.
    pub fn show_large(&self, (x, y): (i32, i32), step: (i32, i32), page: &mut Page) {
        for (row, choice) in (0..).zip(self.rows) {
            let focused = row as usize == self.cursor;
            let (x, y) = (x + row * step.0 + if focused { 5 } else { 0 }, y + row * step.1);
            let hop = if focused { sway(page.age() * 2, 2).abs() } else { 0 };
            page.enter(Edge::Left, row as u32 * 2);
            page.put(icon(choice.icon), x + 6, y + 3 - hop);
            page.put(button(choice.label), x, y).lit = focused;
        }
    }

    /// A column of small ones, as under a result. They rise last of all.
    pub fn show_small(&self, (x, y): (i32, i32), page: &mut Page) {
        for (row, choice) in (0..).zip(self.rows) {
            page.enter(Edge::Bottom, 10 + row as u32 * 2);
            page.put(small_button((choice.icon, choice.label)), x - row * 4, y + row * 17).lit =
                row as usize == self.cursor;
        }
    }

    /// The columns around the cursor, from `top` down.
    pub fn show_grid(&self, top: i32, page: &mut Page) {
        const SHOWN: usize = GRID_COLUMNS * GRID_ROWS;
        let first = self.cursor / SHOWN * SHOWN;
        for place in 0..SHOWN {
            let (column, row) = ((place / GRID_ROWS) as i32, (place % GRID_ROWS) as i32);
            let shown = self.rows.get(first + place).map(|it| narrow_button((it.icon, it.label)));
            page.enter([Edge::Left, Edge::Bottom, Edge::Right][column as usize], row as u32 * 2);
            page.put(shown, 1 + column * 79, top + row * 16).lit = first + place == self.cursor;
        }
        if self.count() > SHOWN {
            page.centre(dots(first / SHOWN, self.count().div_ceil(SHOWN)), top - 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pad::Buttons;
    use crate::paint::art::icons;

    #[test]
    fn a_grid_of_any_size_shows_whichever_choice_has_the_cursor() {
        for count in 1..20 {
            let name = |action: usize| &*action.to_string().leak();
            let choice =
                |action| Choice { action, name: "", label: name(action), icon: &icons::BALL };
            let mut grid = Choices::new((0..count).map(choice).collect::<Vec<_>>().leak());
            for pressed in [Buttons::DOWN, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT].repeat(20)
            {
                grid.respond_as_grid(Pad { pressed, held: pressed });
                let mut page = Page::default();
                page.begin(60, 0);
                grid.show_grid(76, &mut page);
                let lit = page.pieces().iter().find(|piece| piece.lit && piece.is_on_screen());
                assert_eq!(
                    lit.map(|piece| piece.widget.lines()),
                    Some(vec![name(grid.chosen()).into()])
                );
            }
        }
    }
}
