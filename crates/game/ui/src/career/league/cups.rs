//! The cups and their rivals, as data. The keys are in people's saves: never rename one.

use ai::Level::{self, Amateur, Legend, Pro, Rookie, Star};
use ai::Style::{self, Aerial, Aggressive, Balanced, Defensive, Dribbler};

use crate::paint::Coat;
use crate::paint::art::faces;
use crate::stage::outfit::Outfit;
use crate::widgets::face::Face;

/// The matches of a cup: one against each rival.
pub const ROUNDS: usize = 5;

pub struct Cup {
    pub key: &'static str,
    /// Its name, without and with "Cup".
    pub word: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    /// In the order that the player meets them, which is weakest first.
    pub rivals: [Rival; ROUNDS],
}

#[derive(Debug)]
pub struct Rival {
    pub key: &'static str,
    pub name: &'static str,
    pub face: Face,
    pub level: Level,
    pub style: Style,
    pub body: u8,
    pub outfit: Outfit,
    /// The map's file name. Its mode is the match's.
    pub home: &'static str,
    pub per_team: u8,
    pub talk: &'static [&'static str],
}

const TANGERINE: &Coat = &Coat::ORANGE;
const EMBER: &Coat = &Coat::over_orange([0xb03010, 0xf86818, 0xf8a038, 0xf8d880]);
const HONEY: &Coat = &Coat::over_orange([0xd07010, 0xf8a818, 0xf8d850, 0xf8f8c0]);
const COPPER: &Coat = &Coat::over_orange([0x984018, 0xd87828, 0xf0a858, 0xf8e0b0]);
const PEACH: &Coat = &Coat::over_orange([0xd85838, 0xf89050, 0xf8c090, 0xf8f0d8]);

/// `key, name, face, level, style, (body, coat, trail), home, cars a team, talk;`
macro_rules! rivals {
    ($($key:literal, $name:literal, $face:ident, $level:ident, $style:ident,
       ($body:literal, $coat:ident, $trail:literal), $home:literal, $cars:literal, $talk:expr;)*) => {
        [$(Rival {
            key: $key,
            name: $name,
            face: Face::of(&faces::$face),
            level: $level,
            style: $style,
            body: $body,
            outfit: Outfit::plain($coat, $trail),
            home: $home,
            per_team: $cars,
            talk: &$talk,
        }),*]
    };
}

pub static CUPS: [Cup; 4] = [
    Cup {
        key: "scrap",
        word: "Scrap",
        name: "Scrap Cup",
        about: "Weekend drivers in borrowed cars.",
        rivals: rivals![
            "pip", "Pip", PIP, Rookie, Balanced, (2, HONEY, 1), "sunny-park", 1,
                ["Which pedal is", "the rocket? Oh.", "OH!"];
            "dozer", "Dozer", DOZER, Rookie, Defensive, (3, COPPER, 0), "grand-oval", 1,
                ["I parked in the", "goal. Wake me at", "full time."];
            "mabel", "Mabel", MABEL, Rookie, Aggressive, (1, PEACH, 3), "skyline", 2,
                ["I brought my", "grandson. Do not", "go easy on him."];
            "gramps", "Gramps", GRAMPS, Rookie, Balanced, (4, COPPER, 0), "backyard", 1,
                ["In my day we had", "one jump, and we", "were grateful."];
            "rusty", "Rusty", RUSTY, Amateur, Aggressive, (1, EMBER, 0), "furnace", 1,
                ["This yard is mine.", "So is what is left", "of your car."];
        ],
    },
    Cup {
        key: "street",
        word: "Street",
        name: "Street Cup",
        about: "The city's best, on their own turf.",
        rivals: rivals![
            "zip", "Zip", ZIP, Amateur, Aggressive, (0, HONEY, 4), "expressway", 1,
                ["Make it quick.", "My pizzas are", "getting cold."];
            "flurry", "Flurry", FLURRY, Amateur, Dribbler, (2, PEACH, 2), "frostbite", 1,
                ["Brakes? On ice?", "How sweet."];
            "dunk", "Dunk", DUNK, Amateur, Aerial, (3, TANGERINE, 0), "rim-city", 1,
                ["They said a van", "could not dunk.", "They were wrong."];
            "tilt", "Tilt", TILT, Amateur, Balanced, (5, HONEY, 1), "pinball", 2,
                ["Two of us, three", "bumpers, no plan.", "Insert coin!"];
            "vandal", "Vandal", VANDAL, Pro, Aggressive, (4, EMBER, 4), "skyline", 1,
                ["My name is on", "every roof. Yours", "is on a ticket."];
        ],
    },
    Cup {
        key: "storm",
        word: "Storm",
        name: "Storm Cup",
        about: "Professionals. They punish an open goal.",
        rivals: rivals![
            "sleet", "Sleet", SLEET, Pro, Defensive, (3, PEACH, 1), "snow-court", 1,
                ["Nothing lands on", "my side. Not even", "snow."];
            "luna", "Luna", LUNA, Pro, Aerial, (5, PEACH, 2), "half-moon", 1,
                ["The ground is", "just somewhere", "to refuel."];
            "anvil", "Anvil", ANVIL, Pro, Defensive, (1, COPPER, 0), "furnace", 2,
                ["I am the anvil.", "He is the hammer.", "Guess your part."];
            "velvet", "Velvet", VELVET, Pro, Dribbler, (0, PEACH, 3), "grand-oval", 1,
                ["You may look at", "the ball, darling.", "Do not touch."];
            "gale", "Gale", GALE, Star, Aerial, (2, EMBER, 4), "frostbite", 2,
                ["Forecast: goals,", "heavy at times,", "all at your end."];
        ],
    },
    Cup {
        key: "crown",
        word: "Crown",
        name: "Crown Cup",
        about: "Four stars, and one who has never lost.",
        rivals: rivals![
            "turbo", "Turbo", TURBO, Star, Aggressive, (4, HONEY, 4), "expressway", 2,
                ["Blink, and you", "can catch it on", "the replay."];
            "swish", "Swish", SWISH, Star, Aerial, (2, TANGERINE, 2), "rim-city", 2,
                ["We have not", "touched the rim", "in three years."];
            "bastion", "Bastion", BASTION, Star, Defensive, (3, EMBER, 0), "pinball", 1,
                ["Shoot all you", "like. I collect", "shots."];
            "nova", "Nova", NOVA, Star, Dribbler, (0, EMBER, 2), "half-moon", 1,
                ["Second best for", "nine years. Not", "third. Not today."];
            "regent", "Regent", REGENT, Legend, Balanced, (5, TANGERINE, 5), "sunny-park", 1,
                ["I began in this", "park, like you.", "Show me."];
        ],
    },
];
