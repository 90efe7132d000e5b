//! Plays the arcade games: a whole run for any driver, and a stand-in that knows the rules.

use std::collections::VecDeque;

use arcade::{Game, Rules, Run, State};
use play::{Drive, Kind, Match};
use sim::arena::Arena;
use sim::math::{Fix, Rng, Vec2, fix, px, vec2};
use sim::{Events, Input, World};

/// A run is broken off after ten minutes.
pub const PATIENCE: u32 = 36_000;

/// Steps a run until it is over, or for [`PATIENCE`]. `step` is given the match once it is live.
pub fn play(game: Game, arena: &Arena, seed: u32, mut step: impl FnMut(&mut Match)) -> Run {
    let mut live = Match::new(Kind::Practice, arena, Game::settings(seed), [None; _]);
    live.restart_as_arcade(game, arena, seed);
    for _ in 0..PATIENCE {
        match run_of(&live).state() {
            State::Ready => live.step(Input::DOWN),
            State::Live | State::Missed => step(&mut live),
            State::Over => break,
        }
    }
    *run_of(&live)
}

/// The same for a driver that sees only the world.
pub fn play_with(game: Game, arena: &Arena, seed: u32, mut driver: impl Drive) -> Run {
    play(game, arena, seed, |live| {
        let mut inputs = play::NO_INPUTS;
        driver.drive(&live.world, arena, &mut inputs);
        live.step(inputs);
    })
}

/// # Panics
/// If the match is not an arcade run.
pub fn run_of<'a>(live: &'a Match) -> &'a Run {
    let Kind::Arcade(run) = &live.kind else { panic!("not an arcade run") };
    run
}

/// It sees this many steps late.
const LATE_STEPS: usize = 15;
/// It plans in beats of this many steps, and its thumb makes each up to two longer or shorter.
const BEAT: u32 = 8;
/// The beats that it looks ahead.
const HORIZON: usize = 14;
/// How far off it judges the ball's place and velocity to be, at most.
const PLACE_ERROR: Fix = px(4);
const SPEED_ERROR: Fix = fix(0.15);

type Plan = [Input; HORIZON];

/// A stand-in for someone who has had some goes. It has the limits of the other stand-ins, but
/// allows for being late: on each beat it imagines a few ways to go on, and takes the best. It
/// misjudges the ball, and cannot foresee the game's chances.
pub struct Regular {
    /// How many new ways it thinks of on a beat. This is its skill.
    ideas: u32,
    /// Oldest first, each with the buttons that followed.
    unseen: VecDeque<(Moment, Input)>,
    plan: Plan,
    steps_to_hold: u32,
    rng: Rng,
}

#[derive(Clone, Copy)]
struct Moment {
    world: World,
    run: Run,
}

impl Regular {
    pub fn new(ideas: u32, seed: u32) -> Self {
        let (unseen, plan) = (VecDeque::new(), [Input::NONE; _]);
        Self { ideas, unseen, plan, steps_to_hold: 0, rng: Rng::new(!seed) }
    }

    pub fn step(&mut self, live: &mut Match) {
        let input = self.buttons(live);
        live.step(input);
    }

    /// Call once for each step.
    pub fn buttons(&mut self, live: &Match) -> Input {
        let now = Moment { world: live.world, run: *run_of(live) };
        if self.steps_to_hold == 0 {
            let guess = self.guess(now, live.arena);
            self.think(&guess, live.arena);
            self.steps_to_hold = BEAT - 2 + self.rng.below(5);
        }
        self.steps_to_hold -= 1;
        if self.unseen.len() == LATE_STEPS {
            self.unseen.pop_front();
        }
        self.unseen.push_back((now, self.plan[0]));
        self.plan[0]
    }

    /// How it takes things to stand by now. It feels where its own car is.
    fn guess(&mut self, now: Moment, arena: &Arena) -> Moment {
        let mut guess = self.unseen.front().map_or(now, |it| it.0);
        let mut error = |most| vec2(self.rng.within(most), self.rng.within(most));
        let ball = &mut guess.world.ball;
        if ball.rolling_on.is_zero() {
            ball.position += error(PLACE_ERROR);
            ball.velocity += error(SPEED_ERROR);
        }
        guess.world.settings.seed = self.rng.bits();
        for &(_, input) in &self.unseen {
            guess.run.step(&mut guess.world, arena, input, &mut Events::new());
        }
        guess.world.place_car(0, now.world.cars()[0]);
        guess
    }

    fn think(&mut self, from: &Moment, arena: &Arena) {
        self.plan.rotate_left(1);
        self.plan[HORIZON - 1] = Input::NONE;
        let mut best = promise(from, &self.plan, arena);
        for _ in 0..self.ideas {
            let idea = self.idea(from);
            let promise = promise(from, &idea, arena);
            if promise > best {
                (best, self.plan) = (promise, idea);
            }
        }
    }

    /// Drive one way for a while, mostly the obvious one; then perhaps lob, jump, or jump twice.
    fn idea(&mut self, from: &Moment) -> Plan {
        let rng = &mut self.rng;
        let toward = (from.aim().x - from.world.cars()[0].position.x).sign();
        let way = Input::pad(if rng.chance(75) { toward } else { -toward }, 0);
        let drive = way | if rng.chance(50) { Input::BOOST } else { Input::NONE };
        let (up, jump) = (Input::UP, Input::JUMP);
        let finish: &[Input] = match rng.below(8) {
            0..=1 => &[],
            2 => &[way | up; 4],
            3..=4 => &[jump, jump],
            5 => &[way | jump, way, way | jump],
            6 => &[jump, Input::NONE, jump],
            _ => &[jump | up, up | Input::BOOST, jump | up | Input::BOOST, up | Input::BOOST],
        };
        let driving = std::iter::repeat_n(drive, rng.below(7) as usize);
        let mut beats = driving.chain(finish.iter().copied());
        std::array::from_fn(|_| beats.next().unwrap_or_default())
    }
}

impl Moment {
    /// Where the car had best be, when no point is in sight.
    fn aim(&self) -> Vec2 {
        let ball = &self.world.ball;
        match self.run.rules() {
            Rules::Keeper(keeper) => keeper.shot().map_or(Vec2::ZERO, |it| it.0.at(fix(0.75))),
            Rules::Juggle(_) | Rules::Targets(_) => ball.position + ball.velocity * 16,
        }
    }
}

/// What `plan` seems to be worth: a point, or else being well placed.
fn promise(from: &Moment, plan: &Plan, arena: &Arena) -> i32 {
    let (mut then, events) = (*from, &mut Events::new());
    let mut nearest = px(400);
    for step in 0..HORIZON as i32 * BEAT as i32 {
        then.run.step(&mut then.world, arena, plan[step as usize / BEAT as usize], events);
        let gain = then.run.tally().score - from.run.tally().score;
        match then.run.rules() {
            _ if gain == 0 => {}
            // It has learnt to let the ball come down, and that a hit should win time.
            Rules::Juggle(_) => return 2000 + then.world.ball.position.y.whole(),
            Rules::Keeper(_) => return 2000 - step,
            Rules::Targets(targets) => return 2000 + i32::from(targets.last_bonus) - step,
        }
        if then.run.lives() < from.run.lives() {
            break;
        }
        if let Rules::Targets(targets) = then.run.rules() {
            let gaps =
                targets.places().into_iter().flatten().map(|it| it - then.world.ball.position);
            nearest = gaps.map(Vec2::rough_length).fold(nearest, Fix::min);
        }
    }
    let gap = (then.aim().x - then.world.cars()[0].position.x).abs();
    -gap.whole() - nearest.whole() * 2
}
