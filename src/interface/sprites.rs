//! Cuts a picture of any size into the shapes that the hardware has.

use agb::ExternalAllocator;
use agb::display::object::{DynamicSprite16, PaletteVramSingle, Size, SpriteVram};
use agb::display::{Palette16, Rgb15};
use alloc::vec::Vec;
use present::paint::Palette;

/// One sprite of a picture, and where its corner is in the picture.
pub struct Cut {
    pub x: i32,
    pub y: i32,
    pub sprite: SpriteVram,
}

/// `None` if all the sprite palettes are taken.
pub fn palette(colours: &Palette) -> Option<PaletteVramSingle> {
    PaletteVramSingle::try_allocate_new(&Palette16::new(colours.map(Rgb15))).ok()
}

/// Copies the picture whose tiles `tile` gives, by column and row, into video memory.
/// `None` if that is full.
pub fn cut<'a>(
    (width, height): (i32, i32),
    tile: impl Fn(i32, i32) -> &'a [u32],
    palette: &PaletteVramSingle,
) -> Option<Vec<Cut>> {
    let mut cuts = Vec::new();
    let (mut x, mut y) = (0, 0);
    while y < height {
        let size = shape(width - x, height - y);
        let (across, down) = size.to_width_height();
        let (across, down) = (across as i32, down as i32);
        let mut sprite = DynamicSprite16::try_new_in(size, ExternalAllocator).ok()?;
        let words: &mut [u32] = bytemuck::cast_slice_mut(sprite.data_mut());
        for (row, words) in (y / 8..height / 8).zip(words.chunks_exact_mut(across as usize)) {
            for (column, words) in (x / 8..width / 8).zip(words.chunks_exact_mut(8)) {
                words.copy_from_slice(tile(column, row));
            }
        }
        cuts.push(Cut { x, y, sprite: sprite.try_to_vram(palette.clone()).ok()? });
        (x, y) = if x + across < width { (x + across, y) } else { (0, y + down) };
    }
    Some(cuts)
}

/// The shape for the top left of what remains. Its height depends on nothing but `height`.
fn shape(width: i32, height: i32) -> Size {
    match (height, width) {
        (..=8, ..=8) => Size::S8x8,
        (..=8, ..=16) => Size::S16x8,
        (..=8, _) => Size::S32x8,
        (..=16, ..=8) => Size::S8x16,
        (..=16, ..=16) => Size::S16x16,
        (..=16, _) => Size::S32x16,
        (_, ..=8) => Size::S8x32,
        (_, ..=16) => Size::S16x32,
        (_, ..=48) => Size::S32x32,
        _ => Size::S64x32,
    }
}
