//! The world that is on show: a match, its replay, a lesson, or the play behind the menus.

use drill::Guide;
use sim::arena::Arena;
use sim::{Car, Events, MAX_CARS, World};

use crate::career::garage::Outfit;
use crate::career::league::Rival;
use crate::play::pace::Pace;
use crate::play::replay::Inputs;
use crate::setup::Fixture;
use crate::venue::Venue;

/// For whom the world is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The driver of the car [`Stage::player`].
    Player,
    Spectator,
    /// A spectator who wants a close look at the ball.
    Replay,
    /// Nobody: it runs in silence behind a menu.
    Menu,
}

pub struct Stage {
    /// An index into the game's venues, or beyond them into the drills' courses.
    pub venue: usize,
    pub world: World,
    /// Of the step taken in this frame, if any.
    pub events: Events,
    pub bodies: [u8; MAX_CARS],
    /// Of each team's first car.
    pub outfits: [Outfit; 2],
    pub(crate) rival: Option<&'static Rival>,
    pub audience: Audience,
    /// This console's car. It is the first, except in linked play.
    pub player: u8,
    /// What a drill adds to the picture. A cut removes it.
    pub guide: Option<Guide>,
    /// Changes with every cut, when what is drawn must start afresh.
    pub take: u8,
    /// Whether time passed in this frame, even if too little for a step.
    pub running: bool,
    /// Whether the world took a step in this frame.
    pub stepped: bool,
    pub(crate) pace: Pace,
    arena: &'static Arena,
}

impl Stage {
    pub(crate) fn new(venues: &[Venue], fixture: &Fixture) -> Self {
        let arena = venues[fixture.venue].arena;
        Self {
            venue: fixture.venue,
            world: World::new(fixture.settings, arena),
            events: Events::new(),
            bodies: fixture.bodies(),
            outfits: Outfit::FACTORY,
            rival: None,
            audience: Audience::Menu,
            player: 0,
            guide: None,
            take: 0,
            running: false,
            stepped: false,
            pace: Pace::default(),
            arena,
        }
    }

    /// How far the picture is from the world's last step but one to its last: 1 to 16.
    pub fn progress(&self) -> u8 {
        self.pace.progress()
    }

    pub(crate) fn players_car(&self) -> &Car {
        &self.world.cars()[usize::from(self.player)]
    }

    pub(crate) fn arena(&self) -> &'static Arena {
        self.arena
    }

    /// Cuts to the start of a match.
    pub(crate) fn open(&mut self, venues: &[Venue], fixture: &Fixture, audience: Audience) {
        (self.venue, self.arena) = (fixture.venue, venues[fixture.venue].arena);
        (self.bodies, self.rival) = (fixture.bodies(), fixture.rival);
        let [blue, orange] = Outfit::FACTORY;
        self.outfits = [blue, fixture.rival.map_or(orange, |rival| rival.outfit)];
        self.player = 0;
        self.cut_to(&World::new(fixture.settings, self.arena), audience);
    }

    /// Changes the arena. A cut must follow.
    pub(crate) fn move_to(&mut self, venue: usize, arena: &'static Arena) {
        (self.venue, self.arena) = (venue, arena);
    }

    /// Cuts to another moment in the same arena.
    pub(crate) fn cut_to(&mut self, world: &World, audience: Audience) {
        (self.world, self.audience, self.pace) = (*world, audience, Pace::default());
        self.guide = None;
        self.take = self.take.wrapping_add(1);
        self.hold();
    }

    /// Takes this frame's step straight to `world`. As at a kickoff, the lights can stay on.
    pub(crate) fn line_up(&mut self, world: &World) {
        (self.world, self.pace) = (*world, Pace::default());
        (self.running, self.stepped) = (true, true);
        self.events.clear();
        self.events.push(sim::Event::LineUp);
    }

    /// Starts a frame in which nothing happens unless [`Self::advance`] is called.
    pub(crate) fn hold(&mut self) {
        (self.running, self.stepped) = (false, false);
        self.events.clear();
    }

    /// Passes one frame. `drive` is asked for inputs only if the world steps in it.
    pub(crate) fn advance(&mut self, drive: impl FnOnce(&World, &Arena) -> Inputs) {
        self.advance_by(|world, arena, events| world.step(arena, &drive(world, arena), events));
    }

    /// The same, with `step` in the place of [`World::step`].
    #[inline(never)]
    pub(crate) fn advance_by(&mut self, step: impl FnOnce(&mut World, &Arena, &mut Events)) {
        (self.running, self.stepped) = (true, self.pace.tick());
        if self.stepped {
            // The stack is in fast memory, which repays the two copies several times over.
            let mut world = self.world;
            step(&mut world, self.arena, &mut self.events);
            self.world = world;
            self.events.iter().for_each(|event| self.pace.react(event));
        }
    }
}
