"""A character's colours, and the card on which it is shown in each mood."""

from dataclasses import dataclass

import numpy as np

from ..drawing.palettes import INTERFACE, OUTLINE, Palette
from ..drawing.pictures import Colours, Picture, coloured, framed
from .bust import MIDDLE, Bust, Drawing, Mood, X, Y

Ramp = tuple[int, int, int]
Pair = tuple[int, int]

PALE: Ramp = (0xE09880, 0xF8D0B0, 0xF8E8D0)
PINK: Ramp = (0xD07860, 0xF8B088, 0xF8D0A8)
TAN: Ramp = (0xB06840, 0xE0A060, 0xF0C088)
BROWN: Ramp = (0x804830, 0xB87040, 0xD89860)
DEEP: Ramp = (0x603028, 0x905838, 0xB87850)

SILVER: Ramp = (0x8890B8, 0xC8D0E8, 0xF0F0F8)
STEEL: Ramp = (0x505880, 0x9098B8, 0xC8D0E8)
RAVEN: Ramp = (0x282048, 0x403868, 0x6860A0)
CHESTNUT: Ramp = (0x603020, 0x985028, 0xC88040)
GINGER: Ramp = (0xA83818, 0xE87020, 0xF8A848)
GOLDEN: Ramp = (0xD08018, 0xF8C030, 0xF8F088)
SCARLET: Ramp = (0x981838, 0xE03838, 0xF88068)
MAGENTA: Ramp = (0x902080, 0xE848A8, 0xF8A0D8)
VIOLET: Ramp = (0x482888, 0x8048D0, 0xB888F0)
AZURE: Ramp = (0x2048B0, 0x3888F0, 0x90D0F8)
ICE: Ramp = (0x48A0D0, 0x90E0F0, 0xD8F8F8)
LEAF: Ramp = (0x187050, 0x38B858, 0xA0E878)

# Backdrops: the ground, and the pattern on it.
SKY: Pair = (0x58B0F0, 0x90D8F8)
MINT: Pair = (0x40B898, 0x80E0B0)
SUN: Pair = (0xF0B030, 0xF8E070)
ROSE: Pair = (0xE87098, 0xF8A8B8)
LILAC: Pair = (0x9878E0, 0xC0A8F8)
FIRE: Pair = (0xD84828, 0xF88838)
NIGHT: Pair = (0x303888, 0x5060C0)

_ANGLE = np.arctan2(Y + 0.5 - 26, X + 0.5 - MIDDLE)
PATTERNS = {
    "rays": np.floor(_ANGLE * 8 / np.pi + 0.5) % 2 == 0,
    "disc": np.hypot(X + 0.5 - MIDDLE, Y + 0.5 - 23) < 21.5,
    "rings": np.hypot(X + 0.5 - MIDDLE, Y + 0.5 - 23) // 4 % 2 == 1,
    "slant": (X + Y) // 6 % 2 == 0,
    "speed": (Y // 3 % 2 == 0) & ((X + Y // 3 * 11) % 24 < 17),
    "check": (X // 6 + Y // 6) % 2 == 0,
    "dots": abs((X + Y // 8 * 4) % 8 - 3.5) + abs(Y % 8 - 3.5) < 2.5,
    "bricks": (Y % 6 > 0) & ((X + Y // 6 * 6) % 12 > 0),
}


@dataclass(frozen=True)
class Character:
    draw: Drawing
    skin: Ramp
    hair: Ramp
    cloth: Ramp
    trim: Ramp
    backdrop: Pair
    pattern: str

    def palette(self) -> Palette:
        """Fifteen colours: cloth and trim do without their lightest shade."""
        colours = (*self.skin, *self.hair, *self.cloth[:2], *self.trim[:2], *self.backdrop)
        fixed = {OUTLINE: INTERFACE[OUTLINE], "W": INTERFACE["W"], "r": 0xE03848}
        return dict(zip("sSLhHIcCaAbB", colours, strict=True)) | fixed

    def card(self, mood: Mood) -> Picture:
        bust = Bust(mood)
        self.draw(bust)
        backdrop = np.where(PATTERNS[self.pattern], "B", "b")
        return framed(np.where(bust.is_empty(), backdrop, bust.pixels))

    def strip(self) -> Colours:
        return coloured(np.hstack([self.card(mood) for mood in Mood]), self.palette())
