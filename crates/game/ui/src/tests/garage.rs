use save::{DrillRecord, Medal, Progress};

use super::league::under_way;
use super::{EXERCISES, Player};
use crate::Buttons;
use crate::career::garage::{COATS, Honours, Need, SHELVES};
use crate::career::league::{CUPS, ROUNDS};
use crate::paint::art::{CARS, TRAILS};
use crate::stage::outfit::Outfit;

/// Gold in every cup and in every drill, all of which the league's and the drills' tests win.
pub fn everything_won() -> Progress {
    let gold = DrillRecord { medal: Some(Medal::Gold), best: 1 };
    let drills = EXERCISES.iter().filter(|it| !it.is_tutorial());
    let drills = drills.map(|it| (it.drill.id.to_owned(), gold)).collect();
    Progress { drills, campaigns: [].into(), ..under_way(CUPS.len() - 1, &[[1, 0]; ROUNDS]) }
}

fn drive_with(progress: &Progress, choices: &[String]) -> (u8, Outfit) {
    let mut player = Player::with(progress);
    player.open("garage");
    choices.iter().for_each(|choice| player.choose(choice));
    player.tap_for(Buttons::B, "screen menu");
    player.wait(30);
    let mut player = player.restarted();
    player.open("play");
    player.tap_for(Buttons::A, "screen match");
    (player.game.stage().cast.bodies[0], player.game.stage().cast.outfits[0])
}

#[test]
fn every_item_can_be_earned_fitted_and_driven() {
    for index in 0..COATS.len() {
        let items = SHELVES.each_ref().map(|shelf| index % shelf.values.len());
        let choices: Vec<_> = (SHELVES.iter().zip(items))
            .map(|(shelf, item)| format!("{}={}", shelf.key, shelf.values[item].1.key))
            .collect();
        let outfit = Outfit::plain(&COATS[items[1]], items[2] as u8);
        assert_eq!(drive_with(&everything_won(), &choices), (items[0] as u8, outfit));
    }
    let lengths = SHELVES.each_ref().map(|shelf| shelf.values.len());
    assert_eq!(lengths, [CARS[0].len() / 2, COATS.len(), TRAILS.len() / 2]);
}

#[test]
fn what_is_locked_can_be_tried_on_but_not_driven() {
    let locked = ["car=comet", "paint=royal", "trail=rainbow"].map(String::from);
    // On the way to each, the cursor passes one item that is free.
    assert_eq!(drive_with(&Progress::default(), &locked), (1, Outfit::plain(&COATS[1], 1)));
    let garage = [("car".to_owned(), "comet".to_owned())].into();
    assert_eq!(drive_with(&Progress { garage, ..Progress::default() }, &[]).0, 0);
    let mut player = Player::at_setup();
    player.choose("car=bruiser");
    assert_eq!(player.tap_for(Buttons::RIGHT, "focus"), "focus car=dart");
}

#[test]
fn a_medal_counts_toward_lesser_ones_only() {
    let silver = DrillRecord { medal: Some(Medal::Silver), best: 1 };
    let drills = [("a".into(), silver), ("b".into(), DrillRecord { medal: None, best: 1 })].into();
    let honours = Honours::of(&Progress { drills, ..Progress::default() });
    let needs = [(1, Medal::Bronze), (1, Medal::Silver), (2, Medal::Bronze), (1, Medal::Gold)];
    let met = needs.map(|(count, medal)| honours.meet(Need::Medals(count, medal)));
    assert_eq!(met, [true, true, false, false]);
}

#[test]
fn an_unlock_is_announced() {
    let mut player = Player::with(&under_way(0, &[[9, 0]; ROUNDS - 1]));
    player.open("league");
    player.tap_for(Buttons::A, "screen table");
    player.tap_for(Buttons::A, "screen result");
    player.wait(150);
    assert!(player.sees("New car!"));
}

#[test]
fn every_coat_fits_its_cars_and_keeps_its_teams_colour() {
    let rivals = CUPS.iter().flat_map(|cup| &cup.rivals).map(|rival| (1, rival.outfit.coat));
    for (team, coat) in COATS.iter().map(|coat| (0, coat)).chain(rivals) {
        assert!(coat.from.iter().all(|shade| CARS[team][0].palette.contains(shade)));
        for shade in &coat.to[..3] {
            let warmth = i32::from(shade & 31) - i32::from(shade >> 10);
            assert!([-warmth, warmth][team] >= 7, "{coat:x?}");
        }
    }
}
