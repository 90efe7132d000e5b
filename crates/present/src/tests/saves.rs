//! What is written, when, and what a restart finds.

use save::{CHIP_BYTES, Chip, Progress};

use super::{Player, chip_with};
use crate::career::garage::Honours;
use crate::career::league;
use crate::career::totals::TOTALS;
use crate::ui::notices;
use crate::{Buttons, Face, Game};

impl Player {
    /// Changes an option from the title, and leaves the screen.
    fn mute_music(&mut self) {
        self.open("options");
        self.choose("music=0");
        self.tap_for(Buttons::B, "screen menu");
        self.wait(10);
    }

    fn shows(&self, text: &str) -> bool {
        let mut pieces = self.game.page().pieces().iter();
        pieces.any(|piece| matches!(piece.face, Face::Prompt((_, it)) if it == text))
    }

    fn saves(&self) -> usize {
        self.log.iter().filter(|line| *line == "saved").count()
    }
}

/// A save with both copies damaged, and one of version 2.
pub fn unreadable_chips() -> [Vec<u8>; 2] {
    let (mut damaged, mut newer) = (chip_with(&Progress::default()), vec![0xFF; CHIP_BYTES]);
    [16, CHIP_BYTES / 2 + 16].into_iter().for_each(|address| damaged[address] ^= 1);
    newer[..16].copy_from_slice(b"BOOSTBAL\x97\x17\x4D\x8B\x02\0\0\0");
    [damaged, newer]
}

#[test]
fn a_change_is_saved_on_leaving_its_screen_under_a_sign() {
    let mut player = Player::at_title();
    player.open("options");
    player.choose("music=25");
    player.wait(60);
    assert_eq!(player.restarted().game.options().music, 4);
    player.tap(Buttons::B);
    assert!(player.shows("Saving") && player.saves() == 0);
    player.wait_for("saved");
    assert_eq!(player.restarted().game.options().music, 1);
    player.wait(100);
    assert!(player.shows("Saving"), "flashcarts need the time");
    player.wait(30);
    assert!(!player.shows("Saving"));
}

#[test]
fn looking_round_writes_nothing() {
    let mut player = Player::at_title();
    for item in ["play", "league", "garage", "options"] {
        player.open(item);
        player.tap(Buttons::DOWN);
        player.tap_for(Buttons::B, "screen menu");
    }
    player.wait(30);
    assert!(player.chip.iter().all(|&byte| byte == 0xFF));
}

#[test]
fn the_last_setup_comes_back() {
    let mut player = Player::at_setup();
    for choice in
        ["mode=hoops", "teams=2v2", "cpu=star", "car=bruiser", "steering=spin", "ball=big"]
    {
        player.choose(choice);
    }
    player.tap_for(Buttons::A, "saved");
    let rows = |player: &mut Player| [(); 12].map(|()| player.tap_for(Buttons::DOWN, "focus"));
    let mut again = player.restarted();
    again.open("play");
    player.wait_for("kickoff");
    player.tap_for(Buttons::START, "screen pause");
    player.tap_for(Buttons::UP, "focus quit");
    player.tap_for(Buttons::A, "screen menu");
    player.open("play");
    let found = rows(&mut again);
    assert_eq!(found, rows(&mut player));
    assert!(found.contains(&"focus mode=hoops".to_owned()));
}

#[test]
fn names_that_this_build_lacks_are_ignored_and_kept() {
    let strange = || [("arena", "my-map"), ("music", "11"), ("car", "tank"), ("hat", "top")];
    let choices = || strange().map(|(key, value)| (key.to_owned(), value.to_owned())).into();
    let before =
        Progress { setup: choices(), options: choices(), garage: choices(), ..Progress::default() };
    let mut player = Player::with(&before);
    player.mute_music();
    player.open("play");
    assert_eq!(player.last_line(), "focus mode=football");
    let after = player.saved();
    assert_eq!((&after.options["hat"], &after.setup), (&before.options["hat"], &before.setup));
}

#[test]
fn a_lost_copy_is_restored_at_power_on() {
    let good = chip_with(&Progress { tutorial_done: true, ..Progress::default() });
    let mut chip = good.clone();
    chip[17] ^= 0x40;
    let mut player = Player::powered_on(chip, None);
    player.wait(60);
    assert!(player.chip == good);
}

#[test]
fn an_unreadable_save_is_overwritten_only_if_the_player_agrees() {
    for chip in unreadable_chips() {
        let mut player = Player::powered_on(chip.clone(), None);
        player.wait_for("focus keep");
        player.tap_for(Buttons::A, "screen title");
        player.mute_music();
        assert!(player.chip == chip && !player.shows("Saving"));

        let mut player = Player::powered_on(chip, None);
        player.wait_for("focus keep");
        player.tap_for(Buttons::DOWN, "focus erase");
        player.tap_for(Buttons::A, "saved");
        assert_eq!(player.saved(), Progress::default());
    }
}

#[test]
fn erasing_asks_first() {
    let progress = Progress { tutorial_done: true, ..Progress::default() };
    let mut player = Player::with(&progress);
    player.open("options");
    player.choose("erase");
    player.tap_for(Buttons::A, "focus keep");
    player.tap_for(Buttons::A, "screen options");
    assert_eq!(player.saved(), progress);
    player.choose("music=50");
    player.choose("erase");
    player.tap_for(Buttons::A, "focus keep");
    player.tap_for(Buttons::DOWN, "focus erase");
    player.tap_for(Buttons::A, "screen title");
    assert_eq!((player.saved(), player.game.options().music), (Progress::default(), 4));
}

struct EmptyBus;

impl Chip for EmptyBus {
    fn read(&self, _: usize) -> u8 {
        0xFF
    }

    fn write(&mut self, _: usize, _: u8) {}
}

#[test]
fn a_missing_chip_is_mentioned_once_and_costs_no_press() {
    let mut player = Player::starting(None);
    player.game = Game::new(&super::VENUES, None);
    player.game.load(&mut EmptyBus);
    player.wait_for("screen title");
    player.wait(30);
    assert!(player.shows(notices::NO_CHIP.1));
    player.check_now();
    player.wait(200);
    player.mute_music();
    assert!(!player.shows(notices::NO_CHIP.1) && !player.shows("Saving"));
    assert_eq!((player.game.options().music, player.saves()), (0, 0));
}

#[test]
fn a_write_that_fails_is_not_called_saved() {
    let mut player = Player::at_title();
    player.open("options");
    player.choose("music=0");
    player.hold(Buttons::B, 1);
    while player.game.save_work().is_some() {
        player.game.write_save(&mut EmptyBus);
    }
    player.wait(150);
    assert!(player.shows(notices::FAILED.1) && player.saves() == 0);
}

/// The names in a save are as much a promise as its bytes.
#[test]
fn everything_named_in_a_version_1_save_is_still_understood() {
    let chip = include_bytes!("../../../save/tests/version-1.sav").to_vec();
    let mut player = Player::powered_on(chip, None);
    player.wait_for("screen title");
    let progress = player.saved();
    for (screen, choices) in
        [("play", &progress.setup), ("garage", &progress.garage), ("options", &progress.options)]
    {
        player.open(screen);
        let rows = [(); 12].map(|()| player.tap_for(Buttons::DOWN, "focus"));
        assert!(
            choices.iter().all(|(item, value)| rows.contains(&format!("focus {item}={value}")))
        );
        player.tap_for(Buttons::B, "screen menu");
    }
    assert!(TOTALS.iter().all(|(name, ..)| progress.total(name) > 0));
    assert!(Honours::of(&progress).trophies.iter().all(Option::is_some));
    assert_eq!([1, 3].map(|cup| league::table(cup, &progress).round), [Some(2), None]);
}
