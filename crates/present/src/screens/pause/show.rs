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

const ROW_PITCH: i32 = 26;

/// With the widest notice over it, this fills the interface's share of sprite memory.
pub fn pause(Pause { menu, paused }: &Pause, context: &Context, page: &mut Page) {
    let (title, hints): (_, &[_]) = match *paused {
        Paused::Match => ("Pause", const { &[widgets::SELECT, (&icons::BUTTON_B, "Resume")] }),
        Paused::Drill(it) => match context.exercises[it.index].drill {
            Drill { name, medals: Some(_), .. } => {
                (*name, const { &[(&icons::SELECT_KEY, "Retry, while playing")] })
            }
            Drill { name, .. } => {
                (*name, const { &[(&icons::SELECT_KEY, "Skip a step, while playing")] })
            }
        },
        Paused::FreePlay(_) => {
            ("Free play", const { &[(&icons::SELECT_KEY, "Fetch the ball, while playing")] })
        }
    };
    widgets::header(title, page);
    if let Paused::Match = paused {
        hud::scoreboard(&context.stage.world, page);
    }
    widgets::footer(hints, page);
    let top = 85 - menu.rows.len() as i32 * ROW_PITCH / 2;
    widgets::buttons(menu, (7, top), (-2, ROW_PITCH), page);

    let glyph = |job| context.career.options.glyph(job);
    let controls = Panel::Controls([Input::JUMP, Input::BOOST, Input::ROLL].map(glyph));
    page.enter(Edge::Right, 2);
    page.put(Face::Panel(controls), 142, 33);
    page.enter(Edge::Right, 6);
    // Its engine idles.
    page.centre_on(car(&context.stage), 190, 102 - i32::from(page.age() % 32 < 4));
}

/// The player's car, in its paint.
pub fn car(stage: &Stage) -> Face {
    let team = stage.players_car().team;
    widgets::car(team, stage.bodies[usize::from(stage.player)], stage.outfits[team.index()].coat, 0)
}
