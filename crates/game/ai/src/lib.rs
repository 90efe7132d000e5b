//! CPU drivers: small networks that taught themselves. They see late, and press what a player can.
//!
//! A driver's turn takes two steps. In the first it [`observe`]s the pitch as it was a moment ago,
//! and in the second its [`Network`] makes a [`Choice`]. No two drivers work in the same step. All
//! of it is in integers, so CPUs play the same on host and console.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod choice;
mod courtesy;
mod cpu;
mod driver;
mod foresight;
mod limits;
mod memory;
pub mod network;
mod senses;
mod skill;

use alloc::boxed::Box;

use sim::arena::Arena;
use sim::math::Rng;
use sim::{Input, MAX_CARS, Mode, Phase, World};

pub use choice::Choice;
pub use courtesy::is_persons_ball;
use cpu::Cpu;
pub use driver::{Driver, Style};
pub use limits::has_high_goals;
pub use memory::Memory;
pub use network::{Network, Observation};
pub use senses::{Outlook, observe};
pub use skill::{Level, Skill};

/// The seats in the order of their turns. Opponents are half a round apart, so neither is ahead.
const TURNS: [usize; MAX_CARS] = [0, 2, 1, 3];

/// The steps between one driver's choices. Four need eight, at two steps each.
pub const fn steps_between_choices(cars: usize) -> usize {
    if cars > 2 { 8 } else { 6 }
}

/// The CPUs of one match. What is large is on the heap: the console's stack has no room for it.
#[derive(Clone)]
pub struct Cpus {
    seats: [Option<Box<Cpu>>; MAX_CARS],
    memory: Memory,
    /// Steps into the round of turns.
    step: usize,
}

impl Cpus {
    /// `None` is a seat that something else drives. `seed` decides the drivers' mistakes.
    #[inline(never)]
    pub fn new(seats: [Option<Driver>; MAX_CARS], mode: Mode, seed: u32) -> Self {
        let cpu = |seat: usize| {
            let has_human_mate = seats[seat ^ 2].is_none();
            seats[seat].map(|driver| Box::new(Cpu::new(&driver, seat, has_human_mate, mode, seed)))
        };
        // Choosing first is a small edge at a kickoff, so it must not follow from a run of seeds.
        let step = Rng::new(seed).below(steps_between_choices(MAX_CARS) as u32) as usize;
        Self { seats: core::array::from_fn(cpu), memory: Memory::default(), step }
    }

    /// Fills in the CPU seats' inputs for the next step, and leaves the others as they are.
    /// Call it once before every [`World::step`].
    #[inline(never)]
    pub fn drive(&mut self, world: &World, arena: &Arena, inputs: &mut [Input; MAX_CARS]) {
        let cars = world.cars();
        self.memory.record(world);
        let round = steps_between_choices(cars.len());
        self.step = if self.step + 1 < round { self.step + 1 } else { 0 };
        let (turn, part) = match self.step {
            step if cars.len() > 2 => (TURNS[step / 2 % MAX_CARS], step % 2),
            step if step < round / 2 => (0, step),
            step => (1, step - round / 2),
        };
        for (seat, (cpu, car)) in self.seats.iter_mut().zip(cars).enumerate() {
            let Some(cpu) = cpu else { continue };
            if world.phase != Phase::Play || car.is_wrecked() {
                cpu.rest(world);
                // While there is time to spare.
                if seat == turn {
                    cpu.limits(world, arena);
                }
            } else if seat == turn && part == 0 {
                cpu.look(world, arena, &self.memory);
            } else if seat == turn && part == 1 {
                cpu.choose(car);
            }
            inputs[seat] = cpu.buttons;
        }
    }
}
