//! Lifetime statistics.

use save::Medal;

use super::garage::Garage;
use super::{Screen, Transition, widgets};
use crate::career::league::CUPS;
use crate::career::totals::TOTALS;
use crate::context::Context;
use crate::face::{Face, Panel};
use crate::pad::{Nav, Pad};
use crate::ui::menu::Response;
use crate::ui::page::{Edge, Page};

const ROWS: i32 = 6;

pub struct Records;

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn update(&mut self, pad: Pad, context: &mut Context) -> Transition {
        if !matches!(pad.nav(), Some(Nav::Confirm | Nav::Back)) {
            return Transition::Stay;
        }
        context.acknowledge(Response::Cancelled);
        Transition::slide(Garage::new(context))
    }

    fn show(&self, Context { progress, career, .. }: &Context, page: &mut Page) {
        let cups = career.honours.trophies.iter().filter(|&&it| it == Some(Medal::Gold)).count();
        let honours = [
            Panel::Figure("Cups won", cups as u32, Some(CUPS.len() as u8)),
            Panel::Figure("Drill medals", career.honours.medals(Medal::Bronze).into(), None),
            Panel::Figure("Gold medals", career.honours.medals(Medal::Gold).into(), None),
        ];
        let totals = TOTALS
            .iter()
            .map(|&(key, label, unit)| Panel::Figure(label, progress.total(key) / unit, None));
        widgets::header("Records", page);
        widgets::footer(&[widgets::BACK], page);
        for (place, figure) in (0..).zip(totals.chain(honours)) {
            let (edge, x) = if place < ROWS { (Edge::Left, 1) } else { (Edge::Right, 119) };
            page.enter(edge, (place % ROWS) as u32 * 2);
            page.put(Face::Panel(figure), x, 30 + place % ROWS * 18);
        }
    }
}
