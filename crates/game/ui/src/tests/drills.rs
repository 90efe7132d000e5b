//! The drills' screens, played with the recorded runs.

use drill::{Aim, Fault, Miss, Run};
use headless::recording::Recording;
use save::{DrillRecord, Progress};
use sim::Input;

use super::layout::{alone, marks};
use super::{EXERCISES, Player, buttons_for, plan};
use crate::paint::art::icons;
use crate::screens::drills::advice;
use crate::widgets::common::instruction;
use crate::{Buttons, Exercise};

pub(super) fn named(id: &str) -> &'static Exercise {
    EXERCISES.iter().find(|it| it.drill.id == id).unwrap()
}

fn recording(exercise: &Exercise) -> Recording {
    let map =
        headless::arenas::built_in_drills().iter().find(|it| it.drill.id == exercise.drill.id);
    Recording::of(map.unwrap()).unwrap()
}

impl Player {
    pub(super) fn run(&self) -> &Run {
        self.game.stage().drill().unwrap()
    }

    pub(super) fn at_drills() -> Self {
        let mut player = Self::at_title();
        player.open("drills");
        player
    }

    fn tap_until(&mut self, button: Buttons, words: &str) {
        for _ in 0..20 {
            if !self.last_line().starts_with(words) {
                self.tap(button);
            }
        }
        assert!(self.last_line().starts_with(words), "`{words}` is not in the menu");
    }

    /// From the list.
    pub(super) fn start_drill(&mut self, exercise: &Exercise) {
        self.point_at(exercise);
        self.tap_for(Buttons::A, "screen drill");
    }

    pub(super) fn point_at(&mut self, Exercise { drill, .. }: &Exercise) {
        let group = format!("focus {}=", drill.group.name());
        self.tap_until(Buttons::RIGHT, &group);
        self.tap_until(Buttons::DOWN, &(group + drill.id));
        self.wait(30);
        self.check_now();
    }

    /// Plays the recording from just after the drill's start, and returns the `medal` line.
    fn replay(&mut self, exercise: &Exercise, dawdle: u32) -> String {
        let seen = self.log.len();
        self.follow_recording(exercise, dawdle, |player, step| {
            if step % 40 == 0 {
                player.check_text();
            }
        });
        let medal = self.wait_from(seen, "medal");
        self.wait(60);
        self.check_now();
        medal
    }

    /// Lets `watch` see each of its steps.
    pub(super) fn follow_recording(
        &mut self,
        exercise: &Exercise,
        dawdle: u32,
        mut watch: impl FnMut(&Self, usize),
    ) {
        let Recording(inputs) = recording(exercise);
        self.wait(30);
        self.hold(Buttons::UP, dawdle);
        for (step, input) in inputs.into_iter().skip_while(Input::is_empty).enumerate() {
            let held = buttons_for(input);
            self.hold(held, 1);
            // Hit-stop and slow motion take frames that the recording does not count.
            while !self.game.stage().stepped && self.run().state() != drill::State::Finished {
                self.hold(held, 1);
            }
            watch(self, step);
            if self.run().is_decided() {
                break;
            }
        }
    }
}

#[test]
fn every_drill_can_be_chosen_and_won_through_the_screens_with_no_text_clipped() {
    let mut player = Player::at_drills();
    for exercise in EXERCISES.iter() {
        player.start_drill(exercise);
        let expected = if exercise.drill.medals.is_some() { "medal gold" } else { "medal none" };
        let medal = player.replay(exercise, 0);
        assert!(medal.starts_with(expected), "{}: {medal}", exercise.drill.id);
        player.tap_for(Buttons::B, "screen drills");
    }
    let (progress, with_medals) =
        (player.saved(), EXERCISES.iter().filter(|it| it.drill.medals.is_some()));
    assert_eq!(usize::from(progress.medals()[save::Medal::Gold as usize]), with_medals.count());
    assert!(progress.tutorial_done);
}

#[test]
fn a_worse_result_takes_nothing_away() {
    let (mut player, course) = (Player::at_drills(), named("first-steps"));
    let silver = course.drill.medals.unwrap().mark(drill::Medal::Silver).into();
    player.start_drill(course);
    let mut records = Vec::new();
    for (dawdle, medal) in [(silver, "medal bronze"), (0, "medal gold"), (silver, "medal bronze")] {
        assert!(player.replay(course, dawdle).starts_with(medal));
        records.push(player.saved().drills["first-steps"]);
        player.tap_for(Buttons::SELECT, "screen drill");
    }
    assert_eq!(records[0].best, records[1].best + silver);
    assert_eq!((records[1].medal, records[2]), (Some(save::Medal::Gold), records[1]));
}

#[test]
fn a_figure_in_another_measure_is_no_best_but_its_medal_stays() {
    // Six rounds where a time belongs, and ten seconds where a count does.
    for (id, best) in [("first-steps", 6), ("open-goal", 600)] {
        let drills = [(id.into(), DrillRecord { medal: Some(save::Medal::Gold), best })].into();
        let (mut progress, exercise) = (Progress { drills, ..Progress::default() }, named(id));
        assert_eq!(exercise.best(&progress), None);
        let poor = if best == 6 { 30_000 } else { 0 };
        for result in [poor, 2] {
            assert!(exercise.record(result, &mut progress));
            assert_eq!(exercise.best(&progress), Some(result));
            assert_eq!(exercise.medal(&progress), Some(drill::Medal::Gold));
        }
    }
}

#[test]
fn a_medal_is_saved_at_the_last_verdict() {
    let (mut player, course) = (Player::at_drills(), named("first-steps"));
    player.start_drill(course);
    player.wait(30);
    let Recording(inputs) = recording(course);
    for input in inputs.into_iter().skip_while(Input::is_empty) {
        player.hold(buttons_for(input), 1);
        while !player.game.stage().stepped {
            player.hold(buttons_for(input), 1);
        }
        if player.game.stage().guide().is_some_and(|guide| guide.stars.is_empty()) {
            break;
        }
    }
    assert_eq!(player.last_line(), "screen drill");
    assert_eq!(player.after_reset().drills["first-steps"].medal, Some(save::Medal::Gold));
}

#[test]
fn select_retries_in_the_same_frame_and_a_pause_stops_the_world() {
    let mut player = Player::at_drills();
    player.start_drill(named("spike-hop"));
    let car = |player: &Player| player.game.stage().world().cars()[0];
    let start = car(&player);
    player.hold(Buttons::RIGHT, 30);
    let moved = car(&player);
    player.tap_for(Buttons::START, "screen pause");
    player.wait(30);
    player.check_now();
    assert!(car(&player) == moved && moved != start);
    player.tap_for(Buttons::START, "screen drill");
    player.hold(Buttons::SELECT, 1);
    assert_eq!((car(&player), player.last_line()), (start, "drill spike-hop"));
}

#[test]
fn a_miss_is_explained_and_earns_nothing() {
    for id in ["first-saves", "crosses", "long-range"] {
        let mut player = Player::at_drills();
        player.start_drill(named(id));
        while !player.log.contains(&"screen medal".into()) {
            player.hold(Buttons::UP, 25);
            player.check_text();
        }
        player.wait(60);
        player.check_now();
        assert!(player.log.contains(&"medal none 0".into()));
        assert_eq!(player.saved().drills[id].medal, None);
    }
}

#[test]
fn the_menu_suggests_the_tutorial_until_it_is_done() {
    let mut player = Player::at_title();
    player.tap_for(Buttons::A, "screen menu");
    player.tap_for(Buttons::SELECT, "screen drill");
    for _ in named("tutorial").drill.rounds {
        player.hold(Buttons::UP, 640);
        player.check_text();
        player.tap(Buttons::SELECT);
    }
    player.wait(60);
    player.tap_for(Buttons::B, "screen drills");
    player.tap_for(Buttons::B, "screen menu");
    player.tap(Buttons::SELECT);
    player.wait(60);
    assert_eq!(player.last_line(), "focus drills");
}

#[test]
fn every_tip_fits_its_line() {
    let faults =
        [Fault::OutOfTime, Fault::WrongGoal, Fault::Landed, Fault::Grounded, Fault::NoFlip];
    for (fault, aim) in faults.into_iter().flat_map(|fault| Aim::ALL.map(|aim| (fault, aim))) {
        for (touched_ball, has_boost) in [(false, false), (false, true), (true, true)] {
            let miss = Miss { fault, aim, touched_ball, streak: 1 };
            for line in [advice::reason(miss), advice::tip(miss, has_boost)] {
                marks(&alone(instruction(line, [&icons::BUTTON_L; 3])));
            }
        }
    }
}

#[test]
fn a_miss_gets_a_tip_and_its_shot_can_be_retried_from_the_pause() {
    let mut player = Player::at_drills();
    player.start_drill(named("first-saves"));
    while !player.sees("It went in.") {
        player.hold(Buttons::UP, 1);
    }
    player.wait(70);
    assert!(player.sees("Get to the goal, and jump into its path."));
    assert_eq!(player.run().round_index(), 1);
    player.tap_for(Buttons::START, "screen pause");
    player.wait(30);
    assert!(player.sees("Keep the ball out of"));
    player.choose("round");
    player.wait(30);
    player.check_now();
    player.tap_for(Buttons::A, "screen drill");
    assert!(player.run().round_index() == 0 && player.run().is_retrying());
    player.tap(Buttons::SELECT);
    assert!(player.run().round_index() == 1 && player.run().passed() == 0);
}

#[test]
fn show_me_from_the_list_plays_the_whole_drill_and_saves_nothing() {
    let mut player = Player::at_drills();
    player.tap(Buttons::RIGHT);
    player.wait(30);
    assert!(player.sees("Hit each ball into"));
    let chip = player.chip.clone();
    player.tap_for(Buttons::SELECT, "screen show-me");
    player.wait(30);
    player.check_now();
    while player.run().passed() != 0b11111 {
        player.wait(1);
        assert_eq!(player.last_line(), "screen show-me");
    }
    assert_eq!(player.wait_for("focus"), "focus shooting=open-goal");
    player.wait(300);
    assert!(player.chip == chip && !player.log.iter().any(|line| line.starts_with("medal")));
}

#[test]
fn show_me_from_the_pause_plays_one_round_and_leaves_the_go_as_it_was() {
    let mut player = Player::at_drills();
    player.start_drill(named("quick-fire"));
    player.hold(Buttons::LEFT, 40);
    player.tap_for(Buttons::START, "screen pause");
    let (world, clock) = (*player.game.stage().world(), player.run().result());
    player.choose("show");
    player.tap_for(Buttons::A, "screen show-me");
    while player.run().is_shown() {
        assert_eq!(player.run().round_index(), 0);
        player.wait(1);
    }
    assert_eq!(player.wait_for("focus"), "focus show");
    assert!(*player.game.stage().world() == world && player.run().result() == clock);
}

#[test]
fn a_drill_without_a_run_offers_no_show() {
    let own = Exercise { examples: &[], plan: plan(), ..*named("open-goal") };
    let mut player = Player::starting(None);
    player.game.offer_drills(vec![own].leak(), None);
    player.wait_for("screen title");
    player.open("drills");
    player.tap(Buttons::SELECT);
    player.wait(60);
    assert_eq!(player.last_line(), "focus shooting=open-goal");
    player.tap_for(Buttons::A, "screen drill");
    player.tap_for(Buttons::START, "screen pause");
    (0..8).for_each(|_| player.tap(Buttons::DOWN));
    assert!(
        player.log.contains(&"focus round".into()) && !player.log.contains(&"focus show".into())
    );
}
