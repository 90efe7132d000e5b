//! `lab ladder`: win rates and ratings from many seeded matches.

use std::path::PathBuf;

use ai::Level;
use anyhow::Result;
use headless::arenas;
use headless::ladder::{Pairing, Standing};
use headless::mutator::Mutator;
use headless::player::Player;
use headless::rating::{find_equal, rate};
use mapc::Map;
use sim::Mode;

use crate::choice;

/// Play seeded matches, sides swapped: two named players, or every level and yardstick
#[derive(clap::Args)]
pub struct Args {
    /// Two of: a level or points of skill, with or without :STYLE; scripted:LEVEL; idle, masher,
    /// chaser, camper, rusher; any of those with a person's limits, as late:PLAYER; a newcomer:
    /// plain, eager, timid, careful, flier
    #[arg(num_args = 2, value_name = "PLAYER")]
    players: Option<Vec<Player>>,
    /// Matches for each pairing
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// The first match's seed. Those from 2^30 up are kept for training
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Cars a side, for named players
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    per_team: u8,
    /// An arena's name or a map's path; if not given, the football arenas in turn
    #[arg(long, value_parser = choice::map)]
    arena: Vec<&'static Map>,
    /// A row for each arena of every mode: by default, pro against pro and legend against amateur
    #[arg(long)]
    by_arena: bool,
    /// Play the stand-ins for people, against the CPUs and against their equals
    #[arg(long, conflicts_with = "players")]
    stand_ins: bool,
    /// Play twenty evenly spaced points of the scale of skill, each against the one below
    #[arg(long, conflicts_with_all = ["players", "stand_ins"])]
    scale: bool,
    /// Find where each of these players stands on the scale of skill
    #[arg(long, num_args = 1.., value_name = "PLAYER", conflicts_with_all = ["players", "stand_ins", "scale"])]
    rate: Vec<Player>,
    /// A mutator as the setup screen logs it, such as items=on, kind=puck or gravity=low
    #[arg(long = "with", value_name = "ROW=VALUE")]
    mutators: Vec<Mutator>,
    /// Write the results here too
    #[arg(long)]
    json: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut pairings = pairings(args);
    pairings.iter_mut().for_each(|it| it.mutators.clone_from(&args.mutators));
    let bar = choice::progress_bar(pairings.len() as u64 * u64::from(args.matches), "matches")?;
    let play = |pairing: Pairing| {
        if args.rate.is_empty() {
            return pairing.play(args.matches, args.seed, || bar.inc(1));
        }
        let standing = find_equal(pairing, args.matches, args.seed);
        bar.inc(args.matches.into());
        standing
    };
    let standings: Vec<_> = pairings.into_iter().map(play).collect();
    bar.finish_and_clear();

    print(&standings);
    let mut ratings = rate(&standings);
    if !args.rate.is_empty() {
        // Each met a CPU of its own, which alone says where it stands.
        let own = |it: &Standing| {
            rate(std::slice::from_ref(it)).into_iter().find(|rated| rated.0 == it.players[0])
        };
        ratings = standings.iter().filter_map(own).collect();
    }
    let listed: Vec<_> = ratings.iter().map(|(name, elo)| format!("{name} {elo:.0}")).collect();
    println!("\nElo: {}", listed.join(", "));
    if let Some(path) = &args.json {
        let ratings: serde_json::Map<_, _> =
            ratings.into_iter().map(|(name, elo)| (name, elo.into())).collect();
        let json = serde_json::json!({ "pairings": standings, "ratings": ratings });
        outfile::write(path, format!("{json:#}\n"))?;
    }
    Ok(())
}

fn pairings(args: &Args) -> Vec<Pairing> {
    let is_default = |map: &&Map| args.by_arena || map.arena.layout.mode == Mode::Football;
    let maps = if args.arena.is_empty() {
        arenas::all().iter().filter(is_default).collect()
    } else {
        args.arena.clone()
    };
    let on = |maps: &[&'static Map]| match args.players.as_deref() {
        Some(&[first, second]) => vec![Pairing::new(first, second, args.per_team, maps)],
        _ if !args.rate.is_empty() => {
            args.rate.iter().map(|&it| Pairing::new(it, it, args.per_team, maps)).collect()
        }
        _ if args.scale => Pairing::scale(args.per_team, maps),
        _ if args.stand_ins => Pairing::stand_ins(maps),
        _ if args.by_arena => [(Level::Pro, Level::Pro), (Level::Legend, Level::Amateur)]
            .map(|(first, second)| Pairing::new(first, second, args.per_team, maps))
            .into(),
        _ => Pairing::full_ladder(maps),
    };
    if args.by_arena { maps.chunks(1).flat_map(on).collect() } else { on(&maps) }
}

pub fn print(standings: &[Standing]) {
    println!(
        "{:41}   wins (95% interval)  blue   goals a match   own  in 2.5 s  in 4 s  live  saves  stalls  untouched",
        ""
    );
    standings.iter().for_each(print_row);
}

fn print_row(row: &Standing) {
    let ([first, second], side) = (&row.players, row.per_team);
    let arena = if let [only] = &row.arenas[..] { only.as_str() } else { "" };
    let [low, high] = row.win_rate_interval.map(|rate| rate * 100.0);
    println!(
        "{:41} {:5.1}% ({low:5.1}-{high:5.1}) {:4.0}%   {:5.1} -{:5.1}  {:4.1}%  {:7.1}%  {:5.1}%  {:3.0}%  {:5.1}  {:6}  {:7.1} s",
        format!("{side}v{side} {first} v {second} {arena}"),
        row.win_rate * 100.0,
        row.blue_win_rate * 100.0,
        row.per_match(row.goals[0]),
        row.per_match(row.goals[1]),
        row.share_of_goals(row.own_goals[0] + row.own_goals[1]) * 100.0,
        row.share_of_goals(row.kickoff_goals) * 100.0,
        row.share_of_goals(row.early_goals) * 100.0,
        row.live_share * 100.0,
        row.per_match(row.saves[0] + row.saves[1]),
        row.stalls,
        row.longest_untouched_seconds,
    );
}
