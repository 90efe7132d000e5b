//! The samples, and how each behaves in the mix.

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
/// For all but pure tones: it saves cartridge space, and 450 cycles of copying a buffer.
const HALF: u32 = FULL / 2;

/// agb's mixer panics at a speed of exactly one and a half, and takes longer above it.
const FASTEST: u32 = 256 * 3 / 2 - 1;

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
    Boost: Movement, 6, 0, HALF;
    Crowd: Crowd, 8, 0, HALF;
    Jump: Movement, 8, 4, HALF;
    SecondJump: Movement, 7, 4, HALF;
    Flip: Movement, 8, 4, HALF;
    Land: Movement, 9, 8, HALF;
    Spring: Movement, 8, 8, HALF;
    Bump: Movement, 11, 8, HALF;
    Respawn: Movement, 6, 8, HALF;
    FlipReset: Ball, 8, 12, FULL;
    Wreck: Ball, 13, 8, HALF;
    HitSoft: Ball, 12, 5, HALF;
    HitMedium: Ball, 15, 4, HALF;
    HitHard: Ball, 17, 4, HALF;
    PowerShot: Ball, 17, 6, HALF;
    Lob: Ball, 14, 6, HALF;
    Pop: Ball, 14, 6, HALF;
    Pinch: Ball, 15, 8, HALF;
    Bounce: Movement, 13, 5, HALF;
    Post: Ball, 14, 10, HALF;
    Spike: Ball, 11, 8, HALF;
    Explosion: Signal, 17, 30, HALF;
    Horn: Signal, 11, 30, HALF;
    Count: Signal, 9, 4, FULL;
    Go: Signal, 10, 4, FULL;
    Tick: Signal, 11, 4, HALF;
    Buzzer: Signal, 11, 30, HALF;
    Whistle: Signal, 10, 30, FULL;
    Move: Signal, 8, 2, FULL;
    Change: Signal, 8, 2, FULL;
    Confirm: Signal, 11, 2, FULL;
    Back: Signal, 10, 2, FULL;
    Pause: Signal, 10, 2, FULL;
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
    pub(crate) fn speed(self, pitch: u32) -> u16 {
        (pitch * self.hertz() / FULL).min(FASTEST) as u16
    }
}
