//! Every opponent has a face and a name of its own, and the player gets to see them.

use std::collections::BTreeSet;

use ai::Level;
use scene::theme::Theme;
use scene::{FRAME, Focus, Scene};
use sim::{Settings, Team, World};

use super::layout::{SETTLING_FRAMES, faults};
use super::{Player, VENUES};
use crate::career::Career;
use crate::career::league::CUPS;
use crate::paint::art::CROWD;
use crate::stage::opponent;
use crate::stage::robots::robot;
use crate::widgets::face::{Face, Mood};
use crate::{Buttons, Page, Stage, Widget};

impl Player {
    pub fn sees_face(&self, face: Face, mood: Mood) -> bool {
        let mut pieces = self.game.page().pieces().iter();
        pieces.any(|it| it.widget == face.card(mood) && it.is_on_screen())
    }
}

fn named() -> impl Iterator<Item = (&'static str, Face)> {
    let rivals = CUPS.iter().flat_map(|cup| &cup.rivals).map(|it| (it.name, it.face));
    rivals.chain(Level::ALL.map(robot))
}

/// Its pixels, and the colours that they stand for.
fn looks(card: Widget) -> (&'static [u32], [u16; 16]) {
    let Widget::Picture(picture, dye) = card else { panic!("{card:?} is no picture") };
    (picture.tiles, picture.palette.map(|it| dye.map_or(it, |dye| dye.over(it))))
}

#[test]
fn no_name_or_drawing_is_used_twice_and_each_mood_shows() {
    let faces = || named().map(|it| it.1).chain(CROWD.iter().map(Face::of));
    let moods = |face: Face| [Mood::Calm, Mood::Glad, Mood::Sore].map(|it| looks(face.card(it)).0);
    assert_eq!(faces().flat_map(moods).collect::<BTreeSet<_>>().len(), faces().count() * 3);
    assert_eq!(named().map(|it| it.0).collect::<BTreeSet<_>>().len(), named().count());
    for (name, face) in named() {
        let mut page = Page::default();
        face.show_named(name, Mood::Calm, (9, 9), &mut page);
        assert_eq!(faults(page.pieces()), None, "{name}");
    }
}

#[test]
fn seeds_in_a_row_give_every_stranger_in_every_dye() {
    let seen: BTreeSet<_> =
        (0..4000).map(|seed| looks(Face::from_seed(seed).card(Mood::Calm))).collect();
    assert_eq!(seen.len(), CROWD.len() * 8);
}

#[test]
fn the_setup_shows_each_level_and_the_kickoff_the_one_chosen() {
    let mut player = Player::at_setup();
    player.wait(SETTLING_FRAMES);
    for level in Level::ALL {
        player.choose(&format!("cpu={}", level.name()));
        let (name, face) = robot(level);
        assert!(player.sees(name) && player.sees_face(face, Mood::Calm), "{name}");
    }
    let (name, face) = robot(Level::Oracle);
    player.tap_for(Buttons::A, "screen match");
    player.wait(SETTLING_FRAMES);
    assert!(player.sees(name) && player.sees_face(face, Mood::Calm));
    player.check_now();
    player.wait_for("kickoff");
    assert!(!player.sees(name) && !player.sees_face(face, Mood::Calm));
    assert_eq!(player.saved().setup["cpu"], "oracle");
}

#[test]
fn an_opponent_gloats_over_its_goal_and_its_win() {
    let mut player = Player::at_setup();
    ["cpu=titan", "length=to3"].iter().for_each(|choice| player.choose(choice));
    let (name, face) = robot(Level::Titan);
    player.tap_for(Buttons::A, "goal orange");
    while player.game.stage().commentary.scorer.is_none_or(|it| it.name != name) {
        player.wait_for("goal orange");
    }
    for screen in ["screen replay", "screen result"] {
        player.wait_for(screen);
        player.wait(12);
        assert!(player.sees(name) && player.sees_face(face, Mood::Glad), "{screen}");
    }
}

#[test]
fn a_person_on_the_cable_does_not_get_the_cpus_face() {
    let mut cast = Career::new(&VENUES, 0).setup.fixture(0).cast;
    assert_eq!(cast.opponent(), Some(robot(Level::Amateur)));
    cast.people[Team::Orange.index()] = Some(1);
    assert_eq!((cast.opponent(), cast.name(1)), (None, "P2"));
}

#[test]
fn a_face_hides_neither_the_ball_nor_the_players_car_before_a_kickoff() {
    let (mut stage, career) = (Stage::new(&VENUES, 0), Career::new(&VENUES, 0));
    stage.open(&career.enter(career.setup.fixture(0)));
    let mut page = Page::default();
    page.begin(SETTLING_FRAMES, 0);
    opponent::introduce(&stage, &mut page);
    assert_eq!(page.pieces().len(), 2);
    for map in headless::arenas::built_in() {
        let layout = &map.arena.layout;
        let mut scene = Scene::new(layout, &map.palette, Theme::named(&map.theme).unwrap());
        for (per_team, seed) in (0..10).flat_map(|seed| [(1, seed), (2, seed)]) {
            let world = World::new(Settings::new(layout.mode, per_team, seed), &map.arena);
            scene.start(&world, [0; _]);
            scene.update(&world, &[], Focus::Player(0), FRAME);
            let radius = scene.viewport().pixels(world.settings.mutators.ball_radius);
            for at in [world.ball.position, world.cars()[0].position] {
                let at = scene.viewport().project(at);
                for piece in page.pieces() {
                    let (width, height) = piece.widget.size();
                    let across = (piece.x - at.x).max(at.x - piece.x - width);
                    let down = (piece.y - at.y).max(at.y - piece.y - height);
                    assert!(across.max(down) >= radius, "{}: the face hides {at:?}", map.id);
                }
            }
        }
    }
}
