//! The samples, and how each behaves in the mix.

/// No effect's sample passes this, of 127. [`HEADROOM`](crate::HEADROOM) rests on it.
pub const SAMPLE_PEAK: i32 = 48;

/// Who keeps a channel when there are too few: the later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// What other players' cars do, and the engine's drone.
    Background,
    Movement,
    Crowd,
    Ball,
    /// What the player must not miss: menus, the clock, a goal.
    Signal,
}

pub(crate) struct Spec {
    pub rank: Rank,
    /// In sixteenths, the mixer's own steps.
    pub gain: u8,
    /// Buffers before it may start again.
    pub gap: u8,
    /// The file's sample rate.
    pub hertz: u32,
}

const FULL: u32 = 32_768;
/// For long, dark sounds, to save cartridge space.
const HALF: u32 = FULL / 2;

macro_rules! sounds {
    ($($name:ident: $rank:ident, $gain:literal, $gap:literal, $hertz:ident;)*) => {
        /// One sample: `PowerShot` is `sfx/effects/power_shot.wav`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($name),*
        }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn spec(self) -> &'static Spec {
                const SPECS: &[Spec] =
                    &[$(Spec { rank: Rank::$rank, gain: $gain, gap: $gap, hertz: $hertz }),*];
                &SPECS[self as usize]
            }
        }
    };
}

// Name: rank, gain, gap, sample rate.
sounds! {
    Engine: Background, 4, 0, FULL;
    Boost: Movement, 7, 0, HALF;
    Crowd: Crowd, 10, 0, HALF;
    Jump: Movement, 8, 4, FULL;
    SecondJump: Movement, 8, 4, FULL;
    Flip: Movement, 10, 4, HALF;
    Land: Movement, 11, 8, HALF;
    Spring: Movement, 10, 8, HALF;
    Bump: Movement, 13, 8, HALF;
    Respawn: Movement, 8, 8, HALF;
    FlipReset: Ball, 10, 12, FULL;
    Wreck: Ball, 16, 8, HALF;
    HitSoft: Ball, 12, 5, HALF;
    HitMedium: Ball, 16, 4, FULL;
    HitHard: Ball, 19, 4, FULL;
    PowerShot: Ball, 21, 6, FULL;
    Lob: Ball, 17, 6, HALF;
    Pop: Ball, 17, 6, FULL;
    Pinch: Ball, 19, 8, FULL;
    Bounce: Movement, 14, 5, HALF;
    Post: Ball, 17, 10, FULL;
    Spike: Ball, 14, 8, FULL;
    Explosion: Signal, 21, 30, HALF;
    Horn: Signal, 11, 30, HALF;
    Count: Signal, 13, 4, FULL;
    Go: Signal, 15, 4, FULL;
    Tick: Signal, 14, 4, FULL;
    Buzzer: Signal, 14, 30, HALF;
    Whistle: Signal, 12, 30, FULL;
    Move: Signal, 10, 2, FULL;
    Change: Signal, 10, 2, FULL;
    Confirm: Signal, 13, 2, FULL;
    Back: Signal, 12, 2, FULL;
    Pause: Signal, 12, 2, FULL;
}

impl Sound {
    /// Loops play until they are stopped; the others end by themselves.
    pub const fn loops(self) -> bool {
        matches!(self, Self::Engine | Self::Boost | Self::Crowd)
    }

    /// The sample rate that its file must have.
    pub const fn hertz(self) -> u32 {
        self.spec().hertz
    }

    /// The playback speed, in 256ths, that gives `pitch` 256ths of the file's own pitch.
    pub(crate) const fn speed(self, pitch: u32) -> u16 {
        (pitch * self.hertz() / FULL) as u16
    }
}
