use ai::{Driver, Level, Style};
use sim::tuning::{BALL_BOUNCES, BALL_RADII, GRAVITY_SCALES};
use sim::{BoostRule, Input, Mode, Mutators, Settings};

use super::{Player, VENUES};
use crate::career::setup::{ARENA, MATE, MODE, PRESET, ROWS, Setup};
use crate::stage::outfit::BODIES;
use crate::{Buttons, Venue};

fn start_with(choices: &[&str]) -> Player {
    let mut player = Player::at_setup();
    choices.iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::A, "screen match");
    player
}

#[test]
fn the_cursor_and_the_values_wrap() {
    let mut player = Player::at_setup();
    assert_eq!(player.tap_for(Buttons::UP, "focus"), "focus role=balanced");
    assert_eq!(player.tap_for(Buttons::DOWN, "focus"), "focus mode=football");
    assert_eq!(player.tap_for(Buttons::LEFT, "focus"), "focus mode=classic");
    assert_eq!(player.tap_for(Buttons::RIGHT, "focus"), "focus mode=football");
    let rows = [(); 3].map(|()| player.tap_for(Buttons::DOWN, "focus"));
    assert_eq!((&*rows[0], &*rows[2]), ("focus teams=1v1", "focus cpu=amateur"));
}

#[test]
fn each_mode_starts_with_its_standard_rules() {
    for mode in Mode::ALL {
        // By way of classic, whose rules must not stick.
        let player = start_with(&["mode=classic", &format!("mode={}", mode.name())]);
        let settings = player.game.stage().world().settings;
        assert_eq!(settings, Settings::new(mode, 1, settings.seed));
    }
}

#[test]
fn every_choice_reaches_the_match() {
    let mut player = start_with(&[
        "teams=2v2",
        "car=bruiser",
        "steering=spin",
        "gravity=low",
        "ball=big",
        "bounce=high",
        "boost=none",
        "bumps=on",
        "length=to3",
    ]);
    let mutators = Mutators {
        gravity: GRAVITY_SCALES[0],
        ball_radius: BALL_RADII[2],
        bounce: BALL_BOUNCES[2],
        boost: BoostRule::None,
        bumps: true,
        ..Mutators::NORMAL
    };
    player.wait_for("kickoff");
    player.wait(1);
    let stage = player.game.stage();
    let (settings, standard) = (stage.world().settings, Settings::new(Mode::Football, 2, 0));
    let seed = settings.seed;
    assert_eq!(settings, Settings { mutators, seconds: None, first_to: Some(3), seed, ..standard });
    assert_eq!(stage.cast.bodies, [1, 2, 3, 4]);
    assert_eq!(stage.world().cars()[0].held, Input::SPIN_STEERING);
}

#[test]
fn a_mode_offers_all_of_its_arenas_and_no_other() {
    for (first, venue) in VENUES.iter().enumerate() {
        let mut setup = Setup::new(&VENUES, first);
        let mut offered = vec![first];
        while setup.change(ARENA, 1) && setup.venue() != first {
            offered.push(setup.venue());
        }
        offered.sort_unstable();
        let same_mode = |&other: &usize| VENUES[other].arena.layout.mode == venue.arena.layout.mode;
        assert_eq!(offered, (0..VENUES.len()).filter(same_mode).collect::<Vec<_>>());
    }
}

#[test]
fn an_arena_with_lifts_says_so_first() {
    let about = |key| &VENUES.iter().find(|it| it.key == key).unwrap().features;
    assert_eq!(about("shipwreck"), &["Moving lifts", "Bouncy surfaces"]);
    assert_eq!(about("big-top"), &["Bouncy surfaces"]);
}

#[test]
fn a_mode_without_an_arena_is_not_offered() {
    let mut setup = Setup::new(&VENUES[..1], 0);
    let mode = ROWS.iter().position(|row| row.key == "mode").unwrap();
    assert!(!setup.change(mode, 1));
}

#[test]
fn the_big_ball_is_neither_offered_nor_played_where_it_cannot_score() {
    let venue = |fits| Venue::new("a", "A", VENUES[0].arena, super::plan(), fits);
    let mut setup = Setup::new(vec![venue(true), venue(false)].leak(), 0);
    let ball = ROWS.iter().position(|row| row.key == "ball").unwrap();
    let played = |setup: &Setup| (setup.value(ball).key, setup.fixture(0).settings.mutators);
    setup.change(ball, 1);
    assert_eq!(played(&setup).0, "big");
    assert_eq!(setup.practice_mutators(1), Mutators::NORMAL);
    setup.change(ARENA, 1);
    assert_eq!(played(&setup), ("normal", Mutators::NORMAL));
    for step in [1, 1, 1, -1, -1, -1] {
        assert!(setup.change(ball, step) && played(&setup).0 != "big");
    }
}

#[test]
fn mutators_that_outlast_a_restart_are_shown_and_select_ends_them() {
    let mut player = start_with(&["gravity=low", "length=5min"]);
    player.saved();
    let mut player = player.restarted();
    player.open("play");
    player.wait(30);
    assert!(player.sees("Standard rules"));
    player.check_now();
    player.tap(Buttons::SELECT);
    assert!(!player.sees("Standard rules"));
    player.tap_for(Buttons::A, "screen match");
    let settings = player.game.stage().world().settings;
    assert_eq!(settings, Settings::new(Mode::Football, 1, settings.seed));
    assert_eq!(player.saved().setup["gravity"], "normal");
}

#[test]
fn free_play_has_the_chosen_mutators_but_not_the_rules_of_the_chosen_mode() {
    let mut player = Player::at_setup();
    ["mode=classic", "gravity=low"].iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::B, "screen menu");
    player.open("drills");
    player.tap_for(Buttons::DOWN, "focus basics=free-play");
    player.tap_for(Buttons::A, "screen free-play");
    let low = Mutators { gravity: GRAVITY_SCALES[0], ..Mutators::NORMAL };
    assert_eq!(player.game.stage().world().settings.mutators, low);
    player.wait(30);
    player.check_now();
}

#[test]
fn the_last_value_of_every_row_goes_over_the_cable_with_all_arenas_added() {
    let venue = |_| Venue::new("a", "A", VENUES[0].arena, super::plan(), true);
    let venues = (0..VENUES.len() + pack::MOST_ADDED).map(venue).collect::<Vec<_>>().leak();
    // Of the presets only the surprise is a choice of its own.
    let count = |row: usize| if row == PRESET { 2 } else { ROWS[row].values.len().max(1) as u64 };
    let counts = (0..MATE).map(count);
    let setups = counts.product::<u64>() * (venues.len() * BODIES.len()) as u64;
    let last = u32::try_from(setups - 1).expect("every setup has a number");
    let setup = Setup::from_number(venues, last);
    assert_eq!((setup.venue(), setup.to_number()), (venues.len() - 1, last));
}

/// Steps the row `key` until it shows `value`.
fn set(setup: &mut Setup, key: &str, value: &str) {
    let row = ROWS.iter().position(|row| row.key == key).unwrap();
    assert!((0..9).any(|_| setup.change(row, 1) && setup.value(row).key == value), "{value}");
}

#[test]
fn a_choice_outlasts_a_mode_whose_standard_it_is() {
    for (key, value) in
        [("preset", "moon"), ("preset", "rally"), ("boost", "endless"), ("length", "to5")]
    {
        for step in [1, -1] {
            let mut setup = Setup::new(&VENUES, 0);
            set(&mut setup, key, value);
            let chosen = setup.fixture(0).settings;
            Mode::ALL.iter().for_each(|_| _ = setup.change(MODE, step));
            assert_eq!(setup.fixture(0).settings, chosen, "{key}={value}");
        }
    }
}

#[test]
fn a_preset_that_was_chosen_in_classic_leaves_it_whole_until_the_rules_are_reset() {
    let mut setup = Setup::new(&VENUES, 0);
    for (key, value) in [("mode", "classic"), ("preset", "moon"), ("mode", "football")] {
        set(&mut setup, key, value);
    }
    assert_eq!(setup.value(PRESET).key, "moon");
    set(&mut setup, "mode", "classic");
    setup.reset_mutators();
    set(&mut setup, "mode", "football");
    assert!(!setup.has_mutators());
}

#[test]
fn the_teammate_has_the_chosen_level_and_role_and_the_opponents_keep_theirs() {
    let mut setup = Setup::new(&VENUES, 0);
    set(&mut setup, "cpu", "star");
    let star = Some(Driver::new(Level::Star));
    assert_eq!(setup.fixture(0).seats, [star; 4]);
    for (level, style) in Level::ALL.into_iter().zip(Style::ALL.into_iter().cycle()) {
        set(&mut setup, "mate", level.name());
        set(&mut setup, "role", style.name());
        let mate = Some(Driver::new(level).with_style(style));
        assert_eq!(setup.fixture(0).seats[1..], [star, mate, star]);
        assert_eq!(setup.with_number(setup.to_number()).fixture(0).seats, [star; 4]);
    }
}

#[test]
fn the_teammate_is_remembered() {
    let mut player = start_with(&["teams=2v2", "mate=legend", "role=defensive"]);
    player.saved();
    let mut player = player.restarted();
    player.open("play");
    let rows = [(); 2].map(|()| player.tap_for(Buttons::UP, "focus"));
    assert_eq!(rows, ["focus role=defensive", "focus mate=legend"]);
}
