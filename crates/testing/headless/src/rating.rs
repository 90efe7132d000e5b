//! Where players stand on the CPUs' scale of skill.

use ai::Skill;

use crate::ladder::{Pairing, Standing};
use crate::player::Player;
use crate::statistics::ratings;

/// The halvings of the scale in the search for a player's equal.
const HALVINGS: u32 = 4;

/// Plays the pairing's first player against the CPU that is nearest to its equal, in the second seat.
pub fn find_equal(mut pairing: Pairing, matches: u32, first_seed: u32) -> Standing {
    let [mut low, mut high] = [Skill::LOWEST, Skill::HIGHEST].map(Skill::points);
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2;
        pairing.players[1] = Skill::new(middle).into();
        // Other seeds, so that the search's luck is not counted in the result.
        let standing =
            pairing.play(matches.div_ceil(16) * 2, first_seed.wrapping_add(matches), || {});
        *(if standing.win_rate > 0.5 { &mut low } else { &mut high }) = middle;
    }
    pairing.players[1] = Skill::new((low + high) / 2).into();
    pairing.play(matches, first_seed, || {})
}

/// Every player's Elo rating over all the standings, best first. Where the game's CPUs took part,
/// they stand on average at their own points of skill, and all who met them are on that scale.
pub fn rate(standings: &[Standing]) -> Vec<(String, f64)> {
    let mut names: Vec<_> = standings.iter().flat_map(|it| it.players.clone()).collect();
    names.sort();
    names.dedup();
    let mut wins = vec![vec![0; names.len()]; names.len()];
    for standing in standings {
        let [a, b] = standing.players.each_ref().map(|name| names.partition_point(|it| it < name));
        wins[a][b] += standing.wins[0];
        wins[b][a] += standing.wins[1];
    }
    let mut rated: Vec<_> = names.into_iter().zip(ratings(&wins)).collect();
    let error = |(name, rating): &(String, f64)| match name.parse() {
        Ok(Player::Cpu(driver)) => Some(f64::from(driver.skill.points()) - rating),
        _ => None,
    };
    let errors: Vec<_> = rated.iter().filter_map(error).collect();
    let shift = errors.iter().sum::<f64>() / errors.len().max(1) as f64;
    rated.iter_mut().for_each(|it| it.1 += shift);
    rated.sort_by(|a, b| b.1.total_cmp(&a.1));
    rated
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arenas::{PLAIN, built_in_map};

    #[test]
    fn a_cpu_is_found_near_its_own_points() {
        let (player, maps) = (Player::from(Skill::new(1300)), [built_in_map(PLAIN)]);
        let mut standing = find_equal(Pairing::new(player, player, 1, &maps), 64, 1);
        standing.players[0] = "plain".into();
        let (_, rating) = rate(&[standing]).into_iter().find(|it| it.0 == "plain").unwrap();
        assert!((rating - 1300.0).abs() < 250.0, "{rating}");
    }
}
