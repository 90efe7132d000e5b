//! The match that is on show: the player's, its replay, a lesson, or the play behind the menus.

mod arcade;
pub mod coaching;
pub mod colours;
pub mod commentary;
pub mod debug;
pub mod dressed;
pub mod feat_news;
pub mod fixture;
pub mod footage;
pub mod goal;
pub mod hud;
mod item_news;
pub mod keeper;
pub mod lessons;
pub mod opponent;
pub mod outfit;
mod pace;
pub mod pad_driver;
mod race;
pub mod robots;
pub mod room;
pub mod screening;
mod surprise;
pub mod venue;

use alloc::boxed::Box;
use core::ops::Range;

use ai::Level;
use drill::{Drill, Guide, Run};
use play::{Drive, Kind, Match, NO_INPUTS, Outcome};
use sim::math::Rng;
use sim::{Car, Event, Phase, Team, World};

use self::coaching::Coaching;
use self::commentary::Commentary;
use self::debug::Readings;
use self::fixture::{Cast, Fixture};
use self::goal::{Merits, Replays, Show};
use self::pace::{Pace, WHOLE_STEP};
use self::race::Race;
use self::room::Room;
use self::screening::Screening;
use self::venue::Venue;
use crate::signal::{Line, Music, Signals};

/// How long the final whistle lingers.
const WHISTLE_STEPS: u16 = 96;
/// After a pause the world stands still for this long, and then gathers speed for this long.
const READY_FRAMES: u8 = 40;
const GATHERING_FRAMES: u8 = 16;

/// How far a match's result has got on its way into the career.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recording {
    Undecided,
    /// It waits a frame: the one that decided it has no time to spare.
    Due,
    Done,
    /// The result is up, and what it has unlocked may be told.
    Shown,
}

pub struct Stage {
    /// An index into the game's venues, or beyond them into the drills' courses.
    pub venue: usize,
    pub cast: Cast,
    /// Changes with every cut, when what is drawn must start afresh.
    pub take: u8,
    /// Whether time passed in this frame, even if too little for a step.
    pub running: bool,
    /// Whether the world took a step in this frame.
    pub stepped: bool,
    pub(crate) venues: &'static [Venue],
    /// It waits while its replay is on show.
    pub(crate) live: Box<Match<'static>>,
    pub(crate) commentary: Commentary,
    pub(crate) recording: Recording,
    /// The debug view's figures, while it is on.
    pub(crate) readings: Option<Readings>,
    /// Where the next demo is played.
    pub(crate) demo_venue: usize,
    pub(crate) replays: Replays,
    /// While the player is new to the game.
    pub(crate) coaching: Option<Coaching>,
    /// How free play is set up.
    pub(crate) room: Room,
    /// For a scene that is framed like a drill, until the next cut.
    pub(crate) framing: Option<Guide>,
    /// The match's mutators were picked by chance.
    is_surprise: bool,
    /// The replay, or the match that has been set aside.
    spare: Box<Match<'static>>,
    /// What goes with that match: its venue, the fields of those types, and `is_surprise`.
    aside: Option<(usize, Cast, Commentary, Recording, bool)>,
    /// The steps of the tape that are still to be replayed, while the replay is on show.
    replay_steps: Option<Range<u32>>,
    /// Those among them that it has yet to cut out.
    replay_cut: Option<Range<u32>>,
    /// Of the last goal.
    show: Show,
    /// What has already had a full replay in this match.
    merits_shown: Merits,
    /// In a timed drill.
    race: Option<Box<Race>>,
    screening: Box<Screening>,
    pace: Pace,
    chance: Rng,
}

impl Stage {
    /// What a new stage has on show. It is made apart: the console's stack has no room for a
    /// match that is being built under the whole game.
    #[inline(never)]
    pub(crate) fn first_match(
        venues: &'static [Venue],
        venue: usize,
    ) -> (Box<Match<'static>>, Cast) {
        let Fixture { kind, arena, settings, seats, cast, .. } =
            Fixture::standard(Kind::Scenery, (venues, venue), 1, Level::Amateur, 0);
        (Box::new(Match::new(kind, arena, settings, seats)), cast)
    }

    #[cfg(test)]
    pub(crate) fn new(venues: &'static [Venue], venue: usize) -> Self {
        Self::showing(venues, venue, Self::first_match(venues, venue))
    }

    #[inline(never)]
    pub(crate) fn showing(
        venues: &'static [Venue],
        venue: usize,
        (live, cast): (Box<Match<'static>>, Cast),
    ) -> Self {
        Self {
            venue,
            cast,
            take: 0,
            running: false,
            stepped: false,
            venues,
            replays: Replays::default(),
            coaching: None,
            room: Room::default(),
            framing: None,
            is_surprise: false,
            aside: None,
            show: Show::SHORT,
            merits_shown: Merits::empty(),
            spare: live.clone(),
            live,
            commentary: Commentary::default(),
            recording: Recording::Undecided,
            readings: None,
            demo_venue: 0,
            replay_steps: None,
            replay_cut: None,
            race: None,
            screening: Box::default(),
            pace: Pace::default(),
            chance: Rng::new(1),
        }
    }

    pub fn kind(&self) -> &Kind {
        &self.shown().kind
    }

    pub fn world(&self) -> &World {
        &self.shown().world
    }

    /// Of the step taken in this frame, if any.
    pub fn events(&self) -> &[Event] {
        if self.stepped { &self.shown().events } else { &[] }
    }

    /// What a drill adds to the picture.
    pub fn guide(&self) -> Option<Guide> {
        self.drill().map(Run::guide).or(self.framing)
    }

    /// How far the picture is from the world's last step but one to its last: 1 to 16.
    pub fn progress(&self) -> u8 {
        self.pace.progress()
    }

    pub(crate) fn drill(&self) -> Option<&Run> {
        if let Kind::Drill(run) = &self.live.kind { Some(run) } else { None }
    }

    pub(crate) fn is_scenery(&self) -> bool {
        matches!(self.live.kind, Kind::Scenery)
    }

    pub(crate) fn players_car(&self) -> &Car {
        &self.world().cars()[usize::from(self.cast.player)]
    }

    /// Mixes the time of a press into all later seeds: the console has no other chance.
    pub(crate) fn mix_into_seeds(&mut self, frame: u32) {
        self.chance = Rng::new(self.chance.bits() ^ frame);
    }

    pub(crate) fn next_seed(&mut self) -> u32 {
        self.chance.bits()
    }

    /// Cuts to the start of a match.
    #[inline(never)]
    pub(crate) fn open(&mut self, fixture: &Fixture) {
        let mut seats = fixture.seats;
        seats[fixture.settings.cars.into()..].fill(None);
        let mut settings = fixture.settings;
        if fixture.is_surprise {
            surprise::spring(&mut settings, self.venues[fixture.venue].big_ball_fits);
        }
        self.is_surprise = fixture.is_surprise;
        // A match that has been set aside comes back to these.
        if self.aside.is_none() {
            (self.race, *self.screening) = (None, Screening::default());
        }
        self.live.restart(fixture.kind, fixture.arena, settings, seats);
        (self.venue, self.cast) = (fixture.venue, fixture.cast);
        (self.commentary, self.recording) = (Commentary::default(), Recording::Undecided);
        self.cut(None);
    }

    /// The same, with the arena's name in the log and its tune.
    pub(crate) fn kick_off(&mut self, fixture: &Fixture, signals: &mut Signals) {
        self.open(fixture);
        self.merits_shown = Merits::empty();
        signals.log(Line::Arena(self.venues[fixture.venue].key));
        signals.music(Music::Match(fixture.venue));
    }

    /// Cuts to a duel of CPUs that is already under way, to stand behind a menu.
    pub(crate) fn open_scenery(&mut self, venue: usize) {
        let seed = self.next_seed();
        let mut duel =
            Fixture::standard(Kind::Scenery, (self.venues, venue), 1, Level::Legend, seed);
        (duel.settings.seconds, duel.settings.first_to) = (None, None);
        self.open(&duel);
        self.live.world.start_play();
        self.readings = None;
    }

    /// Starts a go at `drill` in the arena that is on the stage.
    pub(crate) fn start_drill(&mut self, drill: &'static Drill, signals: &mut Signals) {
        self.live.restart_as_drill(drill, self.live.arena);
        self.race = None;
        (self.commentary, self.recording) = (Commentary::default(), Recording::Undecided);
        signals.log(Line::Drill(drill.id));
    }

    /// Starts the drill again, as this frame's step. As at a kickoff, the lights can stay on.
    pub(crate) fn retry_drill(&mut self, signals: &mut Signals) {
        let Some(drill) = self.drill().map(Run::drill) else { return };
        self.start_drill(drill, signals);
        self.line_up();
    }

    /// The same for one round. Where there is none to retry, play goes on.
    pub(crate) fn retry_round(&mut self) {
        let Match { kind: Kind::Drill(run), world, .. } = &mut *self.live else { return };
        run.retry_round(world);
        self.line_up();
    }

    /// Tells the picture, as this frame's step, that cars and ball were placed by hand.
    pub(crate) fn line_up(&mut self) {
        (self.pace, self.running, self.stepped) = (Pace::default(), true, true);
        self.live.events.clear();
        self.live.events.push(Event::LineUp);
    }

    /// Lasts until the next cut or line-up.
    pub(crate) fn set_slow_motion(&mut self, is_slow: bool) {
        self.pace.limit = if is_slow { WHOLE_STEP / 2 } else { WHOLE_STEP };
    }

    /// Starts a frame in which nothing happens unless the stage is advanced.
    pub(crate) fn hold(&mut self) {
        (self.running, self.stepped) = (false, false);
    }

    /// Passes one frame. `driver` is asked for buttons only if the world steps in it.
    pub(crate) fn advance(&mut self, driver: impl Drive) {
        (self.running, self.stepped) = (true, self.pace.tick());
        if self.stepped {
            self.live.step(driver);
        }
        self.follow_step();
    }

    /// Passes a frame in which only CPUs drive.
    pub(crate) fn advance_unattended(&mut self) {
        self.advance(NO_INPUTS);
    }

    pub(crate) fn has_whistle_faded(&self) -> bool {
        self.live.world.phase == Phase::Over && self.live.world.phase_steps >= WHISTLE_STEPS
    }

    /// The result of the match, once, when the career should record it.
    pub(crate) fn take_outcome(&mut self) -> Option<Outcome> {
        if self.recording != Recording::Due {
            return None;
        }
        self.recording = Recording::Done;
        self.live.outcome()
    }

    /// Gives the player a moment to find the car again.
    pub(crate) fn resume_gently(&mut self) {
        let is_moving = match self.drill() {
            Some(run) => run.state() == drill::State::Live,
            None => self.live.world.phase == Phase::Play && !self.is_run_waiting(),
        };
        if is_moving {
            self.pace.stop_for(READY_FRAMES);
            self.pace.slow_for(GATHERING_FRAMES);
            self.commentary.call_ready(READY_FRAMES.into());
        }
    }

    /// Keeps the match as it is, while something else is opened.
    pub(crate) fn set_aside(&mut self) {
        if self.aside.is_none() {
            core::mem::swap(&mut self.live, &mut self.spare);
            self.aside = Some((
                self.venue,
                self.cast,
                core::mem::take(&mut self.commentary),
                self.recording,
                self.is_surprise,
            ));
        }
    }

    /// Of the match that is being played, on show or not.
    pub(crate) fn match_kind(&self) -> &Kind {
        if self.aside.is_some() { &self.spare.kind } else { &self.live.kind }
    }

    /// Cuts back to what was set aside.
    pub(crate) fn take_up(&mut self) {
        if let Some(aside) = self.aside.take() {
            core::mem::swap(&mut self.live, &mut self.spare);
            (self.venue, self.cast, self.commentary, self.recording, self.is_surprise) = aside;
            self.cut(None);
        }
    }

    pub(crate) fn is_replay_due(&self) -> bool {
        self.live.world.phase == Phase::Goal && self.commentary.age >= self.show.explosion_frames
    }

    /// Cuts to just before the touch that made the goal.
    pub(crate) fn start_replay(&mut self) {
        self.weigh_goal();
        let (touch, goal) =
            (self.commentary.scorer.and_then(|it| it.touch), self.live.tape.steps_in_play());
        let steps;
        (steps, self.replay_cut) = self.show.steps(touch, goal);
        self.cut_to_replay(steps);
    }

    fn cut_to_replay(&mut self, steps: Range<u32>) {
        let start = self.spare.replay(&self.live, steps.start);
        self.cut(Some(start..steps.end));
    }

    pub(crate) fn advance_replay(&mut self) {
        if let Some(steps) = self.replay_steps.clone()
            && let Some(cut) = self.replay_cut.take_if(|cut| cut.start <= steps.start)
        {
            return self.cut_to_replay(cut.end..steps.end);
        }
        let tape = &self.live.tape;
        let Some(Range { start: step, .. }) = &mut self.replay_steps else { return };
        let Some(inputs) = tape.inputs(*step) else { return };
        let is_closing =
            (1..=self.show.slow_steps).contains(&tape.steps_in_play().saturating_sub(*step));
        self.pace.limit = if is_closing { WHOLE_STEP / 2 } else { WHOLE_STEP };
        (self.running, self.stepped) = (true, self.pace.tick());
        if self.stepped {
            *step += 1;
            self.spare.step(inputs);
            self.spare.events.iter().for_each(|event| self.pace.react(event));
            if *step == tape.steps_in_play() && self.show.slow_steps > 0 {
                self.pace.slow_for(self.show.slow_frames);
            }
        }
    }

    pub(crate) fn has_replay_ended(&self) -> bool {
        let has_more =
            |steps: &Range<u32>| !steps.is_empty() && self.live.tape.inputs(steps.start).is_some();
        !self.replay_steps.as_ref().is_some_and(has_more)
    }

    /// Cuts back to the match, after its celebration.
    pub(crate) fn end_replay(&mut self) {
        self.live.world.skip_celebration();
        self.commentary.end_celebration();
        self.cut(None);
    }

    /// Logs what happened in this frame, unless it is only for show.
    pub(crate) fn log_events(&self, signals: &mut Signals) {
        let world = self.world();
        if let Some(feats) = self.shown().judge.latest().filter(|_| self.stepped)
            && self.cast.people[usize::from(self.cast.player)].is_some()
        {
            feats[usize::from(self.cast.player)].for_each(|feat| signals.log(Line::Feat(feat)));
        }
        let is_free_play = matches!(self.kind(), Kind::Practice) && self.framing.is_none();
        for event in self.events().iter().filter(|_| self.kind().is_contest() || is_free_play) {
            signals.log(match *event {
                Event::ItemTaken { car, item, .. } => Line::Item(item, Team::of_car(car.into())),
                _ if is_free_play => continue,
                Event::Kickoff => Line::Kickoff,
                Event::Goal { team, .. } => Line::Goal(team, world.score),
                Event::Final { .. } => Line::Final(world.score, world.checksum()),
                _ => continue,
            });
        }
    }

    fn shown(&self) -> &Match<'static> {
        if self.replay_steps.is_some() { &self.spare } else { &self.live }
    }

    fn cut(&mut self, replay_steps: Option<Range<u32>>) {
        (self.replay_steps, self.pace) = (replay_steps, Pace::default());
        (self.take, self.framing) = (self.take.wrapping_add(1), None);
        self.hold();
    }

    /// A person's fine touch earns the full show once a match for each thing that is fine about it.
    fn show_for_goal(&mut self) -> Show {
        let scorer = self.commentary.scorer.filter(|scorer| scorer.km_per_hour.is_some());
        let touch = scorer
            .and_then(|it| it.touch)
            .filter(|it| self.cast.people[usize::from(it.car)].is_some());
        let merits =
            touch.map_or(Merits::empty(), |it| Merits::of(&it, self.live.arena.layout.floor()));
        let is_deserved = !self.merits_shown.contains(merits) || goal::is_dramatic(&self.live);
        self.merits_shown |= merits;
        match self.replays {
            Replays::Best if is_deserved => Show::FULL,
            Replays::Best | Replays::Short => Show::SHORT,
            Replays::Full => Show::FULL,
        }
    }

    #[inline(never)]
    fn follow_step(&mut self) {
        let events: &[Event] = if self.stepped { &self.live.events } else { &[] };
        events.iter().for_each(|event| self.pace.react(event));
        self.commentary.follow(&self.live, events, &self.cast);
        if let Some(coaching) = &mut self.coaching
            && self.stepped
            && self.live.kind.is_contest()
        {
            coaching.follow(&self.live.world, self.cast.player, events);
        }
        if self.stepped && self.live.world.phase == Phase::Goal && self.live.world.phase_steps == 0
        {
            self.note_feats_of_goal();
            self.show = self.show_for_goal();
            self.pace.slow_for(self.show.slow_frames);
        }
        let counts = matches!(
            self.live.kind,
            Kind::Exhibition
                | Kind::League(_)
                | Kind::Ranked
                | Kind::Linked
                | Kind::Drill(_)
                | Kind::Arcade(_)
        );
        if counts && self.recording == Recording::Undecided && self.live.is_decided() {
            self.recording = Recording::Due;
        }
    }
}
