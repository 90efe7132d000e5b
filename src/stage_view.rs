//! Keeps the view in step with the game's stage: loads its arena, cuts when it cuts.

use agb::display::GraphicsFrame;
use play::Kind;
use sim::MAX_CARS;
use sim::math::Fix;
use ui::{Options, Outfit, Stage};

use crate::arenas::ArenaAssets;
use crate::spare::SpareTime;
use crate::view::{Focus, Kit, LOADING_LINES, Layers, Preferences, View};

pub struct StageView {
    view: View,
    venues: &'static [ArenaAssets<'static>],
    venue: usize,
    loaded: bool,
    /// The stage's take that the view is showing.
    take: Option<u8>,
    /// What the view's cars are wearing.
    outfits: [Option<Outfit>; MAX_CARS],
    spare_time: SpareTime,
}

impl StageView {
    pub fn new(stage: &Stage, venues: &'static [ArenaAssets]) -> Self {
        Self {
            view: View::new(&venues[stage.venue]),
            venues,
            venue: stage.venue,
            loaded: false,
            take: None,
            outfits: [None; _],
            spare_time: SpareTime::default(),
        }
    }

    /// Whether the stage last followed can be shown.
    pub fn is_ready(&self) -> bool {
        self.take.is_some()
    }

    pub fn set_options(&mut self, &Options { fixed_camera, calm, bright, .. }: &Options) {
        self.view.set_preferences(Preferences { fixed_camera, calm, bright });
    }

    /// Call once a frame, after the game's update.
    #[inline(never)]
    pub fn follow(&mut self, stage: &Stage, debug: bool) {
        if stage.venue != self.venue {
            self.view.switch(&self.venues[stage.venue]);
            (self.venue, self.loaded, self.take) = (stage.venue, false, None);
        }
        if !self.loaded {
            return;
        }
        let cut = self.take.replace(stage.take) != Some(stage.take);
        if cut {
            self.view.start(stage.world(), stage.cast.bodies);
            self.dress(stage);
        }
        self.view.set_debug(debug);
        self.view.set_guide(stage.guide());
        self.view.set_run(stage.run());
        if stage.running || cut {
            self.view.update(stage.world(), stage.events(), focus(stage), stage.progress());
            if let Some(ghost) = stage.ghost() {
                self.view.add_ghost(ghost, stage.cast.bodies[0]);
            }
        }
    }

    /// Only the cars whose outfits have changed: a replay cuts with the lights on.
    #[inline(never)]
    fn dress(&mut self, stage: &Stage) {
        for (seat, worn) in self.outfits.iter_mut().enumerate() {
            let outfit @ Outfit { trail, topper, explosion, .. } = stage.cast.worn(seat);
            if worn.replace(outfit) != Some(outfit) {
                let paint = |colour| outfit.rims().over(outfit.coat.over(colour));
                self.view.dress(seat, Kit { trail, topper, explosion }, paint);
            }
        }
    }

    pub fn show(&mut self, frame: &mut GraphicsFrame) -> Option<Layers> {
        self.is_ready().then(|| self.view.show(frame))
    }

    /// Spends what is left of the frame on loading, if there is any to do.
    #[inline(never)]
    pub fn load(&mut self) {
        while !self.loaded && self.spare_time.allows(LOADING_LINES) {
            self.loaded = self.view.load();
        }
    }

    /// Call straight after the frame's commit, with the first sprite entry that is free.
    pub fn commit(&mut self, first_entry: usize) {
        self.view.commit(first_entry);
    }

    /// Where in the world the middle of the screen is.
    pub fn listener_x(&self) -> Fix {
        self.view.listener_x()
    }
}

fn focus(stage: &Stage) -> Focus {
    match stage.kind() {
        Kind::Demo | Kind::Scenery => Focus::Spectator,
        Kind::Replay => Focus::Replay(stage.cast.player),
        _ => Focus::Player(stage.cast.player),
    }
}
