//! The rows of the setup screen, as data.

use core::ops::Range;

use ai::{Driver, Level, Style};
use sim::math::Fix;
use sim::tuning::{BALL_BOUNCES, BALL_RADII, CLASSIC_WINNING_SCORE, GRAVITY_SCALES, MATCH_SECONDS};
use sim::{BallKind, BoostRule, Mode};

use crate::career::options::{AIM, SPIN};
use crate::career::rows::{Row, row};
use crate::stage::fixture::Fixture;
use crate::stage::robots::robot;

/// What choosing a value does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Mode(Mode),
    PerTeam(u8),
    Level(Level),
    /// The level of the player's teammate, unless it is that of the opponents.
    Mate(Option<Level>),
    Role(Style),
    Spin(bool),
    Gravity(Fix),
    BallRadius(Fix),
    Bounce(Fix),
    Boost(BoostRule),
    Bumps(bool),
    Seconds(u16),
    FirstTo(u8),
    Kind(BallKind),
    Items(bool),
    /// These mutators, and the mode's standard for the others but the length.
    Preset(&'static [Rule]),
    /// Others for each match.
    Surprise,
    /// Stands for mutators that are no preset's.
    Custom,
}

impl Rule {
    pub fn apply(self, fixture: &mut Fixture) {
        let settings = &mut fixture.settings;
        match self {
            // The venue decides the first, and the player's input carries the second.
            Self::Mode(_) | Self::Spin(_) => {}
            // The other rows hold these.
            Self::Preset(_) | Self::Custom => {}
            Self::Surprise => fixture.is_surprise = true,
            Self::Kind(kind) => settings.mutators.ball_kind = kind,
            Self::Items(on) => settings.mutators.items = on,
            Self::PerTeam(cars) => settings.cars = cars * 2,
            Self::Level(level) => {
                fixture.seats = [Some(Driver::new(level)); _];
                (fixture.cast.rival, fixture.cast.face) = Some(robot(level)).unzip();
            }
            Self::Mate(level) => {
                fixture.seats[MATE_SEAT] = level.map(Driver::new).or(fixture.seats[MATE_SEAT])
            }
            Self::Role(style) => {
                fixture.seats[MATE_SEAT] = fixture.seats[MATE_SEAT].map(|it| it.with_style(style))
            }
            Self::Gravity(scale) => settings.mutators.gravity = scale,
            Self::BallRadius(radius) => settings.mutators.ball_radius = radius,
            Self::Bounce(share) => settings.mutators.bounce = share,
            Self::Boost(rule) => settings.mutators.boost = rule,
            Self::Bumps(on) => settings.mutators.bumps = on,
            Self::Seconds(length) => (settings.seconds, settings.first_to) = (Some(length), None),
            Self::FirstTo(goals) => (settings.seconds, settings.first_to) = (None, Some(goals)),
        }
    }
}

pub const MODE: usize = 0;
pub const TEAMS: usize = 1;
pub const ARENA: usize = 2;
pub const CPU: usize = 3;
pub const CAR: usize = 4;
pub const STEERING: usize = 5;
pub const MUTATORS: Range<usize> = 6..14;
pub const LENGTH: usize = 11;
pub const PRESET: usize = 14;
pub const MATE: usize = 15;
pub const ROLE: usize = 16;

/// The player's teammate has this car.
const MATE_SEAT: usize = 2;

pub static ROWS: [Row<Rule>; ROLE + 1] = [
    row!("mode", "Mode", BALL;
        Rule::Mode(Mode::Football), "football", "Football",
            ["Knock the ball", "into the other", "side's goal."];
        Rule::Mode(Mode::Hoops), "hoops", "Hoops",
            ["Drop the ball", "through the ring", "from above."];
        Rule::Mode(Mode::Volley), "volley", "Volley",
            ["Land the ball on", "the far side of", "the net."];
        Rule::Mode(Mode::Classic), "classic", "Classic",
            ["One jump, endless", "boost, and the pad", "spins your car."];
    ),
    row!("teams", "Teams", TEAMS;
        Rule::PerTeam(1), "1v1", "1 v 1", ["A duel: you", "against one CPU."];
        Rule::PerTeam(2), "2v2", "2 v 2", ["You and a CPU. The", "last two rows pick", "your team-mate."];
    ),
    // Its values are the maps.
    row!("arena", "Arena", FLAG),
    row!("cpu", "CPU skill", ROBOT;
        Rule::Level(Level::Rookie), "rookie", "Rookie CPU", ["Still learning", "to drive."];
        Rule::Level(Level::Amateur), "amateur", "Amateur CPU", ["A fair first", "opponent."];
        Rule::Level(Level::Pro), "pro", "Pro CPU", ["Punishes an", "open goal."];
        Rule::Level(Level::Star), "star", "Star CPU", ["Quick to the ball,", "and seldom misses."];
        Rule::Level(Level::Legend), "legend", "Legend CPU", ["Reads every bounce,", "and rules the air."];
        Rule::Level(Level::Titan), "titan", "Titan CPU",
            ["A network that", "taught itself, and", "outgrew the rest."];
        Rule::Level(Level::Oracle), "oracle", "Oracle CPU",
            ["Self-taught, and", "the best there is.", "Good luck."];
    ),
    // Its values are the garage's.
    row!("car", "Your car", CAR),
    row!("steering", "In the air", WHEEL;
        Rule::Spin(false), "aim", "Aim steering", AIM;
        Rule::Spin(true), "spin", "Spin steering", SPIN;
    ),
    row!("gravity", "Gravity", WEIGHT;
        Rule::Gravity(GRAVITY_SCALES[0]), "low", "Low gravity", ["Long, floating", "flights."];
        Rule::Gravity(GRAVITY_SCALES[1]), "normal", "Normal gravity", ["What goes up", "comes down."];
        Rule::Gravity(GRAVITY_SCALES[2]), "high", "High gravity", ["Flying is hard", "work."];
    ),
    row!("ball", "Ball size", BALL;
        Rule::BallRadius(BALL_RADII[0]), "small", "Small ball", ["Hard to hit, and", "hard to save."];
        Rule::BallRadius(BALL_RADII[1]), "normal", "Normal ball", ["As wide as a car", "is long."];
        Rule::BallRadius(BALL_RADII[2]), "big", "Big ball", ["Hard to miss."];
    ),
    row!("bounce", "Bounce", SPRING;
        Rule::Bounce(BALL_BOUNCES[0]), "low", "Low bounce", ["The ball soon", "settles. Dribble!"];
        Rule::Bounce(BALL_BOUNCES[1]), "normal", "Normal bounce", ["A few bounces,", "then a roll."];
        Rule::Bounce(BALL_BOUNCES[2]), "high", "High bounce", ["The ball hardly", "ever lies still."];
    ),
    row!("boost", "Boost", FLAME;
        Rule::Boost(BoostRule::Normal), "normal", "Normal boost",
            ["The tank refills", "while your wheels", "touch anything."];
        Rule::Boost(BoostRule::Endless), "endless", "Endless boost", ["The tank never", "runs dry."];
        Rule::Boost(BoostRule::None), "none", "No boost", ["Jumps and flips", "are all you have."];
    ),
    row!("bumps", "Bumps", BURST;
        Rule::Bumps(false), "off", "No bumps", ["Cars pass through", "each other."];
        Rule::Bumps(true), "on", "Bumps", ["Cars collide.", "Shove away!"];
    ),
    row!("length", "Match length", CLOCK;
        Rule::Seconds(60), "1min", "1 minute", TIMED;
        Rule::Seconds(MATCH_SECONDS), "2min", "2 minutes", TIMED;
        Rule::Seconds(180), "3min", "3 minutes", TIMED;
        Rule::Seconds(300), "5min", "5 minutes", TIMED;
        Rule::FirstTo(3), "to3", "First to 3", UNTIMED;
        Rule::FirstTo(CLASSIC_WINNING_SCORE), "to5", "First to 5", UNTIMED;
    ),
    row!("kind", "Kind of ball", BEACH_BALL;
        Rule::Kind(BallKind::Normal), "normal", "Plain ball", ["It bounces, and", "it rolls."];
        Rule::Kind(BallKind::Puck), "puck", "Puck", ["Stays low, and", "slides on and on."];
        Rule::Kind(BallKind::Beach), "beach", "Beach ball", ["Shoots off, then", "floats down."];
        Rule::Kind(BallKind::Heavy), "heavy", "Heavy ball", ["Stops your car,", "and drops like", "a stone."];
        Rule::Kind(BallKind::Seeker), "seeker", "Seeker ball",
            ["Homes on the goal,", "and gets faster", "with every touch."];
    ),
    row!("items", "Items", CRATE;
        Rule::Items(false), "off", "No items", ["Only cars and", "a ball."];
        Rule::Items(true), "on", "Items", ["Drive into boxes!", "Whoever is behind", "gets the best."];
    ),
    row!("preset", "All at once", DICE;
        Rule::Preset(&[]), "standard", "Standard", ["The mode's own", "rules."];
        Rule::Preset(PARTY), "party", "Party", ["Items and bumps.", "Best with friends."];
        Rule::Preset(MOON), "moon", "Moon", ["Low gravity, high", "bounce and endless", "boost."];
        Rule::Preset(HOCKEY), "hockey", "Hockey", ["A small puck,", "and bumps."];
        Rule::Preset(BEACH), "beach", "Beach day", ["A big beach ball."];
        Rule::Preset(BOWLING), "bowling", "Bowling", ["A big, heavy ball,", "and bumps."];
        Rule::Preset(RALLY), "rally", "Rally", ["A seeker ball and", "endless boost."];
        Rule::Surprise, "random", "Random", ["A new surprise in", "every match."];
        Rule::Custom, "custom", "Your own mix", ["Left and Right", "set all the", "mutators at once."];
    ),
    row!("mate", "2 v 2 team-mate", TEAMS;
        Rule::Mate(None), "same", "Even mate", ["As good as the", "CPUs that you play", "against."];
        Rule::Mate(Some(Level::Rookie)), "rookie", "Rookie mate", ["You will have to", "carry this team."];
        Rule::Mate(Some(Level::Amateur)), "amateur", "Amateur mate", ["Willing, if a", "little late."];
        Rule::Mate(Some(Level::Pro)), "pro", "Pro mate", ["Does its share."];
        Rule::Mate(Some(Level::Star)), "star", "Star mate", ["Makes up for most", "of your mistakes."];
        Rule::Mate(Some(Level::Legend)), "legend", "Legend mate", ["Watch it, and", "learn."];
        Rule::Mate(Some(Level::Titan)), "titan", "Titan mate", ["Try to keep up."];
        Rule::Mate(Some(Level::Oracle)), "oracle", "Oracle mate", ["It hardly needs", "you at all."];
    ),
    row!("role", "Team-mate's role", FLAG;
        Rule::Role(Style::Balanced), "balanced", "All-rounder", ["Attacks and covers.", ALSO[0], ALSO[1]];
        Rule::Role(Style::Aggressive), "aggressive", "Striker", ["Goes for every ball.", ALSO[0], ALSO[1]];
        Rule::Role(Style::Defensive), "defensive", "Defender", ["Stays at the back.", ALSO[0], ALSO[1]];
        Rule::Role(Style::Aerial), "aerial", "Flyer", ["Takes high balls.", ALSO[0], ALSO[1]];
        Rule::Role(Style::Dribbler), "dribbler", "Dribbler", ["Carries the ball.", ALSO[0], ALSO[1]];
    ),
];

const BUMPS: Rule = Rule::Bumps(true);
const ENDLESS: Rule = Rule::Boost(BoostRule::Endless);
const BIG: Rule = Rule::BallRadius(BALL_RADII[2]);
const PARTY: &[Rule] = &[Rule::Items(true), BUMPS];
const MOON: &[Rule] = &[Rule::Gravity(GRAVITY_SCALES[0]), Rule::Bounce(BALL_BOUNCES[2]), ENDLESS];
const HOCKEY: &[Rule] = &[Rule::Kind(BallKind::Puck), Rule::BallRadius(BALL_RADII[0]), BUMPS];
const BEACH: &[Rule] = &[Rule::Kind(BallKind::Beach), BIG];
const BOWLING: &[Rule] = &[Rule::Kind(BallKind::Heavy), BIG, BUMPS];
const RALLY: &[Rule] = &[Rule::Kind(BallKind::Seeker), ENDLESS];

const ALSO: [&str; 2] = ["Also in the league", "and in ranked."];
const TIMED: [&str; 3] = ["A tie goes to", "overtime: the next", "goal wins."];
const UNTIMED: [&str; 2] = ["No clock: play on", "to the last goal."];
