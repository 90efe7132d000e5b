//! How often a career earns something, and how long all of it would take.

use emu::{CLOCK_RATE, FRAME_CYCLES};
use ui::experience;

use super::console::{Entry, READING_FRAMES};

/// Each of the first matches must earn something, and then one in so many, up to the last.
const FIRST_MATCHES: usize = 5;
const LONGEST_GAP: usize = 4;
const LAST_MATCH: usize = 100;

/// Says whether the career kept that pace.
pub fn print(career: &[Entry]) -> bool {
    let early = &career[..career.len().min(LAST_MATCH)];
    let earned: Vec<_> = (0..early.len()).map(|index| earned(early, index)).collect();
    println!("r a best rank, l a level, c a challenge, u an unlock");
    for (row, ten) in earned.chunks(10).enumerate() {
        let cells: String = ten.iter().map(|it| format!("{it:·<4} ")).collect();
        println!("{:4}  {cells}", row * 10 + 1);
    }
    let gap = earned.split(|it| !it.is_empty()).map(|dry| dry.len() + 1).max().unwrap_or(1);
    let first = earned.iter().take(FIRST_MATCHES).filter(|it| !it.is_empty()).count();
    println!("{first} of the first {FIRST_MATCHES} matches earn something.");
    println!("Up to match {}, the longest wait for the next thing is {gap} matches.", early.len());
    print_hours(career);
    first == FIRST_MATCHES && gap <= LONGEST_GAP
}

/// A letter for each kind of thing.
fn earned(career: &[Entry], index: usize) -> String {
    let marks = |entry: &Entry| {
        let done = entry.challenges.iter().filter(|(_, count, target)| count >= target).count();
        (entry.standing.best, experience::level(entry.experience), done)
    };
    let blank = (None, experience::level(0), 0);
    let before = index.checked_sub(1).map_or(blank, |last| marks(&career[last]));
    let after = marks(&career[index]);
    let gains =
        [after.0 > before.0, after.1 > before.1, after.2 > before.2, career[index].unlocks > 0];
    "rlcu"
        .chars()
        .zip(gains)
        .filter_map(|(letter, is_gained)| is_gained.then_some(letter))
        .collect()
}

fn print_hours(career: &[Entry]) {
    let seconds = |frames: u32| f64::from(frames) * f64::from(FRAME_CYCLES) / f64::from(CLOCK_RATE);
    let (middle, end) = (&career[career.len() / 2 - 1], &career[career.len() - 1]);
    let [half, all] = [middle, end].map(|entry| seconds(entry.frames) / 3600.0);
    let hours_to = |target: u32, before: u32, now: u32| {
        all + f64::from(target.saturating_sub(now)) * (all - half) / f64::from(now - before)
    };
    println!(
        "\n{} matches take {all:.1} hours, with every replay and {:.0} s on each screen between.",
        career.len(),
        seconds(READING_FRAMES),
    );
    println!(
        "At the pace of their second half, ranked play alone would bring, after so many hours:"
    );
    let top = hours_to(experience::FOR_TOP_LEVEL, middle.experience, end.experience);
    println!("{top:6.0}  level {}", experience::TOP_LEVEL);
    // A count that has grown by half since the middle is a tally, where a best would have stalled.
    let counts = middle.challenges.iter().zip(&end.challenges);
    let tallies =
        counts.filter(|(then, now)| now.1 < now.2 && then.1 >= 5 && now.1 * 2 >= then.1 * 3);
    let mut slowest: Vec<_> =
        tallies.map(|(then, now)| (hours_to(now.2, then.1, now.1), now.0)).collect();
    slowest.sort_by(|a, b| b.0.total_cmp(&a.0));
    slowest.iter().take(4).for_each(|(hours, name)| println!("{hours:6.0}  the challenge {name}"));
}
