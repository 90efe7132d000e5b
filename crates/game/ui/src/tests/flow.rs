use play::Kind;
use sim::math::Rng;
use sim::{Phase, World};

use super::{Player, VENUES};
use crate::{Buttons, Look};

fn in_play() -> Player {
    let mut player = Player::at_setup();
    player.choose("cpu=legend");
    player.tap_for(Buttons::A, "kickoff");
    player
}

fn world(player: &Player) -> World {
    *player.game.stage().world()
}

#[test]
fn three_presses_of_a_start_a_match() {
    let mut player = Player::at_setup();
    player.tap_for(Buttons::A, "kickoff");
    let arena = format!("arena {}", VENUES[0].key);
    let expected = [
        "screen title",
        "screen menu",
        "focus play",
        "screen setup",
        "focus mode=football",
        &arena,
        "screen match",
        "kickoff",
    ];
    assert_eq!(player.log, expected);
}

#[test]
fn a_press_during_a_transition_is_not_lost() {
    let mut player = Player::at_title();
    for _ in 0..3 {
        player.tap(Buttons::A);
        player.wait(2);
    }
    player.wait(30);
    assert_eq!(player.last_line(), "screen match");
}

#[test]
fn the_time_of_a_press_decides_the_seed() {
    let seed_after = |frames| {
        let mut player = Player::at_setup();
        player.wait(frames);
        player.tap_for(Buttons::A, "screen match");
        world(&player).settings.seed
    };
    assert_eq!(seed_after(5), seed_after(5));
    assert_ne!(seed_after(5), seed_after(6));
}

#[test]
fn a_given_map_goes_straight_to_a_match_in_its_mode() {
    let last = VENUES.len() - 1;
    let mut player = Player::starting(Some(last));
    player.wait_for("screen match");
    assert_eq!(player.log[0], format!("arena {}", VENUES[last].key));
    assert_eq!(world(&player).settings.mode, VENUES[last].arena.layout.mode);
}

#[test]
fn pause_holds_the_world_and_start_goes_back_from_any_row() {
    let mut player = in_play();
    let before = world(&player);
    player.tap_for(Buttons::START, "screen pause");
    player.choose("quit");
    player.wait(60);
    assert_eq!(world(&player), before);
    player.tap_for(Buttons::START, "screen match");
    while !player.game.stage().stepped {
        player.wait(1);
    }
    assert_eq!(world(&player).phase_steps, before.phase_steps + 1);
}

#[test]
fn the_button_that_resumes_does_not_jump() {
    let mut player = in_play();
    player.tap_for(Buttons::START, "screen pause");
    player.hold(Buttons::A, 70);
    assert_eq!(player.last_line(), "screen match");
    assert!(world(&player).cars()[0].grounded);
    player.wait(1);
    player.tap(Buttons::A);
    assert!(!world(&player).cars()[0].grounded);
}

#[test]
fn a_replay_reaches_the_very_same_goal_and_logs_none() {
    let mut player = in_play();
    player.game.stage_mut().live.world.settings.first_to = Some(1);
    player.wait_for("goal");
    let goal = world(&player);
    player.wait_for("screen replay");
    assert_eq!((world(&player).phase, world(&player).score), (Phase::Play, [0, 0]));
    while world(&player).phase == Phase::Play {
        player.wait(1);
    }
    assert_eq!(world(&player), goal);
    assert_eq!(player.last_line(), "screen replay");
    player.wait_for("final");
    assert_eq!(world(&player).score, goal.score);
}

#[test]
fn any_button_but_the_pad_and_select_skips_a_replay() {
    let pad = Buttons::LEFT | Buttons::RIGHT | Buttons::UP | Buttons::DOWN;
    // Select keeps the goal.
    for button in Buttons::all() - Buttons::SELECT {
        let mut player = in_play();
        player.wait_for("screen replay");
        let started = player.frames;
        player.tap_for(button, "screen match");
        assert_eq!(player.frames - started < 20, !pad.contains(button), "{button:?}");
    }
}

#[test]
fn a_match_ends_in_a_result_and_a_rematch() {
    let mut player = in_play();
    let line = player.wait_for("final");
    let (ended, [blue, orange]) = (world(&player), world(&player).score);
    assert_eq!(line, format!("final {blue}-{orange} {:08x}", ended.checksum()));
    let goals = player.log.iter().filter(|line| line.starts_with("goal")).count();
    assert_eq!(goals, usize::from(blue + orange));
    player.wait_for("focus rematch");
    player.tap_for(Buttons::A, "kickoff");
    assert_eq!(world(&player).score, [0, 0]);
    assert_ne!(world(&player).settings.seed, ended.settings.seed);
}

#[test]
fn the_demo_starts_after_fifteen_seconds_and_tours_the_arenas() {
    let mut player = Player::at_title();
    let opened = player.frames;
    for venue in &VENUES[..2] {
        assert_eq!(player.wait_for("arena"), format!("arena {}", venue.key));
        assert!(venue.key != VENUES[0].key || (896..930).contains(&(player.frames - opened)));
        player.wait_for("screen demo");
        assert_eq!(world(&player).cars().len(), 4);
        assert!(matches!(player.game.stage().kind(), Kind::Demo));
    }
    player.tap_for(Buttons::L, "screen title");
}

#[test]
fn nothing_opens_until_its_arena_has_loaded() {
    let mut player = Player::starting(None);
    for _ in 0..60 {
        player.game.update(Buttons::empty(), false);
        assert_eq!((player.game.look(), player.game.page().pieces()), (Look::BLACK, &[][..]));
    }
    player.wait_for("screen title");
}

#[test]
fn whatever_is_pressed_the_stage_is_cut_only_in_the_dark() {
    let mut chance = Rng::new(7);
    for item in ["play", "league", "drills", "garage", "options", "help", "credits"] {
        let (mut player, mut held) = (Player::at_title(), Buttons::empty());
        player.open(item);
        let first = player.game.stage().take;
        for _ in 0..9_000 {
            let take = player.game.stage().take;
            let was_dark = player.game.look().light == 0;
            if chance.chance(30) {
                held = Buttons::from_bits_truncate((chance.bits() & chance.bits()) as u16);
            }
            player.hold(held, 1);
            assert!(player.game.stage().take == take || was_dark && player.game.look().light == 0);
        }
        assert_ne!(player.game.stage().take, first, "there was no cut after `{item}`");
    }
}

#[test]
fn the_debug_view_ends_with_a_match_that_is_quit() {
    let mut player = Player::at_setup();
    player.tap_for(Buttons::A, "screen match");
    player.tap(Buttons::SELECT);
    assert!(player.game.is_debugging());
    player.abandon("quit");
    assert!(!player.game.is_debugging());
}
