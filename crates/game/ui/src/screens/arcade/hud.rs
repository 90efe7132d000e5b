//! What is in front of a run: the combo, the score and the lives or the clock along the top edge,
//! and the wave under the floor.

use arcade::{COMBO_STEP, COMBO_STEPS, LIVES, MOST_MULTIPLIER, Rules, Run, State, Targets, Wave};
use sim::tuning::STEPS_PER_SECOND;

use super::words;
use crate::paint::Ink;
use crate::paint::art::{HEADING, icons};
use crate::stage::{Stage, hud};
use crate::widgets::common::{BOARD_HEIGHT, board, caption, label, prompt};
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

/// The steps for which a point, and a new wave, are news.
const POINT_STEPS: u8 = 50;
const WAVE_STEPS: u16 = 130;
/// A lost heart blinks, and its plate shakes, for this long.
const HURT_STEPS: u16 = 40;
/// The clock flashes for this many seconds.
const LAST_SECONDS: u16 = 5;
/// The combo's gauge moves by cells, so that it is not painted anew on every frame.
const FUSE_CELLS: u16 = 12;
const CELL_WIDTH: u16 = 4;
/// Just under the top row.
const SECOND_ROW: i32 = 18;
/// How far a plate dips on each frame after it has changed.
const BUMP: [i32; 6] = [2, 3, 3, 2, 1, 1];

static COMBO: Layout = Layout {
    size: (64, 24),
    backing: Backing::Plate(BOARD_HEIGHT),
    parts: &[
        Label::of("x").inked().from(8, 6),
        Label::of("{3}").font(&HEADING).inked().from(16, 2),
        Part::Pips((37, 9)),
    ],
};
static FUSE: Layout = Layout {
    size: (56, 16),
    backing: Backing::None,
    parts: &[Part::Bar(0, 3, (FUSE_CELLS * CELL_WIDTH) as i32)],
};
static HEARTS: Layout = Layout {
    size: (56, 24),
    backing: Backing::Plate(BOARD_HEIGHT),
    parts: &[Part::Icon(0, (15, 9)), Part::Icon(1, (28, 9)), Part::Icon(2, (41, 9))],
};
static CLOCK: Layout = Layout {
    size: (56, 24),
    backing: Backing::Plate(BOARD_HEIGHT),
    parts: &[Part::Trim(&icons::CLOCK, (7, 2)), Label::of("{0}").font(&HEADING).around(36, 2)],
};
static WAVE: Layout = Layout {
    size: (96, 16),
    backing: Backing::Plate(16),
    parts: &[Label::of("Wave {3}").room(48).from(7, 3), Part::Pips((60, 8))],
};
static BONUS: Layout = Layout {
    size: (40, 16),
    backing: Backing::None,
    parts: &[Label::of("+{0} s").ink(Ink::Gold).middle(0, 0)],
};
static BEST: Layout =
    Layout { size: (72, 16), backing: Backing::None, parts: &[Label::of("Best {0}").middle(0, 0)] };
static NEWS: Layout = Layout {
    size: (160, 16),
    backing: Backing::Plate(16),
    parts: &[Label::of("{3} {1}{2}").middle(0, 3)],
};

/// `best` is the top of the game's table.
pub fn show(run: &Run, best: u32, stage: &Stage, page: &mut Page) {
    page.enter(Edge::Top, 0);
    show_combo(run, page);
    show_score(run, best, stage, page);
    match run.rules() {
        Rules::Targets(targets) => show_clock(run, targets, page),
        _ => show_lives(run, page),
    }
    page.enter(Edge::Bottom, 0);
    if run.state() == State::Ready {
        page.blank();
        page.blank();
        page.centre(caption(words::about(run.game()).rule), 148);
    } else {
        hud::boost(stage, page);
        show_wave(run, best, page);
    }
}

/// The steps since the last point, while that is news.
fn point_age(run: &Run) -> Option<u8> {
    run.tally().last_award.map(|it| it.age).filter(|&age| age < POINT_STEPS)
}

fn bump(age: Option<u8>) -> i32 {
    age.and_then(|age| BUMP.get(usize::from(age))).copied().unwrap_or(0)
}

fn pips(count: u8, lit: u8) -> [Value; 3] {
    [Value::number(count), Value::Number((1 << lit) - 1), Value::None]
}

fn show_combo(run: &Run, page: &mut Page) {
    let tally = run.tally();
    let multiplier = tally.multiplier();
    let charge = if multiplier == MOST_MULTIPLIER { COMBO_STEP } else { tally.charge() };
    let [count, lit, lost] = pips(COMBO_STEP, charge);
    let flair = point_age(run).and(tally.last_award).and_then(|it| it.flair);
    let has_risen = point_age(run).is_some() && (flair.is_some() || tally.charge() == 0);
    let ink = if multiplier > 1 { Ink::Gold } else { Ink::White };
    let combo = COMBO.with([count, lit, lost, Value::number(multiplier)]).ink(ink);
    page.put(combo, 2, 0).lit = has_risen && multiplier > 1;
    let fuse = match run.rules() {
        Rules::Targets(targets) if targets.combo_steps > 0 => Some(fuse(targets.combo_steps)),
        _ => None,
    };
    match flair {
        Some(flair) => {
            page.put(label(words::flair(flair), Ink::Gold), 4, SECOND_ROW + bump(point_age(run)))
        }
        None => page.put(fuse, 3, SECOND_ROW - 2),
    };
}

fn fuse(steps_left: u16) -> Panel {
    let cells = steps_left.div_ceil(COMBO_STEPS / FUSE_CELLS);
    let ink = if cells > FUSE_CELLS / 4 { Ink::Blue } else { Ink::Orange };
    FUSE.with([Value::number(cells * CELL_WIDTH)]).ink(ink)
}

/// It glows once it has beaten the best.
fn show_score(run: &Run, best: u32, stage: &Stage, page: &mut Page) {
    let invitation = match run.state() {
        State::Ready => Some((&icons::PAD, "Move to start")),
        _ => stage.commentary.has_banner().then_some((&icons::PAD, "Get ready")),
    };
    let score = run.tally().score;
    match invitation {
        Some(words) => page.centre(prompt(words), 0).lit = page.age() % 64 < 44,
        None => {
            let plate = board(Value::Number(score)).sized(80, 24);
            page.centre(plate, bump(point_age(run))).lit = best > 0 && score > best;
        }
    }
}

fn show_lives(run: &Run, page: &mut Page) {
    let is_hurt = run.state() == State::Missed && run.state_steps() < HURT_STEPS;
    let shown = run.lives() + u8::from(is_hurt && run.state_steps() & 8 != 0);
    let heart = |life| if life < shown { &icons::HEART } else { &icons::HEART_LOST };
    let hearts: [Value; LIVES as usize] = core::array::from_fn(|life| heart(life as u8).into());
    let shake = if is_hurt { i32::from(run.state_steps() & 2) * 2 - 2 } else { 0 };
    page.put(HEARTS.with(hearts), 182 + shake, 0);
}

fn show_clock(run: &Run, targets: &Targets, page: &mut Page) {
    let seconds = targets.steps_left.div_ceil(STEPS_PER_SECOND);
    page.put(CLOCK.with([Value::number(seconds)]), 182, 0).lit =
        seconds <= LAST_SECONDS && targets.steps_left % 32 < 16;
    let hundredths = || u32::from(targets.last_bonus) * 100 / u32::from(STEPS_PER_SECOND);
    let bonus = point_age(run).map(|_| BONUS.with([Value::Stopwatch(hundredths(), 1)]));
    page.put(bonus, 194, SECOND_ROW + bump(point_age(run)));
}

/// A twist is named for the point before it comes, and again when it has.
fn show_wave(run: &Run, best: u32, page: &mut Page) {
    let wave = run.wave();
    let arrived = wave.twist().filter(|_| run.wave_steps() < WAVE_STEPS);
    let coming = (wave.done() + 1 == Wave::LENGTH).then(|| wave.next_twist());
    let number = Value::number(wave.number());
    let Some(twist) = arrived.or(coming) else {
        let [count, lit, lost] = pips(Wave::LENGTH, wave.done());
        let is_behind = best >= run.tally().score && best > 0;
        page.put(is_behind.then(|| BEST.with([Value::Number(best)])), 68, 146);
        page.put(WAVE.with([count, lit, lost, number]), 142, 143);
        return;
    };
    let (icon, name) = words::twist(twist);
    let lead = Value::Pattern(if arrived.is_some() { "Wave {0}:" } else { "Next:" });
    page.blank();
    page.arrive(Edge::Right, arrived.map_or(u32::MAX, |_| run.wave_steps().into()));
    page.put(NEWS.with([number, icon.into(), name.into(), lead]), 78, 143).lit = arrived.is_some();
}
