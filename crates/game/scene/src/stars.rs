//! What a drill adds: its stars, and the arc of a ball that is about to be thrown.

use drill::{Guide, Throw};
use sim::arena::Layout;
use sim::math::{Vec2, px, vec2};
use sim::tuning::BALL_GRAVITY;

use crate::camera::Subjects;
use crate::guides::point_to;
use crate::sheets::{ARROW_ORANGE, Slot, TARGET, TARGET_SMALL};
use crate::sprites::{Depth, Sprites};
use crate::time::Clock;
use crate::viewport::Viewport;

/// A drill has one car, which leaves the others' memory free.
const NEXT_SLOT: Slot = Slot::Car(1);
const SMALL_SLOT: Slot = Slot::Car(2);
/// The seat whose sprite memory the stars leave to a ghost.
pub(crate) const GHOST_SEAT: usize = 3;
const _: () = assert!(NEXT_SLOT.index() != GHOST_SEAT && SMALL_SLOT.index() != GHOST_SEAT);
/// How many stars after the next are shown. All of a route that crosses itself would confuse.
const LOOK_AHEAD: usize = 2;
const ARC_DOTS: i32 = 6;
const STEPS_PER_DOT: i32 = 8;
/// In a course the camera leans toward the next star as if it were no further than this.
const LEAN: Vec2 = Vec2::pixels(150, 80);
/// It shows at least this much above the car, to see a jump by.
const HEADROOM: i32 = 36;
/// The lines of the screen that a drill's clock and score take.
const TOP_BAR: i32 = 17;
/// A goal's middle needs less room around it than a body does.
const GOAL_INSET: i32 = 24;

pub(crate) fn draw(guide: &Guide, clock: &Clock, viewport: &Viewport, sprites: &mut Sprites) {
    let small = sprites.stream(SMALL_SLOT, &TARGET_SMALL, 0..TARGET_SMALL.frames());
    if let Some((&next, later)) = guide.stars.split_first() {
        let at = viewport.project(next);
        if !point_to(at, &ARROW_ORANGE, NEXT_SLOT, sprites) {
            let turn = clock.frames() as usize / 4 % TARGET.frames();
            let frame = sprites.stream(NEXT_SLOT, &TARGET, turn..turn + 1);
            sprites.add(frame, at, Depth::Play);
        }
        for &star in later.iter().take(LOOK_AHEAD) {
            sprites.add(small, viewport.project(star), Depth::Play);
        }
    }
    if let Some(Throw { from, velocity }) = guide.throw.filter(|it| !it.velocity.is_zero()) {
        let crawl = clock.frames() as i32 / 2 % STEPS_PER_DOT;
        for steps in (1..=ARC_DOTS).map(|dot| dot * STEPS_PER_DOT + crawl) {
            let at = from + velocity * steps + Vec2::DOWN * (BALL_GRAVITY * (steps * steps / 2));
            sprites.add(small.later(1), viewport.project(at), Depth::Distant);
        }
    }
}

/// The goal or the next star stays in view, and everything clear of the text above and below.
pub(crate) fn subjects(
    guide: &Guide,
    has_ball: bool,
    layout: &Layout,
    usual: Subjects,
) -> Subjects {
    let (main, is_course) = (usual.main, layout.goals[0].size().is_zero());
    let lean =
        |star: Vec2| main + vec2((star.x - main.x).limit(LEAN.x), (star.y - main.y).limit(LEAN.y));
    let star = guide.stars.first().map(|&star| if is_course { lean(star) } else { star });
    let goal = guide.goal.map(|team| {
        layout.goals[team.index()].centre() + Vec2::pixels(GOAL_INSET * team.attack(), 0)
    });
    let top_line = Some(TOP_BAR + i32::from(guide.caption_lines));
    // A course is seen from afar: a jump is longer than half the screen.
    let stand_back = usual.stand_back || is_course;
    let framed = Subjects { landmark: star.or(goal), top_line, stand_back, ..usual };
    let above = main + Vec2::UP * px(HEADROOM);
    match has_ball {
        true => framed,
        false => Subjects { second: main, ball: above, ball_velocity: Vec2::ZERO, ..framed },
    }
}
