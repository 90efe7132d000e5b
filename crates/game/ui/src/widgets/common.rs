//! The panels that most screens are made of. A screen that needs another declares its own layout.

use super::panel::{Backing, Label, Layout, Panel, Part};
use super::text::{Hint, Value, hints_width};
use crate::paint::art::{HEADING, NARROW, TEXT, icons};
use crate::paint::{Bitmap, Ink};

/// The height of the scoreboard's plates.
pub const BOARD_HEIGHT: i32 = 18;
/// The pixels between a row's arrows.
pub const ROW_ROOM: i32 = 84;
/// The band behind a card's title.
pub const TITLE_BAND: Part = Part::Band(2, 13);

/// The top of a line under a card's title.
pub const fn line_top(line: usize) -> i32 {
    15 + line as i32 * 10
}

pub const fn card_title(pattern: &'static str) -> Part {
    Label::of(pattern).ink(Ink::Gold).from(4, 2)
}

/// In the middle of 16 pixels square.
pub fn icon(icon: &'static Bitmap) -> Panel {
    static ICON: Layout =
        Layout { size: (16, 16), backing: Backing::None, parts: &[Part::Icon(0, (8, 8))] };
    ICON.with([icon.into()])
}

/// It twinkles once in 64 frames.
pub fn glint(frames: u32) -> Option<Panel> {
    static TWINKLE: [&Bitmap; 5] =
        [&icons::GLINT_0, &icons::GLINT_1, &icons::GLINT_2, &icons::GLINT_1, &icons::GLINT_0];
    TWINKLE.get((frames as usize % 64 / 4).wrapping_sub(8)).map(|glint| icon(glint))
}

pub fn heading(text: &'static str, ink: Ink) -> Panel {
    static LARGE: Layout = Layout {
        size: (0, 16),
        backing: Backing::None,
        parts: &[Label::of("{0}").font(&HEADING).inked().middle(1, 0)],
    };
    LARGE.with([text.into()]).ink(ink).sized(HEADING.width(text), 16)
}

static LABEL: Layout = Layout {
    size: (0, 16),
    backing: Backing::None,
    parts: &[Label::of("{2}").inked().middle(1, 0)],
};

pub fn label(text: &'static str, ink: Ink) -> Panel {
    LABEL.with([Value::None, Value::None, text.into()]).ink(ink).sized(TEXT.width(text), 16)
}

/// A label from a pattern, in which `{0}` and `{1}` stand for `values`.
pub fn composed(pattern: &'static str, [first, second]: [Value; 2], ink: Ink) -> Panel {
    LABEL.with([first, second, Value::Pattern(pattern)]).ink(ink).fitted()
}

/// A line of text on a strip as wide as the screen.
pub fn caption(text: &'static str) -> Panel {
    static CAPTION: Layout = Layout {
        size: (240, 16),
        backing: Backing::Strip(12),
        parts: &[Label::of("{0}").middle(1, 1)],
    };
    CAPTION.with([text.into()])
}

/// A caption with one of `glyphs` for each of its [`BUTTON_MARKS`](drill::BUTTON_MARKS).
pub fn instruction(text: &'static str, [jump, boost, roll]: [&'static Bitmap; 3]) -> Panel {
    static INSTRUCTION: Layout = Layout {
        size: (240, 16),
        backing: Backing::Strip(12),
        parts: &[Label::of("{3}").middle(0, 1)],
    };
    INSTRUCTION.with([jump.into(), boost.into(), roll.into(), Value::Marked(text)])
}

/// The same on a card the size of a [`note`].
pub fn instruction_card(text: &'static str, [jump, boost, roll]: [&'static Bitmap; 3]) -> Panel {
    const fn line(line: usize) -> Part {
        Label::of("{3}").font(&NARROW).line(line).from(3, 2 + line as i32 * 11)
    }
    static CARD: Layout = Layout {
        size: (112, 48),
        backing: Backing::Card,
        parts: &[line(0), line(1), line(2), line(3)],
    };
    CARD.with([jump.into(), boost.into(), roll.into(), Value::Wrapped(text)])
}

const GLYPHS_AND_WORDS: &[Part] = &[Label::of("{0}{1}").middle(0, 3)];
static HINTS: Layout = Layout { size: (0, 16), backing: Backing::None, parts: GLYPHS_AND_WORDS };

/// Glyphs and words, with no plate behind them.
pub fn hints(hints: &'static [Hint]) -> Panel {
    HINTS.with([Value::Hints(hints)]).sized(hints_width(&TEXT, hints), 16)
}

pub fn hint(hint @ (glyph, text): Hint) -> Panel {
    HINTS.with([glyph.into(), text.into()]).sized(hints_width(&TEXT, &[hint]), 16)
}

/// A hint on a plate.
pub fn prompt(hint @ (glyph, text): Hint) -> Panel {
    static PROMPT: Layout =
        Layout { size: (0, 16), backing: Backing::Plate(16), parts: GLYPHS_AND_WORDS };
    PROMPT.with([glyph.into(), text.into()]).sized(hints_width(&TEXT, &[hint]) + 12, 16)
}

/// A hint on a plate of a team's colour and a fixed width.
pub fn badge((glyph, text): Hint, ink: Ink) -> Panel {
    static BADGE: Layout =
        Layout { size: (56, 16), backing: Backing::InkedPlate(16), parts: GLYPHS_AND_WORDS };
    BADGE.with([glyph.into(), text.into()]).ink(ink)
}

pub fn small_button((icon, text): Hint) -> Panel {
    static SMALL_BUTTON: Layout = Layout {
        size: (96, 16),
        backing: Backing::Plate(16),
        parts: &[Part::Icon(0, (13, 8)), Label::of("{1}").from(23, 3)],
    };
    SMALL_BUTTON.with([icon.into(), text.into()])
}

/// Three of these fit across the screen.
pub fn narrow_button((icon, text): Hint) -> Panel {
    static NARROW_BUTTON: Layout = Layout {
        size: (80, 16),
        backing: Backing::Plate(16),
        parts: &[Part::Icon(0, (11, 8)), Label::of("{1}").room(58).from(19, 3)],
    };
    NARROW_BUTTON.with([icon.into(), text.into()])
}

/// A large menu row, with room for an icon on its left.
pub fn button(text: &'static str) -> Panel {
    const WELL: Part = Part::Trim(&icons::TRIM_WELL, (1, 2));
    const WORDS: Part = Label::of("{0}").font(&HEADING).from(27, 3);
    static FULL: Layout =
        Layout { size: (128, 24), backing: Backing::Plate(21), parts: &[WELL, WORDS] };
    static STRIPED: Layout =
        Layout { parts: &[WELL, Part::Trim(&icons::TRIM_STRIPES, (103, 2)), WORDS], ..FULL };
    if HEADING.width(text) < 76 { &STRIPED } else { &FULL }.with([text.into()])
}

/// A small menu row, with room for an icon and two arrows.
pub fn row(text: &'static str, ink: Ink) -> Panel {
    static ROW: Layout = Layout {
        size: (128, 16),
        backing: Backing::Plate(16),
        parts: &[Label::of("{0}").inked().room(ROW_ROOM).around(74, 3)],
    };
    ROW.with([text.into()]).ink(ink)
}

/// A card with a title and up to three lines. They are patterns: see [`Panel::filled`].
pub fn note(title: &'static str, lines: &'static [&'static str]) -> Panel {
    titled_note(title.into(), lines)
}

/// The same, for a title that is not plain text.
pub fn titled_note(title: Value, lines: &'static [&'static str]) -> Panel {
    const fn line(line: usize) -> Part {
        Label::of("{3}").line(line).from(4, line_top(line))
    }
    static NOTE: Layout = Layout {
        size: (112, 48),
        backing: Backing::Card,
        parts: &[TITLE_BAND, card_title("{2}"), line(0), line(1), line(2)],
    };
    NOTE.with([Value::None, Value::None, title, Value::Lines(lines)])
}

/// A word or a figure in large letters, on a plate like the scoreboard's.
pub fn board(content: Value) -> Panel {
    static BOARD: Layout = Layout {
        size: (64, 24),
        backing: Backing::Plate(BOARD_HEIGHT),
        parts: &[Label::of("{2}").font(&HEADING).middle(1, 2)],
    };
    BOARD.with([Value::None, Value::None, content])
}

/// A name, and a count or a count out of some number.
pub fn figure(name: &'static str, count: u32, out_of: Option<u8>) -> Panel {
    static FIGURE: Layout = Layout {
        size: (120, 16),
        backing: Backing::Plate(16),
        parts: &[
            Label::of("{2}").from(7, 3),
            Label::of("{3}").ink(Ink::Gold).room(36).up_to(114, 3),
        ],
    };
    let (pattern, count) = match (count, out_of) {
        (_, Some(_)) => ("{0}/{1}", count),
        (..100_000, _) => ("{0}", count),
        (..100_000_000, _) => ("{0}k", count / 1_000),
        _ => ("{0}M", count / 1_000_000),
    };
    let all = Value::number(out_of.unwrap_or_default());
    FIGURE.with([Value::Number(count), all, name.into(), Value::Pattern(pattern)])
}

/// Which page of how many.
pub fn dots(current: usize, count: usize) -> Panel {
    static DOTS: Layout =
        Layout { size: (0, 8), backing: Backing::None, parts: &[Part::Pips((4, 4))] };
    DOTS.with([Value::Number(count as u32), Value::Number(1 << current)]).sized(count as i32 * 8, 8)
}
