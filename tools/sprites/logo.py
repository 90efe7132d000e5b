"""The title logo: two lines of bevelled italics, and a blazing ball for the first O."""

import numpy as np

from .ball import sphere
from .canvas import Mask, Picture, Point, blank, grown, outlined, polygon, recolour, shifted, shrunk, stamp
from .palette import CLEAR, INK

WIDTH, HEIGHT = 224, 72
CAP = 27
ROWS_PER_STEP = 3

Outline = tuple[Point, ...]


def box(left: int, top: int, right: int, bottom: int) -> Outline:
    return ((left, top), (right, top), (right, bottom), (left, bottom))


# Upright letters: the outside, then what is cut from it.
LETTERS: dict[str, tuple[Outline, ...]] = {
    "B": (
        ((0, 0), (23, 0), (26, 1), (28, 4), (28, 10), (24, 13), (28, 16), (28, 22), (26, 25), (22, 27), (0, 27)),
        box(10, 7, 18, 10),
        box(10, 16, 18, 20),
    ),
    "O": (
        ((7, 0), (22, 0), (26, 1), (28, 4), (28, 21), (25, 25), (21, 27), (6, 27), (2, 26), (0, 23), (0, 6), (3, 2)),
        box(10, 7, 18, 20),
    ),
    "S": (
        ((7, 0), (27, 0), (27, 7), (10, 7), (10, 10), (21, 10), (25, 11), (27, 14), (27, 21), (24, 25), (20, 27), (0, 27), (0, 20), (17, 20), (17, 17), (6, 17), (2, 16), (0, 13), (0, 6), (3, 2)),
    ),
    "T": (((0, 0), (30, 0), (30, 8), (20, 8), (20, 27), (9, 27), (9, 8), (0, 8)),),
    "A": (
        ((8, 0), (22, 0), (26, 1), (28, 4), (28, 27), (18, 27), (18, 20), (10, 20), (10, 27), (0, 27), (0, 7), (3, 2)),
        box(10, 7, 18, 13),
    ),
    "L": (((0, 0), (11, 0), (11, 19), (24, 19), (24, 27), (0, 27)),),
}
ICE = "WWWWWWWddddddddbcccccccdddd"
GOLD = "hhhhhhhggggggggeffffffffggg"


def glyph(name: str, left: int, top: int) -> Mask:
    outside, *holes = (polygon(WIDTH, HEIGHT, shape) for shape in LETTERS[name])
    for hole in holes:
        outside &= ~hole
    for row in range(CAP):
        outside[row] = np.roll(outside[row], (CAP - 1 - row) // ROWS_PER_STEP)
    return shifted(outside, left, top)


def word(letters: dict[int, str], top: int, gradient: str, shade: str, side: str) -> Picture:
    face = np.logical_or.reduce([glyph(name, left, top) for left, name in letters.items()])
    picture = blank(WIDTH, HEIGHT)
    for depth in (1, 2, 3):
        picture[shifted(face, 0, depth)] = side
    for row, colour in enumerate(gradient, top):
        picture[row, face[row]] = colour
    picture[face & ~(shifted(face, 0, -1) & shifted(face, -1, 0))] = shade
    picture[face & ~(shifted(face, 0, 1) & shifted(face, 1, 0))] = "W"
    return outlined(outlined(picture))


def logo() -> Picture:
    picture = blank(WIDTH, HEIGHT)
    tail = polygon(WIDTH, HEIGHT, ((70, 10), (88, 36), (60, 56), (3, 66), (40, 44)))
    for shade in "rfgh":
        picture[tail] = shade
        tail = shrunk(shrunk(tail))
    picture = outlined(picture)
    stamp(picture, word({24: "B", 92: "O", 123: "S", 153: "T"}, 5, ICE, "b", "a"), 0, 0)
    stamp(picture, word({76: "B", 107: "A", 138: "L", 165: "L"}, 38, GOLD, "e", "m"), 0, 0)
    stamp(picture, outlined(recolour(sphere(40, 18, 0.3), "12", "ab")), 57, 0)
    return picture
