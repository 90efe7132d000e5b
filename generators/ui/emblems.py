"""The emblems of the ranked tiers, large and small, and the pictures that stand behind them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..drawing.masks import Field, Mask, Point, grown, polygon, shifted
from ..drawing.palettes import CLEAR, INTERFACE, OUTLINE, Palette
from ..drawing.pictures import Picture, blank, bordered, grid, stamp

WIDTH, HEIGHT = 96, 64
# The middle of the badge. Shapes are given from here, by their right half, from the top down.
X, Y = WIDTH // 2, 36
TOWARD_LIGHT = (-0.45, -0.89)

# Dark to light. An emblem's letters are 1 to 5 for its metal, a to c for its enamel and p to r for
# its trim.
BRONZE = (0x582020, 0x904028, 0xC86830, 0xE89858, 0xF8D8A0)
SILVER = (0x404070, 0x7078A8, 0xA8B0D0, 0xD0E0F8, 0xF8F8F8)
GOLD = (0x883818, 0xD07818, 0xF8B828, 0xF8E058, 0xF8F8C0)
PLATINUM = (0x185068, 0x289898, 0x60D8C0, 0xB0F8E0, 0xF8F8F8)
ICE = (0x3038A8, 0x4880E8, 0x78C8F8, 0xC0F0F8, 0xF8F8F8)
CRIMSON = (0x581028, 0xA81830, 0xE83840, 0xF88868, 0xF8D8B0)
SLATE = (0x181840, 0x485088, 0x7078A8, 0x98A0C8, 0xC8D0E8)
RUST = (0x381828, 0x582020, 0x803828)
NAVY = (0x202860, 0x304898, 0x4870C8)
RUBY = (0x801838, 0xD02838, 0xF87058)
JADE = (0x103848, 0x106868, 0x209888)
SAPPHIRE = (0x282080, 0x3848D0, 0x6888F8)
VIOLET = (0x481880, 0x9038D8, 0xD888F8)
LILAC = (0x9868E8, 0xD0A8F8, 0xF8E8F8)
FIRE = (0xE03030, 0xF87820, 0xF8C038)
NIGHT = (0x181840, 0x202860, 0x303878)

HEXAGON = [(0, -22), (19, -11), (19, 11), (0, 22)]
SHIELD = [(0, -22), (19, -18), (19, 5), (13, 16), (0, 25)]
CREST = [(0, -23), (9, -18), (20, -20), (20, 4), (14, 16), (0, 26)]
KITE = [(0, -27), (20, -13), (20, 7), (0, 26)]
JEWEL = [(0, -20), (14, -20), (24, -7), (0, 26)]
ARMS = [(0, -19), (13, -19), (21, -12), (19, 8), (0, 26)]

BALL = """
    .....WWWWWW..... ...WWWWnnWWWw... ..WWWWnnnnWWWw.. .nWWWWWnnWWWWwn. .nnWWWWWWWWWwnn.
    WnnWWWWWWWWWwnnw WnWWWWWnnWWWwwnw WWWWWWnnnnWWwwww WWWWWnnnnnnwwwww WWWWWnnnnnnwwwww
    WWWWWWnnnnwwwwww .WWnnWWWwwwnnww. .WnnnnWwwwnnnnw. ..wnnnwwwwnnnw.. ...wnwwwwwwnw...
    .....wwwwww....."""
QUESTION = """
    ..WWWWWWWW.. .WWWWWWWWWW. WWWW....WWWW WWWW....WWWW ........WWWw ......WWWWw.
    ....WWWWww.. ....WWWw.... ....wwww.... ............ ............ ....WWWW....
    ....WWWw.... ....wwww...."""


@dataclass(frozen=True)
class Emblem:
    badge: Sequence[Point]
    metal: Sequence[int]
    enamel: Sequence[int]
    trim: Sequence[int]
    # Of each wing, and the length of the longest.
    feathers: int = 0
    span: float = 0
    # Whether every other feather has the trim's colours.
    is_plumed: bool = False
    # The points of its crown. One is a star.
    points: int = 0
    charge: str = BALL

    def palette(self) -> Palette:
        colours = zip("12345abcpqr", [*self.metal, *self.enamel, *self.trim], strict=True)
        return dict(colours) | {letter: INTERFACE[letter] for letter in (OUTLINE, *"nwW")}


EMBLEMS = {
    "unranked": Emblem(SHIELD, SLATE, NAVY, NAVY, 2, 26, charge=QUESTION),
    "bronze": Emblem(HEXAGON, BRONZE, RUST, RUST, 2, 25),
    "silver": Emblem(SHIELD, SILVER, NAVY, NAVY, 3, 30),
    "gold": Emblem(CREST, GOLD, RUBY, RUBY, 3, 35, points=1),
    "platinum": Emblem(KITE, PLATINUM, JADE, JADE, 4, 37),
    "diamond": Emblem(JEWEL, ICE, SAPPHIRE, LILAC, 4, 40, is_plumed=True, points=1),
    "master": Emblem(ARMS, SILVER, VIOLET, VIOLET, 5, 40, is_plumed=True, points=3),
    "champion": Emblem(ARMS, CRIMSON, NIGHT, GOLD[1:4], 5, 42, is_plumed=True, points=3),
    "apex": Emblem(CREST, GOLD, VIOLET, FIRE, 7, 44, is_plumed=True, points=5),
}


def _whole(half: Sequence[Point]) -> list[Point]:
    """Clockwise, in the picture's own pixels."""
    left = [(-x, y) for x, y in reversed(half) if x]
    return [(X + x, Y + y) for x, y in [*half, *left]]


def _bevel(pixels: Picture, corners: Sequence[Point], shades: str) -> tuple[Mask, Field]:
    """Draws an outlined solid whose facets rise from each edge. Gives its mask and its depth."""
    ys, xs = np.indices(pixels.shape) + 0.5
    distances, lights = [], []
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        run, fall = x1 - x0, y1 - y0
        along = (((xs - x0) * run + (ys - y0) * fall) / (run**2 + fall**2)).clip(0, 1)
        distances.append(np.hypot(xs - x0 - along * run, ys - y0 - along * fall))
        lights.append((fall * TOWARD_LIGHT[0] - run * TOWARD_LIGHT[1]) / math.hypot(run, fall))
    light = np.array(lights)[np.argmin(distances, axis=0)]
    shade = ((light + 1) / 2 * len(shades)).astype(int).clip(0, len(shades) - 1)
    mask = polygon(WIDTH, HEIGHT, corners)
    pixels[grown(mask)] = OUTLINE
    pixels[mask] = np.array(list(shades))[shade][mask]
    return mask, np.min(distances, axis=0)


def _wings(pixels: Picture, emblem: Emblem) -> None:
    """From the lowest feather up, so that each lies on the one below."""
    for feather in reversed(range(emblem.feathers)):
        share = feather / max(emblem.feathers - 1, 3)
        angle, length = math.radians(-38 + 70 * share), emblem.span * (1 - 0.36 * share)
        cos, sin = math.cos(angle), math.sin(angle)
        blade = [(0, -3), (length * 0.55, -4.5), (length, -4), (length - 7, 3), (0, 4)]
        half = [(12 + u * cos - v * sin, 1 + 8 * share + u * sin + v * cos) for u, v in blade]
        shades = "pqqr" if emblem.is_plumed and feather % 2 else "2345"
        _bevel(pixels, [(X + x, Y + y) for x, y in half], shades)
        _bevel(pixels, [(X - x, Y + y) for x, y in reversed(half)], shades)


def _badge(pixels: Picture, emblem: Emblem) -> None:
    mask, depth = _bevel(pixels, _whole(emblem.badge), "22345")
    ys, xs = np.indices(pixels.shape) + 0.5
    pixels[mask & (depth > 3.6)] = "1"
    field = mask & (depth > 4.7)
    ray = (np.arctan2(xs - X, ys - Y + 1) * 6 / np.pi + 12.5).astype(int) % 2
    pixels[field] = np.where(ray, "b", "c")[field]
    pixels[field & ~shifted(field, 0, 2)] = "a"
    charge = grid(emblem.charge)
    charge = np.pad(charge, 1, constant_values=CLEAR)
    charge[grown(charge != CLEAR) & (charge == CLEAR)] = OUTLINE
    left, top = X - charge.shape[1] // 2, Y - 1 - charge.shape[0] // 2
    stamp(pixels, np.where(charge == CLEAR, CLEAR, "a"), left, top + 2)
    stamp(pixels, charge, left, top)


def _star(pixels: Picture, y: float, reach: float) -> None:
    angles = np.arange(10) * np.pi / 5
    radii = np.where(np.arange(10) % 2, reach * 0.5, reach)
    corners = zip(X + radii * np.sin(angles), y - radii * np.cos(angles), strict=True)
    _bevel(pixels, list(corners), "2345")


def _crown(pixels: Picture, points: int) -> None:
    three = [(0, -34), (5, -25), (14, -31), (11, -17), (0, -17)]
    five = [(0, -35), (4, -26), (9, -33), (11, -25), (19, -30), (14, -16), (0, -16)]
    _bevel(pixels, _whole(three if points == 3 else five), "2345")


def large(emblem: Emblem) -> Picture:
    pixels = blank(WIDTH, HEIGHT)
    _wings(pixels, emblem)
    if emblem.points > 1:
        _crown(pixels, emblem.points)
    _badge(pixels, emblem)
    if emblem.points == 1:
        _star(pixels, Y - 23, 10)
    if emblem.points > 1:
        stamp(pixels, grid("..#.. .#r#. #rqp# #qqp# .#p#. ..#.."), X - 2, Y - 23)
    # A thicker line underneath lifts it off whatever it stands on.
    solid = pixels != CLEAR
    pixels[shifted(solid, 0, 1) & ~solid] = OUTLINE
    return pixels


# L, M and D are the metal, light to dark, and e the enamel.
SMALL_HEXAGON = """
    ....LLM.... ..LLLLMMM.. LLLLeeeMMMD LLeeeeeeeMD LMeeWWWeeMD LMeeWWweeMD LMeewwweeMD
    LMeeeeeeeDD MMMMeeeDDDD ..MMDDDDD.. ....DDD...."""
SMALL_SHIELD = """
    LLLLLLLLLLM LMMMMMMMMMD LMeeeeeeeMD LMeeWWWeeMD LMeeWWweeMD LMeewwweeMD LMeeeeeeeMD
    .MMeeeeeMD. ..MMeeeMD.. ...MMMDD... .....D....."""
SMALL_CREST = """
    L....L....M LL..LLM..MD LLLLLMMMMMD LMeeeeeeeMD LMeeWWWeeMD LMeeWWweeMD LMeewwweeMD
    .MMeeeeeMD. ..MMeeeMD.. ...MMMDD... .....D....."""
SMALL_KITE = """
    .....L..... ...LLLMM... .LLLeeeMMM. LLeeeeeeeMD LMeeWWWeeMD LMeeWWweeMD LMeewwweeMD
    .MMeeeeeMD. ..MMeeeMD.. ...MMMDD... .....D....."""
SMALL_JEWEL = """
    ..LLLLLLM.. .LWWLLLMMD. LWWLLLLLMMD MMMMMMMMDDD .LLMMMMMDD. .LLMMMMMDD. ..LLMMMDD..
    ...LMMMD... ...LLMDD... ....LMD.... .....M....."""
SMALL_CROWN = """
    Y....Y....y Yy..YYy..yg YYyYYyyyyyg .Yyyyyyyyg. .LLLLLLLMD. .LeeWWWeeD. .LeeWWweeD.
    .MeewwweeD. ..MeeeeeD.. ...MMeDD... ....DDD...."""
SMALL_STAR = """
    .....Y..... ....YYy.... o...YYy...r YYYYYWyyyyy .YYYWWWyyg. o.YyyWyyg.r .ooyyyyyrr.
    .oyyyyyygr. ..yyggygg.. .yygg.gggg. .gg.....gg."""
SMALL = {
    "unranked": (SMALL_SHIELD, "sNNn"),
    "bronze": (SMALL_HEXAGON, "Oorr"),
    "silver": (SMALL_SHIELD, "WwsN"),
    "gold": (SMALL_CREST, "Yygr"),
    "platinum": (SMALL_KITE, "WBBb"),
    "diamond": (SMALL_JEWEL, "Bbdd"),
    "master": (SMALL_CROWN, "Wwsd"),
    "champion": (SMALL_CROWN, "Oorr"),
    "apex": (SMALL_STAR, "Yygr"),
}


def icons() -> dict[str, Picture]:
    """In the interface's colours, to stand in a line of text."""
    return {
        f"tier_{name}": bordered(grid(rows.translate(str.maketrans("LMDe", shades))))
        for name, (rows, shades) in SMALL.items()
    }


def burst() -> Picture:
    """The rays behind a new emblem, in the orange team's ramp so that a coat recolours them."""
    width, height, rays = 128, 96, 16
    ys, xs = np.indices((height, width)) + 0.5
    across, down = xs - width / 2, (ys - height / 2) * width / height
    far, turn = np.hypot(across, down), np.arctan2(across, down) * rays / 2 / np.pi + 0.5
    off = abs(turn % 1 - 0.5) * 2
    reach = np.where(np.floor(turn) % 2, 54, 66) * (1 - 0.42 * off)
    pixels = np.array(list("hgfe"))[np.digitize(far / reach, [0.62, 0.76, 0.9])]
    return np.where(far < reach, pixels, CLEAR)


def corner() -> Picture:
    """The card on which an opponent's car stands, beside their face."""
    width, height = 64, 48
    ys, xs = np.mgrid[:height, :width]
    ray = (np.arctan2(height - ys, xs - 31.5) * 11 / np.pi).astype(int) % 2
    glow = np.hypot((xs - 31.5) * 0.8, height - 8 - ys) < 25
    pixels: Picture = np.array(list("dbB"))[ray + glow]
    pixels[height - 8 :] = "N"
    pixels[height - 9] = OUTLINE
    pixels[height - 8] = "s"
    pixels[np.hypot((xs - 31.5) / 28, (ys - 44) / 2.2) < 1] = "n"
    inset = np.minimum(xs, width - 1 - xs), np.minimum(ys, height - 1 - ys)
    pixels[(np.minimum(*inset) == 0) | (inset[0] + inset[1] == 2)] = OUTLINE
    pixels[inset[0] + inset[1] < 2] = CLEAR
    return pixels
