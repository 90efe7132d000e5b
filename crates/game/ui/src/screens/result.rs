//! Who won, who did what, what it moved, and a rematch.
//!
//! Linked consoles share this screen's presses, and each shows its own earnings. So nothing that a
//! press does here may depend on the career while there is a party.

use play::{Kind, Stats};
use sim::{Mode, Team, World};

use crate::career::setup::CPU;
use crate::career::{Career, league};
use crate::linked::Sharing;
use crate::pad::{Buttons, Nav, Pad};
use crate::paint::Ink;
use crate::paint::art::{TROPHY, icons};
use crate::screens::earnings;
use crate::screens::players::Players;
use crate::screens::route::{Route, Showing, Transition};
use crate::screens::screen::{Lent, Read, Screen, State, Write};
use crate::signal::{Music, Signals};
use crate::stage::{Recording, Stage, dressed, hud, opponent};
use crate::widgets::banner::verdict;
use crate::widgets::choices::{Choice, Choices};
use crate::widgets::common::prompt;
use crate::widgets::frame;
use crate::widgets::look::Look;
use crate::widgets::menu::{Focus, Response};
use crate::widgets::page::{Edge, Page, sway};
use crate::widgets::panel::{Backing, Label, Layout, Panel};
use crate::widgets::text::Value;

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
/// The left edge of the earnings and the choices, the top of the former, and the lines they share.
const COLUMN: i32 = 112;
const TOP: i32 = 37;
const LINES: usize = 6;
const MOST_EARNINGS: usize = 4;
/// The top of the players' plates, and of the figures that take their place.
const PLAYERS_TOP: i32 = 85;
/// Left alone, the players are up for the first of these many frames and then the figures, in turn.
const PLAYERS_FRAMES: u32 = 384;
const FIGURES_FRAMES: u32 = 192;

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
        Kind::League(tie) if league::offers_rematch(tie.cup, &career.progress) => &IN_LEAGUE,
        Kind::League(_) => &IN_LEAGUE[..1],
        Kind::Ranked => {
            const { &[Choice { name: "next", label: "Next match", icon: &icons::RESUME, ..REMATCH }] }
        }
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

static IN_LEAGUE: [Choice<Action>; 2] = [
    Choice { action: Action::Table, name: "table", label: "Cup table", icon: &icons::CUP },
    REMATCH,
];

/// Each team's count of something.
pub fn tally(name: &'static str, [blue, orange]: [u16; 2]) -> Panel {
    static TALLY: Layout = Layout {
        size: (112, 16),
        backing: Backing::Plate(16),
        parts: &[
            Label::of("{0}").room(52).around(56, 3),
            Label::of("{1}").ink(Ink::Blue).room(26).around(17, 3),
            Label::of("{2}").ink(Ink::Orange).room(26).around(95, 3),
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
    players: Players,
    /// Whether the teams' figures are up in place of the players, and for how many frames either is.
    shows_figures: bool,
    frames_shown: u32,
    /// Until Left or Right is pressed.
    turns_itself: bool,
}

impl MatchResult {
    pub fn new(stage: &mut Stage, career: &mut Career, signals: &mut Signals) -> Self {
        (stage.readings, stage.recording) = (None, Recording::Shown);
        let winner = stage.world().leader().unwrap_or(Team::Orange);
        signals.music(if winner == stage.players_car().team { Music::Win } else { Music::Lose });
        earnings::announce(career, signals);
        Self {
            menu: Choices::new(choices(stage, career)),
            winner,
            players: Players::of(stage, winner),
            shows_figures: false,
            frames_shown: 0,
            turns_itself: true,
        }
    }

    fn turn_plates(&mut self, pad: Pad, signals: &mut Signals) {
        let is_asked = matches!(pad.nav(), Some(Nav::Left | Nav::Right));
        let frames = if self.shows_figures { FIGURES_FRAMES } else { PLAYERS_FRAMES };
        self.frames_shown += 1;
        if is_asked {
            self.turns_itself = false;
            signals.acknowledge(Response::Changed);
        }
        if is_asked || self.turns_itself && self.frames_shown >= frames {
            (self.shows_figures, self.frames_shown) = (!self.shows_figures, 0);
        }
    }

    /// The player's car, beside the opponent's face or else any trophy.
    fn show_car(&self, stage: &Stage, page: &mut Page) {
        let team = stage.players_car().team;
        let hop = if team == self.winner { sway(page.age() * 2, 4).abs() } else { 0 };
        let car = usize::from(stage.cast.player);
        let (body, outfit) = (stage.cast.bodies[car], &stage.cast.outfits[car]);
        page.enter(Edge::Left, 6);
        dressed::car(team, body, outfit, 0, (32, 52 - hop), page);
        match opponent::reaction(stage) {
            Some(face) => page.put(face, 64, TOP - 1),
            None => page.centre_on((team == self.winner).then_some(TROPHY), 88, 50 - hop),
        };
    }

    /// Four pieces.
    fn show_plates(&self, stage: &Stage, page: &mut Page) {
        if !self.shows_figures {
            return self.players.show(stage, PLAYERS_TOP, self.frames_shown, page);
        }
        let tallies = tallies(&stage.live.stats, stage.world().settings.mode);
        for (line, (name, counts)) in (0..).zip(tallies) {
            page.arrive(Edge::Left, self.frames_shown.saturating_sub(line as u32 * 2));
            page.put(tally(name, counts), 0, PLAYERS_TOP + 3 + line * 17);
        }
        page.blank();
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
        self.turn_plates(pad, signals);
        if pad.pressed.contains(Buttons::SELECT)
            && let Some(index) = offered_tutorial(stage, career)
        {
            signals.acknowledge(Response::Confirmed);
            return Transition::Fade(Route::Drill(index));
        }
        if pad.pressed.contains(Buttons::R) && stage.best_goal().is_some() {
            signals.acknowledge(Response::Confirmed);
            return Transition::Fade(Route::Watch(Showing::BestGoal { is_kept: false }));
        }
        let action = match signals.acknowledge(self.menu.respond(pad)) {
            Response::Confirmed => self.menu.chosen(),
            Response::Cancelled => {
                let is_ranked = matches!(stage.kind(), Kind::Ranked);
                return Transition::Fade(Route::Menu(if is_ranked { "ranked" } else { "play" }));
            }
            _ => return Transition::Stay,
        };
        Transition::Fade(match (action, *stage.kind()) {
            (Action::Table, Kind::League(tie)) => Route::Table(tie.cup),
            (_, Kind::Ranked) => Route::Ranked,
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
        let choices_top = TOP + (LINES - self.menu.count()) as i32 * earnings::PITCH + 2;
        self.menu.show_small((COLUMN + 22, choices_top), page);
        let buttons: &[_] = match stage.kind() {
            Kind::Linked => const { &[frame::SELECT, (&icons::BUTTON_B, "Lobby")] },
            _ if stage.best_goal().is_some() => {
                const { &[(&icons::BUTTON_R, "Best goal"), (&icons::BUTTON_B, "Menu")] }
            }
            _ => const { &[frame::SELECT, (&icons::BUTTON_B, "Menu")] },
        };
        frame::footer(buttons, page);
        let tutorial = offered_tutorial(stage, career).filter(|_| !career.notices.is_showing());
        page.put(tutorial.map(|_| prompt((&icons::SELECT_KEY, "Tutorial"))), 2, 144).lit =
            page.age() % 64 < 32;
        for (team, edge, x) in [(Team::Blue, Edge::Left, 20), (Team::Orange, Edge::Right, 220)] {
            page.enter(edge, 2);
            page.centre_on(hud::score(team, stage.world().score[team.index()]), x, 9);
        }
        let won = self.winner == stage.players_car().team;
        let (word, ink) = if won { ("YOU WIN!", Ink::Gold) } else { ("YOU LOSE", Ink::White) };
        verdict(word, ink, page);
        self.show_car(stage, page);
        self.show_plates(stage, page);
        let lines = (LINES - self.menu.count()).min(MOST_EARNINGS);
        earnings::show(career, (COLUMN, TOP), lines, page);
    }
}
