//! Four of the best CPUs, a minute on each arena in turn.

use ai::Level;
use sim::{Input, Phase};

use super::playing::WHISTLE_STEPS;
use super::{Screen, Title, Transition};
use crate::context::Context;
use crate::face::Face;
use crate::pad::Pad;
use crate::paint::art::icons;
use crate::play::hud;
use crate::play::stage::Audience;
use crate::setup::Fixture;
use crate::ui::look::Look;
use crate::ui::page::{Edge, Page};

const SECONDS: u16 = 60;
/// How long the arena's name stands in place of the invitation.
const NAME_FRAMES: u32 = 180;

pub struct Demo;

impl Screen for Demo {
    fn name(&self) -> &'static str {
        "demo"
    }

    fn look(&self) -> Look {
        Look::CLEAR
    }

    fn set_stage(&mut self, context: &mut Context) {
        let (venue, seed) = (context.demo_venue, context.seed());
        let mut fixture = Fixture::standard(context.venues, venue, 2, Level::Legend, seed);
        fixture.settings.seconds = Some(SECONDS);
        context.kick_off(&fixture, Audience::Spectator);
        context.demo_venue = (venue + 1) % context.venues.len();
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        let world = &context.stage.world;
        if !pad.pressed.is_empty() {
            Transition::fade(Title::default())
        } else if world.phase == Phase::Over && world.phase_steps >= WHISTLE_STEPS {
            Transition::fade(Self)
        } else {
            Transition::Stay
        }
    }

    fn animate(&mut self, context: &mut Context) {
        context.run_match(Input::NONE);
    }

    fn show(&self, context: &Context, page: &mut Page) {
        let name = (&icons::FLAG, context.venues[context.stage.venue].name);
        let hint =
            if page.age() < NAME_FRAMES { name } else { (&icons::BUTTON_A, "Demo: press to play") };
        page.enter(Edge::Bottom, 0);
        page.centre(Face::Prompt(hint), 143);
        hud::show(context, page);
    }
}
