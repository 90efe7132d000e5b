//! Every paint can be told from a teammate's, and from the net behind it.

use sim::MAX_CARS;
use sim::arena::{GRID, TILE};

use super::VENUES;
use crate::career::Career;
use crate::paint::coat::{BODY, brightness};
use crate::stage::colours::PAINTS;
use crate::stage::fixture::Cast;

/// A difference in brightness of five of the console's 32 levels.
const DISTINCT: u16 = 40;

#[test]
fn a_teammate_is_far_paler_or_darker_than_the_player_in_any_seat_and_paint() {
    let usual = Career::new(&VENUES, 0).setup.fixture(0).cast;
    for (paint, player) in PAINTS.iter().flat_map(|paint| (0..MAX_CARS).map(move |it| (paint, it)))
    {
        let (mut cast, own) = (Cast { player: player as u8, ..usual }, &paint[player % 2]);
        cast.outfits[player].coat = own;
        let other = cast.worn(player ^ 2).coat;
        assert_eq!(other.from, own.from, "it is painted over another team's colours");
        let apart = brightness(own.to[BODY]).abs_diff(brightness(other.to[BODY]));
        assert!(apart >= DISTINCT * 3 / 2, "seat {player}, {own:?}: {apart}");
    }
}

#[test]
fn every_paint_and_its_outline_show_in_both_goals_of_every_arena() {
    const OUTLINE: u16 = 20;
    let bodies = PAINTS.as_flattened().iter().map(|coat| brightness(coat.to[BODY]));
    let greys: Vec<_> = bodies.chain([OUTLINE]).collect();
    for map in headless::arenas::built_in() {
        let layout = &map.arena.layout;
        let has_nets = matches!(layout.mode, sim::Mode::Football | sim::Mode::Classic);
        for goal in layout.goals.iter().filter(|_| has_nets) {
            let cell = |x: sim::math::Fix| (x.whole() / TILE) as usize;
            let [left, right] = [goal.min.x, goal.max.x].map(|x| cell(x + layout.half_width()));
            let rows = cell(goal.min.y)..cell(goal.max.y);
            let ids = rows.flat_map(|row| &layout.ids[row * GRID..][left..right]);
            let pixels = ids.flat_map(|&id| map.tile_pixels[usize::from(id)]);
            let net: Vec<_> = pixels.map(|it| brightness(map.palette[usize::from(it)])).collect();
            for grey in &greys {
                let hiding = net.iter().filter(|it| it.abs_diff(*grey) < DISTINCT).count();
                let share = hiding * 100 / net.len();
                assert!(share <= 25, "{}: {share}% of a net hides the grey {grey}", map.id);
            }
        }
    }
}
