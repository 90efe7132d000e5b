//! Racing the best run of a timed drill.

use std::collections::BTreeMap;

use drill::Measure;
use motion::Ghost;
use save::{Clip, DrillRecord, Progress};
use sim::Car;

use super::drills::named;
use super::{EXERCISES, Player};
use crate::career::challenges::Counter;
use crate::{Buttons, Exercise};

impl Player {
    fn ghost_steps(&mut self, drill: &str) -> u16 {
        Ghost::new(&self.saved().ghosts[drill]).unwrap().steps()
    }

    /// Plays the drill's recorded run, and returns the frames that the log gives it.
    fn finish(&mut self, exercise: &Exercise, dawdle: u32) -> u16 {
        let seen = self.log.len();
        self.follow_recording(exercise, dawdle, |_, _| {});
        let medal = self.wait_from(seen, "medal");
        self.wait(60);
        medal.rsplit(' ').next().unwrap().parse().unwrap()
    }
}

#[test]
fn after_a_restart_each_ghost_follows_its_run_to_within_a_pixel() {
    let is_timed = |it: &&Exercise| it.drill.measure == Measure::Time && it.drill.medals.is_some();
    let (mut player, mut runs) = (Player::at_drills(), Vec::new());
    for exercise in EXERCISES.iter().filter(is_timed) {
        player.start_drill(exercise);
        let mut run = BTreeMap::<u16, Car>::new();
        player.follow_recording(exercise, 0, |player, _| {
            assert!(player.game.stage().ghost().is_none());
            run.entry(player.run().result()).or_insert(*player.game.stage().players_car());
        });
        player.wait(150);
        player.tap_for(Buttons::B, "screen drills");
        runs.push((exercise, run));
    }
    let bytes: usize = player.saved().ghosts.values().map(|clip| clip.len()).sum();
    let (mut player, mut worst, mut steps) = (player.restarted(), 0.0_f64, 0);
    player.open("drills");
    for (exercise, run) in &runs {
        player.start_drill(exercise);
        let (last, mut seen) = (*run.keys().last().unwrap(), 0);
        // The player gets nowhere, so the ghost cannot be following the car.
        while player.run().result() <= last {
            player.hold(Buttons::DOWN, 1);
            let clock = player.run().result();
            let Some(ghost) = player.game.stage().ghost().filter(|_| clock > 0) else { continue };
            let (car, gap) = (&run[&clock], run[&clock].position - ghost.position);
            worst = worst.max(gap.x.to_f64().hypot(gap.y.to_f64()));
            assert!((car.tilt - ghost.tilt).to_degrees().abs() < 4.0);
            let looks = |car: &Car| (car.facing, car.boosting, car.is_wrecked());
            assert_eq!(looks(car), looks(ghost));
            seen += 1;
        }
        assert!(player.game.stage().ghost().is_none(), "it has finished");
        assert!(seen + 20 > last, "{}: seen on {seen} of {last} steps", exercise.drill.id);
        steps += usize::from(last);
        player.tap_for(Buttons::START, "screen pause");
        player.choose("quit");
        player.tap_for(Buttons::A, "screen drills");
    }
    println!("{} ghosts, {steps} steps, {bytes} bytes, at worst {worst:.2} px out", runs.len());
    assert!(runs.len() > 10 && worst < 1.0, "{worst} px");
}

#[test]
fn only_a_faster_run_becomes_the_ghost_and_a_retry_races_it() {
    let (mut player, course) = (Player::at_drills(), named("first-steps"));
    player.start_drill(course);
    let mut best = u16::MAX;
    for dawdle in [200, 0, 100] {
        best = best.min(player.finish(course, dawdle));
        assert_eq!(player.ghost_steps("first-steps"), best);
        player.tap_for(Buttons::SELECT, "screen drill");
        let stage = player.game.stage();
        assert!(
            (stage.ghost().unwrap().position - stage.players_car().position).extent().whole() < 1
        );
    }
}

#[test]
fn it_waits_through_show_me_and_is_not_in_it() {
    let (mut player, course) = (Player::at_drills(), named("first-steps"));
    player.start_drill(course);
    player.finish(course, 0);
    player.tap_for(Buttons::SELECT, "screen drill");
    player.hold(Buttons::DOWN, 100);
    let place = |player: &Player| player.game.stage().ghost().map(|it| it.position);
    let before = place(&player);
    player.tap_for(Buttons::START, "screen pause");
    player.choose("show");
    player.tap_for(Buttons::A, "screen show-me");
    player.wait(100);
    assert_eq!(place(&player), None);
    player.tap_for(Buttons::B, "screen pause");
    assert!(before.is_some() && place(&player) == before);
}

#[test]
fn a_reset_at_the_last_verdict_keeps_it() {
    let (mut player, course) = (Player::at_drills(), named("first-steps"));
    player.start_drill(course);
    player.follow_recording(course, 0, |_, _| {});
    assert!(player.run().is_decided() && player.run().state_steps() == 0);
    assert!(player.after_reset().ghosts.contains_key("first-steps"));
}

#[test]
fn a_ghost_counts_as_beaten_whatever_the_record_and_a_record_alone_does_not() {
    for best in [20, 5000] {
        let drills = [("first-steps".into(), DrillRecord { medal: None, best })].into();
        let (mut player, course) =
            (Player::with(&Progress { drills, ..Progress::default() }), named("first-steps"));
        player.open("drills");
        player.start_drill(course);
        for (dawdle, beaten) in [(200, 0), (0, 1), (100, 1)] {
            player.finish(course, dawdle);
            let count = player.saved().challenges.get(Counter::GHOSTS_BEATEN.name()).copied();
            assert_eq!(count.unwrap_or_default(), beaten, "with a record of {best}");
            player.tap_for(Buttons::SELECT, "screen drill");
        }
    }
}

/// At the start of a course, with no room for its ghost.
fn on_a_full_cartridge() -> (Player, &'static Exercise) {
    let clip = |length| Clip::from(vec![0xFF; length]);
    let ghosts = [("gauntlet", 7168), ("thin-ice", 6144), ("long-gone", 1664)];
    let ghosts = ghosts.map(|(drill, length)| (drill.to_owned(), clip(length))).into();
    let (mut player, course) =
        (Player::with(&Progress { ghosts, ..Progress::default() }), named("first-steps"));
    player.open("drills");
    player.start_drill(course);
    (player, course)
}

#[test]
fn no_press_at_the_last_verdict_gets_round_the_question() {
    for (button, delay) in [Buttons::SELECT, Buttons::START].map(|it| [(it, 0), (it, 10)]).concat()
    {
        let (mut player, course) = on_a_full_cartridge();
        player.follow_recording(course, 0, |_, _| {});
        player.wait(delay);
        player.tap(button);
        player.wait(150);
        assert!(player.sees("Your new ghost would replace"), "at `{}`", player.last_line());
    }
}

#[test]
fn on_a_full_cartridge_the_player_is_told_which_ghost_would_go() {
    let (mut player, course) = on_a_full_cartridge();
    for (answer, left) in [("keep", "long-gone"), ("replace", "first-steps")] {
        player.follow_recording(course, 0, |_, _| {});
        player.wait(150);
        player.check_now();
        assert!(player.sees("Your new ghost would replace") && player.sees("Missing drill"));
        player.choose(answer);
        player.tap_for(Buttons::A, "screen medal");
        let saved = player.saved();
        assert!(saved.ghosts.len() == 3 && saved.ghosts.contains_key(left));
        assert!(saved.drills.contains_key("first-steps"));
        player.wait(60);
        player.tap_for(Buttons::SELECT, "screen drill");
    }
}
