//! Whole matches with the learner as it is, in floating point.

use ai::{Choice, Memory, Outlook, observe};
use headless::ladder::{Pairing, Standing};
use headless::player::{Player, Yardstick};
use mapc::Map;
use play::{Inputs, Match, NO_INPUTS};
use rayon::prelude::*;
use sim::{Input, Phase};

use crate::learner::{SECRETS, push_row};
use crate::{Learner, Reflexes};

impl Learner {
    /// Duels against `opponent` on `maps` in turn, sides swapped. The learner is the first player.
    pub fn spar(
        &self,
        reflexes: Reflexes,
        opponent: Player,
        maps: &[&'static Map],
        matches: u32,
        first_seed: u32,
    ) -> Standing {
        let pairing = Pairing::new(Yardstick::Idle, opponent, 1, maps);
        let play = |number: u32| {
            let mut rng = fastrand::Rng::with_seed(first_seed.wrapping_add(number).into());
            let round = reflexes.steps_between_choices(2);
            let mut hands = Hands {
                learner: self,
                outlook: Outlook {
                    lateness: reflexes.lateness,
                    ..Outlook::keen(number as usize % 2)
                },
                memory: Memory::default(),
                round,
                step: rng.usize(..round),
                next: Input::NONE,
                rng,
            };
            pairing.game(number, first_seed).play_out_with(|play| hands.inputs(play))
        };
        pairing.tally(&(0..matches).into_par_iter().map(play).collect::<Vec<_>>())
    }
}

/// Takes its turns as a CPU does.
struct Hands<'a> {
    learner: &'a Learner,
    outlook: Outlook,
    memory: Memory,
    round: usize,
    step: usize,
    /// What it will hold in the next step.
    next: Input,
    rng: fastrand::Rng,
}

impl Hands<'_> {
    fn inputs(&mut self, Match { world, arena, .. }: &Match) -> Inputs {
        let (mut inputs, team) = (NO_INPUTS, world.cars()[self.outlook.seat].team);
        inputs[self.outlook.seat] = self.next;
        self.memory.record(world);
        self.step += 1;
        if world.phase != Phase::Play {
            self.next = Input::pad(team.attack(), 0);
        } else if self.step.is_multiple_of(self.round) {
            let mut row = Vec::new();
            push_row(&mut row, &observe(world, arena, &self.memory, &self.outlook), [0.0; SECRETS]);
            let sureness = Choice::SURENESS as f32 / 100.0;
            self.next = self.learner.choose(&row, sureness, &mut self.rng)[0].0.buttons(team);
        }
        inputs
    }
}
