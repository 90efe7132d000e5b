//! One go at a game, from its first ball to its score.

use sim::arena::Arena;
use sim::{Car, Event, Events, Input, Phase, Team, World};

use crate::pitch::Pitch;
use crate::turn::{Call, Turn};
use crate::{Game, Juggle, Keeper, Tally, Targets, Wave};

pub const LIVES: u8 = 3;
/// A lost life comes back at each wave whose number is a multiple of this.
const WAVES_PER_LIFE: u8 = 4;
/// A run ignores a button held over from the menu for this long.
const HELD_BUTTON_STEPS: u16 = 12;
/// From a miss to the next ball.
const MISS_STEPS: u16 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The world stands still until a button is pressed.
    Ready,
    Live,
    /// The car still answers, and there is no ball.
    Missed,
    Over,
}

#[derive(Clone, Copy, Debug)]
pub enum Rules {
    Juggle(Juggle),
    Keeper(Keeper),
    Targets(Targets),
}

/// Small and `Copy`, like the world that it goes with.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    rules: Rules,
    tally: Tally,
    wave: Wave,
    pitch: Pitch,
    state: State,
    lives: u8,
    state_steps: u16,
    wave_steps: u16,
    steps: u16,
    driven_steps: u8,
}

impl Run {
    /// Sets up the first ball in `world`, which must have been made with [`Game::settings`].
    pub fn new(game: Game, world: &mut World, arena: &Arena, events: &mut Events) -> Self {
        let (wave, pitch, spawns) =
            (Wave::first(game), Pitch::of(&arena.layout), &arena.layout.car_spawns[0]);
        world.settings.mutators = wave.mutators();
        let car = Car::standing_on(spawns[spawns.len() - 1], Team::Blue);
        world.place_car(0, Car { bulk: wave.bulk(), ..car });
        let turn = &mut Turn { world, arena, events, pitch, wave };
        let mut rules = match game {
            Game::Juggle => Rules::Juggle(Juggle::new(pitch.floor())),
            Game::Keeper => Rules::Keeper(Keeper::default()),
            Game::Targets => Rules::Targets(Targets::new(turn)),
        };
        rules.serve(turn);
        events.clear();
        let (tally, state) = (Tally::default(), State::Ready);
        Self {
            rules,
            tally,
            wave,
            pitch,
            state,
            lives: LIVES,
            state_steps: 0,
            wave_steps: 0,
            steps: 0,
            driven_steps: 0,
        }
    }

    pub fn game(&self) -> Game {
        self.wave.game()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// [`Game::Targets`] has its clock instead, and loses none.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// Steps since the state began. Like the next two, it stops at its largest value.
    pub fn state_steps(&self) -> u16 {
        self.state_steps
    }

    pub fn wave_steps(&self) -> u16 {
        self.wave_steps
    }

    /// From the first press to the end.
    pub fn steps(&self) -> u16 {
        self.steps
    }

    /// Whether the player has done more than start it.
    pub fn was_driven(&self) -> bool {
        self.driven_steps > 30
    }

    /// Ends it with the score that it has.
    pub fn give_up(&mut self) {
        self.enter(State::Over);
    }

    /// Takes the place of [`World::step`]: advances a step, and replaces `events`.
    #[inline(never)]
    pub fn step(&mut self, world: &mut World, arena: &Arena, input: Input, events: &mut Events) {
        self.driven_steps = self.driven_steps.saturating_add((!input.is_empty()).into());
        self.state_steps = self.state_steps.saturating_add(1);
        if self.state == State::Ready {
            if self.state_steps <= HELD_BUTTON_STEPS || !input.holds(!Input::SPIN_STEERING) {
                return events.clear();
            }
            self.enter(State::Live);
        }
        step_with_no_own_goal(world, arena, input, events);
        self.tally.tick();
        if self.state == State::Over {
            return;
        }
        self.steps = self.steps.saturating_add(1);
        self.wave_steps = self.wave_steps.saturating_add(1);
        let turn = &mut Turn { world, arena, events, pitch: self.pitch, wave: self.wave };
        if self.state == State::Live {
            let call = concede(turn).or_else(|| self.rules.judge(turn));
            call.into_iter().for_each(|call| self.obey(call, turn));
        } else if self.state_steps >= MISS_STEPS {
            self.rules.serve(turn);
            self.enter(State::Live);
        }
    }

    #[inline(never)]
    fn obey(&mut self, call: Call, turn: &mut Turn) {
        match call {
            Call::Point(at, flair) => {
                turn.events.push(Event::Star { at, taken_before: self.tally.combo() });
                self.tally.award(at, flair);
                // There, quick touches would only hasten the end.
                if self.game() != Game::Juggle {
                    self.advance(turn);
                }
            }
            Call::Lasted => self.advance(turn),
            Call::Lapse => self.tally.break_combo(),
            Call::Miss => {
                self.tally.break_combo();
                self.lives -= u8::from(self.game() != Game::Targets);
                turn.world.remove_ball();
                self.enter(if self.lives == 0 { State::Over } else { State::Missed });
            }
            Call::TimeUp => {
                turn.world.remove_ball();
                self.enter(State::Over);
            }
        }
        if turn.world.phase == Phase::Over {
            turn.events.push(Event::BallReturned);
        }
    }

    fn advance(&mut self, turn: &mut Turn) {
        if !self.wave.advance() {
            return;
        }
        self.wave_steps = 0;
        if self.wave.number().is_multiple_of(WAVES_PER_LIFE) {
            self.lives = LIVES.min(self.lives + 1);
        }
        turn.events.push(Event::Kickoff);
        turn.world.place_car(0, Car { bulk: self.wave.bulk(), ..*turn.car() });
        let mutators = self.wave.mutators();
        if core::mem::replace(&mut turn.world.settings.mutators, mutators) != mutators {
            turn.events.push(Event::BallReturned);
        }
    }

    fn enter(&mut self, state: State) {
        (self.state, self.state_steps) = (state, 0);
    }
}

impl Rules {
    fn serve(&mut self, turn: &mut Turn) {
        match self {
            Self::Juggle(rules) => rules.serve(turn),
            Self::Keeper(rules) => rules.serve(turn),
            Self::Targets(rules) => rules.serve(turn),
        }
    }

    fn judge(&mut self, turn: &mut Turn) -> Option<Call> {
        match self {
            Self::Juggle(rules) => rules.judge(turn),
            Self::Keeper(rules) => rules.judge(turn),
            Self::Targets(rules) => rules.judge(turn),
        }
    }
}

/// The physics softens a hit toward a car's own goal. Here neither goal is its own, so for the
/// step it plays for the team that attacks the side that the ball is on.
fn step_with_no_own_goal(world: &mut World, arena: &Arena, input: Input, events: &mut Events) {
    let is_ball_left = world.ball.position.x < world.cars()[0].position.x;
    world.cars_mut()[0].team = if is_ball_left { Team::Orange } else { Team::Blue };
    world.step(arena, &[input; _], events);
    world.cars_mut()[0].team = Team::Blue;
}

/// A ball in either goal is one against the player.
fn concede(turn: &mut Turn) -> Option<Call> {
    if turn.world.phase == Phase::Play {
        return None;
    }
    let ball = turn.world.ball;
    let (speed, at) = (ball.velocity.length(), ball.position);
    turn.events.clear();
    turn.events.push(Event::Goal { team: Team::Orange, scorer: None, speed, at });
    Some(Call::Miss)
}
