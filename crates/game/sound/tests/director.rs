//! The director, heard through a speaker that only takes notes.

use sim::arena::Material;
use sim::math::{Fix, Rng, Vec2, fix, px, vec2};
use sim::{BallKind, Car, Event, Item, Shot, Team};
use sound::{
    Director, Effect, FULL_MUSIC, MUSIC_PEAK, Music, SAMPLE_PEAK, Sound, Speaker, Tone, VOICES,
};

/// How many updates every sound that is not a loop lasts here.
const LENGTH: u32 = 20;
const GOAL: Event = Event::Goal { team: Team::Blue, scorer: None, speed: px(5), at: Vec2::ZERO };

#[derive(Default)]
struct Notebook([Option<(Sound, Tone, u32)>; VOICES]);

impl Speaker for Notebook {
    fn start(&mut self, voice: usize, sound: Sound, tone: Tone) {
        self.0[voice] = Some((sound, tone, if sound.loops() { u32::MAX } else { LENGTH }));
    }

    fn adjust(&mut self, voice: usize, _: Sound, tone: Tone) {
        self.0[voice].as_mut().expect("only a playing voice is adjusted").1 = tone;
    }

    fn stop(&mut self, voice: usize) {
        self.0[voice] = None;
    }

    fn is_playing(&mut self, voice: usize) -> bool {
        self.0[voice].is_some()
    }
}

/// The followed car at the centre, and a rival to its right.
struct Stage {
    director: Director,
    speaker: Notebook,
    cars: [Car; 2],
}

impl Stage {
    fn new() -> Self {
        let cars = [0, 100].map(|x| Car::standing_on(vec2(px(x), px(0)), Team::Blue));
        Self { director: Director::default(), speaker: Notebook::default(), cars }
    }

    fn step(&mut self, events: &[Event]) -> Music {
        self.director.hear(&self.cars, events, 0, Fix::ZERO);
        self.update()
    }

    fn wait(&mut self, steps: u32) {
        (0..steps).for_each(|_| _ = self.step(&[]));
    }

    fn update(&mut self) -> Music {
        for voice in &mut self.speaker.0 {
            *voice =
                voice.and_then(|(sound, tone, left)| Some((sound, tone, left.checked_sub(1)?)));
        }
        self.director.update(&mut self.speaker)
    }

    fn playing(&self) -> impl Iterator<Item = (Sound, Tone)> {
        self.speaker.0.iter().flatten().map(|&(sound, tone, _)| (sound, tone))
    }

    fn tone(&self, wanted: Sound) -> Option<Tone> {
        self.playing().find(|&(sound, _)| sound == wanted).map(|(_, tone)| tone)
    }

    fn gain(&self, sound: Sound) -> u8 {
        self.tone(sound).map_or(0, |tone| tone.left)
    }
}

fn alone(event: Event) -> (Sound, Tone) {
    let mut stage = Stage::new();
    stage.step(&[event]);
    stage.playing().next().unwrap_or_else(|| panic!("{event:?} is silent"))
}

fn hit(shot: Shot, speed: i32, x: i32) -> Event {
    Event::Hit { car: 0, shot, speed: px(speed), at: vec2(px(x), px(0)) }
}

/// Now and then with a car that does not exist, or a speed or a place that no match has.
fn any_event(rng: &mut Rng) -> Event {
    let (car, speed, x) =
        (rng.below(6) as u8, rng.below(24) as i32 - 4, rng.below(900) as i32 - 450);
    let shot = [Shot::Plain, Shot::Power, Shot::Lob, Shot::Pop, Shot::Pinch][rng.below(5) as usize];
    let (at, post) = (vec2(px(x), px(0)), rng.below(2) == 0);
    match rng.below(400) {
        0 => GOAL,
        1..10 => Event::SecondsLeft(car),
        10..20 => Event::Save { car },
        20..80 => Event::Jump { car },
        80..140 => Event::Land { car, speed: px(speed) },
        140..170 => Event::Wreck { car },
        170..270 => Event::Bounce { speed: px(speed), at, material: Material::Ice, post },
        _ => hit(shot, speed, x),
    }
}

#[test]
fn no_burst_of_events_can_make_the_mix_clip() {
    let (mut stage, mut rng) = (Stage::new(), Rng::new(1));
    let mut highest = 0;
    for _ in 0..50_000 {
        let count = if rng.below(8) == 0 { rng.below(33) } else { 0 };
        let events: Vec<Event> = (0..count).map(|_| any_event(&mut rng)).collect();
        stage.cars[0].boosting ^= rng.below(30) == 0;
        stage.cars[0].velocity.x = px(rng.below(9) as i32 - 4);
        let music = stage.step(&events);
        assert!(music.level >= FULL_MUSIC / 2);
        assert_eq!(music.centre_only, stage.playing().count() == VOICES);
        let side = |gain: fn(Tone) -> u8| stage.playing().map(|(_, tone)| gain(tone)).sum::<u8>();
        let effects = i32::from(side(|tone| tone.left).max(side(|tone| tone.right))) * SAMPLE_PEAK;
        let peak = effects / 16 + MUSIC_PEAK * i32::from(music.level) / i32::from(FULL_MUSIC);
        highest = highest.max(peak);
    }
    assert_eq!(highest, i32::from(i8::MAX), "the whole range is used, and no more");
}

#[test]
fn a_goal_is_heard_through_any_burst() {
    let mut stage = Stage::new();
    let burst = [Shot::Power, Shot::Lob, Shot::Pop, Shot::Pinch].map(|shot| hit(shot, 6, 0));
    stage.step(&burst);
    stage.step(&[GOAL]);
    for _ in 0..LENGTH {
        stage.step(&burst);
        assert!(stage.gain(Sound::Explosion) > 0 && stage.gain(Sound::Horn) > 0);
    }
}

#[test]
fn the_music_ducks_for_a_goal_and_comes_back_by_steps() {
    let mut stage = Stage::new();
    let mut levels = vec![stage.step(&[]).level, stage.step(&[GOAL]).level];
    levels.extend((0..120).map(|_| stage.step(&[]).level));
    levels.dedup();
    assert_eq!(levels, [8, 4, 5, 6, 7, 8]);
}

#[test]
fn each_volume_setting_turns_down_its_own_part() {
    let heard = |music, effects, event| {
        let mut stage = Stage::new();
        stage.director.set_volumes(music, effects);
        (stage.step(&[event]).level, stage.gain(Sound::HitHard))
    };
    let hard = hit(Shot::Plain, 6, 0);
    let settings = [(9, 9), (4, 4), (3, 2), (0, 1), (1, 0)];
    let results = settings.map(|(music, effects)| heard(music, effects, hard));
    assert_eq!(results, [(8, 17), (8, 17), (6, 8), (0, 4), (2, 0)]);
    assert_eq!(heard(4, 0, GOAL).0, FULL_MUSIC, "the music ducks for a goal that is not heard");
}

#[test]
fn the_engine_gives_way_before_the_harmony_does() {
    let mut stage = Stage::new();
    stage.cars[0].velocity.x = px(2);
    stage.wait(5);
    assert!(stage.gain(Sound::Engine) > 0);
    let music = stage.step(&[Event::Jump { car: 0 }, hit(Shot::Plain, 3, 0)]);
    assert_eq!((stage.gain(Sound::Engine), music.centre_only), (0, false));
    stage.wait(LENGTH + 3);
    assert!(stage.gain(Sound::Engine) > 0);
}

#[test]
fn hits_differ_by_strength_and_by_kind() {
    let plain = [1, 3, 6].map(|speed| alone(hit(Shot::Plain, speed, 0)));
    assert_eq!(plain.map(|(sound, _)| sound), [Sound::HitSoft, Sound::HitMedium, Sound::HitHard]);
    assert!(plain.is_sorted_by(|soft, hard| soft.1.left < hard.1.left));
    let special = [Shot::Power, Shot::Lob, Shot::Pop, Shot::Pinch].map(|s| alone(hit(s, 6, 0)).0);
    assert_eq!(special, [Sound::PowerShot, Sound::Lob, Sound::Pop, Sound::Pinch]);
}

#[test]
fn sounds_come_from_where_things_are() {
    let [left, centre, right] = [-90, 0, 90].map(|x| alone(hit(Shot::Plain, 6, x)).1);
    assert!(left.left > 2 * left.right - 1 && left.right > 0);
    assert_eq!(centre.left, centre.right);
    assert_eq!((left.left, left.right), (right.right, right.left));
    let [own, rival] = [0, 1].map(|car| alone(Event::Jump { car }).1);
    assert!(rival.left < rival.right && rival.right < own.right);
}

#[test]
fn the_engine_rises_with_speed_and_the_boost_replaces_it() {
    let mut stage = Stage::new();
    let pitches = [0.5, -1.0, 2.0, -3.0].map(|speed| {
        stage.cars[0].velocity.x = fix(speed);
        stage.wait(5);
        stage.tone(Sound::Engine).unwrap().pitch
    });
    assert!(pitches.is_sorted_by(|slow, fast| slow < fast), "{pitches:?}");
    stage.cars[0].boosting = true;
    stage.wait(8);
    assert!(stage.gain(Sound::Engine) == 0 && stage.gain(Sound::Boost) > 0);
}

#[test]
fn the_boost_lasts_through_a_hit_stop_but_not_a_pause() {
    let mut stage = Stage::new();
    stage.cars[0].boosting = true;
    stage.wait(10);
    let full = stage.gain(Sound::Boost);
    (0..8).for_each(|_| _ = stage.update());
    assert!(full > 0 && stage.gain(Sound::Boost) == full);
    stage.director.play(Effect::Pause);
    (0..10).for_each(|_| _ = stage.update());
    assert_eq!(stage.playing().map(|(sound, _)| sound).collect::<Vec<_>>(), [Sound::Pause]);
}

#[test]
fn the_crowd_swells_and_calms_down() {
    let mut stage = Stage::new();
    stage.step(&[Event::Save { car: 0 }]);
    let mut gains = Vec::new();
    for _ in 0..200 {
        stage.step(&[]);
        gains.push(stage.gain(Sound::Crowd));
    }
    gains.dedup();
    assert_eq!(gains, [1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn each_kind_of_ball_and_each_item_has_a_sound_of_its_own() {
    let heard = |ball, event| {
        let mut stage = Stage::new();
        stage.director.set_ball(ball);
        stage.step(&[event]);
        stage.playing().map(|(sound, _)| sound).find(|sound| !sound.loops()).unwrap()
    };
    let at = Vec2::ZERO;
    let hits = BallKind::ALL
        .map(|it| heard(it, Event::Hit { car: 0, shot: Shot::Plain, speed: px(3), at }));
    let items = Item::ALL.map(|item| heard(BallKind::Normal, Event::ItemUsed { car: 0, item, at }));
    let mut all = [&hits[..], &items].concat();
    all.sort_by_key(|&sound| sound as usize);
    assert!(all.windows(2).all(|pair| pair[0] != pair[1]), "{all:?}");
    let warning = Event::ItemTaken { car: 1, item: Item::Zap, at };
    assert_eq!(heard(BallKind::Normal, warning), Sound::Alarm);
}

#[test]
fn a_goal_sounds_its_scorers_horn_and_a_gift_the_first_cars() {
    let horn_for = |scorer, horns| {
        let mut stage = Stage::new();
        stage.director.set_horns(horns);
        let _ =
            stage.step(&[Event::Goal { team: Team::Blue, scorer, speed: px(5), at: Vec2::ZERO }]);
        stage.speaker.0.iter().flatten().map(|it| it.0).find(|it| Sound::HORNS.contains(it))
    };
    assert_eq!(horn_for(Some(2), [1, 2, 3, 4]), Some(Sound::HORNS[3]));
    assert_eq!(horn_for(None, [1, 2, 3, 4]), Some(Sound::HORNS[1]));
    assert_eq!(horn_for(Some(0), [u8::MAX; 4]), Some(Sound::Horn));
}

#[test]
fn trying_a_horn_stops_the_last_one() {
    let mut stage = Stage::new();
    for horn in 1..4 {
        stage.director.play(Effect::Horn(horn));
        let _ = stage.update();
    }
    let playing: Vec<_> = stage.speaker.0.iter().flatten().map(|it| it.0).collect();
    assert_eq!(playing, [Sound::HORNS[3]]);
}
