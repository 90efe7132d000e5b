//! What a network is told: only what the screen shows, mirrored so that it attacks to the right.
//!
//! Each input is scaled so that an ordinary value is near [`ONE`], and the usual state is zero,
//! which costs nothing. Any change here needs new networks.

use sim::arena::{Arena, Faces, Material};
use sim::math::{Fix, Vec2, px, vec2};
use sim::tuning::{BOOST_TANK, CAR_HALF_HEIGHT};
use sim::{BallKind, BoostRule, Car, Input, MAX_CARS, Mutators, Scoring, World};

use crate::foresight::{Room, anticipate};
use crate::memory::{Body, Glimpse};
use crate::network::{INPUTS, ONE, Observation};
use crate::{Memory, Style, is_persons_ball};

/// The ball is near within this many pixels, a goal within the second and a surface within the third.
const NEAR_BALL: i32 = 72;
const NEAR_GOAL: i32 = 192;
const NEAR_SURFACE: i32 = 64;
/// Another car is taken to have held its course for this many steps at most.
const STEADY_STEPS: i32 = 16;
/// Spikes are looked for this far to each side.
const SPIKE_REACH: Fix = px(28);
/// A kickoff is recent for this many steps.
const KICKOFF_STEPS: i32 = 256;
/// It feels the wait when its team has not touched the ball for this many steps.
const PATIENT_STEPS: i32 = 128;

/// Who is looking, and with what limits.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub seat: usize,
    pub style: Style,
    pub has_human_mate: bool,
    /// How many steps late it sees the ball and the other cars.
    pub lateness: i32,
    /// How far off it places the ball.
    pub error: Vec2,
    pub boosts: bool,
    /// It makes second jumps and flips.
    pub flips: bool,
}

impl Outlook {
    /// No CPU sees sooner than this.
    pub const LEAST_LATENESS: i32 = 8;

    /// With no limit but the least lateness.
    pub const fn keen(seat: usize) -> Self {
        Self {
            seat,
            style: Style::Balanced,
            has_human_mate: false,
            lateness: Self::LEAST_LATENESS,
            error: Vec2::ZERO,
            boosts: true,
            flips: true,
        }
    }

    /// `buttons`, without those that it does not use.
    pub fn allow(&self, mut buttons: Input, car: &Car) -> Input {
        if !self.boosts {
            buttons -= Input::BOOST;
        }
        if !self.flips && !car.grounded && !car.held.holds(Input::JUMP) {
            buttons -= Input::JUMP;
        }
        buttons
    }
}

/// Of `world` it reads the rules, the lifts and the driver's own car. The rest is from `memory`.
#[inline(never)]
pub fn observe(world: &World, arena: &Arena, memory: &Memory, outlook: &Outlook) -> Observation {
    let (car, seen) = (&world.cars()[outlook.seat], memory.before(outlook.lateness));
    let mut ball = seen.ball;
    let room = Room::around(ball.position, arena, world.lift_steps);
    let mutators = &world.settings.mutators;
    let room = anticipate(&mut ball, seen.is_supported, outlook.lateness, room, mutators);
    ball.position += outlook.error;

    let scene = Scene { world, arena, outlook, car, seen, ball, attack: car.team.attack() };
    let mut observation = [0; INPUTS];
    let mut inputs = Inputs { rest: &mut observation };
    scene.own_car(&mut inputs);
    scene.terrain(&mut inputs);
    scene.ball(&room, &mut inputs);
    scene.goals(&mut inputs);
    scene.other_cars(&mut inputs);
    scene.rules(&mut inputs);
    if mutators.items {
        scene.items(&mut inputs);
        debug_assert!(inputs.rest.is_empty());
    }
    observation
}

/// The part of an observation that is still to be written.
struct Inputs<'a> {
    rest: &'a mut [i16],
}

impl Inputs<'_> {
    #[inline(always)]
    fn amount(&mut self, value: i32) {
        let (first, rest) = core::mem::take(&mut self.rest).split_at_mut(1);
        (first[0], self.rest) = (value as i16, rest);
    }

    #[inline(always)]
    fn signed(&mut self, value: i32) {
        self.amount(value);
        self.amount(-value);
    }

    #[inline(always)]
    fn pair(&mut self, [x, y]: [i32; 2]) {
        self.signed(x);
        self.signed(y);
    }

    #[inline(always)]
    fn flag(&mut self, is_set: bool) {
        self.amount(i32::from(is_set) * ONE);
    }
}

/// How many of a value make one pixel, or one pixel a step, as a power of two.
const QUARTER: i32 = -2;
const HALF: i32 = -1;
const WHOLE: i32 = 0;
const SPEED: i32 = 4;
const UNIT: i32 = ONE.ilog2() as i32;

#[inline(always)]
fn scaled(value: Fix, scale: i32) -> i32 {
    let shift = Fix::FRACTION_BITS as i32 - scale;
    (value.raw() + (1 << (shift - 1))) >> shift
}

struct Scene<'a> {
    world: &'a World,
    arena: &'a Arena,
    outlook: &'a Outlook,
    car: &'a Car,
    seen: &'a Glimpse,
    /// Where the driver believes it to be.
    ball: Body,
    attack: i32,
}

impl Scene<'_> {
    #[inline(always)]
    fn mirrored(&self, vector: Vec2, scale: i32) -> [i32; 2] {
        [scaled(vector.x * self.attack, scale), scaled(vector.y, scale)]
    }

    #[inline(always)]
    fn own_car(&self, inputs: &mut Inputs) {
        let (car, up) = (self.car, self.car.up());
        inputs.signed(scaled(car.position.x * self.attack, QUARTER));
        inputs
            .amount(scaled(self.arena.layout.floor() - car.position.y - CAR_HALF_HEIGHT, QUARTER));
        inputs.pair(self.mirrored(car.velocity, SPEED));
        inputs.pair(self.mirrored(up.clockwise() * car.facing, UNIT));
        inputs.signed(scaled(up.x * self.attack, UNIT));
        inputs.amount(scaled(up.y + Fix::ONE, UNIT));
        inputs.amount(i32::from(BOOST_TANK - if self.outlook.boosts { car.boost } else { 0 }) / 2);
        inputs.flag(!car.grounded);
        inputs.flag(!(car.air_jump && self.outlook.flips));
        inputs.amount(i32::from(car.flip.steps_left) * 2);
        inputs.pair([car.held.x() * self.attack * ONE, car.held.y() * ONE]);
        inputs.flag(car.held.holds(Input::JUMP));
        inputs.flag(car.held.holds(Input::BOOST));
    }

    #[inline(always)]
    fn terrain(&self, inputs: &mut Inputs) {
        let (car, arena) = (self.car, self.arena);
        let room = Room::around(car.position, arena, self.world.lift_steps);
        self.room(&room, CAR_HALF_HEIGHT.whole(), inputs);
        inputs.amount(NEAR_SURFACE - arena.ray(car.position, (0, -1), Faces::FLOOR));
        let landing = car.position + vec2(Fix::ZERO, px(room.down) - CAR_HALF_HEIGHT);
        for side in [-self.attack, 0, self.attack] {
            let has_spikes = arena.is_over_spikes(landing + vec2(SPIKE_REACH * side, Fix::ZERO));
            inputs.amount(if has_spikes { (Arena::RAY_LENGTH - room.down) / 2 } else { 0 });
        }
        inputs.flag(car.grounded && car.on_ledge);
        inputs.flag(car.grounded && car.ground == Material::Ice);
        inputs.flag(car.grounded && car.ground == Material::BoostStrip);
    }

    #[inline(always)]
    fn room(&self, room: &Room, radius: i32, inputs: &mut Inputs) {
        let [ahead, behind] = room.along(self.attack);
        inputs.amount(NEAR_SURFACE - ahead);
        inputs.amount(NEAR_SURFACE - behind);
        inputs.amount(NEAR_SURFACE - room.up);
        inputs.amount((room.down.min(Arena::RAY_LENGTH) - radius) * 3 / 4);
    }

    #[inline(always)]
    fn ball(&self, room: &Room, inputs: &mut Inputs) {
        let (ball, radius) = (&self.ball, self.world.settings.mutators.ball_radius);
        let gap = ball.position - self.car.position;
        inputs.pair(self.mirrored(gap, HALF).map(|it| it.clamp(-112, 112)));
        // Finer, for the touch itself. These fade out with distance.
        let nearness = NEAR_BALL - gap.rough_length().whole();
        let fade = nearness.clamp(0, 32);
        inputs.amount(nearness);
        inputs.pair(self.mirrored(gap * fade, WHOLE - 4));
        inputs.pair(self.mirrored((ball.velocity - self.car.velocity) * fade, SPEED - 5));
        inputs.pair(self.mirrored(ball.velocity, SPEED));
        inputs.signed(scaled(ball.position.x * self.attack, QUARTER));
        inputs.amount(scaled(self.arena.layout.floor() - ball.position.y - radius, QUARTER));
        self.room(room, radius.whole(), inputs);
        inputs.flag(self.seen.is_supported);
        inputs.flag(self.seen.awaits_tip);
        inputs.signed(i32::from(self.seen.pull) * self.attack * ONE);
    }

    #[inline(always)]
    fn goals(&self, inputs: &mut Inputs) {
        let (team, ball) = (self.car.team, self.ball.position);
        let mouth = |team| Scoring::against(team, self.arena, &self.world.settings).mouth();
        let ([own, own_end], [top, bottom]) = (mouth(team), mouth(team.other()));
        let nearness =
            |point: Vec2, goal: Fix, side: i32| (NEAR_GOAL - ((goal - point.x) * side).whole()) / 2;
        let (own_x, their_x) = ((own.x + own_end.x) / 2, (top.x + bottom.x) / 2);
        inputs.amount(nearness(ball, their_x, self.attack));
        inputs.amount(nearness(ball, own_x, -self.attack));
        inputs.amount(nearness(self.car.position, own_x, -self.attack));
        let top = self.arena.layout.net.get().map_or(top.y, |net| net.min.y);
        inputs.signed(scaled(top - ball.y, HALF).clamp(-96, 96));
        inputs.signed(scaled(bottom.y - ball.y, HALF).clamp(-96, 96));
    }

    /// A car's offset from the ball and its velocity. One that is not in play has been left behind.
    #[inline(never)]
    fn other_car(&self, seat: usize) -> Body {
        if seat >= self.world.cars().len() {
            return Body { position: Vec2::pixels(-160 * self.attack, 0), velocity: Vec2::ZERO };
        }
        let Body { position, velocity } = self.seen.cars[seat % MAX_CARS];
        let position = position + velocity * self.outlook.lateness.min(STEADY_STEPS);
        Body { position: position - self.ball.position, velocity }
    }

    #[inline(always)]
    fn other_cars(&self, inputs: &mut Inputs) {
        let (seat, cars) = (self.outlook.seat, self.world.cars().len());
        let distance = |body: &Body| body.position.rough_length().whole();
        let (mut rival, mut second) = (self.other_car(seat & 1 ^ 1), Body::default());
        if seat & 1 ^ 3 < cars {
            second = self.other_car(seat & 1 ^ 3);
            if distance(&second) < distance(&rival) {
                (rival, second) = (second, rival);
            }
        }
        inputs.pair(self.mirrored(rival.position, HALF).map(|it| it.clamp(-96, 96)));
        inputs.pair(self.mirrored(rival.velocity, SPEED));
        inputs.amount(NEAR_BALL - distance(&rival));
        inputs.pair(self.mirrored(second.position, QUARTER));

        let has_mate = seat ^ 2 < cars;
        let mate = if has_mate { self.other_car(seat ^ 2) } else { Body::default() };
        let own = (self.car.position - self.ball.position).rough_length().whole();
        inputs.pair(self.mirrored(mate.position, QUARTER));
        inputs.signed(scaled(mate.velocity.x * self.attack, SPEED));
        inputs.signed(if has_mate { ((own - distance(&mate)) / 2).clamp(-48, 48) } else { 0 });
        inputs.flag(has_mate);
        let is_person = has_mate && self.outlook.has_human_mate;
        let (ball, car) = (self.ball.position, self.car);
        let person = (ball + mate.position, mate.velocity);
        let is_theirs =
            is_person && is_persons_ball(ball, car.position, person, car.team, self.arena);
        inputs.amount(if is_theirs { 4 * ONE } else { i32::from(is_person) * ONE / 2 });
    }

    #[inline(always)]
    fn rules(&self, inputs: &mut Inputs) {
        const NORMAL: Mutators = Mutators::NORMAL;
        let (outlook, mutators) = (self.outlook, &self.world.settings.mutators);
        inputs.amount((KICKOFF_STEPS - i32::from(self.world.phase_steps)) / 4);
        inputs.signed(scaled(mutators.gravity - NORMAL.gravity, UNIT + 2));
        inputs.signed(scaled(mutators.ball_radius - NORMAL.ball_radius, SPEED));
        inputs.signed(scaled(mutators.bounce - NORMAL.bounce, UNIT + 2));
        inputs.flag(outlook.boosts && mutators.boost == BoostRule::Endless);
        inputs.flag(!outlook.boosts || mutators.boost == BoostRule::None);
        inputs.flag(!outlook.flips);
        let since_touch = self.seen.since_touch[self.car.team.index()];
        inputs.amount((i32::from(since_touch) - PATIENT_STEPS).min(PATIENT_STEPS - 1) / 2);
        for kind in [BallKind::Puck, BallKind::Beach, BallKind::Heavy, BallKind::Seeker] {
            inputs.flag(mutators.ball_kind == kind);
        }
        for style in [Style::Aggressive, Style::Defensive, Style::Aerial, Style::Dribbler] {
            inputs.flag(outlook.style == style);
        }
    }

    #[inline(never)]
    fn items(&self, inputs: &mut Inputs) {
        let holds_one = self.world.items.powers[self.outlook.seat].is_some();
        let boxes = self.arena.layout.item_spawns.iter().enumerate();
        let nearest = boxes
            .filter(|(index, _)| !holds_one && self.seen.boxes >> index & 1 == 1)
            .map(|(_, &spot)| spot - self.car.position)
            .min_by_key(|gap| gap.rough_length());
        inputs.pair(self.mirrored(nearest.unwrap_or_default(), HALF).map(|it| it.clamp(-48, 48)));
        inputs.amount(nearest.map_or(0, |gap| NEAR_BALL - gap.rough_length().whole() / 2));
        inputs.flag(holds_one);
        inputs.flag(self.seen.zaps >> self.car.team.other().index() & 1 == 1);
        inputs.flag(self.seen.is_frozen);
    }
}
