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
}

macro_rules! sounds {
    ($($name:ident: $rank:ident, $gain:literal, $gap:literal;)*) => {
        /// One sample: `PowerShot` is `sfx/effects/power_shot.wav`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($name),*
        }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn spec(self) -> &'static Spec {
                const SPECS: &[Spec] =
                    &[$(Spec { rank: Rank::$rank, gain: $gain, gap: $gap }),*];
                &SPECS[self as usize]
            }
        }
    };
}

// Name: rank, gain, gap.
sounds! {
    Engine: Background, 4, 0;
    Boost: Movement, 6, 0;
    Crowd: Crowd, 8, 0;
    Jump: Movement, 8, 4;
    SecondJump: Movement, 7, 4;
    Flip: Movement, 8, 4;
    Land: Movement, 9, 8;
    Spring: Movement, 8, 8;
    Bump: Movement, 11, 8;
    Respawn: Movement, 6, 8;
    FlipReset: Ball, 8, 12;
    Wreck: Ball, 13, 8;
    HitSoft: Ball, 12, 5;
    HitMedium: Ball, 15, 4;
    HitHard: Ball, 17, 4;
    PowerShot: Ball, 17, 6;
    Lob: Ball, 14, 6;
    Pop: Ball, 14, 6;
    Pinch: Ball, 15, 8;
    Bounce: Movement, 13, 5;
    Post: Ball, 14, 10;
    Spike: Ball, 11, 8;
    Explosion: Signal, 17, 30;
    Horn: Signal, 11, 30;
    Count: Signal, 9, 4;
    Go: Signal, 10, 4;
    Tick: Signal, 11, 4;
    Buzzer: Signal, 11, 30;
    Whistle: Signal, 10, 30;
    Move: Signal, 8, 2;
    Change: Signal, 8, 2;
    Confirm: Signal, 11, 2;
    Back: Signal, 10, 2;
    Pause: Signal, 10, 2;
    Puck: Ball, 14, 4;
    BeachBall: Ball, 13, 4;
    HeavyBall: Ball, 17, 4;
    Seeker: Ball, 11, 4;
    Box: Ball, 9, 8;
    Magnet: Ball, 9, 12;
    Giant: Ball, 10, 12;
    Freeze: Signal, 11, 12;
    Sticky: Ball, 13, 8;
    Gust: Ball, 12, 20;
    Shield: Signal, 11, 8;
    Alarm: Signal, 9, 20;
    Zap: Signal, 13, 12;
    Rocket: Signal, 14, 12;
    Reward: Signal, 12, 8;
    HornClown: Signal, 13, 30;
    HornDuck: Signal, 13, 30;
    HornBugle: Signal, 13, 30;
    HornChiptune: Signal, 11, 30;
    HornTrain: Signal, 13, 30;
    HornSiren: Signal, 11, 30;
    HornFanfare: Signal, 13, 30;
}

impl Sound {
    /// What can greet a goal, in the garage's order.
    pub const HORNS: [Self; 8] = [
        Self::Horn,
        Self::HornClown,
        Self::HornDuck,
        Self::HornBugle,
        Self::HornChiptune,
        Self::HornTrain,
        Self::HornSiren,
        Self::HornFanfare,
    ];

    /// The stadium's, if there is no such horn.
    pub(crate) fn horn(horn: u8) -> Self {
        *Self::HORNS.get(usize::from(horn)).unwrap_or(&Self::Horn)
    }

    /// Loops play until they are stopped; the others end by themselves.
    pub const fn loops(self) -> bool {
        matches!(self, Self::Engine | Self::Boost | Self::Crowd)
    }
}
