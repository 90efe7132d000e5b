//! Keeps two copies of the save, and never touches the one that it would have to fall back on.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crc::Digest;

use crate::blocks::Room;
use crate::chip::{self, CRC, Chip, SLICE_BYTES};
use crate::clips::{Clips, List, Listing};
use crate::decode::Decoded;
use crate::encode::{CAREER_BYTES, Draft, Drafting};
use crate::progress::Progress;
use crate::record::{
    self, CHECKSUM, CLAIM, COPIES, Contents, HEADER_BYTES, PAYLOAD_BYTES, Reading,
};
use crate::unknown::{Name, Unknown};

/// With less than this free, unknown entries may soon have to give way.
const CROWDED_BYTES: usize = 2048;

/// What was on the chip at power-on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    NoChip,
    /// Nothing, or a first save that was cut short.
    Blank,
    /// Another game's save, or noise. With it, our progress if a copy of that is left.
    Foreign(Option<Progress>),
    Saved(Progress),
    /// One copy is lost or behind, which the next write puts right.
    Recovered(Progress),
    /// Both copies are lost.
    Damaged,
    /// A later version of the game has written here.
    Newer,
}

/// What could not be kept. Tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// At power-on, a clip did not match its checksum.
    DamagedClip,
    /// The payload was full, and unknown entries have given way.
    UnknownEntries,
    /// A clip was left out of a write, for want of room.
    CrowdedClip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    UnderWay,
    Done,
    /// The chip did not keep a byte. The copy that was not being written is unharmed.
    Failed,
}

/// The stages of a write, in order.
#[derive(Clone, Copy)]
enum Stage {
    Clips,
    Draft,
    Gather,
    Claim {
        copies_left: u8,
    },
    /// Each copy is written backwards, so that the claim stands until the copy is whole.
    Copy {
        left: usize,
        copies_left: u8,
    },
    Release {
        has_freed: bool,
    },
}

struct Job {
    stage: Stage,
    clips: List,
    draft: Draft,
    record: Vec<u8>,
    digest: Digest<'static, u32>,
}

pub struct Store {
    /// The copy to write next: the other one is intact, if any is.
    spare: usize,
    /// The halves that hold no copy, until a write has claimed them.
    unclaimed: [bool; 2],
    unknown: Unknown,
    clips: Box<Clips>,
    is_crowded: bool,
    found_version_1: bool,
    loss: Option<Loss>,
    /// Whether the next step starts a write.
    is_due: bool,
    job: Option<Box<Job>>,
}

impl Default for Store {
    /// That of a blank chip.
    fn default() -> Self {
        let mut clips = Box::<Clips>::default();
        clips.leave(CAREER_BYTES);
        Self {
            spare: 0,
            unclaimed: [true; 2],
            unknown: Unknown::default(),
            clips,
            is_crowded: false,
            found_version_1: false,
            loss: None,
            is_due: false,
            job: None,
        }
    }
}

impl Store {
    /// Reads all that is on the chip, and changes nothing on it. The console lacks the memory for
    /// this, and uses [`Self::open_knowing`].
    pub fn open(chip: &mut impl Chip) -> (Self, Found) {
        Self::open_knowing(chip, &|_| true)
    }

    /// Gives only the entries that the build `knows`. The others are kept, and written back.
    pub fn open_knowing(chip: &mut impl Chip, knows: &dyn Fn(Name) -> bool) -> (Self, Found) {
        use Reading::{Blank, Damaged, Foreign, Intact, Newer};
        let readings = COPIES.map(|start| record::read(chip, start, knows));
        let unclaimed = readings.each_ref().map(|it| matches!(it, Blank));
        let empty = |spare, found| (Self { spare, unclaimed, ..Self::default() }, found);
        let (spare, good, other) = match readings {
            [Newer, _] => return empty(1, Found::Newer),
            [_, Newer] => return empty(0, Found::Newer),
            [Intact(first), second] => (1, first, second),
            [first, Intact(second)] => (0, second, first),
            [Damaged, _] | [_, Damaged] => return empty(0, Found::Damaged),
            // Not probed: a power cut then would change two bytes of someone's save.
            [Foreign, _] | [_, Foreign] => return empty(0, Found::Foreign(None)),
            [Blank, Blank] if chip::is_present(chip) => return empty(0, Found::Blank),
            [Blank, Blank] => return empty(0, Found::NoChip),
        };
        let found: fn(Progress) -> Found = match other {
            Intact(other) if good.is_twin_of(&other) => Found::Saved,
            Foreign => |progress| Found::Foreign(Some(progress)),
            _ => Found::Recovered,
        };
        let mut store = Self { spare, unclaimed, ..Self::default() };
        let progress = store.take_up(good, chip);
        (store, found(progress))
    }

    #[allow(clippy::boxed_local, reason = "the console has no stack to spare at boot")]
    fn take_up(&mut self, good: Box<Contents>, chip: &impl Chip) -> Progress {
        let payload_bytes = good.payload_bytes();
        let Decoded { mut progress, unknown, clips } = good.decoded;
        self.found_version_1 = good.version == 1;
        self.is_crowded = PAYLOAD_BYTES - payload_bytes < CROWDED_BYTES && unknown.bytes() > 0;
        self.loss = (self.clips.load(&clips, chip, &mut progress) > 0).then_some(Loss::DamagedClip);
        self.clips.leave((CAREER_BYTES + unknown.bytes()).max(HEADER_BYTES + payload_bytes));
        self.unknown = unknown;
        progress
    }

    /// Whether the progress found at power-on is from before challenges and experience.
    pub fn found_version_1(&self) -> bool {
        self.found_version_1
    }

    /// Whether, at power-on, unknown entries left so little room that some may have to give way.
    pub fn is_crowded(&self) -> bool {
        self.is_crowded
    }

    /// What the chip has for clips. Unknown entries make it less.
    pub fn room(&self) -> Room {
        self.clips.room()
    }

    /// The latest, once.
    pub fn take_loss(&mut self) -> Option<Loss> {
        self.loss.take()
    }

    /// Leaves the unknown entries out of later writes, and ends any that is under way.
    pub fn forget_unknown(&mut self) {
        (self.unknown, self.job) = (Unknown::default(), None);
        if self.clips.have_left(CAREER_BYTES + 1) {
            self.clips.leave(CAREER_BYTES);
        }
    }

    /// Has the next step start a write, in place of any that is under way.
    pub fn begin(&mut self) {
        self.is_due = true;
    }

    /// A whole write at once, for where there is no frame to keep.
    pub fn write(&mut self, progress: &Progress, chip: &mut impl Chip) -> Writing {
        self.begin();
        loop {
            match self.step(progress, chip) {
                Writing::UnderWay => {}
                ended => return ended,
            }
        }
    }

    /// Does a small, bounded part of the write that was [begun](Self::begin). A change to `progress`
    /// since then may or may not be written: begin again. If it is too long even by itself, the
    /// write fails.
    pub fn step(&mut self, progress: &Progress, chip: &mut impl Chip) -> Writing {
        if core::mem::take(&mut self.is_due) {
            self.claim_blank_halves(chip);
            self.start(progress);
            return Writing::UnderWay;
        }
        let Some(mut job) = self.job.take() else { return Writing::Failed };
        let writing = self.advance(&mut job, progress, chip);
        self.job = (writing == Writing::UnderWay).then_some(job);
        writing
    }

    /// Clips are written first, and in a half with no mark they would look like another game's save.
    fn claim_blank_halves(&mut self, chip: &mut impl Chip) {
        for (start, is_unclaimed) in COPIES.into_iter().zip(core::mem::take(&mut self.unclaimed)) {
            if is_unclaimed {
                chip::write_checked(chip, start, CLAIM);
            }
        }
    }

    fn start(&mut self, progress: &Progress) {
        self.job = None;
        self.unknown.keep_scores_of(|cup| progress.campaigns.contains_key(cup));
        self.job = Some(Box::new(Job {
            stage: Stage::Clips,
            clips: self.clips.begin_list(),
            draft: Draft::new(),
            record: Vec::new(),
            digest: CRC.digest(),
        }));
    }

    fn advance(&mut self, job: &mut Job, progress: &Progress, chip: &mut impl Chip) -> Writing {
        match job.stage {
            Stage::Clips => match self.clips.list_slice(&mut job.clips, progress, chip) {
                Listing::UnderWay => {}
                Listing::Done => job.stage = Stage::Draft,
                Listing::Failed => return Writing::Failed,
            },
            Stage::Draft => match job.draft.extend(progress, &self.unknown, &job.clips) {
                Drafting::UnderWay => {}
                Drafting::Done => return self.open_record(job),
                Drafting::Overtaken => self.begin(),
            },
            Stage::Gather => self.gather_slice(job),
            Stage::Claim { copies_left } => {
                // Backwards, or its first letters would look like a damaged signature.
                chip::write_checked(chip, COPIES[self.spare], CLAIM);
                job.stage = Stage::Copy { left: job.record.len(), copies_left };
            }
            Stage::Copy { left: 0, copies_left } => {
                self.spare ^= 1;
                job.stage = match copies_left.checked_sub(1) {
                    Some(copies_left) => Stage::Claim { copies_left },
                    None => Stage::Release { has_freed: false },
                };
            }
            Stage::Copy { left: end, copies_left } => {
                let left = end.saturating_sub(SLICE_BYTES);
                if !chip::write_checked(chip, COPIES[self.spare] + left, &job.record[left..end]) {
                    return Writing::Failed;
                }
                job.stage = Stage::Copy { left, copies_left };
            }
            Stage::Release { has_freed } => match (self.clips.release_one(), job.clips.is_short) {
                (true, _) => job.stage = Stage::Release { has_freed: true },
                // What was left out may fit now.
                (false, true) if has_freed => self.begin(),
                (false, is_short) => {
                    self.loss = is_short.then_some(Loss::CrowdedClip).or(self.loss);
                    return Writing::Done;
                }
            },
        }
        Writing::UnderWay
    }

    /// Goes on if the finished draft fits. If not, makes room and begins again.
    fn open_record(&mut self, job: &mut Job) -> Writing {
        let length = job.draft.bytes_left();
        if length > PAYLOAD_BYTES {
            if !self.unknown.make_room(length - PAYLOAD_BYTES) {
                return Writing::Failed;
            }
            self.loss = Some(Loss::UnknownEntries);
            self.begin();
        } else if !self.clips.have_left(HEADER_BYTES + length) {
            self.clips.leave(HEADER_BYTES + length);
            self.begin();
        } else {
            job.record.reserve_exact(HEADER_BYTES + length);
            job.record.extend_from_slice(&record::header(length));
            job.digest.update(&job.record[CHECKSUM.end..]);
            job.stage = Stage::Gather;
        }
        Writing::UnderWay
    }

    fn gather_slice(&self, job: &mut Job) {
        if let Some(bytes) = job.draft.take(SLICE_BYTES, &self.unknown) {
            job.digest.update(bytes);
            job.record.extend_from_slice(bytes);
        } else {
            job.record[CHECKSUM].copy_from_slice(&job.digest.clone().finalize().to_le_bytes());
            job.stage = Stage::Claim { copies_left: 1 };
        }
    }
}
