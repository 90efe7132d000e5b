"""The card on the options screen: a console, with a match on its screen."""

import numpy as np

from ..drawing.masks import Mask
from ..drawing.palettes import CLEAR
from ..drawing.pictures import Picture, blank, bordered, framed, grid, stamp
from .icons import ICONS
from .showroom import HEIGHT, WIDTH

YS, XS = np.mgrid[:HEIGHT, :WIDTH]


def rounded(left: int, top: int, width: int, height: int, radius: int) -> Mask:
    across = np.maximum(abs(XS - left - (width - 1) / 2) - width / 2 + radius, 0)
    down = np.maximum(abs(YS - top - (height - 1) / 2) - height / 2 + radius, 0)
    return np.asarray(np.hypot(across, down) < radius)


def console() -> Picture:
    pixels = blank(WIDTH, HEIGHT)
    slabs = [
        ("s", rounded(9, 8, 24, 12, 5) | rounded(79, 8, 24, 12, 5)),
        ("#", rounded(7, 10, 98, 46, 13)),
        ("s", rounded(8, 11, 96, 45, 12)),
        ("W", rounded(8, 11, 96, 40, 12)),
        ("w", rounded(8, 13, 96, 39, 12)),
        ("n", rounded(29, 14, 54, 36, 4)),
        ("b", rounded(33, 17, 46, 29, 1)),
        ("B", rounded(33, 31, 46, 15, 1)),
        ("d", rounded(33, 42, 46, 4, 1)),
        ("#", rounded(11, 28, 15, 5, 1) | rounded(16, 23, 5, 15, 1)),
        ("N", rounded(12, 29, 13, 3, 1) | rounded(17, 24, 3, 13, 1)),
        ("s", rounded(86, 40, 12, 7, 1) & (XS % 3 == 0)),
    ]
    for shade, mask in slabs:
        pixels[mask] = shade
    for name, left, top in [
        ("car", 39, 33),
        ("ball", 60, 18),
        ("button_b", 83, 27),
        ("button_a", 92, 20),
    ]:
        stamp(pixels, bordered(grid(ICONS[name])), left, top)
    return bordered(pixels)[1:-1, 1:-1]


def card() -> Picture:
    stripes = np.where((XS + YS) // 8 % 2, "d", "b")
    return framed(np.where(console() != CLEAR, console(), stripes))
