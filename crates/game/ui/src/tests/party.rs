//! The party rows of the setup, and items in a match.

use std::collections::HashSet;

use play::{Kind, Match, NO_INPUTS, km_per_hour};
use sim::math::{px, vec2};
use sim::tuning::{BALL_RADII, GRAVITY_SCALES};
use sim::{BallKind, Item, Mode, Mutators, Power, Settings};

use super::{Player, VENUES};
use crate::career::setup::{PRESET, ROWS, Setup};
use crate::stage::Stage;
use crate::{Buttons, Venue};

fn row(key: &str) -> usize {
    ROWS.iter().position(|row| row.key == key).unwrap()
}

fn started(choices: &[&str]) -> Player {
    let mut player = Player::at_setup();
    choices.iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::A, "screen match");
    player
}

fn mutators(player: &Player) -> Mutators {
    player.game.stage().world().settings.mutators
}

#[test]
fn each_preset_differs_in_every_mode_keeps_the_length_and_goes_over_the_cable() {
    for mode in Mode::ALL {
        let venue = VENUES.iter().position(|it| it.arena.layout.mode == mode).unwrap();
        let mut setup = Setup::new(&VENUES, venue);
        setup.change(row("length"), 1);
        let (length, mut seen) = (setup.value(row("length")).key, HashSet::new());
        for (_, preset) in ROWS[PRESET].values.iter().filter(|it| it.1.key != "custom") {
            let (sent, fixture) = (setup.with_number(setup.to_number()), setup.fixture(0));
            assert_eq!([&setup, &sent].map(|it| it.value(PRESET).key), [preset.key; 2]);
            assert_eq!(sent.fixture(0).settings, fixture.settings);
            assert_eq!(setup.value(row("length")).key, length);
            assert!(seen.insert((fixture.settings.mutators, fixture.is_surprise)));
            assert!(setup.change(PRESET, 1));
        }
        assert_eq!(setup.fixture(0).settings.mutators, Settings::new(mode, 1, 0).mutators);
    }
}

#[test]
fn the_preset_follows_the_rows_that_it_sets() {
    let mut setup = Setup::new(&VENUES, 0);
    let mut after = |key, step| {
        setup.change(row(key), step);
        setup.value(PRESET).key
    };
    let shown =
        [("items", 1), ("bumps", 1), ("kind", 1), ("preset", -1), ("gravity", 1), ("preset", 1)];
    assert_eq!(
        shown.map(|(key, step)| after(key, step)),
        ["custom", "party", "custom", "random", "custom", "standard"]
    );
}

#[test]
fn party_choices_outlast_a_restart_are_shown_and_select_ends_them() {
    for choice in ["kind=heavy", "items=on", "preset=moon", "preset=random"] {
        let mut player = started(&[choice]);
        assert_ne!(mutators(&player), Mutators::NORMAL);
        player.saved();
        let mut player = player.restarted();
        player.open("play");
        player.wait(30);
        assert!(player.sees("Mutators are on"), "{choice}");
        let (item, _) = choice.split_once('=').unwrap();
        while !player.last_line().starts_with(&format!("focus {item}=")) {
            player.tap(Buttons::UP);
        }
        assert_eq!(player.last_line(), format!("focus {choice}"));
        player.wait(30);
        player.check_now();
        player.tap(Buttons::SELECT);
        player.tap_for(Buttons::A, "screen match");
        assert_eq!(mutators(&player), Mutators::NORMAL);
    }
}

#[test]
fn random_gives_each_match_other_mutators_but_never_a_ball_that_cannot_score() {
    let played = |fits| {
        let venues = vec![Venue::new("a", "A", VENUES[0].arena, super::plan(), fits)].leak();
        let (mut setup, mut stage) = (Setup::new(venues, 0), Stage::new(venues, 0));
        setup.change(PRESET, -1);
        let open = |seed| {
            stage.open(&setup.fixture(seed));
            stage.world().settings.mutators
        };
        (0..200).map(open).collect::<HashSet<_>>()
    };
    let is_big = |it: &Mutators| it.ball_radius == BALL_RADII[2];
    let all = played(true);
    assert!(all.len() > 50 && all.iter().any(is_big) && !all.contains(&Mutators::NORMAL));
    assert!(!played(false).iter().any(is_big));
}

#[test]
fn a_random_match_names_its_mutators_at_the_kickoff() {
    let mut player = started(&["preset=random"]);
    let name = if mutators(&player).bumps { "Bumps" } else { "Endless boost" };
    let is_named = (0..320).any(|_| {
        player.wait(1);
        player.sees(name)
    });
    assert!(is_named);
}

#[test]
fn a_box_is_logged_in_a_match_and_in_free_play_which_has_the_chosen_ball() {
    let mut player = started(&["preset=party"]);
    let line = player.wait_for("item");
    let (name, team) = line["item ".len()..].split_once(' ').unwrap();
    assert!(Item::ALL.map(Item::name).contains(&name) && ["blue", "orange"].contains(&team));

    let mut player = Player::at_setup();
    ["preset=moon", "kind=puck", "items=on"].iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::B, "screen menu");
    player.open("drills");
    player.tap_for(Buttons::DOWN, "focus basics=free-play");
    player.tap_for(Buttons::A, "screen free-play");
    let Mutators { ball_kind, gravity, .. } = mutators(&player);
    assert_eq!((ball_kind, gravity), (BallKind::Puck, GRAVITY_SCALES[0]));
    for way in [Buttons::RIGHT, Buttons::LEFT].repeat(3) {
        player.hold(way, 130);
    }
    assert!(player.log.iter().any(|line| line.starts_with("item ") && line.ends_with(" blue")));
}

#[test]
fn the_player_is_told_of_each_item_of_its_own_and_warned_of_a_rivals() {
    let mut player = started(&["items=on"]);
    player.wait_for("kickoff");
    let mut told = HashSet::new();
    for (item, seat) in Item::ALL.into_iter().flat_map(|item| [(item, 0), (item, 1)]) {
        let world = &mut player.game.stage_mut().live.world;
        *world = sim::World::new(world.settings, VENUES[0].arena);
        world.start_play();
        world.items.powers[seat] = Some(Power::new(item));
        player.wait(24);
        player.check_now();
        let lines = player.game.page().pieces().iter().flat_map(|it| it.widget.lines());
        let mut news = lines.filter(|it| it.to_lowercase().starts_with(item.name()));
        assert!(told.insert(news.next().unwrap_or_else(|| panic!("{item:?}"))));
    }
}

#[test]
fn the_top_speed_of_a_seeker_ball_is_the_one_that_it_flies_at() {
    for ball_kind in [BallKind::Normal, BallKind::Seeker] {
        let mut settings = Settings::new(Mode::Football, 1, 0);
        settings.mutators.ball_kind = ball_kind;
        let mut game = Match::new(Kind::Exhibition, VENUES[0].arena, settings, [None; _]);
        game.world.start_play();
        let above = game.world.cars()[0].position + vec2(px(0), px(-50));
        (game.world.ball.position, game.world.ball.velocity) =
            (above + vec2(px(30), px(0)), vec2(px(0), px(0)));
        let car = &mut game.world.cars_mut()[0];
        (car.position, car.velocity) = (above, vec2(px(3), px(0)));
        let is_hit = (0..20).any(|_| {
            game.step(NO_INPUTS);
            game.stats.hardest[0] > 0
        });
        let flight = km_per_hour(game.world.ball.velocity.length());
        for shown in [game.stats.hardest[0], game.judge.cards.of(0).hardest] {
            assert!(is_hit && shown.abs_diff(flight) < 8, "{ball_kind:?}: {shown}, not {flight}");
        }
    }
}
