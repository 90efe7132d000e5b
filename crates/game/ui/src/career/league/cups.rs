//! The cups and their rivals, as data. The keys are in people's saves: never rename one.

use ai::Level::{self, Amateur, Legend, Pro, Rookie, Star};
use ai::Style::{self, Aerial, Aggressive, Balanced, Defensive, Dribbler};

use crate::paint::Coat;
use crate::paint::art::faces;
use crate::stage::outfit::Outfit;
use crate::widgets::face::Face;

/// The matches of a cup: one against each rival.
pub const ROUNDS: usize = 5;

/// Up to three, as on a note.
pub type Lines = &'static [&'static str];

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
    /// What they say before the match.
    pub talk: Lines,
    /// How to beat them. It must be true of their style.
    pub hint: Lines,
    /// What they say after losing, and after winning.
    pub beaten: Lines,
    pub gloat: Lines,
}

const TANGERINE: &Coat = &Coat::ORANGE;
const EMBER: &Coat = &Coat::over_orange([0xb03010, 0xf86818, 0xf8a038, 0xf8d880]);
const HONEY: &Coat = &Coat::over_orange([0xd07010, 0xf8a818, 0xf8d850, 0xf8f8c0]);
const COPPER: &Coat = &Coat::over_orange([0x984018, 0xd87828, 0xf0a858, 0xf8e0b0]);
const PEACH: &Coat = &Coat::over_orange([0xd85838, 0xf89050, 0xf8c090, 0xf8f0d8]);

/// `key, name, face, level, style, (body, coat, trail), home, cars a team,
/// talk, hint, beaten, gloat;`
macro_rules! rivals {
    ($($key:literal, $name:literal, $face:ident, $level:ident, $style:ident,
       ($body:literal, $coat:ident, $trail:literal), $home:literal, $cars:literal,
       $talk:expr, $hint:expr, $beaten:expr, $gloat:expr;)*) => {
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
            hint: &$hint,
            beaten: &$beaten,
            gloat: &$gloat,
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
                ["Which pedal is", "the rocket? Oh.", "OH!"],
                ["Slow to the ball,", "and cannot fly.", "Get there first."],
                ["That was the best", "day ever! Can we", "go again?"],
                ["I won? Mum! MUM!", "Which end did I", "score in?"];
            "dozer", "Dozer", DOZER, Rookie, Defensive, (3, COPPER, 0), "grand-oval", 1,
                ["I parked in the", "goal. Wake me at", "full time."],
                ["Sits in his goal.", "Take your time,", "and line it up."],
                ["Was that full", "time? I dreamed I", "saved them all."],
                ["Zzz... Hm? I won?", "Lovely. Shut the", "gate behind you."];
            "mabel", "Mabel", MABEL, Rookie, Aggressive, (1, PEACH, 3), "skyline", 2,
                ["I brought my", "grandson. Do not", "go easy on him."],
                ["Chases every ball.", "Knock it past her:", "the goal is open."],
                ["You went easy on", "HIM, I notice.", "No cake for you."],
                ["There, there. Have", "a mint, and learn", "to tackle."];
            "gramps", "Gramps", GRAMPS, Rookie, Balanced, (4, COPPER, 0), "backyard", 1,
                ["In my day we had", "one jump, and we", "were grateful."],
                ["Slow to turn for", "home. Shoot early", "and often."],
                ["Hmph. Two jumps!", "Anyone can win", "with two jumps."],
                ["Sixty years, and", "I never once used", "the brake."];
            "rusty", "Rusty", RUSTY, Amateur, Aggressive, (1, EMBER, 0), "furnace", 1,
                ["This yard is mine.", "So is what is left", "of your car."],
                ["Charges at it all.", "Lob him, and the", "goal is empty."],
                ["Grr. Fine. Take", "what you need off", "the heap, kid."],
                ["Leave the keys.", "I can get a fiver", "for the doors."];
        ],
    },
    Cup {
        key: "street",
        word: "Street",
        name: "Street Cup",
        about: "The city's best, on their own turf.",
        rivals: rivals![
            "zip", "Zip", ZIP, Amateur, Aggressive, (0, HONEY, 4), "expressway", 1,
                ["Make it quick.", "My pizzas are", "getting cold."],
                ["Never looks back.", "Wait, block, then", "hit the open goal."],
                ["Cold pizza AND a", "loss. Here, you", "have the slice."],
                ["Delivered in under", "two minutes.", "No tip?"];
            "flurry", "Flurry", FLURRY, Amateur, Dribbler, (2, PEACH, 2), "frostbite", 1,
                ["Brakes? On ice?", "How sweet."],
                ["Carries the ball", "slowly. Jump at it", "and rob her."],
                ["I meant to lose.", "Cats always mean", "to. Go away."],
                ["Oh, were you", "trying? That is", "even sweeter."];
            "dunk", "Dunk", DUNK, Amateur, Aerial, (3, TANGERINE, 0), "rim-city", 1,
                ["They said a van", "could not dunk.", "They were wrong."],
                ["Burns his boost up", "high. Shoot as he", "comes down dry."],
                ["Three tonnes, and", "you went over me.", "Respect."],
                ["Nothing but net!", "And some of the", "backboard."];
            "tilt", "Tilt", TILT, Amateur, Balanced, (5, HONEY, 1), "pinball", 2,
                ["Two of us, three", "bumpers, no plan.", "Insert coin!"],
                ["They only follow", "the bounce. Stay", "back and read it."],
                ["Game over! Game", "over! Has anyone", "got any change?"],
                ["Jackpot! Multiball!", "No idea how we", "did that!"];
            "vandal", "Vandal", VANDAL, Pro, Aggressive, (4, EMBER, 4), "skyline", 1,
                ["My name is on", "every roof. Yours", "is on a ticket."],
                ["Dives in at once.", "One touch past him", "finds an open goal."],
                ["Pick a roof. I will", "paint your name", "on it myself."],
                ["Nice car. Hold", "still while I", "sign it."];
        ],
    },
    Cup {
        key: "storm",
        word: "Storm",
        name: "Storm Cup",
        about: "Professionals. They punish an open goal.",
        rivals: rivals![
            "sleet", "Sleet", SLEET, Pro, Defensive, (3, PEACH, 1), "snow-court", 1,
                ["Nothing lands on", "my side. Not even", "snow."],
                ["Hangs back. You", "have time to set", "up a spike."],
                ["Something landed.", "I did not care", "for it."],
                ["My side is still", "spotless. Sweep", "yours as you go."];
            "luna", "Luna", LUNA, Pro, Aerial, (5, PEACH, 2), "half-moon", 1,
                ["The ground is", "just somewhere", "to refuel."],
                ["Spends her tank in", "the air. Attack as", "she lands."],
                ["Back to earth with", "a bump. So this", "is the floor."],
                ["You looked so tiny", "from up there.", "Did you wave?"];
            "anvil", "Anvil", ANVIL, Pro, Defensive, (1, COPPER, 0), "furnace", 2,
                ["I am the anvil.", "He is the hammer.", "Guess your part."],
                ["They wait at home.", "Use the time: only", "good shots go in."],
                ["Well struck. Good", "steel rings like", "that."],
                ["You were the", "horseshoe. Come", "back when cool."];
            "velvet", "Velvet", VELVET, Pro, Dribbler, (0, PEACH, 3), "grand-oval", 1,
                ["You may look at", "the ball, darling.", "Do not touch."],
                ["Loves to dribble.", "Meet her early and", "take it off her."],
                ["You TOUCHED it.", "How thrilling.", "Nobody dares."],
                ["Do not sulk,", "darling. You were", "lovely scenery."];
            "gale", "Gale", GALE, Star, Aerial, (2, EMBER, 4), "frostbite", 2,
                ["Forecast: goals,", "heavy at times,", "all at your end."],
                ["Flies at anything,", "and runs dry. Keep", "the ball low."],
                ["A correction to", "this morning's", "forecast: you."],
                ["Outlook: more of", "the same. Bring", "an umbrella."];
        ],
    },
    Cup {
        key: "crown",
        word: "Crown",
        name: "Crown Cup",
        about: "Four stars, and one who has never lost.",
        rivals: rivals![
            "turbo", "Turbo", TURBO, Star, Aggressive, (4, HONEY, 4), "expressway", 2,
                ["Blink, and you", "can catch it on", "the replay."],
                ["Both rush forward.", "Clear it long: the", "goal is wide open."],
                ["I only stopped for", "ONE little nap.", "Not again!"],
                ["Done already? I", "had time to wash", "the car."];
            "swish", "Swish", SWISH, Star, Aerial, (2, TANGERINE, 2), "rim-city", 2,
                ["We have not", "touched the rim", "in three years."],
                ["Out of boost after", "each flight. Break", "while they refuel."],
                ["Clang. So that is", "what the rim", "sounds like."],
                ["Three years and", "a day. Somebody", "dust that rim."];
            "bastion", "Bastion", BASTION, Star, Defensive, (3, EMBER, 0), "pinball", 1,
                ["Shoot all you", "like. I collect", "shots."],
                ["Will not come out.", "Take your time and", "pick your corner."],
                ["The wall is", "breached. I yield", "the keys."],
                ["A fine haul of", "shots. I shall", "have them framed."];
            "nova", "Nova", NOVA, Star, Dribbler, (0, EMBER, 2), "half-moon", 1,
                ["Second best for", "nine years. Not", "third. Not today."],
                ["Walks the ball in.", "Challenge her, and", "she loses it."],
                ["Third. Huh. Go and", "beat him, then.", "For both of us."],
                ["Still second. For", "once, it feels", "rather good."];
            "regent", "Regent", REGENT, Legend, Balanced, (5, TANGERINE, 5), "sunny-park", 1,
                ["I began in this", "park, like you.", "Show me."],
                ["No bad habit. Stay", "behind the ball,", "and be patient."],
                ["At last. I have", "waited years to", "lose like that."],
                ["Not yet. But I had", "to try, and that", "is new. Come back."];
        ],
    },
];
