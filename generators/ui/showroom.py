"""The cards on which a car is shown: a road at speed, and the same road at night."""

import numpy as np

from ..drawing.palettes import OUTLINE
from ..drawing.pictures import Picture, bordered, framed, grid, stamp

WIDTH, HEIGHT = 112, 64
HORIZON = 38
# Left end, row and length.
STREAKS = [(5, 9, 26), (62, 6, 34), (84, 17, 20), (3, 25, 14), (8, 31, 12), (92, 29, 14)]
# Middle and reach.
STARS = [(33, 7, 1), (45, 13, 0), (57, 6, 2), (7, 30, 0), (104, 27, 1), (70, 10, 0), (30, 22, 0)]
# Top left corner and size.
SNORES = [(75, 17, 5), (83, 11, 6), (93, 4, 8)]


def card() -> Picture:
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    # Rays fan out from behind the car, and every other one is a shade lighter.
    ray = (np.arctan2(HORIZON + 6 - ys, (xs - WIDTH / 2 + 0.5) * 0.7) * 11 / np.pi).astype(int) % 2
    glow = np.hypot((xs - WIDTH / 2 + 0.5) * 0.6, HORIZON + 2 - ys) < 25
    pixels = np.array(list("gyY"))[ray + glow]
    pave(pixels)
    for left, row, length in STREAKS:
        pixels[row, left : left + length] = "W"
    return framed(pixels)


def night() -> Picture:
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    glow = np.hypot((xs - WIDTH / 2 + 0.5) * 0.45, HORIZON + 4 - ys)
    pixels = np.array(list("dNn"))[np.digitize(glow, [19, 29])]
    moon = (np.hypot(xs - 17, ys - 15) < 9.5) & (np.hypot(xs - 22, ys - 12) > 8)
    pixels[moon] = np.where(np.hypot(xs - 19, ys - 13) < 9.5, "Y", "y")[moon]
    for x, y, reach in STARS:
        pixels[(abs(xs - x) + abs(ys - y) <= reach) & ((xs == x) | (ys == y))] = "B"
    pave(pixels)
    for left, top, size in SNORES:
        slope = [("." * (size - 2 - row) + "WW").ljust(size, ".") for row in range(1, size - 1)]
        stamp(pixels, bordered(grid(" ".join(["W" * size, *slope, "w" * size]))), left, top)
    return framed(pixels)


def pave(pixels: Picture) -> None:
    """Draws the road, with the car's shadow on it."""
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    pixels[HORIZON:] = "N"
    pixels[HORIZON] = OUTLINE
    kerb = (ys > HORIZON) & (ys < HORIZON + 4)
    pixels[kerb] = np.where((xs + ys) // 8 % 2, "W", "r")[kerb]
    pixels[HORIZON + 4] = "n"
    pixels[(ys // 2 == 28) & ((xs + ys) % 28 < 16)] = "w"
    pixels[np.hypot((xs - WIDTH / 2 + 0.5) / 30, (ys - 50) / 2.6) < 1] = "n"
