"""Effects that swell and break up: smoke, impacts and explosions."""

import math
from collections.abc import Sequence

import numpy as np

from .canvas import Mask, Picture, blank, despeckled, disc, offsets, outlined, polygon, shrunk
from .palette import CLEAR

Puff = tuple[float, float, float]

SMOKE: tuple[tuple[Puff, ...], ...] = (
    ((0, 0, 2.9),),
    ((2, 1, 3), (-1, 0, 4)),
    ((1, -2, 4), (3, 2, 3), (-2, 1, 4)),
    ((1, -3, 3.6), (4, 2, 2.9), (-3, 1, 3.6)),
    ((1, -5, 2.6), (5, 1, 2), (-4, 0, 2.6)),
    ((1, -6, 1.6), (5, -1, 1.2), (-5, -2, 1.6)),
)
DUST: tuple[tuple[Puff, ...], ...] = (
    ((0, 2, 2),),
    ((1, 1, 2.6), (-2, 2, 2)),
    ((1, 0, 3), (-2, 1, 2)),
    ((2, -1, 2), (-2, 1, 1.6)),
    ((2, -2, 1.2), (-3, -1, 1.2)),
)
# Each lobe of a fireball: direction in turns, then distance and size as shares of the largest.
LOBES = (
    (0.74, 1.0, 1.0),
    (0.59, 1.0, 0.8),
    (0.90, 1.0, 0.85),
    (0.45, 0.95, 0.95),
    (0.04, 1.0, 0.9),
    (0.31, 1.0, 0.8),
    (0.18, 0.95, 0.95),
)


def cloud(size: int, puffs: Sequence[Puff], ramp: str) -> Picture:
    """Overlapping balls, back to front, each lit from above in three shades."""
    frame = blank(size, size)
    for x, y, radius in puffs:
        body = disc(size, x, y, radius)
        frame[body] = ramp[0]
        frame[body & disc(size, x - radius * 0.15, y - radius * 0.3, radius * 0.95)] = ramp[1]
        frame[body & disc(size, x - radius * 0.25, y - radius * 0.4, radius * 0.6)] = ramp[2]
    return frame


def smoke() -> list[Picture]:
    return [cloud(16, puffs, "34W" if age < 3 else "234") for age, puffs in enumerate(SMOKE)]


def dust() -> list[Picture]:
    return [cloud(8, puffs, "xzW") for puffs in DUST]


def star(size: int, reach: Sequence[float], turn: float = 0) -> Mask:
    """A shape whose corners lie evenly round the centre, at the distances in `reach`."""
    angles = [math.tau * (turn + i / len(reach)) for i in range(len(reach))]
    corners = [
        (size / 2 + r * math.cos(a), size / 2 + r * math.sin(a))
        for r, a in zip(reach, angles, strict=True)
    ]
    return polygon(size, size, corners)


def glowing(shape: Mask, ramp: str) -> Picture:
    """A shape filled from its edge inward, one pixel to a shade."""
    frame = blank(shape.shape[1], shape.shape[0])
    for shade in ramp:
        frame[shape] = shade
        shape = shrunk(shape)
    return frame


def ring(size: int, inner: float, outer: float) -> Mask:
    return disc(size, 0, 0, outer) & ~disc(size, 0, 0, inner)


def impact() -> list[Picture]:
    x, y = offsets(16)
    rays = (abs(x) < 1) | (abs(y) < 1) | (abs(abs(x) - abs(y)) < 1.1)
    return [
        glowing(star(16, (6.5, 2.8) * 4, 1 / 8), "hW"),
        glowing(star(16, (9.5, 4, 8.5, 4) * 4), "fhW"),
        glowing(ring(16, 3.4, 6.2) | (rays & ring(16, 4, 8)), "gW"),
        glowing(rays & ring(16, 4.8, 8), "hW"),
        glowing(rays & ring(16, 6.6, 8), "f"),
    ]


def glint() -> list[Picture]:
    return [
        glowing(star(16, (5, 1.8) * 4), "wW"),
        glowing(star(16, (10, 2.8) * 4), "wW"),
        glowing(star(16, (9, 2.6) * 4, 1 / 8) | ring(16, 5, 6.1), "wW"),
        glowing(star(16, (4, 1.6) * 4) | ring(16, 6, 7.3), "w"),
        glowing(ring(16, 7, 8) & ~star(16, (20, 4) * 4), "v"),
    ]


def lobes(spread: float, radius: float, rise: float = 0) -> list[Puff]:
    return [
        (
            spread * distance * math.cos(math.tau * turn),
            spread * distance * math.sin(math.tau * turn) - rise,
            radius * share,
        )
        for turn, distance, share in LOBES
    ]


def hollowed(frame: Picture, radius: float) -> Picture:
    return np.where(despeckled((frame != CLEAR) & ~disc(32, 0, 1, radius)), frame, CLEAR)


def explosion(heat: str, fumes: str) -> list[Picture]:
    """A flash, a fireball in the five shades of `heat`, then rags in the four of `fumes`."""
    swelling = cloud(32, lobes(7, 6), heat[2:])
    swelling[disc(32, 0, 0, 6.5)] = "W"
    full = cloud(32, lobes(8.5, 6.5), heat[1:])
    core = cloud(32, [(2, 2, 5), (-2, -1, 6)], heat[2:])
    cooling = cloud(32, [*lobes(9, 6), (0, 0, 6)], heat[1:])
    return [
        glowing(star(32, (11, 4, 7, 4) * 4), heat[3:]),
        glowing(star(32, (17, 8, 14, 8) * 4), heat[2:]),
        outlined(swelling, heat[1]),
        outlined(np.where(core != CLEAR, core, full), heat[0]),
        outlined(hollowed(cooling, 5), heat[0]),
        outlined(hollowed(cloud(32, lobes(10.5, 4.6), fumes[1:]), 8), fumes[0]),
        cloud(32, lobes(12, 3.3, 0.5), fumes[1:]),
        cloud(32, lobes(13, 1.9, 1), fumes[1:]),
    ]
