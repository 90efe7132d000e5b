//! One car and a ball, driven by a script of buttons, with everything that happens kept.

use sim::arena::Arena;
use sim::math::{Vec2, fix, vec2};
use sim::{Ball, Car, Event, Events, Input, MAX_CARS, Phase, Settings, Team, World};

/// What scripts call the buttons. `spin` is spin steering.
pub const BUTTONS: [(&str, Input); 8] = [
    ("left", Input::LEFT),
    ("right", Input::RIGHT),
    ("up", Input::UP),
    ("down", Input::DOWN),
    ("a", Input::JUMP),
    ("b", Input::BOOST),
    ("l", Input::ROLL),
    ("spin", Input::SPIN_STEERING),
];

pub fn button(name: &str) -> Option<Input> {
    BUTTONS.iter().find(|it| it.0 == name).map(|it| it.1)
}

/// A point or a velocity from plain numbers.
pub fn point(x: f64, y: f64) -> Vec2 {
    vec2(fix(x), fix(y))
}

/// Reads steps such as `right+b 30; 10; a`: [`BUTTONS`] to hold, for how many steps (1 if not said).
///
/// # Errors
/// Names the word that it does not know.
pub fn parse_script(script: &str) -> Result<Vec<Input>, String> {
    let mut inputs = Vec::new();
    for step in script.split(';').filter(|step| !step.trim().is_empty()) {
        let (mut input, mut count) = (Input::NONE, 1);
        for word in step.split(['+', ' ', '\n']).filter(|word| !word.is_empty()) {
            match (button(word), word.parse::<u16>()) {
                (Some(button), _) => input |= button,
                (_, Ok(steps)) => count = steps,
                _ => {
                    let names = BUTTONS.map(|(name, _)| name).join(" ");
                    return Err(format!("`{word}` is not a count or one of: {names}"));
                }
            }
        }
        inputs.extend(std::iter::repeat_n(input, count.into()));
    }
    Ok(inputs)
}

#[derive(Clone)]
pub struct Trial<'a> {
    pub arena: &'a Arena,
    pub world: World,
    /// The world after each step so far.
    pub history: Vec<World>,
    /// Each event, with its step's index in `history`.
    pub events: Vec<(usize, Event)>,
}

impl<'a> Trial<'a> {
    /// Play under way with no clock, a blue car on the floor at `x`, and the ball out of its way
    /// in the far corner.
    pub fn new(arena: &'a Arena, x: f64) -> Self {
        let settings =
            Settings { cars: 1, seconds: None, ..Settings::new(arena.layout.mode, 1, 0) };
        let mut world = World::new(settings, arena);

        world.phase = Phase::Play;
        world.cars_mut()[0] = Car::standing_on(vec2(fix(x), arena.layout.floor()), Team::Blue);
        let corner = arena.layout.car_spawns[usize::from(x <= 0.0)][0];
        world.ball = Ball::at(corner - vec2(fix(0.0), settings.mutators.ball_radius));
        Self { arena, world, history: Vec::new(), events: Vec::new() }
    }

    pub fn with_ball(mut self, position: Vec2, velocity: Vec2) -> Self {
        self.world.ball = Ball { velocity, ..Ball::at(position) };
        self
    }

    pub fn with_car_in_air(mut self, position: Vec2, velocity: Vec2) -> Self {
        *self.car_mut() = Car { position, velocity, grounded: false, ..self.car() };
        self
    }

    pub fn car(&self) -> Car {
        self.world.cars()[0]
    }

    pub fn car_mut(&mut self) -> &mut Car {
        &mut self.world.cars_mut()[0]
    }

    /// # Panics
    /// If [`parse_script`] refuses the script.
    pub fn play(mut self, script: &str) -> Self {
        for input in parse_script(script).unwrap_or_else(|error| panic!("{error}")) {
            self.step([input, Input::NONE, Input::NONE, Input::NONE]);
        }
        self
    }

    pub fn step(&mut self, inputs: [Input; MAX_CARS]) {
        let mut events = Events::new();
        self.world.step(self.arena, &inputs, &mut events);
        self.events.extend(events.iter().map(|&event| (self.history.len(), event)));
        self.history.push(self.world);
    }

    /// The first car after each step.
    pub fn cars(&self) -> impl Iterator<Item = Car> + '_ {
        self.history.iter().map(|world| world.cars()[0])
    }

    pub fn balls(&self) -> impl Iterator<Item = Ball> + '_ {
        self.history.iter().map(|world| world.ball)
    }

    /// The step of the first event that passes `test`.
    pub fn when(&self, test: impl Fn(&Event) -> bool) -> Option<usize> {
        self.events.iter().find(|(_, event)| test(event)).map(|&(step, _)| step)
    }

    pub fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|(_, event)| test(event)).count()
    }
}
