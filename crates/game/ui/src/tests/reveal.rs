//! The ceremony for a reward.

use save::{CHIP_BYTES, Progress};
use sound::Effect;

use super::Player;
use super::garage::{everything_earned, honours};
use super::layout::SETTLING_FRAMES;
use super::league::under_way;
use crate::career::garage::Rewards;
use crate::career::league::ROUNDS;
use crate::paint::art::TOPPERS;
use crate::{Buttons, Signal, Widget};

/// Long enough for the parcel to open, and all that follows to arrive.
const UNWRAPPING_FRAMES: u32 = 50 + SETTLING_FRAMES;

impl Player {
    fn unlocks(&self) -> Vec<&str> {
        self.log.iter().filter_map(|line| line.strip_prefix("unlock ")).collect()
    }

    /// From a result that has earned something, fits that and goes on to `screen`.
    pub(super) fn retry_in_new_outfit(&mut self, screen: &str) {
        let before = self.game.stage().cast.outfits[0];
        self.wait(60);
        self.tap_for(Buttons::SELECT, "screen reveal");
        self.wait(UNWRAPPING_FRAMES);
        self.tap_for(Buttons::SELECT, screen);
        let fitted = self.game.career_mut().fitted.outfit();
        assert!(fitted != before && self.game.stage().cast.outfits[0] == fitted);
    }

    /// At the result of a first match, which is sat out.
    fn after_first_match() -> Self {
        let mut player = Self::at_setup();
        player.choose("length=1min");
        player.tap_for(Buttons::A, "screen result");
        player.wait(300);
        player
    }
}

#[test]
fn a_first_match_earns_a_hat_that_one_press_fits_for_the_next() {
    let mut player = Player::after_first_match();
    assert_eq!(player.unlocks().first(), Some(&"topper-party"));
    assert_eq!(player.tap_for(Buttons::A, "screen"), "screen reveal");
    player.wait(UNWRAPPING_FRAMES);
    assert!(player.sees("Party hat") && player.sees("Topper for level 2"));
    player.tap(Buttons::SELECT);
    assert!(player.sees("Fitted!"));
    assert_eq!(player.wait_for("screen"), "screen match");
    assert_eq!(player.game.stage().cast.outfits[0].topper, 1);
    assert_eq!(player.saved().garage["topper"], "party");
}

#[test]
fn pressing_on_fits_nothing_and_nothing_is_revealed_or_logged_twice() {
    let mut player = Player::after_first_match();
    player.tap_for(Buttons::B, "screen reveal");
    player.tap(Buttons::B);
    player.wait(10);
    let frames = player.frames;
    player.tap_for(Buttons::B, "screen menu");
    assert!(player.frames - frames < 30);
    assert!(!player.saved().garage.contains_key("topper"));
    let mut again = player.restarted();
    for player in [&mut player, &mut again] {
        player.open("garage");
        player.tap(Buttons::SELECT);
        player.wait(SETTLING_FRAMES);
        assert_eq!(player.last_line(), "focus car=dart");
    }
    assert_eq!(player.unlocks().iter().filter(|it| **it == "topper-party").count(), 1);
    assert!(again.unlocks().is_empty());
}

#[test]
fn a_cups_prize_is_revealed_after_its_podium() {
    let mut player = Player::with(&under_way(0, &[[9, 0]; ROUNDS - 1]));
    player.open("league");
    let screens = |player: &Player| -> Vec<String> {
        player.log.iter().filter_map(|it| Some(it.strip_prefix("screen ")?.to_owned())).collect()
    };
    for _ in 0..2_000 {
        if screens(&player).last().is_some_and(|it| it == "reveal") {
            break;
        }
        // After a lost final.
        if player.last_line() == "focus keep" {
            player.choose("finish");
        }
        player.tap(Buttons::A);
        player.wait(40);
    }
    assert!(
        screens(&player).ends_with(&["podium".into(), "reveal".into()]),
        "{:?}",
        screens(&player)
    );
    assert!(player.unlocks().contains(&"car-hauler"));
    assert!(player.log.contains(&"focus car=hauler".into()));
}

#[test]
fn an_old_saves_heap_waits_in_the_garage_and_one_press_leaves_it() {
    let mut chip = include_bytes!("../../../save/tests/version-1.sav").to_vec();
    chip.resize(CHIP_BYTES, 0xFF);
    let mut player = Player::powered_on(chip, None);
    player.wait_for("screen title");
    player.wait(60);
    let unlocks = player.unlocks();
    assert!(unlocks.len() > 3 && !unlocks.iter().any(|it| it.starts_with("car-")), "{unlocks:?}");
    player.open("garage");
    player.tap_for(Buttons::SELECT, "screen reveal");
    player.wait(UNWRAPPING_FRAMES);
    let frames = player.frames;
    player.tap_for(Buttons::A, "screen garage");
    assert!(player.frames - frames < 20);
}

#[test]
fn every_reward_is_shown_whole_and_each_horn_is_heard() {
    let all = Rewards::earned(&honours(&everything_earned()));
    let new = all - Rewards::earned(&honours(&Progress::default()));
    let mut player = Player::with(&everything_earned());
    player.game.career_mut().unseen = new;
    player.open("garage");
    player.tap_for(Buttons::SELECT, "screen reveal");
    player.wait(UNWRAPPING_FRAMES - 20);
    let mut horns = Vec::new();
    for reward in new {
        player.wait(20);
        assert!(player.sees(reward.value().text), "{reward:?}");
        player.check_now();
        player.hold(Buttons::RIGHT, 1);
        horns.extend(player.game.signals().iter().filter_map(|signal| match signal {
            Signal::Sound(Effect::Horn(horn)) => Some(usize::from(*horn)),
            _ => None,
        }));
    }
    assert_eq!(horns, Vec::from_iter(1..sound::Sound::HORNS.len()));
}

#[test]
fn a_reward_that_was_not_revealed_outlasts_the_power() {
    let mut player = Player::at_setup();
    player.tap_for(Buttons::A, "screen match");
    player.end_match([0, 1]);
    player.saved();
    let unseen = player.game.career_mut().unseen;
    let mut player = player.restarted();
    assert!(!unseen.is_empty() && player.game.career_mut().unseen == unseen);
    player.open("garage");
    player.tap_for(Buttons::SELECT, "screen reveal");
    player.saved();
    assert!(player.restarted().game.career_mut().unseen.is_empty());
}

#[test]
fn the_final_table_shows_the_car_in_its_outfit() {
    let garage = [("topper".to_owned(), "party".to_owned())].into();
    let progress = Progress { garage, experience: 100, ..under_way(0, &[[9, 0]; ROUNDS]) };
    let mut player = Player::with(&progress);
    player.open("league");
    player.tap_for(Buttons::A, "screen table");
    player.wait(SETTLING_FRAMES);
    player.check_now();
    let widgets = || player.game.page().pieces().iter().map(|it| it.widget);
    assert!(widgets().any(|it| matches!(it, Widget::Car(..))));
    assert!(widgets().any(|it| matches!(it, Widget::Picture(hat, _) if TOPPERS.contains(hat))));
}
