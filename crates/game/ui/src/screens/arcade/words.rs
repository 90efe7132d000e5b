//! What the screens call each game, and each thing that happens in one.

use arcade::{Flair, Game, Twist};

use crate::paint::art::{icons, posters};
use crate::paint::{Bitmap, Picture};
use crate::widgets::text::Hint;

pub struct About {
    pub name: &'static str,
    pub icon: &'static Bitmap,
    /// One line across the screen.
    pub rule: &'static str,
    /// How to score more, on a card.
    pub tip: &'static [&'static str],
    /// What its points are.
    pub points: &'static str,
}

static ABOUT: [About; Game::ALL.len()] = [
    About {
        name: "Juggle",
        icon: &icons::JUGGLE,
        rule: "Keep the ball off the laser.",
        tip: &["Jump twice to meet", "it high: double", "points, and combo."],
        points: "Touches",
    },
    About {
        name: "Keeper",
        icon: &icons::GLOVE,
        rule: "Stop every shot. Any touch saves.",
        tip: &["Flip into a save", "for double points", "and a quick combo."],
        points: "Saves",
    },
    About {
        name: "Targets",
        icon: &icons::BULLSEYE,
        rule: "Hit targets with the ball to win time.",
        tip: &["A hit with no bounce", "wins far more time.", "Hold Up to lob."],
        points: "Hits",
    },
];

pub fn about(game: Game) -> &'static About {
    &ABOUT[game as usize]
}

pub fn poster(game: Game) -> &'static Picture {
    [posters::JUGGLE, posters::KEEPER, posters::TARGETS][game as usize]
}

pub fn twist(twist: Twist) -> Hint {
    match twist {
        Twist::Faster => (&icons::FLAME, "Faster shots"),
        Twist::Wind => (&icons::WIND, "Wind"),
        Twist::SmallerCar => (&icons::CAR, "Smaller car"),
        Twist::Football => (&icons::BALL, "Football"),
        Twist::SmallerBall => (&icons::BALL, "Smaller ball"),
        Twist::TinyBall => (&icons::BALL, "Tiny ball"),
        Twist::HeavyBall => (&icons::WEIGHT, "Heavy ball"),
        Twist::LaserRises => (&icons::LASER, "Laser rises"),
        Twist::BothGoals => (&icons::TEAMS, "Both goals"),
        Twist::Curves => (&icons::WIND, "Curved shots"),
        Twist::NoPath => (&icons::MOON, "No more dots"),
        Twist::HigherTargets => (&icons::BULLSEYE, "Higher targets"),
        Twist::MovingTargets => (&icons::BULLSEYE, "Moving targets"),
        Twist::SmallerTargets => (&icons::BULLSEYE, "Small targets"),
        Twist::LessTime => (&icons::CLOCK, "Less time"),
    }
}

pub fn flair(flair: Flair) -> &'static str {
    match flair {
        Flair::Aerial => "Aerial!",
        Flair::Flip => "Flip!",
        Flair::Double => "Double!",
    }
}
