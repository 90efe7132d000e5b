//! The row that sets several mutators at once. It shows whichever preset the other rows amount to.

use core::mem::discriminant;

use super::rows::{LENGTH, MUTATORS, PRESET, ROWS, Rule};
use super::{Setup, standard_mutators};
use crate::widgets::menu::wrap;

/// The last two of the row's values.
pub const SURPRISE: usize = 7;
const CUSTOM: usize = 8;

impl Setup {
    /// The index of the row's value. Only a surprise has to be remembered.
    pub(super) fn preset(&self) -> usize {
        if self.is_surprise() {
            return SURPRISE;
        }
        let standard = standard_mutators(self.mode());
        let is_played = |rules: &[Rule]| {
            let mut rows = MUTATORS.zip(&standard).filter(|&(row, _)| row != LENGTH);
            rows.all(|(row, usual)| {
                ROWS[row].values[self.chosen[row]].0 == *in_place_of(usual, rules)
            })
        };
        let mut values = ROWS[PRESET].values.iter();
        values
            .position(|it| matches!(it.0, Rule::Preset(rules) if is_played(rules)))
            .unwrap_or(CUSTOM)
    }

    pub fn is_surprise(&self) -> bool {
        self.chosen[PRESET] != 0
    }

    /// A mix of the player's own lies between the last preset and the first.
    pub(super) fn change_preset(&mut self, step: isize) {
        let next = match self.preset() {
            CUSTOM if step > 0 => 0,
            CUSTOM => SURPRISE,
            preset => wrap(preset, step, CUSTOM),
        };
        let rules = rules_of(next);
        self.kept &= 1 << LENGTH;
        for (row, usual) in MUTATORS.zip(&standard_mutators(self.mode())) {
            if row != LENGTH {
                self.choose(row, *in_place_of(usual, rules));
            }
        }
        self.chosen[PRESET] = usize::from(next == SURPRISE);
    }
}

/// Of the row's value with this index.
pub(super) fn rules_of(preset: usize) -> &'static [Rule] {
    if let Rule::Preset(rules) = ROWS[PRESET].values[preset].0 { rules } else { &[] }
}

/// The one among a preset's `rules` that sets the same row as `usual`, or else `usual`.
#[inline(always)]
fn in_place_of<'a>(usual: &'a Rule, rules: &'a [Rule]) -> &'a Rule {
    rules.iter().find(|rule| discriminant(*rule) == discriminant(usual)).unwrap_or(usual)
}
