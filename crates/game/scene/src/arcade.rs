//! What an arcade game adds: the laser and the wind, a shot's path, the targets, and points.

use arcade::{Award, Juggle, Keeper, Rules, Run, State, Targets, Twist};
use drill::Guide;
use sim::arena::Layout;
use sim::math::{Fix, fix, vec2};

use crate::camera::Subjects;
use crate::guides::point_to;
use crate::sheets::{ARCADE, ARROW_ORANGE, BULLSEYE, FIGURES, Frame, LASER, Slot};
use crate::sprites::{Depth, Sprites};
use crate::stars;
use crate::viewport::{Point, SCREEN, Viewport, point};

/// A run has one car, which leaves the others' memory free.
const LARGE_SLOT: Slot = Slot::Car(1);
const PIECES_SLOT: Slot = Slot::Car(2);
const FIGURES_SLOT: Slot = Slot::Car(3);
/// The frames of the sheet of pieces. A slot holds four: a game takes the first or the last ones.
const WIND: usize = 0;
const SHIELD: usize = 2;
const DOT: usize = 3;
const SIGHT: usize = 4;
const SLOT_PIECES: usize = 4;
/// The radius of the first bullseye on its sheet.
const SMALLEST_TARGET: i32 = 6;
/// A row of figures is the ten digits and a plus.
const PLUS: usize = 10;
const FIGURE_WIDTH: i32 = 6;
/// The steps for which points are shown where they were won.
const AWARD_STEPS: u8 = 44;
const PATH_DOTS: i32 = 8;
/// The line and the head start of each streak of the wind.
const STREAKS: [Point; 4] = [point(0, 34), point(150, 58), point(70, 84), point(200, 108)];

/// The ball and the car stay clear of the HUD, with the goal that is shot at, or every target.
pub(crate) fn subjects(run: &Run, layout: &Layout, usual: Subjects) -> Subjects {
    let has_ball = matches!(run.state(), State::Ready | State::Live);
    let framed = stars::subjects(&Guide::default(), has_ball, layout, usual);
    match run.rules() {
        Rules::Juggle(_) => framed,
        Rules::Keeper(keeper) => Subjects { landmark: keeper.shot().map(|it| it.0.to), ..framed },
        Rules::Targets(_) => {
            Subjects { stand_back: true, spread: Some(layout.goals[1].max.x), ..framed }
        }
    }
}

pub(crate) struct Picture<'a> {
    pub run: &'a Run,
    pub layout: &'a Layout,
    pub frames: i32,
    pub viewport: &'a Viewport,
}

impl Picture<'_> {
    #[inline(never)]
    pub fn draw(&self, sprites: &mut Sprites) {
        if let Some(award) = self.run.tally().last_award.filter(|it| it.age < AWARD_STEPS) {
            self.draw_award(&award, sprites);
        }
        match self.run.rules() {
            Rules::Juggle(juggle) => self.draw_juggle(juggle, sprites),
            _ if self.run.state() == State::Over => {}
            Rules::Keeper(_) if self.run.state() == State::Missed => {}
            Rules::Keeper(keeper) => self.draw_shot(keeper, sprites),
            Rules::Targets(targets) => self.draw_targets(targets, sprites),
        }
    }

    /// It rises and slows. A fine point's is gold.
    fn draw_award(&self, award: &Award, sprites: &mut Sprites) {
        let row = usize::from(award.flair.is_some()) * (PLUS + 1);
        let figures = sprites.stream(FIGURES_SLOT, &FIGURES, row..row + PLUS + 1);
        let left = i32::from(AWARD_STEPS - award.age);
        let at = self.viewport.project(award.at) + point(FIGURE_WIDTH, ((left * left) >> 7) - 18);
        let mut at = point(at.x.clamp(24, SCREEN.x - 8), at.y.max(24));
        let mut rest = usize::from(award.worth);
        while rest > 0 {
            sprites.add(figures.later(rest % 10), at, Depth::Front);
            (rest, at.x) = (rest / 10, at.x - FIGURE_WIDTH);
        }
        sprites.add(figures.later(PLUS), at, Depth::Front);
    }

    fn draw_juggle(&self, juggle: &Juggle, sprites: &mut Sprites) {
        let pieces = sprites.stream(PIECES_SLOT, &ARCADE, 0..SLOT_PIECES);
        let beam = sprites.stream(LARGE_SLOT, &LASER, 0..LASER.frames());
        let beam = beam.later((self.frames >> 2) as usize % LASER.frames());
        let [left, right] = [self.layout.goals[0].max.x, self.layout.goals[1].min.x]
            .map(|x| self.viewport.project(vec2(x, juggle.laser)));
        // Behind the walls, which hide its ends.
        for x in (left.x..right.x.min(SCREEN.x)).step_by(beam.width as usize) {
            let x = x.min(right.x - beam.width) + beam.width / 2;
            sprites.add(beam, point(x, left.y - 2), Depth::Distant);
        }
        self.draw_shields(pieces.later(SHIELD), sprites);
        let (wind, gust) = (i32::from(juggle.wind), pieces.later(WIND + self.beat(3)));
        for streak in STREAKS.iter().filter(|_| wind != 0) {
            let along = ((streak.x + self.frames * 3) & 255) - 128;
            let gust = if wind < 0 { gust.mirrored() } else { gust };
            sprites.add(gust, point(SCREEN.x / 2 + along * wind, streak.y), Depth::Play);
        }
    }

    fn draw_shot(&self, keeper: &Keeper, sprites: &mut Sprites) {
        let Some((path, flown)) = keeper.shot() else { return };
        let dot = sprites.stream(PIECES_SLOT, &ARCADE, DOT..ARCADE.frames());
        let sight = dot.later(SIGHT - DOT + self.beat(3));
        sprites.add(sight, self.viewport.project(path.to), Depth::Play);
        if self.run.wave().has(Twist::NoPath) {
            return;
        }
        let gap = const { fix(1.0 / PATH_DOTS as f64) };
        let crawl = gap * (self.frames & 15) / 16;
        for share in (0..PATH_DOTS - 1).map(|it| gap * it + crawl).filter(|&it| it > flown) {
            sprites.add(dot, self.viewport.project(path.at(share)), Depth::Play);
        }
    }

    fn draw_targets(&self, targets: &Targets, sprites: &mut Sprites) {
        let radius = self.viewport.pixels(Targets::radius(self.run.wave()));
        let size = ((radius - SMALLEST_TARGET).max(0) as usize).min(BULLSEYE.frames() - 1);
        let bullseye = sprites.stream(LARGE_SLOT, &BULLSEYE, size..size + 1);
        let mut has_arrow = false;
        for place in targets.places().into_iter().flatten() {
            let at = self.viewport.project(place);
            has_arrow = has_arrow || point_to(at, &ARROW_ORANGE, Slot::Blast, sprites);
            sprites.add(bullseye, at, Depth::Play);
        }
        let shield = sprites.stream(PIECES_SLOT, &ARCADE, SHIELD..SHIELD + 1);
        self.draw_shields(shield, sprites);
    }

    fn draw_shields(&self, piece: Frame, sprites: &mut Sprites) {
        let piece = piece.upside_down(self.beat(2) == 1);
        for goal in &self.layout.goals {
            let x = if goal.max.x < Fix::ZERO { goal.max.x } else { goal.min.x };
            let [top, bottom] = [goal.min.y, goal.max.y].map(|y| self.viewport.project(vec2(x, y)));
            if top.is_near_screen(SCREEN.y / 2) {
                // The last piece overlaps the one before, so as to end at the post.
                for y in (top.y..bottom.y).step_by(16) {
                    sprites.add(piece, point(top.x, y.min(bottom.y - 16) + 8), Depth::Play);
                }
            }
        }
    }

    /// 0 or 1, changing every 2 to the power `shift` frames.
    fn beat(&self, shift: u32) -> usize {
        (self.frames >> shift & 1) as usize
    }
}
