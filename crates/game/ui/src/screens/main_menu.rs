//! Columns of choices, under how far the player has come.

use sound::Effect;

use crate::career::Career;
use crate::career::challenges::{CHALLENGES, Challenges, Counter};
use crate::career::ranked::{Ladder, Tier};
use crate::pad::{Buttons, Pad};
use crate::paint::art::icons;
use crate::paint::{Bitmap, Ink};
use crate::screens::route::Transition::{Fade, Slide};
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State};
use crate::screens::{earnings, ranks};
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::common::{TITLE_BAND, prompt};
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page};
use crate::widgets::panel::{Backing, Label, Layout, Panel, Part};
use crate::widgets::text::Value;

const fn item(
    name: &'static str,
    label: &'static str,
    icon: &'static Bitmap,
    action: Transition,
) -> Choice<Transition> {
    Choice { action, name, label, icon }
}

/// People's scripts count presses, so a new item goes last.
static ITEMS: &[Choice<Transition>] = &[
    item("play", "Play", &icons::BALL, Slide(Route::Setup)),
    item("league", "League", &icons::CUP, Slide(Route::Cups(None))),
    item("drills", "Drills", &icons::MEDAL_GOLD, Slide(Route::Drills(None))),
    item("link", "Link play", &icons::PLUG, Slide(Route::Lobby(None))),
    item("garage", "Garage", &icons::CAR, Slide(Route::Garage)),
    item("options", "Options", &icons::GEAR, Slide(Route::Options)),
    item("help", "How to play", &icons::BOOK, Fade(Route::Help)),
    item("credits", "Credits", &icons::STAR, Slide(Route::Credits(0))),
    item("ranked", "Ranked", &icons::TIER_GOLD, Slide(Route::Ranked)),
    item("arcade", "Arcade", &icons::BURST, Slide(Route::Arcade)),
    item("challenges", "Challenges", &icons::CHART, Slide(Route::Challenges)),
    item("highlights", "Highlights", &icons::CAMERA, Slide(Route::Highlights(usize::MAX))),
];

pub fn challenge_card(title: &'static str, task: &'static str, [some, all]: [u32; 2]) -> Panel {
    static NEXT: Layout = Layout {
        size: (136, 32),
        backing: Backing::Card,
        parts: &[
            TITLE_BAND,
            Label::of("{0}").ink(Ink::Gold).room(84).from(4, 2),
            Label::of("{1}").room(44).up_to(132, 2),
            Label::of("{2}").room(130).from(4, 14),
            Part::Gauge(1, (4, 25), (128, 4)),
        ],
    };
    NEXT.with([title.into(), Value::Fraction(some, all), task.into()]).ink(Ink::Gold)
}

/// Each of the suggested ones in turn, for a match.
fn next_challenge(challenges: &Challenges) -> Panel {
    let suggested = &challenges.suggested;
    let turn = (challenges.get(Counter::MATCHES) as usize).checked_rem(suggested.len());
    match turn.map(|turn| &CHALLENGES[usize::from(suggested[turn])]) {
        Some(it) => challenge_card(it.title, it.task, [challenges.count_for(it), it.target]),
        None => {
            challenge_card("Challenges", "You have done them all!", [CHALLENGES.len() as u32; 2])
        }
    }
}

fn level(experience: u32) -> Panel {
    earnings::level_plate(experience, "XP".into(), false)
}

pub struct MainMenu {
    menu: Choices<Transition>,
    tier: Option<Tier>,
    /// The rank, the level and the next challenge.
    plates: [Panel; 3],
    /// When those were made. What the last screen counted is paid for only after that.
    experience: u32,
}

impl MainMenu {
    #[inline(never)]
    pub fn at(item: &str, Career { progress, challenges, .. }: &Career) -> Self {
        let standing = Ladder::chosen(progress).standing(progress);
        let plates =
            [ranks::plate(&standing), level(progress.experience), next_challenge(challenges)];
        Self {
            menu: Choices::at(ITEMS, item),
            tier: standing.tier,
            plates,
            experience: progress.experience,
        }
    }

    #[inline(never)]
    fn catch_up(&mut self, Career { progress, challenges, .. }: &Career) {
        self.experience = progress.experience;
        self.plates[1] = level(self.experience);
        self.plates[2] = next_challenge(challenges);
    }
}

impl Screen for MainMenu {
    const NAME: &'static str = "menu";

    type Stage = Read;
    type Career = Read;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DIMMED
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(&mut self, pad: Pad, Lent { career, signals, .. }: Lent<Self>) -> Transition {
        if self.experience != career.progress.experience {
            self.catch_up(career);
        }
        if pad.pressed.contains(Buttons::SELECT)
            && let Some(tutorial) = career.due_tutorial()
        {
            signals.sound(Effect::Confirm);
            return Fade(Route::Drill(tutorial));
        }
        match signals.acknowledge(self.menu.respond_as_grid(pad)) {
            Response::Confirmed => self.menu.chosen(),
            Response::Cancelled => Slide(Route::Title),
            _ => Transition::Stay,
        }
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        self.menu.show_grid(77, page);
        page.enter(Edge::Top, 0);
        ranks::show_emblem(self.tier, 52, 6, page);
        for (&plate, (x, y)) in self.plates.iter().zip([(110, 4), (106, 21), (102, 39)]) {
            page.put(plate, x, y);
        }
        frame::footer(&[frame::SELECT, frame::BACK], page);
        let suggestion = career.due_tutorial().map(|_| prompt((&icons::SELECT_KEY, "Tutorial")));
        page.enter(Edge::Bottom, 6);
        page.put(suggestion, 2, 144).lit = page.age() % 64 < 32;
    }
}
