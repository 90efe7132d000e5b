//! What a pause shows: its menu, the controls, and how things stand.

use drill::Drill;
use sim::Input;

use super::{Pause, Paused};
use crate::context::Context;
use crate::face::{Face, Panel};
use crate::paint::art::icons;
use crate::play::hud;
use crate::play::stage::Stage;
use crate::screens::widgets;
use crate::ui::page::{Edge, Page};

/// The top of the line under the menu.
const STRIP: i32 = 122;

pub fn pause(Pause { menu, paused }: &Pause, context: &Context, page: &mut Page) {
    let select = |job| Face::Prompt((&icons::SELECT_KEY, job));
    let (title, strip) = match *paused {
        Paused::Match => ("Pause", Face::Tally("Shots", context.session.stats.shots)),
        Paused::Drill(it) => match context.exercises[it.index].drill {
            Drill { name, medals: Some(_), .. } => (*name, select("in play: retry")),
            Drill { name, .. } => (*name, select("in play: skip a step")),
        },
        Paused::FreePlay(_) => ("Free play", select("in play: fetch the ball")),
    };
    widgets::header(title, page);
    if let Paused::Match = paused {
        hud::scoreboard(&context.stage.world, page);
    }
    widgets::footer(const { &[widgets::SELECT, (&icons::BUTTON_B, "Resume")] }, page);
    let top = 73 - menu.rows.len() as i32 * widgets::BUTTON_PITCH / 2;
    widgets::buttons(menu, (2, top), 0, page);
    page.enter(Edge::Left, 8);
    page.put(strip, 4, STRIP);

    let glyph = |job| context.career.options.glyph(job);
    let controls = Panel::Controls([Input::JUMP, Input::BOOST, Input::ROLL].map(glyph));
    page.enter(Edge::Right, 2);
    page.put(Face::Panel(controls), 143, 29);
    page.enter(Edge::Right, 6);
    // Its engine idles.
    page.centre_on(car(&context.stage), 194, 108 - i32::from(page.age() % 32 < 4));
}

/// The player's car, in its paint.
pub fn car(stage: &Stage) -> Face {
    let team = stage.players_car().team;
    widgets::car(team, stage.bodies[usize::from(stage.player)], stage.outfits[team.index()].coat, 0)
}
