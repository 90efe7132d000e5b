//! The one menu widget: a cursor over rows that are data.

use core::fmt;

use crate::pad::{Nav, Pad};
use crate::paint::Bitmap;

/// What a press did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Ignored,
    Moved,
    Changed,
    Confirmed,
    Cancelled,
}

/// The row under the cursor, written as the `focus` log line has it: `item` or `item=value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub item: &'static str,
    pub value: Option<&'static str>,
}

impl fmt::Display for Focus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.item)?;
        let Some(value) = self.value else { return Ok(()) };
        write!(formatter, "={value}")
    }
}

pub trait Rows {
    fn count(&self) -> usize;

    fn focus(&self, row: usize) -> Focus;

    /// Steps a row's value by 1 or -1, wrapping, and says whether it changed.
    fn change(&mut self, _row: usize, _step: isize) -> bool {
        false
    }
}

pub struct Menu<R> {
    pub rows: R,
    cursor: usize,
}

impl<R: Rows> Menu<R> {
    pub const fn new(rows: R) -> Self {
        Self { rows, cursor: 0 }
    }

    /// Puts the cursor back on the first row.
    pub fn rewind(&mut self) {
        self.cursor = 0;
    }

    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn focus(&self) -> Focus {
        self.rows.focus(self.cursor)
    }

    pub fn respond(&mut self, pad: Pad) -> Response {
        let Some(nav) = pad.nav() else { return Response::Ignored };
        let step = nav.step();
        match nav {
            Nav::Up | Nav::Down => {
                self.cursor = wrap(self.cursor, step, self.rows.count());
                Response::Moved
            }
            Nav::Left | Nav::Right if self.rows.change(self.cursor, step) => Response::Changed,
            Nav::Left | Nav::Right => Response::Ignored,
            Nav::Confirm => Response::Confirmed,
            Nav::Back => Response::Cancelled,
        }
    }
}

/// `index + step`, wrapped into `0..count`.
pub(crate) fn wrap(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count as isize) as usize
}

/// A row that does something.
pub struct Choice<T> {
    pub action: T,
    /// Its name in the log.
    pub name: &'static str,
    pub label: &'static str,
    pub icon: &'static Bitmap,
}

/// A menu of nothing but choices.
pub type Choices<T> = Menu<&'static [Choice<T>]>;

impl<T> Rows for &[Choice<T>] {
    fn count(&self) -> usize {
        self.len()
    }

    fn focus(&self, row: usize) -> Focus {
        Focus { item: self[row].name, value: None }
    }
}

impl<T: Copy + PartialEq> Choices<T> {
    /// With the cursor on `action`'s row.
    pub fn at(rows: &'static [Choice<T>], action: T) -> Self {
        Self { rows, cursor: rows.iter().position(|row| row.action == action).unwrap_or(0) }
    }

    pub fn chosen(&self) -> T {
        self.rows[self.cursor].action
    }
}
