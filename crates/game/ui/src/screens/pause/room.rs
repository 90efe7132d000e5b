//! The rows of free play's pause that set the practice room up.

use ai::Level;

use crate::career::rows::{Row, Value, row};
use crate::stage::room::{Room, Serve};
use crate::widgets::menu::wrap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Serve(Serve),
    Keeper(Option<Level>),
    Slow(bool),
}

pub static ROWS: [Row<Setting>; 3] = [
    row!("serve", "Serve", BALL;
        Setting::Serve(Serve::Drop), "drop", "Ball: dropped", ["Select drops the", "ball beside you."];
        Setting::Serve(Serve::Rolling), "rolling", "Ball: rolling", ["Select puts you", "back, and rolls", "the ball to you."];
        Setting::Serve(Serve::Bouncing), "bouncing", "Ball: bouncing", ["Select puts you", "back, and bounces", "the ball to you."];
        Setting::Serve(Serve::Aerial), "aerial", "Ball: aerial", ["Select puts you", "back, and tosses", "the ball high."]),
    row!("keeper", "Keeper", ROBOT;
        Setting::Keeper(None), "off", "No keeper", ["The goal is open."];
        Setting::Keeper(Some(Level::Star)), "easy", "Easy keeper", ["Stays in goal,", "and is slow to", "see a shot."];
        Setting::Keeper(Some(Level::Oracle)), "hard", "Hard keeper", ["Stays in goal,", "and flies to", "meet a shot."]),
    row!("speed", "Speed", CLOCK;
        Setting::Slow(false), "full", "Full speed", ["As in a match."];
        Setting::Slow(true), "slow", "Slow motion", ["Half speed, to", "learn a move."]),
];

impl Setting {
    fn is_in(self, room: &Room) -> bool {
        [Self::Serve(room.serve), Self::Keeper(room.keeper), Self::Slow(room.is_slow)]
            .contains(&self)
    }
}

pub fn value(row: usize, room: &Room) -> &'static Value {
    &ROWS[row].values[index(row, room)].1
}

pub fn change(row: usize, step: isize, room: &mut Room) {
    let values = ROWS[row].values;
    match values[wrap(index(row, room), step, values.len())].0 {
        Setting::Serve(serve) => room.serve = serve,
        Setting::Keeper(keeper) => room.keeper = keeper,
        Setting::Slow(is_slow) => room.is_slow = is_slow,
    }
}

fn index(row: usize, room: &Room) -> usize {
    ROWS[row].values.iter().position(|(setting, _)| setting.is_in(room)).unwrap_or_default()
}
