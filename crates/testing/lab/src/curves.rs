//! A training run's curves, as a picture.

use image::{Rgb, RgbImage};
use train::Point;

use crate::picture::{self, LETTER};

const SIZE: (u32, u32) = (420, 240);
const MARGIN: u32 = 6 * LETTER;
const AXES: Rgb<u8> = Rgb([120, 120, 130]);
const INKS: [Rgb<u8>; 2] = [Rgb([110, 190, 255]), Rgb([255, 160, 70])];

type Measure = fn(&Point) -> Vec<f64>;

pub fn plot(curve: &[Point]) -> RgbImage {
    let charts: [(&str, Measure); 4] = [
        ("1v1 goals for, and against, with scripted:legend", |it| it.duel_goals.into()),
        ("2v2 goals for, and against", |it| it.doubles_goals.into()),
        ("entropy of a choice", |it| vec![it.entropy.into()]),
        ("share of neurons that are on", |it| vec![it.activity.into()]),
    ];
    let charts = charts.map(|(title, measure)| (title.to_owned(), chart(curve, measure)));
    picture::contact_sheet(charts, 2.try_into().expect("it is not zero"))
}

fn chart(curve: &[Point], measure: Measure) -> RgbImage {
    let (mut picture, (right, bottom)) = (RgbImage::new(SIZE.0, SIZE.1), (SIZE.0 - 8, SIZE.1 - 20));
    let top = curve.iter().flat_map(measure).fold(f64::MIN_POSITIVE, f64::max);
    let end = curve.last().map_or(1, |it| it.decisions);
    let place = |point: &Point, value: f64| {
        let across = point.decisions as f64 / end as f64 * f64::from(right - MARGIN);
        [f64::from(MARGIN) + across, f64::from(bottom) - value / top * f64::from(bottom - LETTER)]
    };
    let corners = [[MARGIN, LETTER], [MARGIN, bottom], [right, bottom]].map(|it| it.map(f64::from));
    corners.windows(2).for_each(|it| line(&mut picture, it[0], it[1], AXES));
    picture::write_text(&mut picture, (0, LETTER / 2), &format!("{top:5.2}"), AXES);
    picture::write_text(&mut picture, (4 * LETTER, bottom - LETTER / 2), "0", AXES);
    let label = format!("{:>30} million decisions", end / 1_000_000);
    picture::write_text(
        &mut picture,
        (right - label.len() as u32 * LETTER, bottom + 6),
        &label,
        AXES,
    );
    for (before, after) in curve.iter().take(1).chain(curve).zip(curve) {
        for ((from, to), ink) in measure(before).into_iter().zip(measure(after)).zip(INKS) {
            line(&mut picture, place(before, from), place(after, to), ink);
        }
    }
    picture
}

fn line(picture: &mut RgbImage, from: [f64; 2], to: [f64; 2], ink: Rgb<u8>) {
    for step in 0..=SIZE.0 {
        let [x, y] =
            [0, 1].map(|it| from[it] + (to[it] - from[it]) * f64::from(step) / f64::from(SIZE.0));
        picture.put_pixel(x.round() as u32, y.round() as u32, ink);
    }
}
