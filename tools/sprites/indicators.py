"""What tells the player where things are: markers, arrows, the gauge and the landing mark."""

import numpy as np

from .canvas import Picture, centred, grid, grids, outlined, recolour, shifted, stamp
from .palette import CLEAR

MARKER = """
    ........
    KKKKKKKK
    KHHHHHHK
    KLLLLLLK
    .KMLLMK.
    ..KMMK..
    ...KK...
    ........
"""
GAUGE = """
    .KKKKKKKKKKKKKK.
    K44444444444444K
    K31111111111113K
    K31111111111113K
    K31111111111113K
    K22222222222222K
    .KKKKKKKKKKKKKK.
"""
GAUGE_STEPS = 12
# Pointing right, and down to the right; the other six are turns of these.
ARROWS = """
    ................ ................
    ................ ................
    ........L....... ................
    ........LL...... .....L......L...
    ........LLL..... ....LLL....LL...
    ........LLLL.... ...LLLLL..LLL...
    ..LLLLLLLLLLL... ....LLLLLLLLL...
    ..LLLLLLLLLLLL.. .....LLLLLLLL...
    ..LLLLLLLLLLLL.. ......LLLLLLL...
    ..LLLLLLLLLLL... ......LLLLLLL...
    ........LLLL.... .....LLLLLLLL...
    ........LLL..... ....LLLLLLLLL...
    ........LL...... ...LLLLLLLLLL...
    ........L....... ................
    ................ ................
    ................ ................
"""
# The ball's arrow is a small ball, always upright and centred on the stars, with a tip.
BALL_ARROWS = """
    ................ ................
    ................ ................
    ................ ................
    .........LL..... ................
    .........LLL.... ................
    .........LLLL... ................
    ....**...LLLLL.. .....**......LL.
    ....**...LLLLLL. .....**......LL.
    ....**...LLLLLL. ............LLL.
    ....**...LLLLL.. ...........LLLL.
    .........LLLL... ..........LLLLL.
    .........LLL.... .........LLLLLL.
    .........LL..... ........LLLLLLL.
    ................ ......LLLLLLLLL.
    ................ ......LLLLLLLLL.
    ................ ................
"""
BALL_ICON = """
    ...KKKK...
    ..KWWWWK..
    .KW11WWWK.
    KWW11WW11K
    KWWWWWW11K
    KWWWWWW44K
    K4W11W444K
    .K411443K.
    ..K3333K..
    ...KKKK...
"""
LANDING_MARKS = (
    """
    ...WWWW...
    .WW1111WW.
    .WW1111WW.
    ...WWWW...
    """,
    """
    ....WWWWWW....
    .WWW111111WWW.
    .WWW111111WWW.
    ...WWWWWWWW...
    """,
    """
    ......WWWWWWWWWW......
    ..WWWW1111111111WWWW..
    .WW1111111111111111WW.
    .WWW11111111111111WWW.
    ...WWWWWWWWWWWWWWWW...
    """,
)
RAMPS = {"blue": "bcd", "orange": "fgh", "ball": "3WW"}


def markers() -> list[Picture]:
    return [recolour(grid(MARKER), "MLH", ramp) for ramp in RAMPS.values()]


def gauge(level: int) -> Picture:
    frame = centred(grid(GAUGE), 16, 8)
    shades = "frr" if level <= GAUGE_STEPS // 4 else "hgf"
    stamp(frame, np.repeat(grid(" ".join(shades)), level, axis=1), 2, 2)
    return frame


def gauges() -> list[Picture]:
    return [gauge(level) for level in range(GAUGE_STEPS + 1)]


def lit(shape: Picture) -> Picture:
    """Shades a shape after it has been turned, so that the light stays above."""
    body = shape == "L"
    frame = shape.copy()
    frame[body & ~shifted(body, 0, -2)] = "M"
    frame[body & ~shifted(body, 0, 1)] = "H"
    return outlined(frame)


def arrow(shape: Picture, ramp: str) -> Picture:
    centre = np.argwhere(shape == "*")
    frame = recolour(lit(recolour(shape, "*", CLEAR)), "MLH", ramp)
    if len(centre):
        icon = grid(BALL_ICON)
        top, left = (centre.mean(axis=0) + 0.5 - len(icon) / 2).astype(int)
        stamp(frame, icon, left, top)
    return frame


def arrows(target: str) -> list[Picture]:
    shapes = grids(BALL_ARROWS if target == "ball" else ARROWS)
    turned = (np.rot90(shape, -quarter) for quarter in range(4) for shape in shapes)
    return [arrow(shape, RAMPS[target]) for shape in turned]


def landing_marks() -> list[Picture]:
    return [outlined(centred(grid(mark), 32, 8)) for mark in LANDING_MARKS]
