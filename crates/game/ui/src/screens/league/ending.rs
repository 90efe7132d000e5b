//! The lap of honour: every rival drives past, and the champion comes last.

use sim::Team;

use super::trophy;
use crate::career::Career;
use crate::career::league::{CUPS, ROUNDS};
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::Music;
use crate::stage::dressed;
use crate::stage::outfit::Outfit;
use crate::widgets::banner::Banner;
use crate::widgets::common::{caption, label};
use crate::widgets::look::Look;
use crate::widgets::menu::Response;
use crate::widgets::page::{Edge, Page, WIDTH, sway};
use crate::widgets::{cars, frame};

/// From one car to the next, in pixels and in frames.
const GAP: u32 = 84;
/// No more cars than this are on the screen at once.
const IN_SIGHT: u32 = 4;
const RIVALS: u32 = (CUPS.len() * ROUNDS) as u32;
/// When the last rival has left the screen.
const PARADE_FRAMES: u32 = (RIVALS + IN_SIGHT - 1) * GAP;
const ROAD: i32 = 143;

const STORY: [[&str; 2]; 5] = [
    ["It began in a sunny park,", "with a borrowed car."],
    ["The scrapyard dented you.", "The streets made you quick."],
    ["The storm taught you to fly.", "The stars taught you to wait."],
    ["Regent rolls over and dips his lights:", "\"Look after the park for me.\""],
    ["Tonight, everyone you ever met", "has come to drive a lap for you."],
];

#[derive(Default)]
pub struct Ending {
    frames: u32,
}

impl Ending {
    fn show_parade(&self, page: &mut Page) {
        let lines = STORY[(self.frames * STORY.len() as u32 / PARADE_FRAMES) as usize];
        page.enter(Edge::Top, 0);
        page.centre(caption(lines[0]), 38);
        page.centre(caption(lines[1]), 50);
        page.enter(Edge::Bottom, 0);
        let newest = self.frames / GAP;
        // A car keeps its place in the page's list all the way across.
        for slot in 0..IN_SIGHT {
            let index = newest.checked_sub((newest + IN_SIGHT - slot) % IN_SIGHT);
            let Some(index) = index.filter(|&index| index < RIVALS) else {
                page.blank();
                page.blank();
                continue;
            };
            let rival = &CUPS[index as usize / ROUNDS].rivals[index as usize % ROUNDS];
            let x = WIDTH + 40 - (self.frames - index * GAP) as i32;
            let car = cars::car(Team::Orange, rival.body, rival.outfit.coat, self.frames + slot);
            page.centre_on(car, x, ROAD - 32 - sway(self.frames * 2 + slot * 9, 1).abs());
            page.centre_on(label(rival.name, Ink::Gold), x, ROAD - 48);
        }
    }

    fn show_champion(&self, career: &Career, page: &mut Page) {
        let (age, fitted) = (self.frames - PARADE_FRAMES, career.fitted);
        // The trophy goes where a topper would.
        let outfit = Outfit { topper: 0, ..fitted.outfit() };
        let hop = sway(age * 2, 3).abs();
        page.arrive(Edge::Left, age / 2);
        dressed::car(Team::Blue, fitted.body(), &outfit, 0, (WIDTH / 2, ROAD - 32 - hop), page);
        page.centre(trophy(Some(save::Medal::Gold)), ROAD - 58 - hop);
        page.arrive(Edge::Right, age / 2);
        page.centre(caption("Thank you for playing!"), 58);
        page.enter(Edge::Top, 0);
        Banner { word: "THE END", ink: Ink::Gold, x: WIDTH / 2, y: 16, frames: u32::MAX }
            .show(age, page);
    }
}

impl Screen for Ending {
    const NAME: &'static str = "ending";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DIMMED
    }

    fn set_stage(&mut self, Lent { stage, signals, .. }: Lent<Self, Write>) {
        stage.open_scenery(0);
        signals.music(Music::League);
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, Lent { signals, .. }: Lent<Self>) -> Transition {
        self.frames += 1;
        if pad.nav() == Some(Nav::Confirm) {
            signals.acknowledge(Response::Confirmed);
            if self.frames > PARADE_FRAMES {
                return Transition::Fade(Route::Title);
            }
            self.frames = PARADE_FRAMES;
        }
        Transition::Stay
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        frame::footer(&[frame::CONTINUE], page);
        if self.frames < PARADE_FRAMES {
            self.show_parade(page)
        } else {
            self.show_champion(career, page)
        }
    }
}
