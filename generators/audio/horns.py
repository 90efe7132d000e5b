"""What the garage can sound for a goal in place of the stadium's horn."""

from collections.abc import Callable

import numpy as np

from . import dsp
from .dsp import TAU, Wave, band, clock, curve, decay, delayed, drive, glide, noise, tone

# Its start, its length, and the MIDI notes that sound together.
Note = tuple[float, float, tuple[int, ...]]


def held(t: Wave, seconds: float) -> Wave:
    return curve(t, (0, 0), (0.012, 1), (seconds - 0.025, 0.85), (seconds, 0))


def played(voice: Callable[[Wave, float], Wave], *notes: Note) -> Wave:
    t = clock(max(start + length for start, length, _ in notes))
    waves = [
        delayed(voice(t, dsp.hertz(pitch)) * held(t, length) / len(chord) ** 0.5, start)
        for start, length, chord in notes
        for pitch in chord
    ]
    return np.asarray(np.sum(waves, axis=0))


def brass(t: Wave, pitch: float) -> Wave:
    vibrato = 1 + 0.008 * np.sin(TAU * 6 * t) * curve(t, (0.15, 0), (0.35, 1))
    return tone(pitch * glide(t, 0.94, 1, 0.015) * vibrato, dsp.saw(10, 0.75), 5000)


def clown() -> Wave:
    """A rubber bulb, squeezed and let go, twice."""

    def reed(t: Wave, pitch: float) -> Wave:
        return tone(pitch * curve(t, (0, 0.85), (0.04, 1), (0.4, 0.9)), dsp.pulse(12, 0.2), 5000)

    honks = (0, 0.17, (69,)), (0.18, 0.11, (64,)), (0.38, 0.17, (69,)), (0.56, 0.36, (64,))
    return drive(played(reed, *honks), 3)


def duck() -> Wave:
    """A rasp that sags, through a bill's two resonances."""

    def quack(t: Wave, pitch: float) -> Wave:
        rasp = tone(pitch * curve(t, (0, 1.1), (0.05, 1), (0.35, 0.7)), dsp.saw(18, 0.2), 5500)
        rasp *= 1 + 0.4 * np.sin(TAU * 70 * t)
        return band(rasp, 850, 1300) + 0.8 * band(rasp, 2100, 2800)

    quacks = (0, 0.3, (63,)), (0.38, 0.14, (62,)), (0.58, 0.14, (61,)), (0.78, 0.28, (59,))
    return drive(played(quack, *quacks), 10)


def bugle() -> Wave:
    call = (0, 0.1, (67,)), (0.11, 0.1, (67,)), (0.22, 0.1, (72,)), (0.33, 0.2, (76,))
    return drive(played(brass, *call, (0.55, 0.1, (72,)), (0.66, 0.55, (79,))), 2.5)


def chiptune() -> Wave:
    def square(t: Wave, pitch: float) -> Wave:
        return tone(np.full_like(t, pitch), dsp.pulse(7, 0.25), 7000) * (0.5 + decay(t, 0.08) / 2)

    run = (65, 69, 72, 77, 67, 71, 74, 79, 69, 72, 76, 81)
    notes = [(index * 0.058, 0.058, (pitch,)) for index, pitch in enumerate(run)]
    return drive(played(square, *notes, (0.72, 0.4, (76, 84))), 4)


def train() -> Wave:
    """A steam whistle: a short pull and a long one."""

    def pipe(t: Wave, pitch: float) -> Wave:
        breath = 0.3 * noise(t, pitch * 1.5, pitch * 5)
        return tone(pitch * glide(t, 0.86, 1, 0.06), (1, 0.3, 0.35, 0.1)) + breath

    chord = (70, 73, 77, 79)
    return drive(played(pipe, (0, 0.3, chord), (0.38, 0.87, chord)), 3.5)


def siren() -> Wave:
    """Two whoops and a yelp."""
    t = clock(1.25)
    whoops = curve(t, (0, 450), (0.26, 1300), (0.3, 450), (0.56, 1300), (0.62, 950))
    yelp = 300 * np.sin(TAU * 9 * t) * curve(t, (0.6, 0), (0.66, 1))
    return drive(tone(whoops + yelp, dsp.pulse(5), 6000), 1.6)


def fanfare() -> Wave:
    triplet = [(beat * 0.1, 0.09, (65, 69, 72)) for beat in range(3)]
    rise = (0.3, 0.19, (65, 70, 74)), (0.5, 0.19, (67, 72, 76))
    return drive(played(brass, *triplet, *rise, (0.7, 0.6, (65, 72, 77, 81))), 3.5)


HORNS: dict[str, Callable[[], Wave]] = {
    f"horn_{make.__name__}": make for make in (clown, duck, bugle, chiptune, train, siren, fanfare)
}
