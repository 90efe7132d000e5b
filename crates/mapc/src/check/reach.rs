//! Checks that the ball fits all the way from each kickoff into each goal.

use sim::arena::{Layout, TILE};
use sim::math::{Fix, Vec2, px, vec2};
use sim::tuning::BALL_RADII;
use sim::{Mode, Scoring, Settings, Team};

use super::Site;
use crate::error::{Result, bail};
use crate::objects::Marker;

/// A pixel's top left corner, from the map's.
type Point = (i32, i32);

const STEPS: [Point; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub fn check(site: &Site, warnings: &mut Vec<String>) -> Result<()> {
    let [_, normal, largest] = BALL_RADII;
    let clearance = Clearance::measure(&site.arena.layout, largest);
    let balls = site.objects.balls.iter();
    if let Some((ball, goal)) =
        balls.clone().find_map(|it| Some((it, missed_goal(site, &clearance, it, normal)?)))
    {
        let (width, ball) = (normal.whole() * 2, &ball.place);
        let target = match site.arena.layout.mode {
            Mode::Football | Mode::Classic => "well into the rectangle",
            Mode::Hoops => "down through the rectangle",
            Mode::Volley => "to a floor, and draw the rectangle down to that floor",
        };
        bail!(
            &goal.place,
            "the ball cannot score in this goal from {ball}",
            "Leave it a way at least {width} px wide {target}"
        );
    }
    if let Some(goal) = balls.clone().find_map(|it| missed_goal(site, &clearance, it, largest)) {
        let width = largest.whole() * 2;
        warnings.push(format!("{}: the big ball, {width} px wide, cannot get in", goal.place));
    }
    Ok(())
}

/// A goal that a ball of `radius` cannot score in, by the game's own rule.
fn missed_goal<'a>(
    site: &Site<'a>,
    clearance: &Clearance,
    ball: &Marker,
    radius: Fix,
) -> Option<&'a Marker> {
    let (layout, reached) = (&site.arena.layout, clearance.reach(ball.point(), radius.whole()));
    let mut settings = Settings::new(layout.mode, 1, 0);
    settings.mutators.ball_radius = radius;
    let scores = |team: Team, at: Vec2| match layout.mode {
        Mode::Volley => {
            let underside = at + Vec2::DOWN * radius;
            layout.is_solid_at(underside + Vec2::DOWN)
                && layout.goals[team.index()].contains(underside + Vec2::UP)
        }
        _ => Scoring::against(team, site.arena, &settings).is_goal(at + Vec2::UP, at, &None),
    };
    let team = Team::BOTH.into_iter().find(|&team| !reached.iter().any(|&at| scores(team, at)))?;
    Some(&site.objects.goals[team.index()])
}

/// How large a ball can be centred on each point of the map. One-way faces are taken as open.
struct Clearance {
    origin: Vec2,
    width: i32,
    height: i32,
    /// Whole pixels to the nearest solid, row by row.
    radii: Vec<i32>,
}

impl Clearance {
    fn measure(layout: &Layout, largest: Fix) -> Self {
        let (width, height) = (i32::from(layout.columns) * TILE, i32::from(layout.rows) * TILE);
        let (origin, most) = (layout.bounds().min, largest.whole());
        let mut this = Self { origin, width, height, radii: vec![most; (width * height) as usize] };
        let centre = origin + vec2(px(1), px(1)) / 2;
        let is_solid = |(x, y): Point| layout.is_solid_at(centre + Vec2::pixels(x, y));
        for (x, y) in
            (0..width * height).map(|at| (at % width, at / width)).filter(|&it| is_solid(it))
        {
            let is_surface = STEPS.iter().any(|step| !is_solid((x + step.0, y + step.1)));
            this.narrow_around((x, y), if is_surface { most } else { 1 });
        }
        this
    }

    /// Takes a solid pixel into account, as far as `reach` from it.
    fn narrow_around(&mut self, (x, y): Point, reach: i32) {
        // From a pixel's centre to a corner is a whole number and a half, so count in halves.
        let squared = |offset: i32| (offset * 2 - 1).pow(2);
        for (across, down) in
            (1 - reach..=reach).flat_map(|y| (1 - reach..=reach).map(move |x| (x, y)))
        {
            if let Some(index) = self.index((x + across, y + down)) {
                let distance = (squared(across) + squared(down)).isqrt() / 2;
                self.radii[index] = self.radii[index].min(distance);
            }
        }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }

    /// Everywhere that a ball's centre can get to. A ball that starts too near to a surface, as the
    /// big one may, first moves away from it.
    fn reach(&self, start: Vec2, radius: i32) -> Vec<Vec2> {
        let start = start - self.origin;
        let mut seen = vec![false; self.radii.len()];
        let (mut stack, mut reached) = (vec![((start.x.whole(), start.y.whole()), 1)], Vec::new());
        while let Some(((x, y), needed)) = stack.pop() {
            let fits = |&index: &usize| !seen[index] && self.radii[index] >= needed;
            let Some(index) = self.index((x, y)).filter(fits) else { continue };
            seen[index] = true;
            reached.push(self.origin + Vec2::pixels(x, y));
            stack.extend(
                STEPS.map(|step| ((x + step.0, y + step.1), self.radii[index].min(radius))),
            );
        }
        reached
    }
}
