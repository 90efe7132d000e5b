//! What each car has done in a match, and who was the best.

use sim::{Event, MAX_CARS, Team};

use super::{Feat, Feats};
use crate::stats::km_per_hour;

/// The points for what has no name.
const GOAL: u16 = 10;
const SAVE: u16 = 5;
const SHOT: u16 = 2;

/// Its counts stop at 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    /// In volley, points.
    pub goals: u8,
    pub saves: u8,
    pub shots: u8,
    /// Its hardest hit, in km/h.
    pub hardest: u16,
    pub items: u8,
    /// A bit for each [`sim::Item`] that it has taken.
    pub kinds_of_item: u8,
    /// By [`Feat`].
    pub feats: [u8; Feat::ALL.len()],
}

impl Scorecard {
    pub fn times(&self, feat: Feat) -> u8 {
        self.feats[feat as usize]
    }

    /// Those that it has done at all.
    pub fn feats_done(&self) -> Feats {
        let mut done = Feats::NONE;
        Feat::ALL.iter().zip(&self.feats).for_each(|(&feat, &times)| done.add_if(feat, times > 0));
        done
    }

    pub fn points(&self) -> u32 {
        let plain = [(self.goals, GOAL), (self.saves, SAVE), (self.shots, SHOT)];
        let named = self.feats_done().map(|feat| (self.times(feat), feat.worth()));
        plain.into_iter().chain(named).map(|(times, each)| u32::from(times) * u32::from(each)).sum()
    }
}

/// By car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecards(pub [Scorecard; MAX_CARS]);

impl Scorecards {
    pub fn of(&self, car: u8) -> &Scorecard {
        &self.0[usize::from(car)]
    }

    /// The one of the first `cars` with the most points. A tie goes to the `winner`'s side.
    pub fn best(&self, cars: u8, winner: Team) -> u8 {
        let merit = |&car: &u8| (self.of(car).points(), Team::of_car(car.into()) == winner);
        (0..cars).rev().max_by_key(merit).unwrap_or_default()
    }

    pub(crate) fn count(&mut self, event: &Event) {
        match *event {
            Event::Hit { car, speed, .. } => {
                let hardest = &mut self.of_mut(car).hardest;
                *hardest = km_per_hour(speed).max(*hardest);
            }
            Event::Save { car } => _ = add_one(&mut self.of_mut(car).saves),
            Event::ShotOnGoal { car } => _ = add_one(&mut self.of_mut(car).shots),
            Event::ItemTaken { car, item, .. } => {
                add_one(&mut self.of_mut(car).items);
                self.of_mut(car).kinds_of_item |= 1 << item as u8;
            }
            _ => {}
        }
    }

    /// Returns how many it has now scored.
    pub(crate) fn count_goal(&mut self, car: u8) -> u8 {
        add_one(&mut self.of_mut(car).goals)
    }

    pub(crate) fn count_feat(&mut self, car: u8, feat: Feat) {
        add_one(&mut self.of_mut(car).feats[feat as usize]);
    }

    fn of_mut(&mut self, car: u8) -> &mut Scorecard {
        &mut self.0[usize::from(car)]
    }
}

fn add_one(count: &mut u8) -> u8 {
    *count = count.saturating_add(1);
    *count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_player_has_the_most_points_and_a_tie_goes_to_the_winners() {
        let mut cards = Scorecards::default();
        assert_eq!(Team::BOTH.map(|winner| cards.best(4, winner)), [0, 1]);
        cards.count_goal(0);
        cards.count_feat(3, Feat::GoalLineSave);
        assert_eq!([2, 4].map(|cars| cards.best(cars, Team::Blue)), [0, 3]);
    }
}
