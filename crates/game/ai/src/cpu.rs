//! One CPU from turn to turn: what it has seen, what it holds, and its mistakes.

use sim::arena::Arena;
use sim::math::{Rng, Vec2, px, vec2};
use sim::{Car, Input, Mode, Phase, World};

use crate::limits::Limits;
use crate::network::Impression;
use crate::{Choice, Driver, Memory, Network, Outlook, observe};

/// It plays the best of its choices more often than in training, but not always: a driver that
/// never varied would fall for the same trick every time.
const SURENESS: i32 = 150;
/// Its mistakes are drawn afresh after about this many turns.
const SPELL_TURNS: u32 = 10;

#[derive(Clone)]
pub struct Cpu {
    pub buttons: Input,
    network: &'static Network,
    limits: Limits,
    outlook: Outlook,
    /// How far off it would place a fast ball in this spell.
    error: Vec2,
    turns_left: u32,
    /// Whether `impression` is from the last step.
    has_looked: bool,
    impression: Impression,
    rng: Rng,
}

impl Cpu {
    pub fn new(driver: &Driver, seat: usize, has_human_mate: bool, mode: Mode, seed: u32) -> Self {
        Self {
            buttons: Input::NONE,
            network: driver.network.unwrap_or(Network::of(mode)),
            limits: Limits::at(driver.skill),
            outlook: Outlook { style: driver.style, has_human_mate, ..Outlook::keen(seat) },
            error: Vec2::ZERO,
            turns_left: 0,
            has_looked: false,
            impression: [0; _],
            rng: Rng::new(seed.wrapping_mul(4).wrapping_add(seat as u32)),
        }
    }

    /// For a step in which the car is out of play. Like anyone, it leans on the pad before the start.
    pub fn rest(&mut self, world: &World) {
        let attack = world.cars()[self.outlook.seat].team.attack();
        self.buttons = Input::pad(if world.phase == Phase::Countdown { attack } else { 0 }, 0);
        self.has_looked = false;
    }

    /// The first half of a turn.
    #[inline(never)]
    pub fn look(&mut self, world: &World, arena: &Arena, memory: &Memory) {
        if self.turns_left == 0 {
            self.begin_spell();
        }
        self.turns_left -= 1;
        self.has_looked = !self.rng.chance(self.limits.lapses as u32);
        if !self.has_looked {
            return;
        }
        let Limits { lateness, reaction, .. } = self.limits;
        let (seen, rivals) = (memory.before(lateness), !self.outlook.seat & 1);
        let before_hit = lateness + i32::from(seen.since_hit[rivals]) + 1;
        self.outlook.lateness = if before_hit <= reaction { before_hit } else { lateness };
        // A ball lying still is eight times easier to judge than a fast one.
        let pace = seen.ball.velocity.rough_length().min(px(7) / 2);
        self.outlook.error = self.error * (pace * 4 + px(2)).whole() / 16;
        let observation = observe(world, arena, memory, &self.outlook);
        self.network.perceive(&observation, &mut self.impression);
    }

    /// The second half, a step later.
    #[inline(never)]
    pub fn choose(&mut self, car: &Car) {
        if core::mem::take(&mut self.has_looked) {
            let scores = self.network.judge(&self.impression);
            let choice = Choice::draw(&scores, SURENESS, &mut self.rng);
            self.buttons = self.outlook.allow(choice.buttons(car.team), car);
        }
    }

    fn begin_spell(&mut self) {
        let (limits, rng) = (&self.limits, &mut self.rng);
        self.turns_left = SPELL_TURNS / 2 + rng.below(SPELL_TURNS);
        let reach = px(limits.misjudgement);
        self.error = vec2(rng.within(reach), rng.within(reach / 2));
        self.outlook.boosts = !rng.chance(limits.plodding as u32);
        self.outlook.flips = !rng.chance(limits.stiffness as u32);
    }
}
