use sim::Input;
use sim::math::Rng;

use super::Player;
use crate::career::options::{Picks, ROWS};
use crate::pad::Pad;
use crate::ui::menu::Rows;
use crate::{Buttons, Options};

fn after(choices: &[&str]) -> Player {
    let mut player = Player::at_title();
    player.open("options");
    choices.iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::B, "saved");
    player.restarted()
}

#[test]
fn every_option_survives_a_restart() {
    let player = after(&["music=50", "effects=0", "camera=fixed", "shake=off", "palette=bright"]);
    let &Options { music, effects, fixed_camera, calm, bright, .. } = player.game.options();
    assert_eq!((music, effects, [fixed_camera, calm, bright]), (2, 0, [true; 3]));
}

#[test]
fn the_steering_and_the_buttons_reach_the_car() {
    let mut player = after(&["steering=spin", "a=boost", "r=roll"]);
    player.open("play");
    player.tap_for(Buttons::A, "kickoff");
    let jobs = [Buttons::A, Buttons::B, Buttons::R].map(|button| {
        player.hold(button, 2);
        player.game.stage().world.cars()[0].held
    });
    assert_eq!(jobs, [Input::BOOST, Input::JUMP, Input::ROLL].map(|it| it | Input::SPIN_STEERING));
}

#[test]
fn no_job_is_ever_left_without_a_button() {
    let (mut picks, mut chance) = (Picks::recall(&Default::default()), Rng::new(1));
    let pad = Pad::default().then(Buttons::A | Buttons::B | Buttons::L | Buttons::R);
    for _ in 0..2000 {
        picks.change(
            chance.below(ROWS.len() as u32) as usize,
            if chance.chance(50) { 1 } else { -1 },
        );
        assert!(picks.options().driving(pad).contains(Input::JUMP | Input::BOOST | Input::ROLL));
    }
}
