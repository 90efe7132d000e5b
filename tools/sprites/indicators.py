"""What tells the player where things are: markers, arrows, the gauge and the landing mark."""

import numpy as np

from .canvas import Picture, blank, centred, grid, grids, outlined, recolour, shifted, stamp
from .palette import CLEAR

MARKER = """
    KKKKKKKK
    KHHHHHHK
    KLLLLLLK
    KMLLLLMK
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
    .......LL....... .....L..........
    .......LLL...... ....LLL.....LL..
    .......LLLL..... ...LLLLL...LLL..
    ..LLLLLLLLLL.... ..LLLLLLL.LLLL..
    ..LLLLLLLLLLL... ...LLLLLLLLLLL..
    ..LLLLLLLLLLLL.. ....LLLLLLLLLL..
    ..LLLLLLLLLLLL.. .....LLLLLLLLL..
    ..LLLLLLLLLLL... ......LLLLLLLL..
    ..LLLLLLLLLL.... .....LLLLLLLLL..
    .......LLLL..... ....LLLLLLLLLL..
    .......LLL...... ...LLLLLLLLLLL..
    .......LL....... ...LLLLLLLLLLL..
    ................ ................
    ................ ................
"""
LANDING_MARKS = (
    """
    ..KKKKKK..
    .KWWWWWWK.
    KW111111WK
    .K444444K.
    ..KKKKKK..
    """,
    """
    ....KKKKKKKK....
    .KKKWWWWWWWWKKK.
    KWWW11111111WWWK
    .KKK44444444KKK.
    ....KKKKKKKK....
    """,
    """
    ......KKKKKKKKKKKK......
    ..KKKKWWWWWWWWWWWWKKKK..
    .KWWWW111111111111WWWWK.
    .K44441111111111114444K.
    ..KKKK444444444444KKKK..
    ......KKKKKKKKKKKK......
    """,
)
RAMPS = {"blue": "bcd", "orange": "fgh", "ball": "34W"}


def markers() -> list[Picture]:
    return [recolour(grid(MARKER), "MLH", ramp) for ramp in ("bcd", "fgh", "3WW")]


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


def arrows(target: str) -> list[Picture]:
    turned = [np.rot90(shape, -quarter) for quarter in range(4) for shape in grids(ARROWS)]
    return [recolour(lit(shape), "MLH", RAMPS[target]) for shape in turned]


def landing_marks() -> list[Picture]:
    return [centred(grid(mark), 32, 8) for mark in LANDING_MARKS]
