//! The bests of one match.

use play::{Kind, Match, Outcome};
use save::Progress;
use sim::{Mode, Settings};

use super::{Player, VENUES};
use crate::Buttons;
use crate::career::bests::{self, MOST_FEATS, MOST_GOALS, MOST_SAVES, WIDEST_WIN};

/// A win in which the player has `count` of everything, and a hit of `km_per_hour`.
fn win(count: u8, km_per_hour: u16) -> Outcome {
    let settings = Settings { first_to: Some(count), ..Settings::new(Mode::Football, 1, 0) };
    let mut game = Match::new(Kind::Exhibition, VENUES[0].arena, settings, [None; _]);
    (game.world.score, game.world.phase) = ([count, 0], sim::Phase::Over);
    let mut outcome = game.outcome().unwrap();
    let card = &mut outcome.cards.0[0];
    (card.goals, card.saves, card.feats[0], card.hardest) = (count, count, count, km_per_hour);
    outcome
}

#[test]
fn a_best_only_rises_and_only_by_the_players_own_car() {
    let mut progress = Progress::default();
    for (count, car, best) in [(3, 0, 3), (2, 0, 3), (9, 1, 3), (4, 0, 4)] {
        bests::count(&win(count, 0), car, &mut progress);
        let kept = [WIDEST_WIN, MOST_GOALS, MOST_SAVES, MOST_FEATS].map(|it| progress.total(it));
        assert_eq!(kept, [best; 4]);
    }
}

#[test]
fn the_top_speed_still_moves_when_no_ball_can_go_faster() {
    let mut progress = Progress::default();
    let after = [0, 150, 150, 90, 215, 216, 215, 200].map(|speed| {
        bests::count(&win(1, speed), 0, &mut progress);
        bests::hardest_hit(&progress)
    });
    let expected = [(0, 0), (150, 1), (150, 2), (150, 2), (215, 1), (216, 2), (216, 3), (216, 3)];
    assert_eq!(after, expected);
}

#[test]
fn bests_come_back_from_the_cartridge_and_are_shown() {
    let mut progress = Progress::default();
    (0..2).for_each(|_| bests::count(&win(7, 199), 0, &mut progress));
    let mut player = Player::with(&progress);
    player.open("garage");
    player.choose("records");
    player.tap_for(Buttons::A, "focus bests");
    assert!(["Matches at 199 km/h", "2", "7"].iter().all(|words| player.sees(words)));
}
