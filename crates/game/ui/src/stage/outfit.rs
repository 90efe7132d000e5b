//! How a car looks.

use sim::Team;
use sim::math::Rng;

use super::colours::{PAINTS, RIMS};
use crate::paint::art::{EXPLOSIONS, TOPPERS, TRAILS};
use crate::paint::{Coat, Ink};

/// The names of the bodies, in the order of their sprites.
pub const BODIES: [&str; 6] = ["Dart", "Bruiser", "Hopper", "Hauler", "Scorch", "Comet"];

/// What a driver can be called, and the colour of its plate. The first is no title.
pub const TITLES: [(&str, Ink); 16] = [
    ("No title", Ink::White),
    ("Contender", Ink::Blue),
    ("Road Hog", Ink::Blue),
    ("Party Animal", Ink::Blue),
    ("Bounceback", Ink::Blue),
    ("Giant Killer", Ink::Blue),
    ("Wingman", Ink::Orange),
    ("Hotshot", Ink::Orange),
    ("Sniper", Ink::Orange),
    ("Brick Wall", Ink::Orange),
    ("Sky Captain", Ink::Orange),
    ("Old Hand", Ink::Orange),
    ("Maestro", Ink::Gold),
    ("Midas", Ink::Gold),
    ("Immortal", Ink::Gold),
    ("The Apex", Ink::Gold),
];

/// The bits that each part of an outfit has in its number.
const PART_BITS: usize = 4;
const PARTS: usize = 7;

/// How many there are of each part, in the order of [`Outfit::from_parts`].
pub static RANGES: [usize; PARTS] = [
    PAINTS.len(),
    TRAILS.len() / 2,
    RIMS.len(),
    TOPPERS.len() / 4 + 1,
    EXPLOSIONS.len() / 8,
    sound::Sound::HORNS.len(),
    TITLES.len(),
];

/// All but its body. Each number is a place on the garage's shelf, where 0 is the factory's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub coat: &'static Coat,
    pub trail: u8,
    pub wheels: u8,
    pub topper: u8,
    pub explosion: u8,
    pub horn: u8,
    pub title: u8,
}

impl Outfit {
    /// By team.
    pub const FACTORY: [Self; 2] = [Self::plain(&Coat::BLUE, 0), Self::plain(&Coat::ORANGE, 0)];

    pub const fn plain(coat: &'static Coat, trail: u8) -> Self {
        Self { coat, trail, wheels: 0, topper: 0, explosion: 0, horn: 0, title: 0 }
    }

    /// Paint, trail, wheels, topper, explosion, horn and title. One that there is not becomes the
    /// factory's.
    pub fn from_parts(mut parts: [u8; PARTS], team: Team) -> Self {
        for (part, &count) in parts.iter_mut().zip(&RANGES) {
            *part = if usize::from(*part) < count { *part } else { 0 };
        }
        let [paint, trail, wheels, topper, explosion, horn, title] = parts;
        let coat = &PAINTS[usize::from(paint)][team.index()];
        Self { coat, trail, wheels, topper, explosion, horn, title }
    }

    /// A CPU's. The higher its `flair`, from 0 to 100, the more it wears, and the rarer that is.
    pub fn from_seed(seed: u32, flair: u8, team: Team) -> Self {
        let (mut chance, flair) = (Rng::new(seed), u32::from(flair.min(100)));
        let pick = |count: usize| {
            let roll = chance.bits();
            let (is_worn, reach) =
                (roll & 0xFF < 90 + flair, count as u32 * (56 + 2 * flair) / 256);
            if is_worn { 1 + ((roll >> 16) * (reach.max(2) - 1) >> 16) as u8 } else { 0 }
        };
        Self::from_parts(RANGES.map(pick), team)
    }

    /// For the cable or a save. It is the same on either team.
    pub fn to_number(self) -> u32 {
        let paint = PAINTS.iter().position(|it| it.contains(self.coat)).unwrap_or_default();
        let Self { trail, wheels, topper, explosion, horn, title, .. } = self;
        let parts = [paint as u8, trail, wheels, topper, explosion, horn, title];
        parts.iter().rfold(0, |number, &part| number << PART_BITS | u32::from(part))
    }

    /// Any number gives an outfit.
    pub fn from_number(number: u32, team: Team) -> Self {
        let part = |index| (number >> (index * PART_BITS)) as u8 % (1 << PART_BITS);
        Self::from_parts(core::array::from_fn(part), team)
    }

    /// The colours of its wheels.
    pub fn rims(&self) -> &'static Coat {
        RIMS.get(usize::from(self.wheels)).unwrap_or(&RIMS[0])
    }

    pub fn title(&self) -> Option<(&'static str, Ink)> {
        TITLES.get(usize::from(self.title)).copied().filter(|_| self.title > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outfit_survives_its_number_and_any_number_gives_one() {
        assert!(RANGES.iter().all(|&count| count <= 1 << PART_BITS));
        let mut chance = Rng::new(1);
        for number in (0..2_000).map(|_| chance.bits()).chain([u32::MAX]) {
            let [blue, orange] = Team::BOTH.map(|team| Outfit::from_number(number, team));
            assert_eq!(Outfit::from_number(blue.to_number(), Team::Orange), orange);
            assert_eq!(Outfit::from_number(orange.to_number(), Team::Blue), blue);
            let part = |index| (blue.to_number() >> (index * PART_BITS)) as usize % 16;
            assert!((0..PARTS).all(|index| part(index) < RANGES[index]), "{number:#x}");
        }
    }

    #[test]
    fn only_a_cpu_with_flair_wears_the_rarest_things() {
        let toppers = |flair| {
            let topper = |seed| Outfit::from_seed(seed, flair, Team::Orange).topper;
            (0..500).map(topper).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(toppers(0), [0, 1, 2].into());
        assert_eq!(toppers(100).len(), TOPPERS.len() / 4 + 1);
    }
}
