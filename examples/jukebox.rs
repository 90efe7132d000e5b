//! Plays the game's sound without the game, for listening and for the sound tests.
//!
//! | button | does |
//! | --- | --- |
//! | Right | starts the next tune, from the title's on |
//! | Left | stops the tune |
//! | Up | the next menu sound |
//! | A, held | a storm: a few match events every frame |
//! | B, held | the engine gathers speed; with Down, the boost |
//! | L, R | a hard hit on that side |
//! | Start | a goal |
#![no_std]
#![no_main]

use agb::input::{Button, ButtonController};
use agb::sound::mixer::Frequency;
use boostball::arenas::ARENAS;
use boostball::audio::{Audio, Effect, Tune};
use sim::arena::Material;
use sim::math::{Fix, fix, px, vec2};
use sim::{Car, Event, Events, Mode, Settings, Shot, Team, World};

const EFFECTS: [Effect; 5] =
    [Effect::Move, Effect::Change, Effect::Confirm, Effect::Back, Effect::Pause];

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut audio = Audio::new(gba.mixer.mixer(Frequency::Hz32768));
    let mut buttons = ButtonController::new();
    let vblank = agb::interrupt::VBlank::get();
    let [first, second, third] = [0, 1, 2].map(Tune::for_arena);
    let tunes = [Tune::Title, Tune::League, first, second, third, Tune::Win, Tune::Lose];
    let mut tunes = tunes.into_iter().cycle();
    let mut effects = EFFECTS.into_iter().cycle();
    let mut storm = storm().into_iter().cycle();
    let mut world = World::new(Settings::new(Mode::Football, 1, 0), &ARENAS[0].arena);
    let mut events = Events::new();
    loop {
        buttons.update();
        if buttons.is_just_pressed(Button::Right) {
            audio.play_tune(tunes.next().expect("it cycles"));
        }
        if buttons.is_just_pressed(Button::Left) {
            audio.stop_tune();
        }
        if buttons.is_just_pressed(Button::Up) {
            audio.play(effects.next().expect("it cycles"));
        }
        rev(&mut world.cars_mut()[0], &buttons);
        invent(&mut events, &buttons, &mut storm);
        audio.hear(&world, &events, 0, Fix::ZERO);
        audio.frame();
        vblank.wait_for_vblank();
    }
}

fn rev(car: &mut Car, buttons: &ButtonController) {
    let held = buttons.is_pressed(Button::B);
    car.velocity.x = if held { car.velocity.x.approach(px(3), fix(0.02)) } else { Fix::ZERO };
    car.boosting = held && buttons.is_pressed(Button::Down);
    car.grounded = true;
}

fn invent(events: &mut Events, buttons: &ButtonController, storm: impl Iterator<Item = Event>) {
    events.clear();
    let singles = [
        (Button::L, hit(Shot::Plain, -200)),
        (Button::R, hit(Shot::Plain, 200)),
        (Button::Start, goal()),
    ];
    for (button, event) in singles {
        if buttons.is_just_pressed(button) {
            events.push(event);
        }
    }
    if buttons.is_pressed(Button::A) {
        storm.take(3).for_each(|event| events.push(event));
    }
}

fn storm() -> [Event; 11] {
    let at = vec2(px(40), px(0));
    [
        hit(Shot::Power, 0),
        Event::Jump { car: 1 },
        hit(Shot::Pinch, -60),
        Event::Bounce { speed: px(6), at, material: Material::Plain, post: true },
        Event::Wreck { car: 0 },
        hit(Shot::Lob, 60),
        goal(),
        Event::Flip { car: 0 },
        hit(Shot::Pop, 0),
        Event::Spiked { at },
        hit(Shot::Plain, 0),
    ]
}

fn hit(shot: Shot, x: i32) -> Event {
    Event::Hit { car: 0, shot, speed: px(6), at: vec2(px(x), px(0)) }
}

fn goal() -> Event {
    Event::Goal { team: Team::Blue, scorer: Some(0), speed: px(6), at: vec2(px(0), px(0)) }
}
