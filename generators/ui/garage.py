"""What the garage has, at twice its size."""

import math
from collections.abc import Callable

import numpy as np

from ..drawing.masks import Field, Mask, offsets
from ..drawing.palettes import CLEAR, INK, OUTLINE
from ..drawing.pictures import Picture, blank, grids, outlined, recolour, stamp
from ..sprites import bursts, celebrations, exhausts, particles
from ..sprites.explosion import explosion
from ..sprites.toppers import BASE, TOPPERS, upright
from .portraits import doubled

WIDTH, HEIGHT = 48, 32
# Each speck's left edge and top, youngest first, in each of two frames.
SPECKS = (((22, 9), (11, 4), (0, 12)), ((20, 7), (9, 13), (0, 5)))


def trails() -> Picture:
    """Two frames of each trail, with the flame's nozzle at the right edge."""
    flames = particles.flame("blue")
    frames = []
    for specks in [particles.exhaust("blue"), *exhausts.sheets().values()]:
        for turn, places in enumerate(SPECKS):
            frame = blank(WIDTH, HEIGHT)
            stamp(frame, flames[turn], WIDTH - 16, 8)
            for age, (left, top) in reversed(list(enumerate(places))):
                stamp(frame, doubled(specks[age + turn]), left, top)
            frames.append(frame)
    # One palette holds them all, once the smoke's greys are blues.
    return recolour(np.hstack(frames), "34", "cd")


def toppers() -> Picture:
    """Each in two beats, facing right and then left, with its base on the bottom edge."""
    frames = []
    for drawing in TOPPERS.values():
        beats = (grids(drawing)[::2] * 2)[:2]
        large = [doubled(outlined(upright(beat)))[: BASE * 2 + 2][-24:] for beat in beats]
        frames += large + [frame[:, ::-1] for frame in large]
    return recolour(np.hstack(frames), INK + "1234hgfbcd", OUTLINE + "nNswYyodbB")


def explosions() -> Picture:
    """Each one's eight frames, with what it throws flying out from behind it."""
    thrown = [bursts.flare(), *celebrations.debris().values()]
    drawn = [explosion("abcdW", "abc"), *(draw() for draw in celebrations.EXPLOSIONS.values())]
    frames = []
    for large, debris in zip(drawn, thrown, strict=True):
        for age, picture in enumerate(large):
            frame, reach = blank(64, 64), min(8 + age * 4, 25)
            for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)) * (age > 1):
                stamp(frame, debris[age % 4], 24 + right * reach, 24 + down * reach)
            stamp(frame, doubled(picture), 0, 0)
            frames.append(frame)
    return recolour(np.hstack(frames), "a", "p")


# A wheel's spokes: how many, and their shape from a pixel's radius and its share of the way from
# the middle of one spoke to the middle of the next gap.
Spokes = tuple[int, Callable[[Field, Field], Mask]]
SPOKES: tuple[Spokes, ...] = (
    (4, lambda radius, aside: aside < 0.5),
    (8, lambda radius, aside: (aside < 0.45) | (radius < 4)),
    (5, lambda radius, aside: aside < 1.25 - radius / 9),
    (6, lambda radius, aside: np.hypot((radius - 6.5) / 1.8, (1 - aside) * 3) > 1),
    (7, lambda radius, aside: radius < 5),
    (3, lambda radius, aside: (aside < 0.25) | (radius > 8.5)),
    (6, lambda radius, aside: (aside * radius < 2.2) | (abs(radius - 5 - aside * 3) < 0.9)),
    (5, lambda radius, aside: aside < 1.1 - radius / 14),
    (3, lambda radius, aside: (aside < 0.4) | (radius < 4)),
    (10, lambda radius, aside: (aside < 0.5) | (radius < 4.5)),
)
# Those whose spokes are swept back, and the one that has sprinkles.
SWEPT, ICED = (7, 8), 4


def wheel(index: int, beat: int) -> Picture:
    (count, shape), (x, y) = SPOKES[index], offsets(32)
    radius = np.hypot(x, y)
    along = np.arctan2(y, x) * count / math.tau - beat / 4 + radius / 11 * (index in SWEPT)
    aside = abs(along % 1 - 0.5) * 2
    picture = np.where(radius < 15, np.where(np.hypot(x + 1, y + 1.6) < 14, "6", "5"), CLEAR)
    if index == ICED:
        picture[
            (abs(radius - 10.5 + np.floor(along % 1 * 2) * 2.5) < 1) & (abs(aside - 0.5) < 0.3)
        ] = "7"
        picture[radius < 6], picture[radius < 4.6] = "5", INK
        picture[radius < 3.4] = CLEAR
        return outlined(picture)
    picture[radius < 11] = INK
    picture[radius < 10] = np.where(shape(radius, aside), "8", "7")[radius < 10]
    picture[radius < 2.6], picture[radius < 1.6] = INK, "W"
    return outlined(picture)


def wheels() -> Picture:
    """Close up, in four beats of a turn. The game gives each its colours."""
    return np.hstack([wheel(index, beat) for index in range(len(SPOKES)) for beat in range(4)])


def toots() -> Picture:
    """A horn's sound on its way to the right, in three beats."""
    y, x = np.mgrid[:32, :24] + np.array([-15.5, 4])[:, None, None]
    radius, frames = np.hypot(x, y), []
    for beat in range(3):
        wave = (
            ((radius - beat * 7 / 3) % 7 < 3) & (abs(y) < x * 0.62) & (radius > 6) & (radius < 25)
        )
        frames.append(outlined(np.where(wave, "W", CLEAR), OUTLINE))
    return np.hstack(frames)
