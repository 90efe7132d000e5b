//! Every reward, as data. The keys are in people's saves and the places on the cable: add only at the
//! end of a shelf, to at most sixteen. The rarer come later, which is what a CPU's flair goes by.

use save::Medal::{Bronze, Gold, Silver};

use super::need::Need::{self, Level, Medals, Nothing, Trophy};
use crate::career::challenges;
use crate::career::ranked::Tier;
use crate::career::rows::{Row, row};
use crate::stage::outfit::{BODIES, TITLES};

pub const BODY: usize = 0;
pub const TRAIL: usize = 2;
pub const WHEELS: usize = 3;
pub const EXPLOSION: usize = 5;
pub const HORN: usize = 6;
pub const TITLE: usize = 7;

const fn done(challenge: &str) -> Need {
    Need::Challenge(challenges::named(challenge))
}

/// After the body, in the order of an outfit's parts. Items are in that of their pictures or sounds.
pub static SHELVES: [Row<Need>; 8] = [
    row!("car", "Your car", CAR;
        Nothing, "dart", BODIES[0], ["A wedge racer.", "All cars handle", "alike."];
        Nothing, "bruiser", BODIES[1], ["A muscle car.", "All cars handle", "alike."];
        Medals(3, Bronze), "hopper", BODIES[2], ["A dune buggy.", "All cars handle", "alike."];
        Trophy(0, Bronze), "hauler", BODIES[3], ["A delivery van.", "All cars handle", "alike."];
        Trophy(1, Bronze), "scorch", BODIES[4], ["A hot rod.", "All cars handle", "alike."];
        Trophy(2, Bronze), "comet", BODIES[5], ["A rocket pod.", "All cars handle", "alike."];
    ),
    row!("paint", "Paint", DROP;
        Nothing, "factory", "Factory blue", ["Fresh off the line."];
        Nothing, "midnight", "Midnight", ["Best seen under floodlights."];
        Medals(1, Bronze), "lagoon", "Lagoon", ["Warm water, and not a cloud."];
        Trophy(0, Gold), "steel", "Blued steel", ["Hides the dents."];
        Medals(12, Bronze), "glacier", "Glacier", ["For a cool head."];
        Trophy(2, Gold), "indigo", "Indigo", ["The sky before a storm."];
        Medals(16, Gold), "neon", "Neon", ["Practice makes you glow."];
        Trophy(3, Gold), "royal", "Royal", ["Gold trim, for champions only."];
        Level(7), "candy", "Candy", ["Please do not lick the car."];
        Level(19), "toxic", "Toxic", ["Keep away from defenders."];
        done("tip-off"), "reef", "Reef", ["Dredged up from the shallows."];
        Level(40), "violet", "Ultraviolet", ["Wear sun cream."];
        Level(64), "aurora", "Aurora", ["Seen only far to the north."];
        Need::Tier(Tier::Diamond), "nebula", "Nebula", ["Where stars are made."];
        Level(90), "black-gold", "Black gold", ["It has nothing to prove."];
    ),
    row!("trail", "Boost trail", FLAME;
        Nothing, "smoke", "Smoke", ["Honest rocket exhaust."];
        Nothing, "bubbles", "Bubbles", ["Runs on soap."];
        Trophy(1, Gold), "stars", "Stars", ["Let them make a wish."];
        Medals(6, Gold), "hearts", "Hearts", ["No hard feelings."];
        Medals(20, Silver), "bolts", "Bolts", ["Strikes twice."];
        Trophy(3, Bronze), "rainbow", "Rainbow", ["There is a cup at the end of it."];
        Level(11), "notes", "Jukebox", ["A finely tuned engine."];
        done("trailblazer"), "leaves", "Leaves", ["The green alternative."];
        Level(31), "snow", "Blizzard", ["Grit the pitch."];
        done("on-a-roll"), "fire", "Wildfire", ["For a hot streak."];
        done("one-more-go"), "coins", "Small change", ["Have you seen fuel prices?"];
        Level(76), "plasma", "Ion drive", ["Borrowed from a spaceship."];
    ),
    row!("wheels", "Wheels", TYRE;
        Nothing, "stock", "Stock", ["Round, and one at each corner."];
        done("first-win"), "whitewall", "Whitewalls", ["For the victory lap."];
        Level(9), "ruby", "Ruby rims", ["Red ones look faster."];
        Level(22), "melon", "Melons", ["Part of a healthy diet."];
        done("insert-coin"), "doughnut", "Doughnuts", ["Now you can really do them."];
        Level(37), "glow", "Glow sticks", ["Crack them before kickoff."];
        done("clean-sheet"), "ice", "Snowflakes", ["No two are alike."];
        Level(56), "lava", "Lava", ["Do not kick the tyres."];
        Need::Tier(Tier::Platinum), "turbine", "Turbines", ["They hum when you park."];
        Level(85), "gold", "Solid gold", ["Heavy on the wallet only."];
    ),
    row!("topper", "Topper", HAT;
        Nothing, "none", "No topper", ["Feel the wind on your roof."];
        Level(2), "party", "Party hat", ["Welcome to Boostball!"];
        done("graduate"), "cone", "Traffic cone", ["Nobody knows how it got there."];
        Level(13), "duck", "Rubber duck", ["A very calm co-driver."];
        done("aerial-goal"), "propeller", "Propeller cap", ["So that is how you fly."];
        Level(28), "bunny", "Bunny ears", ["They go with the double jump."];
        Level(48), "fin", "Shark fin", ["Just when the goal felt safe."];
        done("hat-trick"), "top-hat", "Top hat", ["What else, for a hat trick?"];
        done("goal-line-save"), "siren", "Beacon", ["Emergency goalkeeper."];
        Level(68), "viking", "Viking helm", ["For raids on the far goal."];
        done("flip-reset-goal"), "wizard", "Wizard's hat", ["That goal was sorcery."];
        done("globetrotter"), "flag", "Finish flag", ["Bring the finish with you."];
        Level(95), "halo", "Halo", ["Has never bumped anyone."];
        Need::Tier(Tier::Champion), "crown", "Crown", ["It stays on upside down."];
    ),
    row!("explosion", "Explosion", BURST;
        Nothing, "fireball", "Fireball", ["In the colours of your team."];
        Level(5), "fireworks", "Fireworks", ["Ooh. Aah."];
        Level(17), "comic", "Pow!", ["Straight off the page."];
        done("assist"), "hearts", "Heartbreaker", ["With love, from you."];
        Level(44), "frost", "Deep freeze", ["An ice-cold finish."];
        Need::Tier(Tier::Gold), "jackpot", "Jackpot", ["Every goal pays out."];
        Level(72), "thunder", "Thunderclap", ["Count the seconds."];
        done("exorcist"), "spooky", "Boneyard", ["It will haunt the keeper."];
        Level(99), "vortex", "Black hole", ["Nothing gets back out."];
    ),
    row!("horn", "Horn", HORN;
        Nothing, "stadium", "Stadium", ["The sound of a home crowd."];
        done("warmed-up"), "clown", "Clown car", ["Adds insult to injury."];
        Level(15), "duck", "Quack", ["It has the last laugh."];
        Need::Tier(Tier::Silver), "bugle", "Bugle", ["Here comes the cavalry."];
        done("sampler"), "chiptune", "High score", ["Level complete!"];
        Level(34), "train", "Steam train", ["Stand clear of the goal."];
        Level(52), "siren", "Siren", ["That shot was speeding."];
        done("silverware"), "fanfare", "Fanfare", ["Three trumpets in the boot."];
    ),
    row!("title", "Title", RIBBON;
        Nothing, "none", TITLES[0].0, ["Let the driving talk."];
        Need::Tier(Tier::Bronze), "contender", TITLES[1].0, ["Placed, and climbing."];
        Level(25), "road-hog", TITLES[2].0, ["Both lanes, all night."];
        done("collector"), "party-animal", TITLES[3].0, ["Has opened every box."];
        done("comeback"), "bounceback", TITLES[4].0, ["Two down is just the start."];
        done("giant-killer"), "giant-killer", TITLES[5].0, ["The bigger they are..."];
        done("playmaker"), "wingman", TITLES[6].0, ["After you. No, after you."];
        Level(60), "hotshot", TITLES[7].0, ["People have heard of you."];
        done("sniper"), "sniper", TITLES[8].0, ["Why go any closer?"];
        done("brick-wall"), "brick-wall", TITLES[9].0, ["Try the other goal."];
        done("frequent-flyer"), "sky-captain", TITLES[10].0, ["Wheels are for landing."];
        Level(80), "old-hand", TITLES[11].0, ["Has seen it all, twice."];
        Need::Tier(Tier::Master), "maestro", TITLES[12].0, ["The ball does as it is told."];
        done("midas"), "midas", TITLES[13].0, ["All you touch turns to gold."];
        done("hundred-hours"), "immortal", TITLES[14].0, ["A hundred hours. Thank you."];
        Need::Tier(Tier::Apex), "apex", TITLES[15].0, ["There is nobody above you."];
    ),
];
