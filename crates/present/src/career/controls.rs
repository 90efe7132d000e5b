//! What A, B, L and R do to the player's car.

use sim::Input;

use crate::pad::Buttons;
use crate::paint::Bitmap;
use crate::paint::art::icons;

static BUTTONS: [(Buttons, &Bitmap); 4] = [
    (Buttons::A, &icons::BUTTON_A),
    (Buttons::B, &icons::BUTTON_B),
    (Buttons::L, &icons::BUTTON_L),
    (Buttons::R, &icons::BUTTON_R),
];

/// The job of each of those buttons, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls(pub(crate) [Input; 4]);

impl Controls {
    /// The jobs of the buttons that are `held`.
    pub(crate) fn input(self, held: Buttons) -> Input {
        BUTTONS.iter().zip(self.0).filter(|(it, _)| held.contains(it.0)).map(|it| it.1).collect()
    }

    /// The glyph of the first button that does `job`.
    pub(crate) fn glyph(self, job: Input) -> &'static Bitmap {
        BUTTONS[self.0.iter().position(|&it| it == job).unwrap_or_default()].1
    }
}
