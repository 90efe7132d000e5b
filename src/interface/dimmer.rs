//! The front background: a drifting pattern blended over the world.
//!
//! Blending gives `tint` of the pattern plus `light` of the world, which makes the fades as well.
//! Outside a window the pattern is opaque, which makes the bars. The interface's sprites are in
//! front of it all and keep their colours.

use agb::display::tiled::{
    RegularBackground, RegularBackgroundId, RegularBackgroundSize, TileEffect, TileFormat,
    TileSetting,
};
use agb::display::{
    Graphics, GraphicsFrame, HEIGHT, Layer, Palette16, Priority, Rgb15, WIDTH, WinIn,
};
use agb::fixnum::{Num, rect, vec2};
use alloc::vec::Vec;
use ui::Look;
use ui::paint::art::DIMMER;

use crate::video;
use crate::view::Layers;

const PALETTE_BANK: u8 = 15;
/// The heights of the bars in the picture.
const TOP_BAR: i32 = 24;
const BOTTOM_BAR: i32 = 18;
/// How far down the background there is a copy of the picture without its top bar.
const NO_TOP_BAR: i32 = 256;
/// Of a see-through sprite and of what lies behind it, in sixteenths.
const GHOST_WEIGHTS: (u8, u8) = (8, 8);

pub struct Dimmer {
    background: RegularBackground,
    frames: i32,
}

/// A dimmer that has its layer in this frame, and has yet to be told what it covers.
pub struct ShownDimmer(RegularBackgroundId, Look);

impl Dimmer {
    pub fn new(graphics: &Graphics) -> Self {
        graphics.set_background_palette(PALETTE_BANK, &Palette16::new(DIMMER.palette.map(Rgb15)));
        let size = RegularBackgroundSize::Background32x64;
        let mut background = RegularBackground::new(Priority::P0, size, TileFormat::FourBpp);
        let (tiles, settings) = (video::tile_set(DIMMER.tiles), settings());
        let width = DIMMER.size.0 as usize / 8;
        for y in 0..settings.len() / width {
            // The pattern is square, so it repeats one strip's width further down.
            let without_bar = if y * 8 < TOP_BAR as usize { y + width } else { y };
            for (source, y) in [(y, y as i32), (without_bar, y as i32 + NO_TOP_BAR / 8)] {
                for (x, &tile) in (0..32).zip(settings[source * width..][..width].iter().cycle()) {
                    background.set_tile((x, y), &tiles, tile);
                }
            }
        }
        Self { background, frames: 0 }
    }

    /// Call before any other background is shown.
    pub fn show(&mut self, look: Look, frame: &mut GraphicsFrame) -> ShownDimmer {
        self.frames = self.frames.wrapping_add(1);
        let scroll = (-(self.frames >> 1), if look.top_bar == 0 { NO_TOP_BAR } else { 0 });
        ShownDimmer(self.background.set_scroll_pos(scroll).show(frame), look)
    }
}

/// The strip's tiles, each as the first that looks like it, so that video memory holds it once.
fn settings() -> Vec<TileSetting> {
    let (tiles, effect) =
        (DIMMER.tiles.as_chunks::<8>().0, TileEffect::new(false, false, PALETTE_BANK));
    let first_like = |tile: &[u32; 8]| tiles.iter().take_while(|it| !it.iter().eq(tile)).count();
    tiles.iter().map(|tile| TileSetting::new(first_like(tile) as u16, effect)).collect()
}

impl ShownDimmer {
    /// `world` is `None` while an arena loads.
    pub fn cover(self, world: Option<Layers>, frame: &mut GraphicsFrame) {
        let Self(dimmer, look) = self;
        // The hardware has one pair of weights. While the dimmer needs none, they are the ghost's.
        let is_clear = (look.tint, look.light) == (0, Look::FULL);
        let (top, bottom) = if is_clear { GHOST_WEIGHTS } else { (look.tint, look.light) };
        let mut blend = frame.blend().alpha(Num::from_raw(top), Num::from_raw(bottom));
        blend.enable_background(Layer::Top, dimmer);
        blend.enable_object(Layer::Bottom).enable_backdrop(Layer::Bottom);
        if let Some(Layers { backdrop, arena }) = world {
            blend
                .enable_background(Layer::Bottom, backdrop)
                .enable_background(Layer::Bottom, arena);
        }

        let closed = |bar: i32, share: u8| bar * i32::from(share) / i32::from(Look::FULL);
        let (top, bottom) = (closed(TOP_BAR, look.top_bar), closed(BOTTOM_BAR, look.bottom_bar));
        let windows = frame.windows();
        windows.win_out().enable_background(dimmer).enable_objects();
        let between = windows.win_in(WinIn::Win0);
        between.set_pos(rect(vec2(0, top), vec2(WIDTH, HEIGHT - top - bottom)));
        between.enable_objects().enable_blending();
        if !is_clear {
            between.enable_background(dimmer);
        }
        if let Some(Layers { backdrop, arena }) = world {
            between.enable_background(backdrop).enable_background(arena);
        }
    }
}
