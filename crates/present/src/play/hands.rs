//! The player's buttons, as the first car gets them.

use sim::Input;

use crate::context::Context;
use crate::pad::{Buttons, Pad};

#[derive(Clone, Copy, Default)]
pub struct Hands {
    /// Buttons held on frames that took no step, so that hit-stop swallows no tap.
    pending: Input,
    /// Buttons still held from the menu. They do nothing until pressed anew.
    stale: Buttons,
}

impl Hands {
    pub fn from_menu() -> Self {
        Self { stale: Buttons::A | Buttons::B, ..Self::default() }
    }

    /// Gives `pass_frame` the car's input. It must advance the stage.
    pub fn drive(
        &mut self,
        pad: Pad,
        context: &mut Context,
        pass_frame: impl FnOnce(&mut Context, Input),
    ) {
        self.stale &= pad.held - pad.pressed;
        let input = context.driving(Pad { held: pad.held - self.stale, ..pad }) | self.pending;
        pass_frame(context, input);
        let taps = input & (Input::JUMP | Input::ROLL);
        self.pending = if context.stage.stepped { Input::NONE } else { taps };
    }
}
