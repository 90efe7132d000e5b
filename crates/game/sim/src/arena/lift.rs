//! One-way platforms that follow a path. Where each is depends only on the world's step count.

use hot::hot;
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Rect;
use crate::math::{Fix, Vec2, divide, px, vec2};
use crate::tuning::{LIFT_REST_STEPS, LIFT_TURN_STEPS, STEPS_PER_SECOND};

pub const MAX_LIFTS: usize = 8;
/// How many points a lift's path can have.
pub const MAX_LIFT_POINTS: usize = 8;
/// There and back, with a rest at each end.
const MAX_LEGS: usize = MAX_LIFT_POINTS * 2;

/// A stride is this many times a step's move, so that rounding cannot add up along a leg.
const FINE: i32 = 256;
/// No body whose centre is further than this beside or above a deck can meet it in one step.
const REACH: Vec2 = Vec2::pixels(24, 32);
/// The side of the bands by which lifts are looked up, and how many cross the largest map.
const BAND: Fix = px(16);
const BANDS: usize = 32;

/// A lift as its author drew it.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    /// Where the middle of the deck's top goes: from 2 to [`MAX_LIFT_POINTS`] places.
    pub points: &'a [Vec2],
    /// It goes on from the last point to the first, instead of turning back.
    pub is_loop: bool,
    /// In pixels a second.
    pub speed: i32,
    /// The percentage of a round trip that it has made at a kickoff.
    pub phase: i32,
    /// In pixels.
    pub width: i32,
}

/// A straight part of a round trip, or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Leg {
    pub from: Vec2,
    /// The move in [`FINE`] steps.
    pub stride: Vec2,
    /// The steps from the start of the round trip to the end of this leg.
    pub end: u32,
}

/// The timetable of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Lift {
    /// Those after the last are copies of it.
    pub legs: [Leg; MAX_LEGS],
    /// How far into the round trip it is at a kickoff, in steps.
    pub head_start: u32,
    pub half_width: Fix,
}

/// A lift's top at the end of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub centre: Vec2,
    /// How far it moved in that step.
    pub velocity: Vec2,
    pub half_width: Fix,
}

impl Deck {
    /// How far beyond the nearer end `x` lies. Negative over the deck.
    #[inline(always)]
    pub fn overhang(&self, x: Fix) -> Fix {
        (x - self.centre.x).abs() - self.half_width
    }

    /// As it stood when the step began.
    #[inline(always)]
    pub(crate) fn before(&self) -> Self {
        Self { centre: self.centre - self.velocity, ..*self }
    }
}

impl Lift {
    const NONE: Self = Self {
        legs: [Leg { from: Vec2::ZERO, stride: Vec2::ZERO, end: 0 }; _],
        head_start: 0,
        half_width: Fix::ZERO,
    };

    /// # Panics
    /// If the route has too few or too many points, or no speed.
    pub const fn new(route: &Route) -> Self {
        let count = route.points.len();
        assert!(count >= 2 && count <= MAX_LIFT_POINTS && route.speed > 0);
        let used = if route.is_loop { count } else { count * 2 };
        let (mut legs, mut index, mut end) = (Self::NONE.legs, 0, 0);
        while index < MAX_LEGS {
            legs[index] = if index < used {
                let (from, to) = (route.stop(index), route.stop((index + 1) % used));
                let (x, y) = (to.x.raw() - from.x.raw(), to.y.raw() - from.y.raw());
                let steps = route.steps_to_go(x as i64, y as i64);
                end += steps as u32;
                let (x, y) = (Fix::from_raw(x * FINE / steps), Fix::from_raw(y * FINE / steps));
                Leg { from, stride: vec2(x, y), end }
            } else {
                legs[index - 1]
            };
            index += 1;
        }
        // A loop is nearest to its first point half way through the turn there.
        let turned = if route.is_loop { LIFT_TURN_STEPS as u32 / 2 } else { 0 };
        let head_start = end * route.phase as u32 / 100 + turned;
        Self { legs, head_start, half_width: px(route.width / 2) }
    }

    /// The steps of a round trip.
    #[inline(always)]
    pub fn period(&self) -> u32 {
        self.legs[MAX_LEGS - 1].end
    }

    /// Where it is when [`World::lift_steps`](crate::World::lift_steps) is `steps`.
    ///
    /// Each leg begins with a turn, in which the velocity goes evenly from that of the leg before
    /// to its own. So a lift rounds its corners, and never jerks what it carries.
    #[hot]
    pub fn deck(&self, steps: u32) -> Deck {
        let period = self.period().max(1);
        let total = steps.wrapping_add(self.head_start).wrapping_add(period - 1);
        let now = total - divide(total, period) * period + 1;
        let (mut index, mut before) = (0, &self.legs[MAX_LEGS - 1]);
        while index < MAX_LEGS - 1 && self.legs[index].end < now {
            (before, index) = (&self.legs[index], index + 1);
        }
        let leg = &self.legs[index];
        let elapsed = (now - if index == 0 { 0 } else { before.end }) as i32;
        let mut moved = leg.stride * (elapsed - LIFT_TURN_STEPS / 2);
        let mut stride = leg.stride;
        if elapsed <= LIFT_TURN_STEPS {
            let (lag, left) =
                ((leg.stride - before.stride) / (LIFT_TURN_STEPS * 2), LIFT_TURN_STEPS - elapsed);
            moved += lag * (left * left);
            stride -= lag * (left * 2 + 1);
        }
        let moved_before = (moved - stride) / FINE;
        let moved = moved / FINE;
        Deck {
            centre: leg.from + moved,
            velocity: moved - moved_before,
            half_width: self.half_width,
        }
    }

    /// Whether the timetable runs forward, and keeps the deck within `bounds` at a possible speed.
    pub fn stays_within(&self, bounds: &Rect) -> bool {
        const FASTEST: u32 = (px(8).raw() * FINE) as u32;
        const LONGEST_TRIP: u32 = 1 << 20;
        let near =
            Rect { min: bounds.min - Vec2::pixels(1, 1), max: bounds.max + Vec2::pixels(1, 1) };
        let mut start = 0;
        let is_possible = |leg: &Leg| {
            let steps = leg.end.wrapping_sub(core::mem::replace(&mut start, leg.end));
            let moved = |stride: Fix| {
                let is_slow = stride.raw().unsigned_abs() <= FASTEST && steps <= LONGEST_TRIP;
                let fine = stride.raw().checked_mul(steps as i32).filter(|_| is_slow);
                fine.map(|it| Fix::from_raw(it / FINE))
            };
            let way = moved(leg.stride.x).zip(moved(leg.stride.y));
            bounds.contains(leg.from)
                && way.is_some_and(|(x, y)| near.contains(leg.from + vec2(x, y)))
        };
        self.legs.iter().all(is_possible)
            && (1..=LONGEST_TRIP).contains(&self.period())
            && self.head_start <= LONGEST_TRIP * 2
            && (Fix::ONE..=bounds.size().x).contains(&self.half_width)
    }

    /// A rectangle that the deck's top never leaves.
    pub const fn sweep(&self) -> Rect {
        let (mut min, mut max, mut index) = (self.legs[0].from, self.legs[0].from, 1);
        while index < MAX_LEGS {
            let Vec2 { x, y } = self.legs[index].from;
            (min, max) = (vec2(min.x.min(x), min.y.min(y)), vec2(max.x.max(x), max.y.max(y)));
            index += 1;
        }
        Rect {
            min: vec2(Fix::from_raw(min.x.raw() - self.half_width.raw()), min.y),
            max: vec2(Fix::from_raw(max.x.raw() + self.half_width.raw()), max.y),
        }
    }
}

impl Route<'_> {
    /// Where a leg starts. On the way there and back each end comes twice, which makes the rests.
    const fn stop(&self, leg: usize) -> Vec2 {
        let count = self.points.len();
        self.points[if leg < count { leg } else { count * 2 - 1 - leg }]
    }

    /// A leg lasts at least as long as its turn.
    const fn steps_to_go(&self, x: i64, y: i64) -> i32 {
        if x == 0 && y == 0 {
            return LIFT_TURN_STEPS + LIFT_REST_STEPS;
        }
        let (length, speed) = ((x * x + y * y).isqrt(), px(self.speed).raw() as i64);
        let steps = ((length * STEPS_PER_SECOND as i64 + speed / 2) / speed) as i32;
        if steps < LIFT_TURN_STEPS { LIFT_TURN_STEPS } else { steps }
    }
}

/// Up to [`MAX_LIFTS`]. Reads as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Lifts {
    /// For each upright and each level band of the map, a bit for each lift that matters there.
    columns: [u8; BANDS],
    rows: [u8; BANDS],
    len: u32,
    lifts: [Lift; MAX_LIFTS],
}

impl Lifts {
    pub const NONE: Self = Self::new(&[]);

    /// # Panics
    /// If there are more than [`MAX_LIFTS`].
    pub const fn new(given: &[Lift]) -> Self {
        let len = given.len() as u32;
        let mut all = Self { columns: [0; _], rows: [0; _], len, lifts: [Lift::NONE; _] };
        let mut index = 0;
        while index < given.len() {
            all.lifts[index] = given[index];
            let Rect { min, max } = given[index].sweep();
            let columns =
                [column_of(min.x.raw() - REACH.x.raw()), column_of(max.x.raw() + REACH.x.raw())];
            mark(&mut all.columns, columns, index);
            mark(&mut all.rows, [row_of(min.y.raw() - REACH.y.raw()), row_of(max.y.raw())], index);
            index += 1;
        }
        all
    }

    /// Those that a body centred on `point` could ever meet within a step. It costs two loads.
    #[inline(always)]
    pub fn near(&self, point: Vec2) -> NearLifts {
        let (column, row) = (column_of(point.x.raw()) as usize, row_of(point.y.raw()) as usize);
        NearLifts(self.columns[column % BANDS] & self.rows[row % BANDS])
    }

    /// Those whose path crosses the upright line through `x`, or comes near it.
    #[inline(always)]
    pub fn around(&self, x: Fix) -> NearLifts {
        NearLifts(self.columns[column_of(x.raw()) as usize % BANDS])
    }

    /// The first deck under `point` at `steps`.
    #[inline(never)]
    pub fn under(&self, point: Vec2, steps: u32) -> Option<Deck> {
        let decks = self.around(point.x).filter_map(|it| Some(self.get(it)?.deck(steps)));
        decks
            .filter(|it| it.centre.y >= point.y && it.overhang(point.x) <= Fix::ZERO)
            .min_by_key(|it| it.centre.y)
    }
}

impl core::ops::Deref for Lifts {
    type Target = [Lift];

    #[inline(always)]
    fn deref(&self) -> &[Lift] {
        &self.lifts[..(self.len as usize).min(MAX_LIFTS)]
    }
}

/// Some of an arena's lifts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearLifts(u8);

impl NearLifts {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(&self) -> i32 {
        let (mut bits, mut count) = (self.0, 0);
        while bits != 0 {
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        count
    }
}

/// Their indices.
impl Iterator for NearLifts {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // The console has no instruction that counts zeros.
        const LOWEST: [u8; 16] = [4, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];
        let bits = usize::from(self.0);
        if bits == 0 {
            return None;
        }
        self.0 &= self.0 - 1;
        Some(if bits & 15 != 0 { LOWEST[bits & 15] } else { 4 + LOWEST[bits >> 4] }.into())
    }
}

/// Counted from the centre line, so that it is the same in a mirror.
#[inline(always)]
const fn column_of(x: i32) -> i32 {
    x / BAND.raw() + BANDS as i32 / 2
}

#[inline(always)]
const fn row_of(y: i32) -> i32 {
    y >> BAND.raw().ilog2()
}

const fn mark(bands: &mut [u8; BANDS], [first, last]: [i32; 2], lift: usize) {
    let mut band = 0;
    while band < BANDS {
        bands[band] |= ((first <= band as i32 && band as i32 <= last) as u8) << lift;
        band += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Rng, fix};
    use crate::tuning::{LIFT_GRIP, LIFT_SPEEDS};

    fn any_points(rng: &mut Rng) -> Vec<Vec2> {
        let (count, reach) = (2 + rng.below(MAX_LIFT_POINTS as u32 - 1), px(8 << rng.below(6)));
        (0..count).map(|_| vec2(rng.within(reach), rng.within(reach) + px(256))).collect()
    }

    #[test]
    fn any_lift_moves_smoothly_within_its_sweep_and_as_its_mirror_does() {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let points = any_points(&mut rng);
            let mirrored: Vec<_> = points.iter().map(|it| it.mirrored()).collect();
            let speed = [*LIFT_SPEEDS.start(), 40, *LIFT_SPEEDS.end()][rng.below(3) as usize];
            let (is_loop, phase) = (rng.chance(50), rng.below(100) as i32);
            let route = Route { points: &points, is_loop, speed, phase, width: 48 };
            let (lift, twin) =
                (Lift::new(&route), Lift::new(&Route { points: &mirrored, ..route }));
            let (Rect { min, max }, error) = (lift.sweep(), Vec2::pixels(1, 1) * fix(0.01));
            let sweep = Rect { min: min - error, max: max + error };
            for step in 1..=lift.period() + 1 {
                let (last, deck) = (lift.deck(step - 1), lift.deck(step));
                assert!((deck.before().centre - last.centre).extent() < fix(0.01), "{route:?}");
                assert!((deck.velocity - last.velocity).extent() <= LIFT_GRIP, "{route:?}");
                assert!(deck.velocity.length() < px(speed) / 58, "{route:?}");
                assert!(sweep.contains(deck.centre), "{route:?}");
                assert_eq!(twin.deck(step).centre, deck.centre.mirrored());
            }
        }
    }

    #[test]
    fn a_line_is_run_at_its_speed_from_end_to_end_with_a_rest_at_each() {
        let points = [Vec2::pixels(-60, 100), Vec2::pixels(60, 100)];
        let route = Route { points: &points, is_loop: false, speed: 30, phase: 0, width: 48 };
        let lift = Lift::new(&route);
        assert_eq!(lift.period() as i32, 2 * (240 + LIFT_TURN_STEPS + LIFT_REST_STEPS));
        assert_eq!(lift.deck(0).centre, points[0]);
        assert_eq!(lift.deck(100).velocity, Vec2::RIGHT / 2);
        for end in points {
            let there = (0..lift.period()).filter(|&it| lift.deck(it).centre == end);
            assert_eq!(there.count() as i32, LIFT_REST_STEPS + 1);
        }
        assert_eq!(Lift::new(&Route { phase: 50, ..route }).deck(0).centre, points[1]);
    }
}
