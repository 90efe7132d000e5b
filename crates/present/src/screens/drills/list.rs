//! A page of rows for each group of drills.

use alloc::vec::Vec;

use drill::Group;

use super::Drilling;
use super::free_play::FreePlay;
use crate::career::drills::Exercise;
use crate::context::Context;
use crate::face::{DrillFace, Face, Hint, medal_icon};
use crate::pad::{Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::icons;
use crate::screens::list::{self, COLUMN, List, NOTE_TOP, TOP};
use crate::screens::main_menu::{Item, MainMenu};
use crate::screens::{Screen, Transition, widgets};
use crate::ui::menu::{Focus, Response, wrap};
use crate::ui::page::{Edge, Page, sway};
use crate::ui::rows::PAGE;

const HINTS: [Hint; 3] = [(&icons::PAD, "Choose"), (&icons::BUTTON_A, "Start"), widgets::BACK];
/// By [`Group::ALL`].
const TITLES: [&str; 6] = ["Basics", "Shooting", "Saving", "Aerials", "Dribbling", "Courses"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// An index into the exercises.
    Drill(usize),
    FreePlay,
}

pub struct DrillList {
    /// Never empty, and neither is any page.
    pages: Vec<(Group, Vec<Entry>)>,
    page: usize,
    cursor: usize,
    list: List,
}

impl DrillList {
    /// On the tutorial until that is done, and then on the first drill without a medal.
    pub fn new(context: &Context) -> Self {
        let is_due = |it: &Exercise| match it.drill.medals {
            None => it.is_tutorial() && !context.progress.tutorial_done,
            Some(_) => it.medal(&context.progress).is_none(),
        };
        Self::at(
            context.exercises.iter().position(is_due).map_or(Entry::FreePlay, Entry::Drill),
            context,
        )
    }

    pub fn at(entry: Entry, context: &Context) -> Self {
        let page_of = |group| {
            let drills =
                context.exercises.iter().enumerate().filter(|it| it.1.drill.group == group);
            let free_play = (group == Group::Basics).then_some(Entry::FreePlay);
            (group, drills.map(|it| Entry::Drill(it.0)).chain(free_play).collect::<Vec<_>>())
        };
        let pages: Vec<_> =
            Group::ALL.into_iter().map(page_of).filter(|it| !it.1.is_empty()).collect();
        let find = |(page, (_, rows)): (usize, &(Group, Vec<Entry>))| {
            Some((page, rows.iter().position(|&it| it == entry)?))
        };
        let (page, cursor) = pages.iter().enumerate().find_map(find).unwrap_or_default();
        Self { pages, page, cursor, list: List::at(cursor) }
    }

    fn rows(&self) -> &[Entry] {
        &self.pages[self.page].1
    }

    fn chosen(&self) -> Entry {
        self.rows()[self.cursor]
    }

    fn respond(&mut self, pad: Pad) -> Response {
        match pad.nav() {
            Some(nav @ (Nav::Up | Nav::Down)) => {
                self.cursor = wrap(self.cursor, nav.step(), self.rows().len());
                Response::Moved
            }
            Some(nav @ (Nav::Left | Nav::Right)) => {
                (self.page, self.cursor) = (wrap(self.page, nav.step(), self.pages.len()), 0);
                Response::Changed
            }
            Some(Nav::Confirm) => Response::Confirmed,
            Some(Nav::Back) => Response::Cancelled,
            None => Response::Ignored,
        }
    }

    fn show_header(&self, context: &Context, page: &mut Page) {
        let all = context.exercises.iter().filter(|it| it.drill.medals.is_some()).count();
        let won = all.min(context.career.honours.medals(save::Medal::Bronze).into());
        let nudge = sway(page.age() * 2, 1).abs();
        page.enter(Edge::Top, 0);
        page.put(Face::Icon(&icons::LEFT), 1 - nudge, 2);
        page.put(Face::Icon(&icons::RIGHT), 103 + nudge, 2);
        page.centre_on(Face::Heading(TITLES[self.pages[self.page].0 as usize], Ink::White), 60, 3);
        page.put(Face::Dots(self.page as u8, self.pages.len() as u8), COLUMN, 7);
        page.put(DrillFace::Progress(&icons::MEDAL_GOLD, won as u8, all as u8).into(), 182, 2);
    }

    fn show_rows(&self, context: &Context, page: &mut Page) {
        let first = self.cursor / PAGE * PAGE;
        let row = |row: usize| {
            let (icon, text) = match self.rows()[row] {
                Entry::FreePlay => (&icons::BALL, "Free play"),
                Entry::Drill(index) => {
                    let it = &context.exercises[index];
                    let medal = it.drill.medals.map(|_| medal_icon(it.medal(&context.progress)));
                    (medal.unwrap_or(&icons::BOOK), it.drill.name)
                }
            };
            list::Entry { icon, text, ink: Ink::White, has_values: false }
        };
        let more = match (first + PAGE < self.rows().len(), first > 0) {
            (true, _) => Face::Hints(const { &[(&icons::DOWN, "More")] }),
            (_, true) => Face::Hints(const { &[(&icons::UP, "More")] }),
            _ => Face::Blank,
        };
        page.enter(Edge::Left, 0);
        page.centre_on(more, 62, 128);
        self.list.show(self.rows().len(), row, page);
    }

    fn show_details(&self, context: &Context, page: &mut Page) {
        let (plan, card) = match self.chosen() {
            Entry::FreePlay => (
                &context.venues[FreePlay::first_venue(context)].plan,
                Face::Note(
                    "Free play",
                    &["No rival, no clock.", "Select brings the", "ball to you."],
                ),
            ),
            Entry::Drill(index) => {
                let it = &context.exercises[index];
                let card = match it.drill.medals {
                    Some(_) => {
                        DrillFace::Marks { drill: it.drill, best: it.best(&context.progress) }
                            .into()
                    }
                    None if it.is_tutorial() => Face::Note(
                        "Start here",
                        &["Learn to drive,", "jump, flip and fly", "in three minutes."],
                    ),
                    None => Face::Note("Lesson", &["No medals here:", "take your time."]),
                };
                (&it.plan, card)
            }
        };
        page.enter(Edge::Right, 0);
        page.put(Face::Picture(plan), COLUMN, TOP);
        page.enter(Edge::Right, 3);
        page.put(card, COLUMN, NOTE_TOP);
    }
}

impl Screen for DrillList {
    fn name(&self) -> &'static str {
        "drills"
    }

    fn focus(&self, context: &Context) -> Option<Focus> {
        let value = match self.chosen() {
            Entry::Drill(index) => context.exercises[index].drill.id,
            Entry::FreePlay => "free-play",
        };
        Some(Focus { item: self.pages[self.page].0.name(), value: Some(value) })
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let response = self.respond(pad);
        self.list.follow(pad, response, self.cursor);
        if response == Response::Changed {
            self.list.turn();
        }
        match (context.acknowledge(response), self.chosen()) {
            (Response::Confirmed, Entry::Drill(index)) => Transition::fade(Drilling::new(index)),
            (Response::Confirmed, Entry::FreePlay) => {
                Transition::fade(FreePlay::at(FreePlay::first_venue(context)))
            }
            (Response::Cancelled, _) => Transition::slide(MainMenu::at(Item::Drills)),
            _ => Transition::Stay,
        }
    }

    fn show(&self, context: &Context, page: &mut Page) {
        self.show_header(context, page);
        widgets::footer(&HINTS, page);
        self.show_details(context, page);
        // Last, because their number varies.
        self.show_rows(context, page);
    }
}
