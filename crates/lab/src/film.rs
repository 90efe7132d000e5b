//! `lab film`: a labelled contact strip, or an animated GIF.

use std::fs::File;
use std::io::BufWriter;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use emu::{CLOCK_RATE, Cue, FRAME_CYCLES, Keys};
use image::buffer::ConvertBuffer;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbImage};

use crate::picture::{self, Framing};
use crate::session::Session;

const MOST_STILLS_IN_STRIP: usize = 200;
/// From 1 to 30; it only matters for a frame of more than 256 colours.
const GIF_QUANTISER_SPEED: i32 = 10;

#[derive(clap::Args)]
#[command(about = "Film a script as a labelled contact strip (.png) or an animation (.gif)")]
pub struct Args {
    #[command(flatten)]
    session: Session,
    #[command(flatten)]
    framing: Framing,
    /// Frames between pictures [default: the script's shots; without any, 6 (3 for a GIF)]
    #[arg(long, value_name = "N")]
    every: Option<NonZero<usize>>,
    /// Pictures in each row of a strip
    #[arg(long, default_value = "4")]
    columns: NonZero<u32>,
    /// Where to write; the extension picks the format
    #[arg(short, long, default_value = "film.png")]
    out: PathBuf,
}

struct Still {
    screen: RgbImage,
    frame: usize,
    label: String,
}

pub fn run(args: &Args) -> Result<()> {
    let animated = args.out.extension().is_some_and(|extension| extension == "gif");
    let default_interval = if animated { 3 } else { 6 };
    let only_shots = args.every.is_none() && args.session.script()?.has_shots();
    let interval = args.every.map_or(default_interval, NonZero::get);

    let stills = shoot(&args.session, (!only_shots).then_some(interval))?;
    ensure!(!stills.is_empty(), "the script runs no frames to film");
    if animated {
        return write_gif(&stills, &args.framing, &args.out)
            .with_context(|| format!("cannot write {}", args.out.display()));
    }
    ensure!(
        stills.len() <= MOST_STILLS_IN_STRIP,
        "{} pictures are too many for a strip: raise --every, or add a `start` step",
        stills.len()
    );
    let cell = |still: &Still| {
        (format!("{} {}", still.frame, still.label), args.framing.apply(&still.screen))
    };
    picture::save(&picture::contact_sheet(stills.iter().map(cell), args.columns), &args.out)
}

/// Takes a picture at every `shot` step, and every `interval` frames if there is one.
fn shoot(session: &Session, interval: Option<usize>) -> Result<Vec<Still>> {
    let mut stills = Vec::new();
    let mut start = 0;
    session.play(|cue, console| {
        let frame = console.frames().len();
        let due = |interval| (frame - start - 1).is_multiple_of(interval);
        let label = match cue {
            Cue::Start => return start = frame,
            Cue::Shot(label) => label.to_owned(),
            Cue::Frame(keys) if interval.is_some_and(due) => names(keys),
            Cue::Frame(_) => return,
        };
        stills.push(Still { screen: console.picture(), frame, label });
    })?;
    Ok(stills)
}

fn names(keys: Keys) -> String {
    keys.iter_names().map(|(name, _)| name.to_lowercase()).collect::<Vec<_>>().join("+")
}

fn write_gif(stills: &[Still], framing: &Framing, path: &Path) -> Result<()> {
    let file = BufWriter::new(File::create(path)?);
    let mut gif = GifEncoder::new_with_speed(file, GIF_QUANTISER_SPEED);
    gif.set_repeat(Repeat::Infinite)?;
    let mut milliseconds = 0;
    for (index, still) in stills.iter().enumerate() {
        // The last picture stays as long as the one before it.
        if let Some(next) = stills.get(index + 1) {
            milliseconds = 10 * (centiseconds(next.frame) - centiseconds(still.frame));
        }
        let delay = Delay::from_numer_denom_ms(milliseconds, 1);
        gif.encode_frame(Frame::from_parts(framing.apply(&still.screen).convert(), 0, 0, delay))?;
    }
    println!("wrote {}", path.display());
    Ok(())
}

/// A GIF counts in hundredths of a second. Rounding times, not delays, keeps its pace true.
fn centiseconds(frame: usize) -> u32 {
    (frame as u64 * u64::from(FRAME_CYCLES) * 100 / u64::from(CLOCK_RATE)) as u32
}
