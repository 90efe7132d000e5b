//! What only the drills' screens show.

use alloc::format;
use alloc::string::String;

use drill::{Drill, Measure, Medal, Medals};
use sim::tuning::STEPS_PER_SECOND;

use crate::face::{BOARD, Face, LINE_HEIGHT, PANEL, paint_note};
use crate::paint::art::{HEADING, TEXT, icons};
use crate::paint::{Bitmap, Canvas, Ink};

/// A result, or a medal's mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Steps(u16),
    /// So many of so many.
    Rounds(u8, u8),
}

impl Figure {
    pub fn of(drill: &Drill, result: u16) -> Self {
        match drill.measure {
            Measure::Time => Self::Steps(result),
            Measure::Count => Self::Rounds(result as u8, drill.rounds.len() as u8),
        }
    }

    fn text(self) -> String {
        match self {
            Self::Steps(steps) => time(u32::from(steps) * 100 / u32::from(STEPS_PER_SECOND), 2),
            Self::Rounds(passed, all) => format!("{passed} of {all}"),
        }
    }
}

/// Minutes if there are any, seconds, and from 0 to 2 decimals. It stops at 9:59.99.
fn time(hundredths: u32, decimals: usize) -> String {
    let at = hundredths.min(59_999);
    let digit = |unit: u32, base: u32| char::from(b'0' + (at / unit % base) as u8);
    let all =
        [digit(6000, 10), ':', digit(1000, 6), digit(100, 10), '.', digit(10, 10), digit(1, 10)];
    let first = if at >= 6000 {
        0
    } else if at >= 1000 {
        2
    } else {
        3
    };
    all[first..[4, 6, 7][decimals]].iter().collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillFace {
    /// In tenths of a second.
    Stopwatch(u16),
    /// A pip for each of `count` rounds. `passed` has a bit for each of those `played`.
    Pips { passed: u16, played: u8, count: u8 },
    /// An icon, and so many of so many.
    Progress(&'static Bitmap, u8, u8),
    /// An icon, and a number of seconds.
    Seconds(&'static Bitmap, u16),
    /// A result, large.
    Result(Figure),
    /// What each medal takes, under the best result.
    Marks { drill: &'static Drill, best: Option<u16> },
    /// A large medal, or the place for one.
    Award(Option<Medal>),
}

/// A medal for a row of a menu, or the place for one.
pub fn medal_icon(medal: Option<Medal>) -> &'static Bitmap {
    let won = [&icons::MEDAL_BRONZE, &icons::MEDAL_SILVER, &icons::MEDAL_GOLD];
    medal.map_or(&icons::MEDAL_NONE, |medal| won[medal as usize])
}

impl From<DrillFace> for Face {
    fn from(face: DrillFace) -> Self {
        Self::Drill(face)
    }
}

impl DrillFace {
    pub(crate) fn size(&self) -> (i32, i32) {
        match *self {
            Self::Stopwatch(_) => (72, 24),
            Self::Pips { count, .. } => (i32::from(count) * 8 + 16, 16),
            Self::Progress(..) | Self::Seconds(..) => (56, 16),
            Self::Result(_) => (96, 24),
            Self::Marks { .. } => (112, 48),
            Self::Award(_) => (48, 56),
        }
    }

    pub(crate) fn passes(&self) -> usize {
        match self {
            Self::Marks { .. } => 2 + Medal::ALL.len(),
            Self::Result(_) | Self::Progress(..) | Self::Seconds(..) | Self::Award(_) => 2,
            _ => 1,
        }
    }

    /// As [`Face::paint`], which clears the canvas first.
    pub(crate) fn paint(&self, canvas: &mut Canvas, pass: usize) {
        let middle = canvas.width() / 2;
        match (*self, pass) {
            (Self::Stopwatch(tenths), _) => {
                canvas.plate(BOARD, PANEL);
                canvas.text_centred(
                    &HEADING,
                    Ink::White,
                    middle,
                    2,
                    &time(u32::from(tenths) * 10, 1),
                );
            }
            (Self::Pips { passed, played, count }, _) => paint_pips(canvas, passed, played, count),
            (Self::Progress(icon, ..) | Self::Seconds(icon, _), 0) => {
                canvas.plate(16, PANEL);
                canvas.icon_centred(icon, 12, 8);
            }
            (Self::Progress(_, done, all), _) => {
                canvas.text_centred(&TEXT, Ink::White, 36, 3, &format!("{done}/{all}"));
            }
            (Self::Seconds(_, seconds), _) => {
                let text = time(u32::from(seconds) * 100, 0) + if seconds < 60 { " s" } else { "" };
                canvas.text_centred(&TEXT, Ink::White, 35, 3, &text);
            }
            (Self::Result(_), 0) => canvas.plate(BOARD, PANEL),
            (Self::Result(it), _) => {
                canvas.text_centred(&HEADING, Ink::White, middle, 2, &it.text())
            }
            (Self::Marks { .. }, 0) => paint_note(canvas, "Your best"),
            (Self::Marks { drill, best }, 1) => {
                let best = best.map_or("-".into(), |best| Figure::of(drill, best).text());
                canvas.text(&TEXT, Ink::Gold, 108 - TEXT.width(&best), 2, &best);
            }
            (Self::Marks { drill, .. }, _) => paint_mark(canvas, drill, pass - 2),
            (Self::Award(_), 0) => {}
            (Self::Award(medal), _) => {
                let won = [&icons::AWARD_BRONZE, &icons::AWARD_SILVER, &icons::AWARD_GOLD];
                canvas.icon_centred(
                    medal.map_or(&icons::AWARD_NONE, |it| won[it as usize]),
                    24,
                    28,
                );
            }
        }
    }
}

fn paint_pips(canvas: &mut Canvas, passed: u16, played: u8, count: u8) {
    canvas.plate(16, PANEL);
    for round in 0..count {
        let pip = match (passed >> round & 1 == 1, round < played) {
            (true, _) => &icons::DOT_ON,
            (false, true) => &icons::DOT_LOST,
            (false, false) => &icons::DOT_OFF,
        };
        canvas.icon_centred(pip, i32::from(round) * 8 + 12, 8);
    }
}

/// Gold is on the first line.
fn paint_mark(canvas: &mut Canvas, drill: &Drill, line: usize) {
    let Some(Medals(marks)) = drill.medals else { return };
    let coins = [
        (&icons::COIN_GOLD, "Gold"),
        (&icons::COIN_SILVER, "Silver"),
        (&icons::COIN_BRONZE, "Bronze"),
    ];
    let ((coin, name), y) = (coins[line], 15 + line as i32 * LINE_HEIGHT);
    let mark = Figure::of(drill, marks[marks.len() - 1 - line]).text();
    canvas.icon(coin, 4, y);
    canvas.text(&TEXT, Ink::White, 15, y, name);
    canvas.text(&TEXT, Ink::White, 108 - TEXT.width(&mark), y, &mark);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_written_as_on_a_stopwatch() {
        let written = [0, 59, 601, 3600, 4530, u16::MAX].map(|steps| Figure::Steps(steps).text());
        assert_eq!(written, ["0.00", "0.98", "10.01", "1:00.00", "1:15.50", "9:59.99"]);
    }
}
