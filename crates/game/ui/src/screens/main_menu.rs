//! Columns of choices under the logo.

use sound::Effect;

use crate::pad::{Buttons, Pad};
use crate::paint::Bitmap;
use crate::paint::art::icons;
use crate::screens::logo;
use crate::screens::route::Transition::{Fade, Slide};
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State};
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::common::prompt;
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page};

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
];

pub struct MainMenu {
    menu: Choices<Transition>,
    /// Whether the logo is handed over from or to the title.
    logo_stays: bool,
}

impl MainMenu {
    pub fn at(item: &str) -> Self {
        Self { menu: Choices::at(ITEMS, item), logo_stays: false }
    }

    pub fn from_title() -> Self {
        Self { menu: Choices::new(ITEMS), logo_stays: true }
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
        if pad.pressed.contains(Buttons::SELECT)
            && let Some(tutorial) = career.due_tutorial()
        {
            signals.sound(Effect::Confirm);
            self.logo_stays = false;
            return Fade(Route::Drill(tutorial));
        }
        let transition;
        (transition, self.logo_stays) = match signals.acknowledge(self.menu.respond_as_grid(pad)) {
            Response::Confirmed => (self.menu.chosen(), false),
            Response::Cancelled => (Slide(Route::TitleFromMenu), true),
            _ => return Transition::Stay,
        };
        transition
    }

    fn show(&self, State { career, .. }: &State, page: &mut Page) {
        logo::show(3, self.logo_stays, page);
        self.menu.show_grid(76, page);
        frame::footer(&[frame::SELECT, frame::BACK], page);
        let suggestion = career.due_tutorial().map(|_| prompt((&icons::SELECT_KEY, "Tutorial")));
        page.enter(Edge::Bottom, 6);
        page.put(suggestion, 2, 144).lit = page.age() % 64 < 32;
    }
}
