//! What answers each action: smoke, dust, sparks, confetti, explosions and shake.

use sim::arena::Material;
use sim::math::{Angle, Fix, Rng, Vec2, fix, px, vec2};
use sim::tuning::{CAR_HALF_HEIGHT, CAR_HALF_LENGTH};
use sim::{Car, Event, Item, MAX_CARS, Shot, Team, World};

use crate::blast::Blast;
use crate::celebration::{self, Celebration, FLIGHT};
use crate::kit::{Kit, Worn};
use crate::particles::{Kind, Particles};
use crate::sheets::{CONFETTI, DUST, GLINT, IMPACT, SMOKE, SNOW, SPARK, Slot, WHEEL};
use crate::sprites::Sprites;
use crate::time::{Clock, Time, Timer};
use crate::viewport::{Point, Viewport, point};

static PUFF: Kind = Kind::new(&SMOKE, 16);
static FUMES: Kind = Kind::new(&SMOKE, 40).falling(fix(-0.02));
static DUST_PUFF: Kind = Kind::new(&DUST, 18).falling(fix(-0.02));
static ICE_CHIP: Kind = Kind::new(&SNOW, 18).falling(fix(0.05));
static SPARKLE: Kind = Kind::new(&SPARK, 16).falling(fix(0.04)).in_front();
static SHRAPNEL: Kind = Kind::new(&SPARK, 30).falling(fix(0.04)).in_front();
static LOOSE_WHEEL: Kind = Kind::new(&WHEEL, 56).tumbling(0).falling(fix(0.09));
static STRIKE: Kind = Kind::new(&IMPACT, 14).in_front();
static RESTORED: Kind = Kind::new(&GLINT, 20).in_front();
/// Blue, gold, violet and green.
static PAPER: [Kind; 4] = [paper(0), paper(1), paper(2), paper(3)];

const fn paper(colour: usize) -> Kind {
    Kind::new(&CONFETTI, 84 + 4 * colour as u32).tumbling(4 * colour).falling(fix(0.026))
}

/// Slower contacts than this leave no mark.
const NOTICEABLE: Fix = fix(1.2);
/// A ball that leaves a car faster than this shakes the picture.
pub(crate) const HARD_HIT: Fix = fix(4.5);
/// A goal throws its confetti a few pieces a step, which spreads the cost.
const CONFETTI_STEPS: u8 = 8;
/// A topper takes the time of this many particles, so it takes their places too.
const TOPPER_PARTICLES: usize = 3;
/// The ways that a shake throws the picture, frame by frame, in quarters of its strength.
const JOLTS: [Point; 4] = [point(4, -3), point(-3, -2), point(2, 4), point(-4, 2)];

#[derive(Clone, Debug)]
pub(crate) struct Effects {
    worn: [Worn; MAX_CARS],
    /// The last goal's.
    celebration: &'static Celebration,
    particles: Particles,
    blast: Option<Blast>,
    shake: Timer,
    /// Where confetti comes from, for whom, and for how many more steps.
    cannon: (Vec2, Team, u8),
    now: Time,
    /// Not the world's, which the picture must never disturb.
    rng: Rng,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            worn: core::array::from_fn(|seat| Worn::new(Kit::default(), Team::of_car(seat))),
            celebration: &celebration::TEAMS[0],
            particles: Particles::new(),
            blast: None,
            shake: Timer::default(),
            cannon: (Vec2::ZERO, Team::Blue, 0),
            now: 0,
            rng: Rng::new(0),
        }
    }

    pub fn dress(&mut self, seat: usize, kit: Kit) {
        self.worn[seat] = Worn::new(kit, Team::of_car(seat));
        let toppers = self.worn.iter().filter(|worn| worn.topper.is_some()).count();
        self.particles.give_up(toppers * TOPPER_PARTICLES);
    }

    pub fn worn(&self) -> &[Worn; MAX_CARS] {
        &self.worn
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        (self.blast, self.shake, self.cannon.2) = (None, Timer::default(), 0);
    }

    pub fn update(&mut self, clock: &Clock) {
        self.now = clock.now;
        self.shake.run(clock.elapsed);
        self.blast.take_if(|blast| blast.is_over(clock.now));
        if clock.stepped && self.cannon.2 > 0 {
            self.cannon.2 -= 1;
            self.throw_confetti();
        }
    }

    /// How far to displace this frame's picture. It dies away by a pixel every four frames.
    pub fn shake(&self) -> Point {
        let left = self.shake.frames_left() as i32;
        let jolt = JOLTS[left as usize / 2 % JOLTS.len()];
        let strength = (left + 3) / 4;
        point(jolt.x * strength / 4, jolt.y * strength / 4)
    }

    /// Whether a goal's explosion is using its memory.
    pub fn is_cheering(&self) -> bool {
        self.blast.as_ref().is_some_and(Blast::is_goal)
    }

    pub fn draw_blast(&self, viewport: &Viewport, sprites: &mut Sprites) {
        if let Some(blast) = &self.blast {
            blast.draw(self.now, viewport, sprites);
            if blast.is_goal() {
                sprites.stream(Slot::Debris, self.celebration.debris_sheet, 0..4);
            }
        }
    }

    pub fn draw_particles(&mut self, viewport: &Viewport, sprites: &mut Sprites) {
        self.particles.draw(self.now, viewport, sprites);
    }

    /// Smoke from a boost, and dust from wheels that are `skidding`.
    pub fn follow(&mut self, car: &Car, seat: usize, skidding: bool, clock: &Clock) {
        if car.is_wrecked() || self.particles.is_crowded() {
            return;
        }
        let steps = self.particles.steps_between_puffs();
        if car.boosting && clock.every(steps, seat) {
            let (nose, drift) = (car.nose(), self.jitter(const { fix(0.25) }));
            self.add(
                &self.worn[seat].exhaust.puffs[seat],
                car.position - nose * 26,
                drift + car.velocity / 2 - nose / 2,
            );
        } else if skidding && car.grounded && clock.every(steps, seat) {
            let (nose, up) = (car.nose(), car.up());
            self.add(dust(car.ground), wheels(car) - nose * 8, up / 4 - nose);
        }
    }

    pub fn react(&mut self, event: &Event, world: &World) {
        let car = |seat: u8| &world.cars()[usize::from(seat)];
        match *event {
            Event::Jump { car: seat } => self.kick_up_dust(car(seat), const { fix(0.7) }),
            Event::Land { car: seat, speed } if speed > NOTICEABLE => {
                self.kick_up_dust(car(seat), speed.min(px(3)) / 2);
            }
            Event::SecondJump { car: seat } | Event::Flip { car: seat } => {
                let car = car(seat);
                self.add(&PUFF, wheels(car), -car.velocity / 4);
            }
            Event::Spring { car: seat } => self.burst(wheels(car(seat)), 2),
            Event::FlipReset { car: seat } | Event::Respawn { car: seat } => {
                if matches!(event, Event::Respawn { .. }) {
                    self.blast.take_if(|blast| blast.seat == Some(seat.into()));
                }
                self.add(&RESTORED, car(seat).position, car(seat).velocity);
            }
            Event::BallReturned => self.add(&RESTORED, world.ball.position, Vec2::ZERO),
            Event::Star { at, .. } => {
                self.add(&STRIKE, at, Vec2::ZERO);
                self.ring(&SHRAPNEL, at, 3, const { fix(1.6) });
            }
            Event::ItemTaken { at, .. } => {
                self.add(&RESTORED, at, Vec2::ZERO);
                self.ring(&SHRAPNEL, at, 2, const { fix(1.6) });
            }
            Event::ItemUsed { item, at, .. } => self.item(item, at, world),
            Event::Bump { at } | Event::Spiked { at } => self.burst(at, 4),
            Event::Wreck { car: seat } => self.wreck(seat.into(), car(seat).position),
            Event::Hit { shot, speed, at, .. } => self.hit(shot, speed, at, world.ball.velocity),
            Event::Bounce { speed, at, material, post } if speed > NOTICEABLE => {
                self.bounce(speed, at, material, post, world.ball.position);
            }
            Event::Goal { team, scorer, at, .. } => self.goal(team, scorer, at),
            _ => {}
        }
    }

    fn kick_up_dust(&mut self, car: &Car, speed: Fix) {
        let (along, at) = (car.footing.clockwise(), wheels(car));
        for side in [along, -along] {
            self.add(dust(car.ground), at + side * (CAR_HALF_LENGTH.whole() - 2), side * speed);
        }
    }

    fn hit(&mut self, shot: Shot, speed: Fix, at: Vec2, ball_velocity: Vec2) {
        let hard = speed > HARD_HIT || matches!(shot, Shot::Power | Shot::Pinch);
        self.add(&STRIKE, at, Vec2::ZERO);
        for _ in 0..if hard { 5 } else { speed.whole() / 2 } {
            let velocity = self.jitter(const { fix(2.5) }) + ball_velocity / 4;
            self.add(&SPARKLE, at, velocity);
        }
        if hard {
            self.jolt(2);
        }
    }

    fn bounce(&mut self, speed: Fix, at: Vec2, material: Material, post: bool, ball: Vec2) {
        if post || material == Material::Bouncy {
            self.burst(at, 3);
        } else {
            let out = (ball - at) / 16;
            for side in [out.clockwise(), -out.clockwise()] {
                self.add(
                    dust(material),
                    at + out * 3 + side * 6,
                    side * (speed / 4 + const { fix(0.5) }),
                );
            }
        }
        if post && speed > HARD_HIT / 2 {
            self.jolt(2);
        }
    }

    fn item(&mut self, item: Item, at: Vec2, world: &World) {
        match item {
            Item::Magnet | Item::Gust => {}
            Item::Sticky => self.add(&RESTORED, at, Vec2::ZERO),
            Item::Freeze => self.ring(&ICE_CHIP, at, 3, const { fix(2.4) }),
            Item::Giant | Item::Shield | Item::Rocket => {
                self.burst(at, 4);
                self.jolt(2);
            }
            Item::Zap => {
                let stunned = world.cars().iter().zip(world.items.stuns).filter(|it| it.1 > 0);
                stunned.for_each(|(car, _)| self.burst(car.position, 3));
                self.jolt(3);
            }
        }
    }

    fn wreck(&mut self, seat: usize, at: Vec2) {
        if !self.blast.is_some_and(|blast| blast.is_goal()) {
            self.blast = Some(Blast::wreck(seat, at, self.now));
        }
        for velocity in const { [vec2(fix(-1.6), fix(-3.4)), vec2(fix(2.0), fix(-2.8))] } {
            self.add(&LOOSE_WHEEL, at, velocity);
        }
        self.ring(&FUMES, at, 2, const { fix(0.8) });
        self.ring(&SHRAPNEL, at, 3, const { fix(2.6) });
        self.jolt(3);
    }

    /// A goal that nobody scored is celebrated as the team's first car would.
    fn goal(&mut self, team: Team, scorer: Option<u8>, at: Vec2) {
        let worn = &self.worn[scorer.map_or(team.index(), usize::from) % MAX_CARS];
        let show = worn.celebration.unwrap_or(&celebration::TEAMS[team.index()]);
        self.particles.clear();
        (self.blast, self.celebration) = (Some(Blast::goal(show, at, self.now)), show);
        self.cannon = (at, team, CONFETTI_STEPS);
        let inward = Angle::QUARTER * -at.x.sign();
        let speeds = [show.speed, show.speed * 3 / 4];
        for ray in -4..=4 {
            let way = (inward + const { Angle::degrees(20) } * ray).up();
            let velocity = way * speeds[ray as usize & 1];
            // What slows evenly to a stop goes half as far as its first speed would take it.
            let from =
                if show.speed < Fix::ZERO { at - velocity * (FLIGHT as i32 / 2) } else { at };
            self.add(&show.debris, from, velocity);
        }
        self.jolt(6);
    }

    fn throw_confetti(&mut self) {
        const AIM: Vec2 = vec2(fix(2.2), fix(-1.1));
        let ((at, team, left), show) = (self.cannon, self.celebration);
        let paper = &PAPER[team.index()];
        let thrown: &[_] = match show.spray {
            Some(spray) => &[(paper, AIM), (&show.debris, spray)],
            None => &[(paper, AIM), (paper, AIM), (&PAPER[usize::from(left) % PAPER.len()], AIM)],
        };
        for &(kind, aim) in thrown {
            let velocity = vec2(aim.x * -at.x.sign(), aim.y) + self.jitter(const { fix(1.5) });
            self.add(kind, at, velocity);
        }
    }

    fn burst(&mut self, at: Vec2, sparks: u32) {
        self.add(&STRIKE, at, Vec2::ZERO);
        for _ in 0..sparks {
            let velocity = self.jitter(const { fix(2.2) });
            self.add(&SPARKLE, at, velocity);
        }
    }

    /// Two to the power `bits` particles, flying evenly apart.
    fn ring(&mut self, kind: &'static Kind, at: Vec2, bits: u32, speed: Fix) {
        let first = Angle(self.rng.bits() as i16);
        for index in 0..1 << bits {
            self.add(kind, at, (first + Angle((index << (16 - bits)) as i16)).up() * speed);
        }
    }

    fn jolt(&mut self, pixels: u32) {
        self.shake = Timer::frames(self.shake.frames_left().max(pixels * 4));
    }

    fn jitter(&mut self, reach: Fix) -> Vec2 {
        vec2(self.rng.within(reach), self.rng.within(reach))
    }

    fn add(&mut self, kind: &'static Kind, at: Vec2, velocity: Vec2) {
        self.particles.add(kind, at, velocity, self.now);
    }
}

fn dust(ground: Material) -> &'static Kind {
    if ground == Material::Ice { &ICE_CHIP } else { &DUST_PUFF }
}

/// Half way between the axles.
fn wheels(car: &Car) -> Vec2 {
    car.position - car.up() * (CAR_HALF_HEIGHT.whole() / 2)
}
