//! Four legends on every arena with no picture, sound or interrupt, for `./dev bench` to time.
//!
//! Hold A for whole matches or B for short ones. Each match logs `arena NAME`, and each step of
//! open play marks the cycle three times: before the CPUs, between them and the physics, and after.
#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;

use agb::input::{Button, ButtonController};
use ai::{Cpus, Driver, Level};
use boostball::arenas::ARENAS;
use sim::arena::Arena;
use sim::{Events, Input, MAX_CARS, Phase, Settings, World};

const WHOLE_MATCH_STEPS: u32 = 7200;
const SHORT_MATCH_STEPS: u32 = 1200;

#[agb::entry]
fn main(_gba: agb::Gba) -> ! {
    let whole = ButtonController::new().is_pressed(Button::A);
    for (seed, assets) in (1..).zip(ARENAS) {
        agb::println!("arena {}", assets.id);
        play(assets.arena, seed, if whole { WHOLE_MATCH_STEPS } else { SHORT_MATCH_STEPS });
    }
    agb::println!("done");
    loop {
        agb::halt();
    }
}

fn play(arena: &Arena, seed: u32, mut steps: u32) {
    let settings = Settings::new(arena.layout.mode, 2, seed);
    let endless = Settings { seconds: None, first_to: None, ..settings };
    // As in the game: the world is stepped on the stack, and the rest is in the slower heap.
    let mut world = World::new(endless, arena);
    let mut cpus =
        Box::new(Cpus::new([Some(Driver::new(Level::Legend)); MAX_CARS], settings.mode, seed));
    let mut events = Box::new(Events::default());
    while steps > 0 {
        // Countdowns and celebrations are cheap, and would flatter the mean.
        let timed = world.phase == Phase::Play;
        let mut inputs = [Input::NONE; MAX_CARS];
        mark(timed);
        cpus.drive(&world, arena, &mut inputs);
        mark(timed);
        world.step(arena, &inputs, &mut events);
        mark(timed);
        steps -= u32::from(timed);
    }
}

/// Has mGBA log the cycle, as agb's test harness does.
#[inline(always)]
fn mark(timed: bool) {
    const STOPWATCH: *mut u16 = 0x04FF_F800 as *mut u16;
    if timed {
        // SAFETY: no memory or register lies at this address, so the write changes nothing.
        unsafe { STOPWATCH.write_volatile(0) };
    }
}
