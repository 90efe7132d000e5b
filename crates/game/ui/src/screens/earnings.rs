//! What a result has moved, as a column of plates that any result screen shows with one call.
//!
//! It goes by the page's age and takes no press, so it holds nobody up, and linked consoles may
//! each have more or less to show.

use sound::Effect;

use crate::career::Career;
use crate::career::challenges::{CHALLENGES, Challenges};
use crate::career::earnings::Earnings;
use crate::career::experience;
use crate::career::ranked::{News, RankChange};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::ranks;
use crate::signal::Signals;
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

/// A plate is 128 pixels wide, and there is one in every so many rows of pixels.
pub const PITCH: i32 = 17;
/// What does not fit takes turns of this many frames, a power of two.
const TURN_FRAMES: u32 = 64;
/// The experience starts to count at this age, and does so in this many steps of so many frames.
/// The painter could not keep up with more.
const COUNT_FROM: u32 = 28;
const COUNT_STEPS: u32 = 8;
const STEP_FRAMES: u32 = 4;

#[derive(Clone, Copy)]
enum Entry<'a> {
    Rank(&'a RankChange),
    Level,
    News(News),
    /// So many, which are unwrapped on the way out.
    Rewards(u8),
    /// Each with its place among the challenges.
    Done(usize),
    Advanced(usize),
}

/// Fills so many `rows`, the first with its corner at `x`, `y`. One is enough for everything. Call it
/// last: pieces are painted in their order, and these change the most.
pub fn show(career: &Career, (x, y): (i32, i32), rows: usize, page: &mut Page) {
    let Career { earnings, challenges, .. } = career;
    let rank = earnings.rank.as_ref();
    let heads = rank.map(Entry::Rank).into_iter().chain([Entry::Level]);
    let news = rank.and_then(|it| it.news).map(Entry::News);
    let advanced = earnings.advanced.iter().map(|&index| Entry::Advanced(index.into()));
    let rewards = (earnings.rewards > 0).then_some(Entry::Rewards(earnings.rewards));
    let mut entries =
        heads.chain(news).chain(rewards).chain(earnings.done.map(Entry::Done)).chain(advanced);

    let head_count = 1 + usize::from(rank.is_some());
    let fixed = if rows > head_count { head_count } else { rows - 1 };
    // What only came nearer fills a turn up, and has none of its own while there are more rows.
    let urgent = head_count + news.iter().chain(&rewards).count() + earnings.done.len();
    let wanted = urgent + usize::from(rows == 1 && !earnings.advanced.is_empty());
    let turns = (wanted - fixed).div_ceil(rows - fixed).max(1);
    let age = page.age().saturating_sub(COUNT_FROM);
    let turn = (age / TURN_FRAMES) as usize % turns;
    for row in 0..rows {
        let entry = entries.nth(if row == fixed { turn * (rows - fixed) } else { 0 });
        page.enter(Edge::Right, 4 + 2 * row as u32);
        let plate = entry.map(|entry| plate(entry, earnings, challenges, age));
        page.put(plate, x, y + row as i32 * PITCH);
    }
}

/// Call as a result opens, for its sound. A return to the same result is silent.
pub fn announce(career: &mut Career, signals: &mut Signals) {
    if core::mem::take(&mut career.earnings.is_news) {
        signals.sound(Effect::Reward);
    }
}

const ICON: Part = Part::Icon(0, (13, 8));
static PLAIN: Layout = Layout {
    size: (128, 16),
    backing: Backing::Plate(16),
    parts: &[
        ICON,
        Label::of("{1}").room(72).from(21, 3),
        Label::of("{2}").ink(Ink::Gold).room(30).up_to(123, 3),
    ],
};
static CHEERING: Layout = Layout { backing: Backing::InkedPlate(16), ..PLAIN };

fn plate(entry: Entry, earnings: &Earnings, challenges: &Challenges, age: u32) -> Panel {
    match entry {
        Entry::Rank(change) => ranks::change(change),
        Entry::Level => level(earnings, age),
        Entry::News(news) => {
            static WORDS: Layout = Layout { parts: &[Label::of("{0}").middle(0, 3)], ..PLAIN };
            static GOOD: Layout = Layout { backing: CHEERING.backing, ..WORDS };
            let (words, is_good) = ranks::news(news);
            if is_good { &GOOD } else { &WORDS }.with([words.into()]).ink(Ink::Blue)
        }
        Entry::Rewards(count) => {
            static REWARDS: Layout =
                Layout { parts: &[ICON, Label::of("{2}").middle(12, 3)], ..CHEERING };
            let words = Value::Pattern(if count > 1 { "{1} new rewards!" } else { "New reward!" });
            REWARDS.with([(&icons::RIBBON).into(), Value::number(count), words]).ink(Ink::Gold)
        }
        Entry::Done(index) => done(index),
        Entry::Advanced(index) => advanced(index, challenges.count_for(&CHALLENGES[index])),
    }
}

pub fn done(index: usize) -> Panel {
    let challenge = &CHALLENGES[index];
    let pay = Value::Signed(challenge.experience as i32);
    CHEERING.with([(&icons::TICK).into(), challenge.title.into(), pay]).ink(Ink::Blue)
}

pub fn advanced(index: usize, count: u32) -> Panel {
    static ADVANCED: Layout = Layout {
        parts: &[
            Part::Gauge(2, (21, 11), (101, 4)),
            ICON,
            Label::of("{1}").room(60).from(21, 1),
            Label::of("{2}").ink(Ink::Gold).room(42).up_to(123, 1),
        ],
        ..PLAIN
    };
    let challenge = &CHALLENGES[index];
    let (icon, label) = challenge.counter.sign();
    ADVANCED.with([icon.into(), label.into(), Value::Fraction(count, challenge.target)])
}

/// The gauge fills, and the plate turns blue once the level has risen.
fn level(earnings: &Earnings, age: u32) -> Panel {
    let (start, gain) = (earnings.experience.start, earnings.experience.len() as u32);
    let so_far = gain * (age / STEP_FRAMES).min(COUNT_STEPS) / COUNT_STEPS;
    let is_new = experience::level(start + so_far) > experience::level(start);
    level_plate(start + so_far, Value::Signed(so_far as i32), is_new)
}

/// The level that so much `experience` amounts to, how full it is, and a `figure` after that.
pub fn level_plate(experience: u32, figure: Value, is_new: bool) -> Panel {
    static LEVEL: Layout = Layout {
        parts: &[
            ICON,
            Label::of("Lv {1}").from(21, 3),
            Part::Gauge(2, (54, 4), (39, 8)),
            Label::of("{3}").ink(Ink::Gold).room(30).up_to(123, 3),
        ],
        ..PLAIN
    };
    static NEW_LEVEL: Layout = Layout { backing: CHEERING.backing, ..LEVEL };
    let (some, all) = experience::toward_next(experience).unwrap_or((1, 1));
    let level = Value::number(experience::level(experience));
    let values = [(&icons::LEVEL).into(), level, Value::Fraction(some, all), figure];
    if is_new { &NEW_LEVEL } else { &LEVEL }.with(values).ink(Ink::Blue)
}
