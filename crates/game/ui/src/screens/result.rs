//! Who won, the figures, and a rematch.

use play::{Kind, Stats};
use sim::{Mode, Team, World};

use crate::career::Career;
use crate::career::setup::CPU;
use crate::linked::Sharing;
use crate::pad::{Buttons, Pad};
use crate::paint::Ink;
use crate::paint::art::{TROPHY, icons};
use crate::screens::route::{Route, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::{Music, Signals};
use crate::stage::{Recording, Stage, hud, opponent};
use crate::widgets::banner::verdict;
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::common::{board, prompt};
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Label, Layout, Panel};
use crate::widgets::text::Value;
use crate::widgets::{cars, frame};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Rematch,
    Setup,
    Table,
    /// The same match, against a CPU so many levels stronger.
    Level(isize),
    Tutorial,
}

/// A match won or lost by this many goals, or by all that it takes to win, was the wrong match.
const HEAVY_MARGIN: u8 = 4;
/// The lines between the score and the bottom bar, for figures and for choices.
const LINES: usize = 5;

const REMATCH: Choice<Action> =
    Choice { action: Action::Rematch, name: "rematch", label: "Rematch", icon: &icons::AGAIN };
const SETUP: Choice<Action> =
    Choice { action: Action::Setup, name: "setup", label: "New match", icon: &icons::GEAR };
const EASIER: Choice<Action> =
    Choice { action: Action::Level(-1), name: "easier", label: "Easier CPU", icon: &icons::ROBOT };
const HARDER: Choice<Action> =
    Choice { action: Action::Level(1), name: "harder", label: "Harder CPU", icon: &icons::ROBOT };
const TUTORIAL: Choice<Action> =
    Choice { action: Action::Tutorial, name: "tutorial", label: "Tutorial", icon: &icons::BOOK };

fn is_one_sided(world: &World) -> bool {
    let heavy = world.settings.first_to.map_or(HEAVY_MARGIN, |goals| goals.min(HEAVY_MARGIN));
    world.score[0].abs_diff(world.score[1]) >= heavy
}

fn is_heavy_loss(world: &World) -> bool {
    is_one_sided(world) && world.leader() == Some(Team::Orange)
}

/// After a heavy loss Select starts the tutorial, as it does in the main menu.
fn offered_tutorial(stage: &Stage, career: &Career) -> Option<usize> {
    career
        .due_tutorial()
        .filter(|_| matches!(stage.kind(), Kind::Exhibition) && is_heavy_loss(stage.world()))
}

/// After a one-sided exhibition there is a way to a closer one.
fn choices(stage: &Stage, career: &Career) -> &'static [Choice<Action>] {
    let (world, setup) = (stage.world(), &career.setup);
    match stage.kind() {
        Kind::League(_) => &IN_LEAGUE,
        Kind::Exhibition if is_one_sided(world) && !is_heavy_loss(world) && setup.has_level(1) => {
            const { &[REMATCH, SETUP, HARDER] }
        }
        Kind::Exhibition if is_heavy_loss(world) && setup.has_level(-1) => {
            const { &[REMATCH, SETUP, EASIER] }
        }
        Kind::Exhibition if is_heavy_loss(world) && career.due_tutorial().is_some() => {
            const { &[REMATCH, SETUP, TUTORIAL] }
        }
        _ => const { &[REMATCH, SETUP] },
    }
}

static IN_LEAGUE: [Choice<Action>; 1] =
    [Choice { action: Action::Table, name: "table", label: "Cup table", icon: &icons::CUP }];

/// A line under the score: each team's count of something.
pub fn tally(name: &'static str, [blue, orange]: [u16; 2]) -> Panel {
    static TALLY: Layout = Layout {
        size: (128, 16),
        backing: Backing::Plate(16),
        parts: &[
            Label::of("{0}").around(64, 3),
            Label::of("{1}").ink(Ink::Blue).room(26).around(19, 3),
            Label::of("{2}").ink(Ink::Orange).room(26).around(109, 3),
        ],
    };
    TALLY.with([name.into(), Value::number(blue), Value::number(orange)])
}

/// Each goal is among its team's shots or the other's gifts.
pub fn tallies(stats: &Stats, mode: Mode) -> [(&'static str, [u16; 2]); 3] {
    let (shots, saves) = (("Shots", stats.shots), ("Saves", stats.saves));
    match (mode, stats.gifts) {
        (Mode::Volley, gifts) => [shots, ("Faults", gifts), saves],
        (_, [0, 0]) => [shots, saves, ("Top km/h", stats.hardest)],
        (_, gifts) => [shots, ("Own goals", gifts), saves],
    }
}

pub struct MatchResult {
    menu: Choices<Action>,
    winner: Team,
}

impl MatchResult {
    pub fn new(stage: &mut Stage, career: &Career, signals: &mut Signals) -> Self {
        (stage.readings, stage.recording) = (None, Recording::Shown);
        let winner = stage.world().leader().unwrap_or(Team::Orange);
        signals.music(if winner == stage.players_car().team { Music::Win } else { Music::Lose });
        Self { menu: Choices::new(choices(stage, career)), winner }
    }

    fn show_team(&self, team: Team, stage: &Stage, page: &mut Page) {
        let (edge, x) = [(Edge::Left, 34), (Edge::Right, 206)][team.index()];
        let hop = if team == self.winner { sway(page.age() * 2, 4).abs() } else { 0 };
        let (body, outfit) = (stage.cast.bodies[team.index()], stage.cast.outfits[team.index()]);
        page.enter(edge, 6);
        page.centre_on(cars::car(team, body, outfit.coat, 0), x, 108 - hop);
        if team == Team::Orange && stage.cast.opponent().is_some() {
            opponent::react(stage, page);
        } else if team == self.winner {
            page.centre_on(TROPHY, x - 8 * team.attack(), 70 - hop);
        }
    }
}

impl Screen for MatchResult {
    const NAME: &'static str = "result";
    const COMES_UNASKED: bool = true;
    const REVEALS: bool = true;
    const SHARING: Sharing = Sharing::Presses;

    type Stage = Read;
    type Career = Write;
    type Session = Read;

    fn look(&self) -> Look {
        Look::DIMMED
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn focus(&self, _: &State) -> Option<Focus> {
        Some(self.menu.focus())
    }

    fn update(
        &mut self,
        pad: Pad,
        Lent { stage, career, session, signals }: Lent<Self>,
    ) -> Transition {
        if pad.pressed.contains(Buttons::SELECT)
            && let Some(index) = offered_tutorial(stage, career)
        {
            signals.acknowledge(Response::Confirmed);
            return Transition::Fade(Route::Drill(index));
        }
        let action = match signals.acknowledge(self.menu.respond(pad)) {
            Response::Confirmed => self.menu.chosen(),
            Response::Cancelled => return Transition::Fade(Route::Menu("play")),
            _ => return Transition::Stay,
        };
        Transition::Fade(match (action, *stage.kind()) {
            (_, Kind::League(tie)) => Route::Table(tie.cup),
            // So that a console that waits can play.
            (Action::Rematch, _) if session.is_awaited => Route::Lobby(None),
            (Action::Rematch, kind) => Route::Match(kind),
            (Action::Level(step), kind) => {
                career.setup.change(CPU, step);
                career.save_setup();
                Route::Match(kind)
            }
            (Action::Tutorial, _) if let Some(index) = career.due_tutorial() => Route::Drill(index),
            _ => Route::Setup,
        })
    }

    fn animate(&mut self, stage: &mut Stage) {
        stage.advance_unattended();
    }

    fn show(&self, State { stage, career, .. }: &State, page: &mut Page) {
        let mode = stage.world().settings.mode;
        page.enter(Edge::Left, 2);
        page.centre(board(if mode == Mode::Volley { "Points" } else { "Goals" }.into()), 36);
        hud::scores(stage.world().score, 36, page);
        let shown = (LINES - self.menu.count()).min(3) as i32;
        for (line, (name, counts)) in (0..shown).zip(tallies(&stage.live.stats, mode)) {
            page.enter(Edge::Right, 4 + line as u32 * 2);
            page.centre(tally(name, counts), 55 + line * 15);
        }
        self.menu.show_small((74 + (3 - shown) * 4, 106 - (3 - shown) * 17), page);
        let buttons: &[_] = match stage.kind() {
            Kind::Linked => const { &[frame::SELECT, (&icons::BUTTON_B, "Lobby")] },
            _ => const { &[frame::SELECT, (&icons::BUTTON_B, "Menu")] },
        };
        frame::footer(buttons, page);
        let tutorial = offered_tutorial(stage, career).filter(|_| !career.notices.is_showing());
        page.put(tutorial.map(|_| prompt((&icons::SELECT_KEY, "Tutorial"))), 2, 144).lit =
            page.age() % 64 < 32;
        for team in Team::BOTH {
            self.show_team(team, stage, page);
        }
        let won = self.winner == stage.players_car().team;
        let (word, ink) = if won { ("YOU WIN!", Ink::Gold) } else { ("YOU LOSE", Ink::White) };
        verdict(word, ink, page);
    }
}
