"""The pattern behind the menus: a strip that the game repeats across the screen and drifts.

Its top and bottom are shown opaque, as bars. The middle is added to the dimmed arena.
"""

import numpy as np

from .paint import Colours, Pixels

WIDTH, HEIGHT = 32, 160
TOP_BAR, BOTTOM_BAR = 24, 18

COLOURS: Colours = {
    "clear": (0, 0, 0),
    "outline": (16, 16, 48),
    "bar": (24, 32, 88),
    "chequer": (32, 48, 112),
    "trim": (248, 128, 40),
    "trim light": (248, 208, 48),
    "rail": (56, 152, 248),
    "field": (16, 56, 168),
    "stripe": (24, 72, 192),
}
INDEX = {name: index for index, name in enumerate(COLOURS)}


def strip() -> Pixels:
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    pixels = np.where((xs + ys) % WIDTH < WIDTH // 2, INDEX["stripe"], INDEX["field"])
    chequers = np.where((xs // 8 + ys // 8) % 2 == 0, INDEX["chequer"], INDEX["bar"])
    bottom = HEIGHT - BOTTOM_BAR
    pixels[:TOP_BAR] = chequers[:TOP_BAR]
    pixels[bottom:] = INDEX["bar"]
    for y, name in enumerate(["outline", "trim light", "trim", "outline"], start=TOP_BAR - 4):
        pixels[y] = INDEX[name]
    for y, name in enumerate(["outline", "rail"], start=bottom):
        pixels[y] = INDEX[name]
    return pixels.astype(np.uint8)
