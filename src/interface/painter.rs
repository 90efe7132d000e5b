//! Turns a face into sprites, in slices small enough to fit into whatever a frame has left.

use agb::ExternalAllocator;
use agb::display::object::{DynamicSprite16, Object, PaletteVramSingle, Size, SpriteVram};
use agb::display::{Palette16, Rgb15};
use alloc::vec::Vec;
use present::Face;
use present::paint::{Canvas, Palette};

use crate::hardware::lines_used;

/// One sprite of a face, and where its corner is in the face.
pub struct Part {
    pub x: i32,
    pub y: i32,
    pub sprite: SpriteVram,
    pub object: Object,
}

/// Why a face is not ready. Ask again in the next frame, and the work goes on from where it stopped.
pub enum Delay {
    OutOfTime,
    OutOfVideoMemory,
}

/// A face being painted pass by pass, and then cut into the shapes that the hardware has.
struct Job {
    face: Face,
    palette: PaletteVramSingle,
    pass: usize,
    /// The corner of the next part.
    x: i32,
    y: i32,
    parts: Vec<Part>,
}

impl Job {
    fn new(face: Face, usual: &PaletteVramSingle) -> Option<Self> {
        let palette = match face {
            Face::Picture(picture) => load_palette(picture.palette)?,
            Face::Coated(picture, coat) => load_palette(&picture.palette.map(|it| coat.over(it)))?,
            _ => usual.clone(),
        };
        Some(Self { face, palette, pass: 0, x: 0, y: 0, parts: Vec::with_capacity(4) })
    }
}

#[derive(Default)]
pub struct Painter {
    canvas: Canvas,
    job: Option<Job>,
}

impl Painter {
    /// The face that is half done, if any. Asking for another one throws that work away.
    pub fn unfinished(&self) -> Option<&Face> {
        self.job.as_ref().map(|job| &job.face)
    }

    /// Works on `face`, and stops before [`lines_used`] can reach `deadline`.
    /// Any face but a picture is given the palette `usual`.
    pub fn paint(
        &mut self,
        face: Face,
        usual: &PaletteVramSingle,
        deadline: u32,
    ) -> Result<Vec<Part>, Delay> {
        let (width, height) = face.size();
        let unfinished = self.job.take().filter(|job| job.face == face);
        let mut job =
            unfinished.or_else(|| Job::new(face, usual)).ok_or(Delay::OutOfVideoMemory)?;
        while job.y < height {
            let (painting, size) = (job.pass < face.passes(), shape(width - job.x, height - job.y));
            let lines = if painting { painting_lines(&face) } else { cutting_lines(size) };
            if lines_used() + lines >= deadline {
                self.job = Some(job);
                return Err(Delay::OutOfTime);
            } else if painting {
                face.paint(&mut self.canvas, job.pass);
                job.pass += 1;
            } else if self.cut(&mut job, size, (width, height)).is_none() {
                self.job = Some(job);
                return Err(Delay::OutOfVideoMemory);
            }
        }
        Ok(job.parts)
    }

    fn cut(&self, job: &mut Job, size: Size, (width, height): (i32, i32)) -> Option<()> {
        let (x, y, (across, down)) = (job.x, job.y, size.to_width_height());
        let mut pixels = DynamicSprite16::try_new_in(size, ExternalAllocator).ok()?;
        let tiles: &mut [[u32; 8]] = bytemuck::cast_slice_mut(pixels.data_mut());
        for (row, tiles) in (y / 8..height / 8).zip(tiles.chunks_mut(across / 8)) {
            for (column, tile) in (x / 8..width / 8).zip(tiles) {
                tile.copy_from_slice(match job.face {
                    Face::Picture(picture) | Face::Coated(picture, _) => picture.tile(column, row),
                    _ => self.canvas.tile(column, row),
                });
            }
        }
        let sprite = pixels.try_to_vram(job.palette.clone()).ok()?;
        job.parts.push(Part { x, y, object: Object::new(sprite.clone()), sprite });
        let (right, below) = (x + across as i32, y + down as i32);
        (job.x, job.y) = if right < width { (right, y) } else { (0, below) };
        Some(())
    }
}

/// `None` if all the sprite palettes are taken.
pub fn load_palette(colours: &Palette) -> Option<PaletteVramSingle> {
    PaletteVramSingle::try_allocate_new(&Palette16::new(colours.map(Rgb15))).ok()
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

/// The most scanlines that one pass over `face` takes. `tests/interface.rs` checks it.
pub fn painting_lines(face: &Face) -> u32 {
    14 + face.size().0 as u32 / 5
}

/// The most scanlines that making one sprite takes.
fn cutting_lines(size: Size) -> u32 {
    let (width, height) = size.to_width_height();
    6 + (width * height / 192) as u32
}
