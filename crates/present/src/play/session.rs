//! What is remembered of the match being played, across its pauses and replays.

use sim::tuning::COUNT_STEPS;
use sim::{Event, Mode, Team};

use crate::career::garage::body_name;
use crate::face::Face;
use crate::paint::Ink;
use crate::play::replay::Tape;
use crate::play::stage::{Audience, Stage};
use crate::play::stats::{Stats, km_per_hour};
use crate::ui::banner::Banner;
use crate::ui::page::{Page, WIDTH};

/// Where banners go: those that stop play in the middle, the others out of its way.
const MIDDLE: i32 = 44;
const HIGH: i32 = 24;
/// Those of a countdown touch the scoreboard, and the camera keeps the ball below them.
const COUNTDOWN_WORD: i32 = 18;
const COUNTDOWN_DIGIT: i32 = 26;
/// The last seconds are counted here, where they hide no play.
const CORNER: (i32, i32) = (210, 12);
/// The count starts at this many.
const FINAL_COUNT: u8 = 5;
const DIGITS: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

#[derive(Default)]
pub struct Session {
    pub stats: Stats,
    pub tape: Tape,
    /// Who scored the last goal and how hard, until the next line-up.
    pub shot: Option<Face>,
    /// Frames since that goal.
    pub since_goal: u32,
    /// The steps played.
    pub steps: u32,
    banner: Option<Banner>,
    banner_age: u32,
}

impl Session {
    /// Call after every frame of the match.
    pub fn follow(&mut self, stage: &Stage) {
        self.banner_age += 1;
        self.since_goal += 1;
        self.steps += u32::from(stage.stepped);
        for event in stage.events.iter() {
            self.stats.count(event);
            if let Some(banner) = banner(event, stage) {
                self.announce(banner);
            }
            match *event {
                Event::Goal { team, scorer, speed, .. } => {
                    let scorer = scorer_name(scorer, stage);
                    self.shot = Some(Face::Shot { team, scorer, km_per_hour: km_per_hour(speed) });
                    self.since_goal = 0;
                }
                Event::LineUp | Event::Final { .. } => self.shot = None,
                _ => {}
            }
        }
    }

    /// Forgets the goal and its banner.
    pub fn end_celebration(&mut self) {
        (self.shot, self.banner) = (None, None);
    }

    pub fn show_banner(&self, page: &mut Page) {
        if let Some(banner) = self.banner {
            banner.show(self.banner_age, page);
        }
    }

    /// A word is not cut short by a digit.
    fn announce(&mut self, banner: Banner) {
        let busy = self.banner.is_some_and(|up| up.word.len() > 1 && self.banner_age < up.frames);
        if !busy || banner.word.len() > 1 {
            (self.banner, self.banner_age) = (Some(banner), 0);
        }
    }
}

fn scorer_name(scorer: Option<u8>, stage: &Stage) -> &'static str {
    match scorer {
        None => "Own goal",
        Some(car) if car == stage.player && stage.audience == Audience::Player => "You!",
        Some(1) if let Some(rival) = stage.rival => rival.name,
        Some(car) => body_name(stage.bodies[usize::from(car)]),
    }
}

fn banner(event: &Event, stage: &Stage) -> Option<Banner> {
    let (word, ink, y, frames) = match *event {
        Event::Count(count) => {
            (*DIGITS.get(usize::from(count))?, Ink::White, COUNTDOWN_DIGIT, COUNT_STEPS.into())
        }
        Event::Kickoff => ("GO!", Ink::Gold, HIGH, 36),
        Event::Goal { team, .. } => {
            (goal_word(stage.world.settings.mode), team.into(), MIDDLE, 100)
        }
        Event::Save { car } => ("SAVE!", Team::of_car(car.into()).into(), HIGH, 50),
        Event::Overtime => ("OVERTIME", Ink::Gold, COUNTDOWN_WORD, 2 * u32::from(COUNT_STEPS)),
        Event::SecondsLeft(10) => ("10 LEFT", Ink::Gold, HIGH, 56),
        Event::SecondsLeft(left @ 1..=FINAL_COUNT) => {
            (DIGITS[usize::from(left)], Ink::Gold, CORNER.1, 30)
        }
        Event::Final { .. } if stage.world.settings.seconds.is_some() => {
            ("FULL TIME", Ink::White, MIDDLE, 90)
        }
        _ => return None,
    };
    let x = match *event {
        Event::Goal { team, .. } => clear_of_goal(team),
        Event::SecondsLeft(..=FINAL_COUNT) => CORNER.0,
        _ => WIDTH / 2,
    };
    Some(Banner { word, ink, x, y, frames })
}

/// Where across the screen words do not hide the explosion of `team`'s goal.
pub fn clear_of_goal(team: Team) -> i32 {
    WIDTH / 2 - 28 * team.attack()
}

fn goal_word(mode: Mode) -> &'static str {
    match mode {
        Mode::Football | Mode::Classic => "GOAL!",
        Mode::Hoops => "BASKET!",
        Mode::Volley => "POINT!",
    }
}
