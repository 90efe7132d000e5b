//! The old emblem shakes until it bursts, and the new one stands in its place.

use sound::Effect;

use crate::career::Career;
use crate::career::ranked::{Ladder, Standing, Tier};
use crate::pad::{Nav, Pad};
use crate::paint::art::{emblems, icons};
use crate::paint::{Bitmap, Coat, Ink};
use crate::screens::ranks;
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::Stage;
use crate::widgets::banner::Banner;
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::Response;
use crate::widgets::page::{Edge, HEIGHT, Page, WIDTH, sway};
use crate::widgets::panel::{Backing, Layout, Panel, Part};
use crate::widgets::widget::Widget;

/// The frame in which the old emblem bursts, and those of the ever quicker beats before it.
const BURST_FRAME: u32 = 64;
const BEATS: [u32; 7] = [8, 22, 34, 43, 50, 55, 59];
const FLASH_FRAMES: u32 = 8;
/// After the burst a press counts only from here on, so that one more than was meant loses nothing.
const DEAF_FRAMES: u32 = 20;
/// How far above its place the new emblem is on each frame after the burst.
const LEAP: [i32; 14] = [0, 5, 9, 12, 13, 13, 12, 9, 5, 0, -3, -3, -2, -1];
const EMBLEM_TOP: i32 = 45;
const MIDDLE: (i32, i32) = (WIDTH / 2, EMBLEM_TOP + 34);

/// Each spark's speed from the middle, in quarters of a pixel a frame.
const SPARKS: [(i32, i32); 12] = [
    (-9, -9),
    (6, -13),
    (-4, -14),
    (10, -7),
    (-11, -3),
    (8, -11),
    (-7, -12),
    (12, -2),
    (-6, -7),
    (4, -10),
    (-12, -7),
    (7, -5),
];
static SPARK_SHAPES: [&Bitmap; 4] =
    [&icons::COIN_GOLD, &icons::GLINT_1, &icons::COIN_BRONZE, &icons::DOT_ON];

/// By tier. Each stands apart from its emblem.
static RAYS: [Coat; Tier::ALL.len()] = {
    const SUN: Coat = Coat::over_orange([0xe89018, 0xf8d030, 0xf8f088, 0xf8f8f8]);
    const SKY: Coat = Coat::over_orange([0x3898f8, 0x68c8f8, 0xb0e8f8, 0xf8f8f8]);
    const ROSE: Coat = Coat::over_orange([0xd058f0, 0xf888e8, 0xf8c8f8, 0xf8f8f8]);
    [SUN, SUN, SKY, SUN, ROSE, SUN, SUN, SKY]
};

pub struct Promotion {
    ladder: Ladder,
    standing: Standing,
    name: Panel,
    /// Its age, and whatever a press has skipped.
    frame: u32,
}

impl Promotion {
    pub fn new(career: &Career) -> Self {
        let ladder = Ladder::chosen(&career.progress);
        let standing = ladder.standing(&career.progress);
        Self { ladder, standing, name: ranks::title(standing.rank()), frame: 0 }
    }

    fn since_burst(&self) -> Option<u32> {
        self.frame.checked_sub(BURST_FRAME)
    }

    /// They are drawn into the old emblem, and thrown from the new one like a fountain.
    fn show_sparks(&self, page: &mut Page) {
        static SPARK: Layout =
            Layout { size: (8, 8), backing: Backing::None, parts: &[Part::Icon(0, (4, 4))] };
        for (index, (across, down)) in (0..).zip(SPARKS) {
            let (x, y) = match self.since_burst() {
                None => {
                    let left = 31 - ((self.frame + index * 5) % 32) as i32;
                    let side = if index % 4 < 2 { 1 } else { -1 };
                    (across * left / 3, side * down * left / 4)
                }
                Some(since) => {
                    // All leave with the burst, and then each at its own interval.
                    let time =
                        if since < 64 { since } else { (since - 64 + index * 5) % 64 } as i32;
                    (across * time / 4, down * time / 4 + time * time / 16)
                }
            };
            let spark = SPARK.with([SPARK_SHAPES[index as usize % SPARK_SHAPES.len()].into()]);
            page.centre_on(spark, MIDDLE.0 + x, MIDDLE.1 - 4 + y);
        }
    }
}

impl Screen for Promotion {
    const NAME: &'static str = "promotion";
    const REVEALS: bool = true;

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn look(&self) -> Look {
        match self.since_burst() {
            None => Look { light: 0, tint: 4, ..Look::DIMMED },
            Some(..FLASH_FRAMES) => Look { light: Look::FULL, tint: Look::FULL, ..Look::DIMMED },
            Some(_) => Look { top_bar: 0, ..Look::DEEP },
        }
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, Lent { career, signals, .. }: Lent<Self>) -> Transition {
        let is_pressed = matches!(pad.nav(), Some(Nav::Confirm | Nav::Back));
        self.frame = match self.since_burst() {
            None if is_pressed => BURST_FRAME,
            Some(DEAF_FRAMES..) if is_pressed => {
                signals.acknowledge(Response::Confirmed);
                let seen = Standing { shown: self.standing.tier, ..self.standing };
                self.ladder.keep(&seen, &mut career.progress);
                career.request_save();
                return Transition::Slide(Route::Ranked);
            }
            _ => self.frame.saturating_add(1),
        };
        if self.frame == BURST_FRAME {
            signals.sound(Effect::Explosion);
            signals.music(Music::Win);
        } else if BEATS.contains(&self.frame) {
            signals.sound(Effect::Change);
        }
        Transition::Stay
    }

    /// The scenery waits: the frame's time goes to the show.
    fn animate(&mut self, _: &mut Stage) {}

    fn show(&self, _: &State, page: &mut Page) {
        let (Standing { tier, shown, .. }, since) = (self.standing, self.since_burst());
        let shake = (self.frame as i32 / 16) * if self.frame % 4 < 2 { 1 } else { -1 };
        let leap = since.and_then(|it| LEAP.get(it as usize)).unwrap_or(&0);
        // What the burst shows waits below the screen, so that it is painted by then.
        let below = if since.is_some() { 0 } else { 2 * HEIGHT };
        page.enter(Edge::Left, 0);
        page.centre_on(since.is_none().then(|| ranks::emblem(shown)), MIDDLE.0 + shake, EMBLEM_TOP);
        ranks::show_emblem(tier, MIDDLE.0, EMBLEM_TOP - leap + below, page);
        page.centre(self.name, 126 + below);
        self.show_sparks(page);
        let rays = Widget::Picture(emblems::BURST, Some(&RAYS[tier.map_or(0, |it| it as usize)]));
        page.centre(rays, MIDDLE.1 - 48 + sway(page.age(), 1) + below);
        let Some(since) = since else { return };
        frame::footer(&[frame::CONTINUE], page);
        page.enter(Edge::Top, 0);
        let word = if shown.is_some() { "PROMOTED!" } else { "RANKED!" };
        Banner { word, ink: Ink::Gold, x: MIDDLE.0, y: 3, frames: u32::MAX }.show(since, page);
    }
}
