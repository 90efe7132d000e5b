//! The last goal again, simulated from the tape.

use alloc::boxed::Box;

use sim::World;

use super::{Match, Screen, Transition, widgets};
use crate::context::Context;
use crate::face::Face;
use crate::linked::Sharing;
use crate::pad::Pad;
use crate::paint::art::icons;
use crate::play::pace::WHOLE_STEP;
use crate::play::stage::Audience;
use crate::ui::look::Look;
use crate::ui::page::{Edge, Page};

/// The last steps before the goal run at half speed.
const SLOW_STEPS: usize = 20;
/// The steps shown after the goal.
const TAIL_STEPS: usize = 36;

pub struct Replay {
    live: Box<World>,
    step: usize,
}

impl Replay {
    #[inline(never)] // Or its copy of the world would be on the stack under every step.
    pub fn new(context: &Context) -> Self {
        Self { live: Box::new(context.stage.world), step: 0 }
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn sharing(&self) -> Sharing {
        Sharing::Presses
    }

    fn look(&self) -> Look {
        Look::LETTERBOX
    }

    fn set_stage(&mut self, context: &mut Context) {
        let start = context.session.tape.start().unwrap_or(&self.live);
        context.stage.cut_to(start, Audience::Replay);
    }

    fn takes_early_presses(&self) -> bool {
        false
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if pad.pressed.is_empty() && self.step < context.session.tape.steps_to_goal() + TAIL_STEPS {
            return Transition::Stay;
        }
        Transition::fade(Match::after_replay(self.live.clone()))
    }

    fn animate(&mut self, Context { stage, session, .. }: &mut Context) {
        let Some(inputs) = session.tape.inputs(self.step) else { return };
        let closing =
            (1..=SLOW_STEPS).contains(&session.tape.steps_to_goal().saturating_sub(self.step));
        stage.pace.limit = if closing { WHOLE_STEP / 2 } else { WHOLE_STEP };
        stage.advance(|_, _| inputs);
        self.step += usize::from(stage.stepped);
    }

    fn show(&self, context: &Context, page: &mut Page) {
        widgets::header("Replay", page);
        page.put(
            if page.age() % 48 < 32 { Face::Icon(&icons::RESUME) } else { Face::Blank },
            69,
            2,
        );
        page.put(context.session.shot.unwrap_or(Face::Blank), 108, 3);
        page.enter(Edge::Bottom, 0);
        widgets::footer(const { &[(&icons::BUTTON_A, "Skip")] }, page);
    }
}
