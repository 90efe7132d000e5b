//! A PNG as indices into 16 colours.

use std::fmt::Display;
use std::path::Path;

use image::{Rgba, RgbaImage};

pub type Palette = [u16; 16];

#[derive(Clone, Copy)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

pub struct Sheet {
    pub palette: Palette,
    width: u32,
    indices: Vec<u8>,
}

impl Sheet {
    pub fn in_palette(path: &Path, palette: &Palette) -> Self {
        let image = open(path);
        let index = |(x, y, pixel): (u32, u32, &Rgba<u8>)| {
            let Some(colour) = colour(pixel) else { return 0 };
            let found = (1..16).find(|&index| palette[usize::from(index)] == colour);
            found.unwrap_or_else(|| refuse(path, format!("pixel {x}, {y} is off the palette")))
        };
        let indices = image.enumerate_pixels().map(index).collect();
        Self { palette: *palette, width: image.width(), indices }
    }

    pub fn in_own_colours(path: &Path) -> Self {
        let mut colours: Vec<_> = open(path).pixels().filter_map(colour).collect();
        colours.sort_unstable();
        colours.dedup();
        if colours.len() > 15 {
            refuse(path, format!("it has {} colours, and 15 is the most", colours.len()));
        }
        let mut palette = [0; 16];
        palette[1..=colours.len()].copy_from_slice(&colours);
        Self::in_palette(path, &palette)
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, width: self.width, height: self.indices.len() as u32 / self.width }
    }

    /// The width of `area` without its empty columns on the right.
    pub fn inked_width(&self, area: Area) -> u32 {
        let inked = |x: &u32| (0..area.height).any(|y| self.index(area, *x, y) != 0);
        (0..area.width).rfind(inked).map_or(0, |last| last + 1)
    }

    /// `area` in upright strips eight pixels wide, one word a row.
    pub fn strips(&self, area: Area) -> Vec<u32> {
        let word = |left: u32, y| (0..8).map(|x| self.index(area, left + x, y) << (x * 4)).sum();
        let lefts = (0..area.width).step_by(8);
        lefts.flat_map(|left| (0..area.height).map(move |y| word(left, y))).collect()
    }

    fn index(&self, area: Area, x: u32, y: u32) -> u32 {
        let at = (area.top + y) * self.width + area.left + x;
        self.indices.get(at as usize).filter(|_| x < area.width).map_or(0, |&index| index.into())
    }
}

/// A picture of 16 pixels, read as a palette.
pub fn swatches(path: &Path) -> Palette {
    let colours: Vec<_> = open(path).pixels().map(|pixel| colour(pixel).unwrap_or(0)).collect();
    colours.try_into().unwrap_or_else(|_| refuse(path, "a palette has 16 pixels"))
}

pub fn refuse(path: &Path, cause: impl Display) -> ! {
    eprintln!("{}: {cause}", path.display());
    std::process::exit(1)
}

fn open(path: &Path) -> RgbaImage {
    println!("cargo::rerun-if-changed={}", path.display());
    image::open(path).unwrap_or_else(|why| refuse(path, why)).into_rgba8()
}

/// In 15 bits, or `None` if transparent.
fn colour(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<u16> {
    let [red, green, blue] = [red, green, blue].map(|channel| u16::from(channel >> 3));
    (alpha >= 128).then_some(red | green << 5 | blue << 10)
}
