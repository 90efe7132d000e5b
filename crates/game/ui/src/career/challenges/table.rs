//! Every challenge, as data. The names are in the log, and rewards ask for them.

use core::ops::Range;

use play::Feat::*;

use super::counter::Counter;

#[derive(Debug)]
pub struct Challenge {
    pub name: &'static str,
    pub title: &'static str,
    /// What to do, in a line.
    pub task: &'static str,
    pub counter: Counter,
    pub target: u32,
    /// Also the measure of how much work it is.
    pub experience: u32,
}

/// A page of the challenges' screen.
pub struct Group {
    pub name: &'static str,
    pub title: &'static str,
    /// Within [`CHALLENGES`].
    pub members: Range<usize>,
}

/// `group, title { name, title, counter, target, experience, task; ... }`
macro_rules! challenges {
    ($($group:literal, $heading:literal {
        $($name:literal, $title:literal, $counter:expr, $target:literal, $worth:literal, $task:literal;)*
    })*) => {
        /// Those with one counter stand in the order of their targets.
        pub static CHALLENGES: [Challenge; [$($($name),*),*].len()] = [$($(Challenge {
            name: $name,
            title: $title,
            task: $task,
            counter: $counter,
            target: $target,
            experience: $worth,
        }),*),*];

        pub static GROUPS: [Group; [$($group),*].len()] = {
            let mut end = 0;
            [$({
                let start = end;
                end += [$($name),*].len();
                Group { name: $group, title: $heading, members: start..end }
            }),*]
        };
    };
}

challenges! {
    "career", "Career" {
        "kick-off", "Kick-off", Counter::MATCHES, 1, 50, "Finish a match";
        "warmed-up", "Warmed up", Counter::MATCHES, 3, 50, "Finish 3 matches";
        "hooked", "Hooked", Counter::MATCHES, 5, 100, "Finish 5 matches";
        "regular", "Regular", Counter::MATCHES, 25, 200, "Finish 25 matches";
        "centurion", "Centurion", Counter::MATCHES, 100, 500, "Finish 100 matches";
        "veteran", "Veteran", Counter::MATCHES, 1000, 5000, "Finish 1000 matches";
        "first-win", "First win", Counter::WINS, 1, 50, "Win a match";
        "winner", "Winner", Counter::WINS, 25, 300, "Win 25 matches";
        "champion", "Champion", Counter::WINS, 250, 2500, "Win 250 matches";
        "first-hour", "First hour", Counter::SECONDS, 60, 200, "Play matches for an hour";
        "ten-hours", "Devoted", Counter::SECONDS, 600, 1500, "Play matches for 10 hours";
        "hundred-hours", "Lifer", Counter::SECONDS, 6000, 10000, "Play matches for 100 hours";
    }
    "matches", "Matches" {
        "first-goal", "Off the mark", Counter::GOALS, 1, 50, "Score a goal";
        "striker", "Striker", Counter::GOALS, 25, 200, "Score 25 goals";
        "goal-machine", "Goal machine", Counter::GOALS, 500, 1500, "Score 500 goals";
        "on-target", "On target", Counter::SHOTS, 15, 100, "Put 15 shots on goal";
        "safe-hands", "Safe hands", Counter::SAVES, 5, 100, "Make 5 saves";
        "brick-wall", "Brick wall", Counter::SAVES, 200, 1000, "Make 200 saves";
        "thunder", "Thunder", Counter::HARDEST, 180, 100, "Hit the ball at 180 km/h";
        "on-a-roll", "On a roll", Counter::BEST_STREAK, 3, 200, "Win 3 matches in a row";
        "unstoppable", "Unstoppable", Counter::BEST_STREAK, 10, 1000, "Win 10 matches in a row";
        "star-turn", "Star turn", Counter::BEST_PLAYER, 10, 200, "Be best player 10 times";
        "giant-killer", "Giant killer", Counter::PROS_BEATEN, 1, 500, "Beat a pro or better, 1v1";
        "living-legend", "Living legend", Counter::LEGENDS_BEATEN, 1, 2500, "Beat a legend or better, 1v1";
    }
    "moves", "Moves" {
        "power-goal", "Cannonball", Counter::of(PowerGoal), 1, 100, "Flip into the ball to score";
        "long-shot", "From afar", Counter::of(LongShot), 1, 100, "Score from deep in your half";
        "sniper", "Sniper", Counter::of(LongShot), 50, 1000, "Score 50 long shots";
        "lob-goal", "Up and over", Counter::of(LobGoal), 1, 100, "Hold Up to score with a lob";
        "goal-line-save", "On the line", Counter::of(GoalLineSave), 1, 100, "Make a save on the line";
        "pinch", "Tight squeeze", Counter::of(Pinch), 1, 100, "Pinch the ball upfield";
        "bank-shot", "Angles", Counter::of(BankShot), 1, 150, "Score off a wall or the roof";
        "aerial-goal", "Lift-off", Counter::of(AerialGoal), 1, 150, "Fly up high and score";
        "frequent-flyer", "Air miles", Counter::of(AerialGoal), 50, 1500, "Score 50 aerial goals";
        "dribble-goal", "Roof rack", Counter::of(DribbleGoal), 1, 200, "Carry the ball, then score";
        "wall-shot", "Off the wall", Counter::of(WallShot), 1, 300, "Drive up a wall and score";
        "flip-reset-goal", "Second wind", Counter::of(FlipResetGoal), 1, 1000, "Score from a flip reset";
    }
    "drama", "Drama" {
        "hat-trick", "Hat trick", Counter::of(HatTrick), 1, 150, "Score 3 goals in a match";
        "mad-hatter", "Mad hatter", Counter::of(HatTrick), 50, 1500, "Score 50 hat tricks";
        "clean-sheet", "Clean sheet", Counter::of(CleanSheet), 1, 150, "Win and let in nothing";
        "fortress", "Fortress", Counter::of(CleanSheet), 25, 1000, "Keep 25 clean sheets";
        "golden-goal", "Golden goal", Counter::of(GoldenGoal), 1, 200, "Score the overtime winner";
        "comeback", "Never say die", Counter::of(Comeback), 1, 300, "Lead from two goals down";
        "buzzer-beater", "Just in time", Counter::of(BuzzerBeater), 1, 300, "Level or lead at the buzzer";
        "show-off", "Show-off", Counter::FEATS, 25, 200, "Do 25 feats";
        "showstopper", "Showstopper", Counter::FEATS, 250, 1000, "Do 250 feats";
        "hall-of-fame", "Hall of fame", Counter::FEATS, 2500, 5000, "Do 2500 feats";
        "all-rounder", "All-rounder", Counter::KINDS_OF_FEAT, 9, 500, "Do 9 different feats";
        "full-set", "Full set", Counter::KINDS_OF_FEAT, 18, 2500, "Do all 18 feats";
    }
    "modes", "Modes" {
        "tip-off", "Tip-off", Counter::HOOPS, 1, 100, "Finish a match of hoops";
        "swish", "Nothing but net", Counter::of(Swish), 1, 200, "Sink a basket cleanly";
        "baller", "Baller", Counter::HOOPS_WINS, 10, 500, "Win 10 matches of hoops";
        "first-serve", "First serve", Counter::VOLLEY, 1, 100, "Finish a match of volley";
        "spike", "Smash hit", Counter::of(Spike), 1, 200, "Spike the ball for a point";
        "net-profit", "Net profit", Counter::VOLLEY_WINS, 10, 500, "Win 10 matches of volley";
        "old-school", "Old school", Counter::CLASSIC, 1, 100, "Finish a match of classic";
        "purist", "Purist", Counter::CLASSIC_WINS, 10, 500, "Win 10 matches of classic";
        "team-up", "Team up", Counter::DOUBLES, 1, 100, "Finish a 2v2 match";
        "assist", "After you", Counter::of(Assist), 1, 150, "Set up a teammate's goal";
        "playmaker", "Playmaker", Counter::of(Assist), 25, 1000, "Make 25 assists";
        "double-act", "Double act", Counter::DOUBLES_WINS, 25, 1000, "Win 25 matches of 2v2";
    }
    "party", "Party" {
        "unboxed", "Unboxed", Counter::ITEMS, 1, 100, "Take an item from a box";
        "hoarder", "Hoarder", Counter::ITEMS, 100, 500, "Take 100 items";
        "collector", "Collector", Counter::KINDS_OF_ITEM, 8, 300, "Take all 8 kinds of item";
        "rule-bender", "Rule bender", Counter::MUTATED, 1, 100, "Finish a mutator match";
        "mutant", "Mutant", Counter::MUTATED_WINS, 10, 500, "Win 10 mutator matches";
        "oddball", "Oddball", Counter::KINDS_OF_BALL, 4, 300, "Play with all 4 odd balls";
        "plugged-in", "Plugged in", Counter::LINKED, 1, 200, "Finish a link match";
        "best-friends", "Best friends", Counter::LINKED, 25, 1000, "Finish 25 link matches";
        "new-look", "New look", Counter::FITTINGS, 1, 50, "Fit something in the garage";
        "one-to-keep", "One to keep", Counter::HIGHLIGHTS_KEPT, 1, 100, "Keep a goal from its replay";
        "scrapbook", "Scrapbook", Counter::HIGHLIGHTS_KEPT, 10, 300, "Keep 10 goals";
        "film-night", "Film night", Counter::HIGHLIGHTS_WATCHED, 1, 100, "Watch a match's best goal";
    }
    "glory", "Glory" {
        "contender", "Contender", Counter::RANKED, 1, 100, "Finish a ranked match";
        "on-the-ladder", "On the ladder", Counter::RANKED, 10, 200, "Finish 10 ranked matches";
        "climber", "Climber", Counter::RANKED_WINS, 25, 500, "Win 25 ranked matches";
        "mountaineer", "Mountaineer", Counter::RANKED_WINS, 500, 5000, "Win 500 ranked matches";
        "moving-up", "Moving up", Counter::TIER, 2, 300, "Rank Silver or higher";
        "high-flyer", "High flyer", Counter::TIER, 4, 1500, "Rank Platinum or higher";
        "summit", "Summit", Counter::TIER, 8, 10000, "Reach Apex, the top tier";
        "cup-tie", "Cup tie", Counter::LEAGUE, 1, 100, "Finish a league match";
        "podium", "Podium", Counter::TROPHIES, 1, 200, "Take a trophy in a cup";
        "full-cabinet", "Full cabinet", Counter::TROPHIES, 4, 1500, "Take a trophy in every cup";
        "silverware", "Silverware", Counter::CUPS_WON, 1, 300, "Win a cup";
        "grand-slam", "Grand slam", Counter::CUPS_WON, 4, 5000, "Win all 4 cups";
    }
    "drills", "Drills" {
        "graduate", "Graduate", Counter::TUTORIAL, 1, 100, "Finish the tutorial";
        "first-medal", "First medal", Counter::MEDALS, 1, 100, "Earn a medal in a drill";
        "decorated", "Decorated", Counter::MEDALS, 10, 300, "Earn medals in 10 drills";
        "medal-table", "Medal table", Counter::MEDALS, 30, 1500, "Earn medals in 30 drills";
        "first-gold", "Pure gold", Counter::GOLD_MEDALS, 1, 150, "Earn a gold medal";
        "gold-rush", "Gold rush", Counter::GOLD_MEDALS, 10, 1000, "Earn 10 gold medals";
        "midas", "Midas", Counter::GOLD_MEDALS, 30, 5000, "Earn 30 gold medals";
        "trailblazer", "Trailblazer", Counter::COURSE_MEDALS, 1, 100, "Earn a medal on a course";
        "globetrotter", "Globetrotter", Counter::COURSE_MEDALS, 11, 1000, "Earn medals on 11 courses";
        "ghost-buster", "Past self", Counter::GHOSTS_BEATEN, 1, 100, "Beat your own ghost";
        "exorcist", "Exorcist", Counter::GHOSTS_BEATEN, 25, 500, "Beat your ghost 25 times";
        "practice", "Hard graft", Counter::DRILLS, 200, 1000, "Finish 200 goes at drills";
    }
    "arcade", "Arcade" {
        "insert-coin", "Insert coin", Counter::ARCADE_RUNS, 1, 100, "Finish an arcade run";
        "sampler", "Sampler", Counter::ARCADE_MODES, 3, 150, "Try all 3 arcade games";
        "one-more-go", "One more go", Counter::ARCADE_RUNS, 100, 1000, "Finish 100 arcade runs";
        "juggler", "Juggler", Counter::JUGGLE, 1000, 500, "Score 1000 in Juggle";
        "shot-stopper", "Shot-stopper", Counter::KEEPER, 1000, 500, "Score 1000 in Keeper";
        "sharpshooter", "Sharpshooter", Counter::TARGETS, 1000, 500, "Score 1000 in Targets";
    }
}
