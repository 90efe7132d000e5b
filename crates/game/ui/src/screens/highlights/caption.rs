//! What is said of a highlight.

use motion::Label;
use play::Feat;
use sim::Team;

use crate::paint::art::icons;
use crate::stage::commentary::Scorer;
use crate::stage::screening::venue_of;
use crate::stage::venue::Venue;
use crate::widgets::feats::sign;
use crate::widgets::text::Hint;

/// Worked out once, because that takes searches by name.
#[derive(Clone, Copy)]
pub struct Caption {
    pub title: Hint,
    /// `None` if it cannot be played.
    pub venue: Option<usize>,
    pub scorer: Scorer,
    pub cars: u8,
    /// The player's team's first.
    pub score: [u8; 2],
}

impl Caption {
    pub fn of(clip: &[u8], venues: &[Venue]) -> Option<Self> {
        Label::of(clip).map(|label| Self::new(&label, venues))
    }

    pub fn new(label: &Label, venues: &[Venue]) -> Self {
        let (venue, own) = (venue_of(label, venues), Team::of_car(label.player.into()));
        let mode = venue.map_or(sim::Mode::Football, |venue| venues[venue].arena.layout.mode);
        let team = label.scorer.map_or(own, |car| Team::of_car(car.into()));
        let (name, plain) = match label.scorer {
            None => ("", "Own goal"),
            Some(car) if car == label.player => ("You", "Your goal"),
            Some(_) if team == own => ("Partner", "Partner's goal"),
            Some(_) => ("Rival", "Rival's goal"),
        };
        let feat = Feat::ALL.into_iter().find(|feat| feat.name() == label.feat);
        let km_per_hour = label.scorer.map(|_| label.km_per_hour);
        Self {
            title: feat.map_or((&icons::BALL, plain), sign),
            venue,
            scorer: Scorer { team, name, km_per_hour, mode, touch: None },
            cars: label.cars,
            score: [own, own.other()].map(|team| label.score[team.index()]),
        }
    }

    pub fn arena(&self, venues: &[Venue]) -> &'static str {
        self.venue.map_or("Missing arena", |venue| venues[venue].name)
    }
}
