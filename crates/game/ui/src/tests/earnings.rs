//! Feats on the screen, what a result moves, and how often a newcomer earns something.

use play::{Feat, Scorecard};
use sim::math::{Rng, Vec2, px, vec2};
use sim::{Ball, Car, Clock, Event, Input, MAX_CARS, Team};

use super::Player;
use super::challenges::{blank_career, outcome, record};
use super::layout::{SETTLING_FRAMES, alone, faults};
use crate::Buttons;
use crate::career::challenges::CHALLENGES;
use crate::career::experience::{self, TOP_LEVEL};
use crate::paint::Ink;
use crate::paint::art::TEXT;
use crate::screens::{earnings, players};
use crate::stage::feat_news;
use crate::widgets::feats::sign;
use crate::widgets::text::Value;

impl Player {
    /// From a match to its result, with this score and the last seconds left to the clock.
    pub(super) fn end_match(&mut self, score: [u8; 2]) {
        self.wait_for("kickoff");
        let world = &mut self.game.stage_mut().live.world;
        (world.score, world.clock) = (score, Clock::new(Some(0)));
        world.cars_mut().iter_mut().for_each(|car| car.timers.wreck = u8::MAX);
        world.place_ball(Ball::at(world.ball.position - Vec2::pixels(0, 30)));
        self.wait_for("screen result");
    }

    fn at_kickoff(choices: &[&str]) -> Self {
        let mut player = Self::at_setup();
        player.choose("arena=grand-oval");
        choices.iter().for_each(|choice| player.choose(choice));
        player.tap_for(Buttons::A, "screen match");
        player
    }

    /// All the words that come up in so many frames.
    pub(super) fn words_seen(&mut self, frames: u32) -> Vec<String> {
        let mut words = Vec::new();
        for _ in 0..frames / 16 {
            self.wait(16);
            words.extend(self.game.page().pieces().iter().flat_map(|it| it.widget.lines()));
        }
        words
    }
}

#[test]
fn a_feat_is_logged_named_counted_and_shown_in_the_result() {
    let mut player = Player::at_kickoff(&[]);
    player.wait_for("kickoff");
    let game = &mut player.game.stage_mut().live;
    let floor = game.arena.layout.floor();
    game.world.place_car(0, Car::standing_on(vec2(px(-145), floor), Team::Blue));
    game.world.place_ball(Ball::at(vec2(px(-65), floor - px(12))));
    game.world.cars_mut()[1].timers.wreck = u8::MAX;
    player.hold(Buttons::RIGHT | Buttons::B, 40);
    assert_eq!(player.wait_for("feat"), "feat long-shot");
    player.wait(SETTLING_FRAMES);
    assert!(player.sees("Long shot"));
    player.check_now();

    player.end_match([1, 0]);
    let feats: Vec<_> = player.log.iter().filter(|it| it.starts_with("feat")).collect();
    assert_eq!(feats, ["feat long-shot", "feat clean-sheet"]);
    let done = ["kick-off", "first-win", "first-goal", "long-shot", "clean-sheet"];
    assert!(done.iter().all(|name| player.log.contains(&format!("challenge {name}"))));
    let words = player.words_seen(380);
    for wanted in
        ["Long shot", "Clean sheet", "Kick-off", "First win", "From afar", "Scored 0, saved 0"]
    {
        assert!(words.iter().any(|it| it == wanted), "`{wanted}` never came up");
    }
    let level = experience::level(player.saved().experience);
    assert!(level > 1 && player.sees(&format!("Lv {level}")));
    assert_eq!(player.last_line(), "focus rematch");
}

#[test]
fn a_cpus_feat_is_named_but_not_logged_or_counted() {
    let mut player = Player::at_kickoff(&[]);
    player.end_match([0, 1]);
    assert!(player.words_seen(48).iter().any(|it| it == "Clean sheet"));
    assert!(!player.log.iter().any(|it| it.starts_with("feat")));
    assert_eq!(player.saved().challenges.get("clean-sheet").copied().unwrap_or_default(), 0);
}

#[test]
fn the_result_has_room_for_everything_and_left_and_right_show_the_figures() {
    for (teams, score) in [("teams=1v1", [0, 9]), ("teams=2v2", [88, 0]), ("teams=2v2", [1, 2])] {
        let mut player = Player::at_kickoff(&[teams]);
        player.game.stage_mut().live.judge.cards.0 =
            [Scorecard { feats: [9; _], ..Default::default() }; _];
        player.end_match(score);
        for _ in 0..5 {
            player.wait(64);
            player.check_now();
        }
        assert!(!player.sees("Shots"));
        player.tap(Buttons::RIGHT);
        player.wait(600);
        player.check_now();
        assert!(player.sees("Shots") && player.last_line() == "focus rematch");
    }
}

#[test]
fn every_plate_holds_its_widest_words() {
    let full = Scorecard { goals: 255, saves: 255, feats: [255; _], ..Scorecard::default() };
    let feats = Feat::ALL.into_iter().flat_map(|feat| {
        let width = TEXT.width(sign(feat).1) as u8;
        let icons = players::with_icons("Partner", true, [feat; 3].into_iter());
        [feat_news::plate(feat, Ink::Gold, width), players::feat(feat, &full), icons]
    });
    let challenges = CHALLENGES.iter().enumerate().flat_map(|(index, challenge)| {
        [earnings::done(index), earnings::advanced(index, challenge.target - 1)]
    });
    let all = Value::Fraction(CHALLENGES.len() as u32, CHALLENGES.len() as u32);
    let levels = [all, Value::Signed(88_888)].map(|it| earnings::level_plate(u32::MAX, it, true));
    let others = [players::with_points("Partner", true, full.points()), players::plain_work(&full)];
    let panels = feats.chain(challenges).chain(levels).chain(others);
    assert_eq!(panels.filter_map(|panel| faults(&[alone(panel)])).collect::<Vec<_>>(), [""; 0]);
}

/// The results are drawn by chance, for players from one who never touches the ball to one who wins
/// half their matches with four goals and two feats in each.
#[test]
fn a_newcomer_earns_something_in_each_of_five_matches_and_then_in_every_fourth() {
    for seed in 0..40 {
        let (mut career, mut chance, mut dry) = (blank_career(), Rng::new(seed), 0);
        let (skill, mut result) = (seed % 5, outcome(&career, [0, 1], Scorecard::default(), 0));
        for number in 1..=100 {
            let mut draw = |most: u32| chance.below(most * skill / 4 + 1) as u8;
            let mut card = Scorecard {
                goals: draw(8),
                saves: draw(4),
                shots: draw(12),
                ..Scorecard::default()
            };
            for _ in 0..draw(4) {
                card.feats[Feat::ALL.len() - 1 - usize::from(draw(14))] += 1;
            }
            let is_won = card.goals > 0 && chance.below(8) < skill;
            result.score = [card.goals, if is_won { card.goals - 1 } else { card.goals + 3 }];
            (result.cards.0[0], result.stats.steps) = (card, (30 + chance.below(150)) * 60);
            record(&mut career, &result);
            dry = if career.earnings.has_prize() { 0 } else { dry + 1 };
            assert!(dry < if number <= 5 { 1 } else { 4 }, "seed {seed}, match {number}");
        }
        assert!(experience::level(career.progress.experience) < TOP_LEVEL);
    }
}

#[test]
fn losing_quickly_pays_no_better_than_playing() {
    let mut career = blank_career();
    let mut pay = |length, seconds: u32| {
        career.setup.turn_to("length", length);
        let mut loss = outcome(&career, [0, 3], Scorecard::default(), 0);
        loss.stats.steps = seconds * 60;
        (0..7).for_each(|_| record(&mut career, &loss));
        career.earnings.experience.len()
    };
    let (whole, quarter) = (pay("1min", 60), pay("to3", 15));
    assert!(quarter > 0 && 4 * quarter <= whole, "{quarter} and {whole}");
    assert_eq!(pay("to3", 60), whole);
}

/// The car jumps from something upright, which is the ball while its `on_ball` timer runs.
#[test]
fn a_jump_off_the_side_of_the_ball_is_no_wall_shot() {
    for (on_ball, wall_shots) in [(0, 1), (5, 0)] {
        let mut player = Player::at_kickoff(&[]);
        player.wait_for("kickoff");
        let game = &mut player.game.stage_mut().live;
        let (layout, still) = (&game.arena.layout, [Input::NONE; MAX_CARS]);
        let goal = *layout.goals.iter().max_by_key(|it| it.min.x).unwrap();
        let at = vec2(px(0), layout.floor() - px(60));
        let hit = |game: &mut play::Match| {
            let position = game.world.cars()[0].position + Vec2::pixels(20, 0);
            game.world.place_ball(Ball { velocity: Vec2::pixels(-2, 0), ..Ball::at(position) });
            game.step(still);
            game.world.place_ball(Ball::at(at + Vec2::pixels(-100, 0)));
        };
        game.world.cars_mut()[1].timers.wreck = u8::MAX;
        let car = &mut game.world.cars_mut()[0];
        (car.position, car.grounded, car.footing) = (at, false, Vec2::pixels(1, 0));
        (car.timers.grace, car.timers.on_ball) = (5, on_ball);
        hit(game);
        game.step([Input::JUMP; MAX_CARS]);
        assert!(game.events.iter().any(|it| matches!(it, Event::Jump { car: 0 })));
        (0..15).for_each(|_| game.step(still));
        hit(game);
        let middle = vec2((goal.min.x + goal.max.x) / 2, (goal.min.y + goal.max.y) / 2);
        game.world.place_ball(Ball::at(middle));
        game.step(still);
        let card = game.judge.cards.of(0);
        assert_eq!((card.goals, card.times(Feat::WallShot)), (1, wall_shots));
    }
}
