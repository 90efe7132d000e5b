//! Keeping goals, and watching them.

use motion::Label;
use save::{Clip, Progress};
use sim::math::Vec2;
use sim::{Event, Phase};

use super::Player;
use super::layout::SETTLING_FRAMES;
use crate::Buttons;
use crate::career::challenges::Counter;
use crate::career::keepsakes::{HIGHLIGHT_BYTES, MOST_HIGHLIGHTS};
use crate::widgets::notices;

/// Where the ball and each car are on one step, and how many hits and goals it has.
type Moment = (Vec<Vec2>, usize);

impl Player {
    /// From the title to the first replay of a match that the player sits out.
    fn sit_out(&mut self, choices: &[&str]) {
        self.open("play");
        ["cpu=legend", "length=to3"].iter().chain(choices).for_each(|it| self.choose(it));
        self.tap_for(Buttons::A, "screen replay");
    }

    fn whereabouts(&self) -> Moment {
        let (world, events) = (self.game.stage().world(), self.game.stage().events());
        let cars = world.cars().iter().map(|car| car.position);
        let loud = events.iter().filter(|it| matches!(it, Event::Hit { .. } | Event::Goal { .. }));
        ([world.ball.position].into_iter().chain(cars).collect(), loud.count())
    }

    /// Each step up to the next goal, from the last cut or kickoff.
    fn watch_to_goal(&mut self) -> Vec<Moment> {
        let mut moments = Vec::new();
        loop {
            let take = self.game.stage().take;
            self.wait(1);
            let stage = self.game.stage();
            if stage.take != take || stage.world().phase == Phase::Countdown {
                moments.clear();
            } else if stage.stepped {
                moments.push(self.whereabouts());
                if stage.events().iter().any(|it| matches!(it, Event::Goal { .. })) {
                    return moments;
                }
            }
        }
    }

    fn check_settled(&mut self) {
        self.wait(SETTLING_FRAMES);
        self.check_now();
    }
}

/// `shown` ends as `live` does, to within a pixel.
fn assert_same_goal(live: &[Moment], shown: &[Moment]) {
    assert!(shown.len() >= live.len().min(80), "{} steps", shown.len());
    for ((places, events), (shown_places, shown_events)) in
        live.iter().rev().zip(shown.iter().rev())
    {
        assert_eq!((places.len(), events), (shown_places.len(), shown_events));
        for gap in places.iter().zip(shown_places).map(|(&one, &other)| one - other) {
            assert!(gap.x.to_f64().hypot(gap.y.to_f64()) < 1.0, "{gap:?}");
        }
    }
}

fn a_highlight() -> Clip {
    let mut player = Player::at_title();
    player.sit_out(&["teams=2v2"]);
    player.tap_for(Buttons::SELECT, "saved");
    player.saved().highlights.remove(0)
}

/// The same goal, told apart by bytes that are never read.
fn copies(clip: &Clip, count: usize, length: usize) -> Progress {
    let copy = |it| clip.iter().copied().chain([it as u8].repeat(length - clip.len())).collect();
    Progress { highlights: (0..count).map(copy).collect(), ..Progress::default() }
}

#[test]
fn a_goal_kept_from_its_replay_plays_as_it_happened_after_a_restart() {
    let setups: [&[_]; 3] =
        [&["arena=clockwork", "teams=2v2"], &["mode=hoops"], &["teams=2v2", "preset=party"]];
    for setup in setups {
        let mut player = Player::at_title();
        player.sit_out(setup);
        player.tap_for(Buttons::A, "screen match");
        let live = player.watch_to_goal();
        player.wait_for("screen replay");
        player.tap(Buttons::SELECT);
        assert!(player.sees("Kept!Skip") && player.last_line() == "screen replay");
        player.check_settled();
        let bytes = player.saved().highlights[0].len();
        println!("{setup:?}: {bytes} bytes");
        assert!(bytes < HIGHLIGHT_BYTES);

        let mut player = player.restarted();
        player.open("highlights");
        player.check_settled();
        player.tap(Buttons::A);
        for _ in 0..2 {
            assert_same_goal(&live, &player.watch_to_goal());
        }
        player.check_now();
        assert!(!player.log.iter().any(|line| line.starts_with("goal")));
        assert!(player.log.iter().any(|line| line == "challenge film-night"));
        player.tap_for(Buttons::B, "screen highlights");
    }
}

#[test]
fn the_result_shows_the_best_goal_which_can_be_kept_once() {
    let mut player = Player::at_title();
    player.open("play");
    ["cpu=legend", "length=to3"].iter().for_each(|it| player.choose(it));
    player.tap_for(Buttons::A, "screen match");
    let mut goals = Vec::new();
    while !player.game.stage().world().is_decided() {
        goals.push(player.watch_to_goal());
        player.wait_for("screen replay");
        player.tap(Buttons::SELECT);
        player.wait_for("screen match");
    }
    player.wait_for("screen result");
    player.wait(60);
    player.check_now();
    let (score, kept) = (player.game.stage().world().score, player.saved().highlights);
    let best = player.game.stage().best_goal().unwrap().label;
    let number = usize::from(best.score.iter().sum::<u8>()) - 1;
    let labels = kept.iter().map(|clip| Label::of(clip).unwrap());
    assert_eq!((labels.clone().nth(number), kept.len()), (Some(best), goals.len()));

    player.tap(Buttons::R);
    assert_same_goal(&goals[number], &player.watch_to_goal());
    player.check_now();
    player.tap(Buttons::SELECT);
    assert!(player.saved().highlights == kept);
    player.check_now();
    player.tap_for(Buttons::B, "screen result");
    assert_eq!(player.game.stage().world().score, score);
    assert_eq!(player.saved().total("matches"), 1);
}

#[test]
fn a_reset_just_after_the_press_keeps_it_and_erasing_does_not() {
    let mut player = Player::at_title();
    player.sit_out(&[]);
    player.hold(Buttons::SELECT, 1);
    let progress = player.after_reset();
    assert_eq!(progress.highlights.len(), 1);
    assert_eq!(progress.challenges.get(Counter::HIGHLIGHTS_KEPT.name()), Some(&1));

    let ghosts = [("gauntlet".into(), Clip::from([1, 2]))].into();
    let mut player = Player::with(&Progress { ghosts, ..progress });
    player.open("options");
    for _ in 0..2 {
        player.choose("erase");
        player.tap_for(Buttons::A, "screen");
    }
    assert_eq!(player.saved().clips().count(), 0);
}

#[test]
fn a_full_cartridge_names_the_oldest_and_replaces_it_only_if_told_to() {
    let clip = a_highlight();
    // Full by its bytes, and full by its count.
    let short = Clip::from([0xFF]);
    for before in [copies(&clip, 10, 2048 - 128), copies(&short, MOST_HIGHLIGHTS, 2)] {
        let before = Progress { ghosts: [("x".into(), vec![0; 900].into())].into(), ..before };
        let mut player = Player::with(&before);
        player.sit_out(&[]);
        player.tap_for(Buttons::SELECT, "focus keep");
        player.check_settled();
        assert!(player.sees("This goal would replace"));
        assert!(player.sees("Sunny Park") || player.sees("Unreadable"));
        player.tap_for(Buttons::A, "screen match");
        assert!(player.saved().highlights == before.highlights);

        player.wait_for("screen replay");
        player.tap_for(Buttons::SELECT, "focus keep");
        player.wait(40);
        player.choose("replace");
        player.tap_for(Buttons::A, "screen match");
        let after = player.saved();
        let (new, old) = after.highlights.split_last().unwrap();
        assert!(old == &before.highlights[1..] && after.ghosts == before.ghosts);
        assert_eq!(Label::of(new).unwrap().score.iter().sum::<u8>(), 2);
    }
}

#[test]
fn the_list_scrolls_and_deletes_after_asking() {
    let clip = a_highlight();
    let before = copies(&clip, 8, clip.len() + 1);
    let mut player = Player::with(&before);
    player.open("highlights");
    for row in 2..=7 {
        assert_eq!(player.tap_for(Buttons::DOWN, "focus"), format!("focus goal={row}"));
        player.check_settled();
    }
    for answer in ["keep", "delete"] {
        assert!(player.saved() == before);
        player.tap_for(Buttons::SELECT, "focus keep");
        player.check_settled();
        player.choose(answer);
        player.tap_for(Buttons::A, "screen highlights");
    }
    assert!(
        player.saved().highlights == [&before.highlights[..1], &before.highlights[2..]].concat()
    );

    let mut player = Player::at_title();
    player.open("highlights");
    player.check_settled();
    player.tap_for(Buttons::A, "screen menu");
}

#[test]
fn more_than_the_game_would_keep_are_listed_within_the_screen() {
    let mut player = Player::with(&copies(&Clip::from([]), 170, 1));
    player.open("highlights");
    player.check_settled();
    // The log has numbers only for as many as the game keeps.
    assert_eq!(player.tap_for(Buttons::UP, "focus"), "focus goal=none");
    player.check_settled();
}

#[test]
fn a_damaged_one_is_mentioned_once_and_costs_no_other() {
    let before = copies(&Clip::from([]), 3, 100);
    let mut chip = super::chip_with(&before);
    let second = chip.windows(100).position(|bytes| bytes == [1; 100]).unwrap();
    chip[second + 50] ^= 1;
    for is_news in [true, false] {
        let mut player = Player::powered_on(chip, None);
        player.wait(200);
        assert_eq!(player.sees(notices::CLIP_DAMAGED.1), is_news);
        player.check_now();
        assert!(player.saved().highlights == [0, 2].map(|it| before.highlights[it].clone()));
        chip = player.chip;
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_played_without_a_crash() {
    let (clip, mut chance) = (a_highlight(), sim::math::Rng::new(1));
    let (mut player, mut played) = (Player::at_title(), 0);
    for case in 0..300 {
        let mut bytes = clip.to_vec();
        let reach = if case % 2 == 0 { 64 } else { bytes.len() as u32 };
        (0..=case % 5).for_each(|_| bytes[chance.below(reach) as usize] = chance.bits() as u8);
        let stage = player.game.stage_mut();
        if stage.screen_highlight(&bytes.into()).is_some() {
            played += 1;
            for _ in 0..400 {
                stage.advance_screening(false);
                let named = |event: &Event| match *event {
                    Event::Jump { car } | Event::Hit { car, .. } | Event::Wreck { car } => car,
                    _ => 0,
                };
                assert!(stage.events().iter().all(|it| named(it) < stage.world().settings.cars));
            }
        }
    }
    assert!((50..300).contains(&played), "{played}");
}
