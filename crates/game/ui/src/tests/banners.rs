//! The large words and digits in front of a match.

use scene::theme::Theme;
use scene::{FRAME, Focus, Scene};
use sim::math::{Vec2, px};
use sim::{Event, Settings, Team, World};

use super::VENUES;
use super::layout::{SETTLING_FRAMES, faults, is_letter};
use crate::career::Career;
use crate::stage::hud;
use crate::{Page, Piece, Stage};

/// The HUD after the last letter of `event`'s banner has landed, and before the first flies off.
fn hud_after(event: Event, venue: usize) -> Page {
    let (mut stage, career) = (Stage::new(&VENUES, venue), Career::new(&VENUES, venue));
    stage.open(&career.enter(career.setup.fixture(0)));
    // No other banner comes in the first countdown, which shows the opponent.
    if !matches!(event, Event::Count(_)) {
        stage.live.world.start_play();
    }
    for frame in 0..if event == Event::SecondsLeft(3) { 10 } else { 26 } {
        stage.commentary.follow(&stage.live, (frame == 0).then_some(event).as_slice(), &stage.cast);
    }
    let mut page = Page::default();
    page.begin(SETTLING_FRAMES, 0);
    hud::show(&stage, career.controls(), &mut page);
    assert!(letters(&page).next().is_some(), "{event:?} has no banner");
    page
}

fn letters(page: &Page) -> impl Iterator<Item = &Piece> {
    page.pieces().iter().filter(|piece| is_letter(piece))
}

#[test]
fn every_banner_fits_in_every_mode() {
    let goal = Event::Goal { team: Team::Blue, scorer: Some(1), speed: px(8), at: Vec2::ZERO };
    let [ten, three] = [10, 3].map(Event::SecondsLeft);
    let others = [Event::Count(3), Event::Kickoff, Event::Save { car: 0 }, Event::Overtime];
    for venue in 0..VENUES.len() {
        for event in others.into_iter().chain([goal, ten, three]) {
            assert_eq!(faults(hud_after(event, venue).pieces()), None, "{event:?}");
        }
    }
}

#[test]
fn none_hides_the_ball_before_a_kickoff() {
    let pages = [Event::Count(3), Event::Overtime, Event::Kickoff].map(|event| hud_after(event, 0));
    for map in headless::arenas::built_in() {
        let layout = &map.arena.layout;
        let mut scene = Scene::new(layout, &map.palette, Theme::named(&map.theme).unwrap());
        for (per_team, seed) in (0..30).flat_map(|seed| [(1, seed), (2, seed)]) {
            let world = World::new(Settings::new(layout.mode, per_team, seed), &map.arena);
            scene.start(&world, [0; _]);
            scene.update(&world, &[], Focus::Player(0), FRAME);
            let ball = scene.viewport().project(world.ball.position);
            let radius = scene.viewport().pixels(world.settings.mutators.ball_radius);
            for letter in pages.iter().flat_map(letters) {
                let (width, height) = letter.widget.size();
                let across = (letter.x - ball.x).max(ball.x - letter.x - width);
                let down = (letter.y - ball.y).max(ball.y - letter.y - height);
                assert!(across.max(down) >= radius, "{}: {letter:?} hides {ball:?}", map.id);
            }
        }
    }
}
