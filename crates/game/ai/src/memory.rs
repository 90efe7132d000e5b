//! The last second of play, from which each driver takes the moment that it sees.

use alloc::boxed::Box;
use alloc::vec;

use sim::math::Vec2;
use sim::{Item, MAX_CARS, Phase, Team, World};

const STEPS: usize = 64;

#[derive(Clone, Copy, Default)]
pub(crate) struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
}

/// What the screen showed of the ball, the cars and the items in one step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glimpse {
    pub ball: Body,
    pub cars: [Body; MAX_CARS],
    /// The ball lies on a surface or a roof, or hangs where it is.
    pub is_supported: bool,
    pub is_frozen: bool,
    pub awaits_tip: bool,
    /// The sign of x toward which a wind or a homing spell takes it.
    pub pull: i8,
    /// A bit for each box that is there, and for each team that is about to zap.
    pub boxes: u8,
    pub zaps: u8,
    /// By team: the steps since one of its cars met the ball. It stops at its largest value.
    pub since_hit: [u8; 2],
}

#[derive(Clone)]
pub struct Memory {
    /// A ring, with the present at `now`.
    glimpses: Box<[Glimpse; STEPS]>,
    now: usize,
    /// How many steps it reaches back.
    known: usize,
    /// The cars that touched the ball in the last step.
    touching: u8,
}

impl Default for Memory {
    fn default() -> Self {
        let blank = vec![Glimpse { since_hit: [u8::MAX; 2], ..Glimpse::default() }; STEPS];
        let glimpses = blank.try_into().unwrap_or_else(|_| unreachable!("it was made that long"));
        Self { glimpses, now: 0, known: 0, touching: 0 }
    }
}

impl Memory {
    /// Call once before every step.
    #[inline(never)]
    pub fn record(&mut self, world: &World) {
        let since_hit = self.glimpses[self.now % STEPS].since_hit;
        (self.now, self.known) = ((self.now + 1) % STEPS, (self.known + 1).min(STEPS));
        let (glimpse, ball) = (&mut self.glimpses[self.now % STEPS], &world.ball);
        for (body, car) in glimpse.cars.iter_mut().zip(world.cars()) {
            *body = Body { position: car.position, velocity: car.velocity };
        }
        let (referee, spell) = (&world.referee, &ball.spell);
        let met = referee.touching & !core::mem::replace(&mut self.touching, referee.touching);
        let count = |steps: u8, cars: u8| if met & cars == 0 { steps.saturating_add(1) } else { 0 };
        glimpse.since_hit = [count(since_hit[0], 0b0101), count(since_hit[1], 0b1010)];

        // The toss of a kickoff is hidden until the ball moves.
        let waits = world.phase != Phase::Play;
        glimpse.is_frozen = spell.frozen > 0;
        let hangs = waits || glimpse.is_frozen;
        let velocity = if hangs { Vec2::ZERO } else { ball.velocity };
        glimpse.ball = Body { position: ball.position, velocity };
        glimpse.is_supported = hangs
            || !ball.rolling_on.is_zero()
            || referee.touching & !met != 0
            || spell.homing.is_some();
        glimpse.awaits_tip = waits || referee.awaits_tip;
        glimpse.pull = spell.homing.map_or(spell.wind, |it| it.team.attack() as i8);
        if world.settings.mutators.items {
            glimpse.note_items(world);
        }
    }

    /// As it was `steps` ago, or as long ago as is remembered.
    pub(crate) fn before(&self, steps: i32) -> &Glimpse {
        let steps = (steps as usize).min(self.known.saturating_sub(1));
        &self.glimpses[(self.now + STEPS - steps) % STEPS]
    }
}

impl Glimpse {
    #[inline(never)]
    fn note_items(&mut self, world: &World) {
        (self.boxes, self.zaps) = (0, 0);
        for (index, &wait) in world.items.box_waits.iter().enumerate() {
            self.boxes |= u8::from(wait == 0) << index;
        }
        for (seat, power) in world.items.powers.iter().enumerate() {
            let zaps = matches!(power, Some(power) if power.item == Item::Zap);
            self.zaps |= u8::from(zaps) << Team::of_car(seat).index();
        }
    }
}
