//! A few seconds of a match, set up by hand and played by a script, from any seat.

use headless::arenas::named;
use play::{Feat, Kind, Match, NO_INPUTS};
use sim::arena::Arena;
use sim::math::{Vec2, vec2};
use sim::{Ball, Car, Clock, Event, Input, MAX_CARS, Phase, Settings, Team};
use trial::{parse_script, point};

/// Written for blue, which attacks to the right. The floor is at y = 216.
#[derive(Clone, Copy)]
pub struct Scene {
    pub arena: &'static str,
    /// Where it starts, and its velocity.
    pub ball: [f64; 4],
    /// Where the player's car stands, and its buttons. The scene ends with them, or with a goal.
    pub player: (f64, &'static str),
    /// The same for a teammate. Any other car is kept out of play.
    pub mate: Option<(f64, &'static str)>,
}

/// A match that scenes are played in, one after another.
pub struct Pitch {
    pub game: Match<'static>,
    /// The player's.
    pub seat: usize,
    /// Of the last scene.
    pub events: Vec<Event>,
    /// As the match has announced them since it began, with their cars.
    pub feats: Vec<(usize, Feat)>,
}

impl Pitch {
    pub fn new(arena: &str, seat: usize) -> Self {
        let arena: &Arena = named(arena);
        let settings = Settings::new(arena.layout.mode, 2, 0);
        let game = Match::new(Kind::Exhibition, arena, settings, [None; _]);
        Self { game, seat, events: Vec::new(), feats: Vec::new() }
    }

    pub fn mate(&self) -> usize {
        (self.seat + 2) % MAX_CARS
    }

    /// The next scene starts with so many seconds left.
    pub fn with_clock(&mut self, seconds: u16) -> &mut Self {
        self.end_celebration().game.world.clock = Clock::new(Some(seconds));
        self
    }

    pub fn play(&mut self, scene: &Scene) -> &mut Self {
        self.play_from(self.seat, scene)
    }

    /// The player has the teammate's part in it.
    pub fn play_as_mate(&mut self, scene: &Scene) -> &mut Self {
        self.play_from(self.mate(), scene)
    }

    /// The other side plays it.
    pub fn suffer(&mut self, scene: &Scene) -> &mut Self {
        self.play_from(self.seat ^ 1, scene)
    }

    /// Lets play run, with no car in it, until the next kickoff or the end.
    pub fn wait_for_whistle(&mut self) -> &mut Self {
        while matches!(self.game.world.phase, Phase::Play | Phase::Goal) {
            self.step([None; _]);
        }
        self
    }

    pub fn times(&self, car: usize, feat: Feat) -> usize {
        let times = self.feats.iter().filter(|&&it| it == (car, feat)).count();
        assert_eq!(
            times,
            usize::from(self.game.judge.cards.0[car].times(feat)),
            "{feat:?} on its card"
        );
        times
    }

    fn end_celebration(&mut self) -> &mut Self {
        if self.game.world.phase == Phase::Goal { self.wait_for_whistle() } else { self }
    }

    fn play_from(&mut self, seat: usize, scene: &Scene) -> &mut Self {
        self.end_celebration();
        // A step of the countdown, which ends the last rally.
        self.step([None; _]);
        let (team, floor) = (Team::of_car(seat), self.game.arena.layout.floor());
        let mirrored = |it: Vec2| vec2(it.x * team.attack(), it.y);
        let [x, y, across, down] = scene.ball;
        let (at, velocity) = (mirrored(point(x, y)), mirrored(point(across, down)));
        self.game.world.start_play();
        self.game.world.place_ball(Ball { velocity, ..Ball::at(at) });
        let mut scripts = [const { None }; MAX_CARS];
        for (seat, driver) in [(seat, Some(scene.player)), ((seat + 2) % MAX_CARS, scene.mate)] {
            let Some((x, script)) = driver else { continue };
            let spot = vec2(mirrored(point(x, 0.0)).x, floor);
            self.game.world.place_car(seat, Car::standing_on(spot, team));
            scripts[seat] = Some(buttons(script, team));
        }
        self.events.clear();
        for step in 0..scripts[seat].as_ref().map_or(0, Vec::len) {
            let held = |script: &Vec<Input>| script.get(step).copied().unwrap_or(Input::NONE);
            self.step(scripts.each_ref().map(|script| script.as_ref().map(held)));
            self.events.extend(self.game.events.iter());
            if self.game.world.phase != Phase::Play {
                break;
            }
        }
        self
    }

    /// A car with no buttons is out of play.
    fn step(&mut self, held: [Option<Input>; MAX_CARS]) {
        let mut inputs = NO_INPUTS;
        for ((car, input), held) in self.game.world.cars_mut().iter_mut().zip(&mut inputs).zip(held)
        {
            match held {
                Some(held) => *input = held,
                None => car.timers.wreck = u8::MAX,
            }
        }
        self.game.step(inputs);
        for (car, &feats) in self.game.judge.latest().into_iter().flatten().enumerate() {
            self.feats.extend(feats.map(|feat| (car, feat)));
        }
    }
}

fn buttons(script: &str, team: Team) -> Vec<Input> {
    let script = match team {
        Team::Blue => script.to_owned(),
        Team::Orange => script.replace("left", "<").replace("right", "left").replace('<', "right"),
    };
    parse_script(&script).unwrap()
}
