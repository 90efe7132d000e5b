//! For each feat, a scripted play that earns it and a near miss that does not, from every seat.

mod scene;

use play::Feat;
use sim::{Event, MAX_CARS, Shot};

use self::scene::{Pitch, Scene};

const OVAL: &str = "grand-oval";
const HOOPS: &str = "rim-city";
const VOLLEY: &str = "snow-court";

/// With the ball let go at `ball`.
const fn scene(arena: &'static str, ball: (f64, f64), x: f64, script: &'static str) -> Scene {
    Scene { arena, ball: [ball.0, ball.1, 0.0, 0.0], player: (x, script), mate: None }
}

/// A drive into the ball from just short of a long shot.
const GOAL: Scene = scene(OVAL, (-25.0, 204.0), -105.0, "right+b 40; 240");
/// The ball drops, and nobody goes near it.
const LULL: Scene = scene(OVAL, (0.0, 100.0), -120.0, "1");
const LOB: &str = "right 10; up+right 30; 200";
const PINCH: &str = "right 9; a 12; 1; a; 32; down 12; down+b 30; 40";

const fn is_goal(event: &Event) -> bool {
    matches!(event, Event::Goal { scorer: Some(_), .. })
}

/// The feat, an event that both plays must have, the play that earns it, and the near miss.
type Case = (Feat, fn(&Event) -> bool, Scene, Scene);

const MOVES: &[Case] = &[
    (
        Feat::AerialGoal,
        is_goal,
        scene(OVAL, (110.0, 60.0), 20.0, "right 6; up+right+a+b 12; up+b 16; right+b 20; 120"),
        // Met a few pixels too low.
        scene(OVAL, (130.0, 90.0), 40.0, "right 6; up+right+a+b 12; up+b 10; right+b 20; 120"),
    ),
    (Feat::LongShot, is_goal, scene(OVAL, (-65.0, 204.0), -145.0, "right+b 40; 240"), GOAL),
    (Feat::LobGoal, is_goal, scene(OVAL, (60.0, 204.0), -10.0, LOB), GOAL),
    (
        Feat::PowerGoal,
        is_goal,
        scene(OVAL, (40.0, 150.0), -40.0, "right 28; right+a 3; right; right+a; right 10; 140"),
        // The same jump with no flip.
        scene(OVAL, (40.0, 150.0), -40.0, "right 28; right+a 3; right 12; 140"),
    ),
    (
        Feat::DribbleGoal,
        is_goal,
        scene(OVAL, (40.0, 192.0), 40.0, "10; right 50; right+a 8; right; right+a; 140"),
        // Flicked after half a second.
        scene(OVAL, (40.0, 192.0), 40.0, "10; right 20; right+a 8; right; right+a; 140"),
    ),
    (
        Feat::WallShot,
        is_goal,
        scene(OVAL, (-150.0, 90.0), -90.0, "left+b 42; a 8; 200"),
        // Cleared from the wall, but scored after landing.
        scene(OVAL, (-150.0, 75.0), -90.0, "left+b 42; left 4; a 8; right 70; right+b 50; 200"),
    ),
    (
        Feat::FlipResetGoal,
        |event| matches!(event, Event::FlipReset { .. }),
        scene(OVAL, (90.0, 100.0), 75.0, "a 12; 1; a; l; 18; a; 6; right+a; right 10; 120"),
        // The wheels push it in, and the jump that they gave back is never used.
        scene(
            OVAL,
            (130.0, 35.0),
            125.0,
            "a 12; 1; a; l; 26; a 2; 2; down+right+a; down+right 10; 120",
        ),
    ),
    (
        Feat::BankShot,
        is_goal,
        scene(HOOPS, (-30.0, 204.0), -100.0, LOB),
        // Off the back of the rim.
        scene(HOOPS, (-50.0, 204.0), -120.0, LOB),
    ),
    (
        Feat::Swish,
        is_goal,
        scene(HOOPS, (-54.0, 204.0), -84.0, "right; up+right 30; 200"),
        scene(HOOPS, (-50.0, 204.0), -120.0, LOB),
    ),
    (
        Feat::Spike,
        is_goal,
        scene(VOLLEY, (-20.0, 60.0), -50.0, "up+a 12; up+b 20; right+b 16; 160"),
        // Struck in the air, but upward.
        scene(VOLLEY, (-20.0, 90.0), -50.0, "up+a 12; up+b 12; right+b 16; 160"),
    ),
    (
        Feat::Pinch,
        |event| matches!(event, Event::Hit { shot: Shot::Pinch, .. }),
        scene(OVAL, (0.0, 204.0), -87.0, PINCH),
        // It squirts out backward.
        scene(OVAL, (0.0, 204.0), -75.0, PINCH),
    ),
    (
        Feat::GoalLineSave,
        |event| matches!(event, Event::Save { .. }),
        Scene {
            ball: [0.0, 130.0, -3.0, -2.0],
            player: (-120.0, "1; left 22; a 14; 1; a; 60"),
            ..LULL
        },
        Scene { ball: [20.0, 120.0, -4.0, -1.0], player: (-140.0, "1; a 14; 1; a; 60"), ..LULL },
    ),
];

/// Scenes in the order of a match. The first earns the feat, and the second nearly does.
type Story = (Feat, fn(&mut Pitch) -> &mut Pitch, fn(&mut Pitch) -> &mut Pitch);

const STORIES: &[Story] = &[
    (
        Feat::HatTrick,
        |it| it.play(&GOAL).play(&GOAL).play(&GOAL).play(&GOAL),
        // The third is the teammate's.
        |it| it.play(&GOAL).play(&GOAL).play_as_mate(&GOAL),
    ),
    (
        Feat::Comeback,
        |it| it.suffer(&GOAL).suffer(&GOAL).play(&GOAL).play(&GOAL).play(&GOAL).play(&GOAL),
        // Only level, and then ahead from only one behind.
        |it| {
            it.suffer(&GOAL)
                .play(&GOAL)
                .play(&GOAL)
                .suffer(&GOAL)
                .suffer(&GOAL)
                .suffer(&GOAL)
                .play(&GOAL)
                .play(&GOAL)
        },
    ),
    (
        Feat::BuzzerBeater,
        |it| it.suffer(&GOAL).with_clock(4).play(&GOAL),
        // A second too soon, and then in time but with nothing at stake.
        |it| it.with_clock(5).play(&GOAL).with_clock(4).play(&GOAL),
    ),
    (
        Feat::GoldenGoal,
        |it| it.with_clock(1).play(&LULL).wait_for_whistle().play(&GOAL),
        // The winner comes at 0:00.
        |it| it.with_clock(1).play(&GOAL).wait_for_whistle(),
    ),
    (
        Feat::CleanSheet,
        |it| it.play(&GOAL).with_clock(1).play(&LULL).wait_for_whistle(),
        |it| it.suffer(&GOAL).play(&GOAL).with_clock(1).play(&GOAL).wait_for_whistle(),
    ),
    (
        Feat::Assist,
        |it| it.play_as_mate(&pass("40; right+b 70; 160")),
        // The scorer waits for five seconds.
        |it| it.play_as_mate(&pass("300; right+b 70; 160")),
    ),
];

const fn pass(shot: &'static str) -> Scene {
    Scene { mate: Some((-130.0, "right 30; left 20")), ..scene(OVAL, (-60.0, 204.0), -150.0, shot) }
}

#[test]
fn each_move_is_named_for_whoever_makes_it_and_its_near_miss_is_not() {
    for &(feat, happens, hit, miss) in MOVES {
        for (seat, (scene, times)) in (0..MAX_CARS).flat_map(|it| [(it, (hit, 1)), (it, (miss, 0))])
        {
            let mut pitch = Pitch::new(scene.arena, seat);
            pitch.play(&scene);
            let case = format!("{feat:?} {times} times from seat {seat}: {:?}", pitch.events);
            assert!(pitch.events.iter().any(happens), "{case}");
            assert_eq!(pitch.times(seat, feat), times, "{case}");
            assert!(pitch.feats.iter().all(|it| it.0 == seat), "{case}");
        }
    }
}

#[test]
fn each_turn_of_a_match_is_named_once_and_its_near_miss_is_not() {
    for &(feat, hit, miss) in STORIES {
        for (seat, (story, times)) in (0..MAX_CARS).flat_map(|it| [(it, (hit, 1)), (it, (miss, 0))])
        {
            let mut pitch = Pitch::new(OVAL, seat);
            story(&mut pitch);
            let is_shared = matches!(feat, Feat::Comeback | Feat::CleanSheet);
            let case = format!("{feat:?} {times} times from seat {seat}: {:?}", pitch.feats);
            assert!(pitch.events.iter().any(is_goal) || pitch.game.is_decided(), "{case}");
            assert_eq!(pitch.times(seat, feat), times, "{case}");
            assert_eq!(
                pitch.times(pitch.mate(), feat),
                if is_shared { times } else { 0 },
                "{case}"
            );
        }
    }
}

#[test]
fn every_feat_has_its_plays() {
    let tried: Vec<_> = MOVES.iter().map(|it| it.0).chain(STORIES.iter().map(|it| it.0)).collect();
    assert_eq!(Feat::ALL.into_iter().find(|feat| !tried.contains(feat)), None);
}

#[test]
fn a_goal_that_wins_the_match_has_its_feats_in_the_outcome_at_once_and_only_once() {
    let mut pitch = Pitch::new(OVAL, 1);
    pitch.with_clock(1).play(&LULL).wait_for_whistle().play(&GOAL);
    let cards = pitch.game.outcome().unwrap().cards;
    assert_eq!(cards.of(1).feats_done().collect::<Vec<_>>(), [Feat::GoldenGoal, Feat::CleanSheet]);
    assert_eq!((cards.of(1).goals, cards.best(4, sim::Team::Orange)), (1, 1));
    assert_eq!(pitch.wait_for_whistle().game.outcome().unwrap().cards, cards);
}
