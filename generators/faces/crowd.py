"""Strangers, for opponents that come from a seed. The game dyes their hair, hats and fur."""

from dataclasses import dataclass
from functools import partial

from ..drawing.masks import Mask
from ..drawing.palettes import SPRITES
from . import card as c
from .bust import (
    CLOTH,
    HAIR,
    RED,
    SHINY,
    SKIN,
    TRIM,
    WHITE,
    Bust,
    Drawing,
    Mood,
    around,
    both,
    box,
    oval,
    polygon,
    puffs,
    rows,
    stripes,
    stroke,
)
from .card import Character
from .features import brows, eyes, goggles, mouth, nose, snout, sunglasses

# The blue team's ramp, which a coat of paint replaces. Its lightest shade is the backdrop's disc.
DYED: c.Ramp = (SPRITES["a"], SPRITES["b"], SPRITES["c"])
DISC = SPRITES["d"]

HEADS = [
    oval(24, 26, 11, 12.5),
    oval(24, 25, 11, 11) | polygon((14, 29), (34, 29), (26, 39), (22, 39)),
    oval(24, 24, 11, 10) | box(13, 22, 22, 17, 4),
    oval(24, 24, 11, 10) | oval(24, 30, 13, 9),
    oval(24, 26, 10.5, 14),
]
# The calm eyes, brows and mouth, and the sore eyes and mouth.
TEMPERS = [
    ("open", "level", "smile", "wince", "wail"),
    ("keen", "cross", "smirk", "keen", "grit"),
    ("lashes", "raised", "lips", "tearful", "pout"),
    ("lidded", "level", "flat", "shocked", "oh"),
    ("bead", "raised", "grin", "wince", "frown"),
    ("lashes", "cross", "grin", "shocked", "grit"),
    ("wide", "raised", "smile", "tearful", "wail"),
]
CAP = oval(24, 20, 12.5, 11) & rows(0, 18)
PARTING = oval(18, 15, 8, 5) | oval(31, 15, 6, 4)
NOTHING = box(0, 0, 0, 0)


@dataclass(frozen=True)
class Style:
    """What is behind the head and on it, and a band or a brim over that."""

    behind: Mask
    on_top: Mask
    trim: Mask


STYLES = [
    # A bob, pigtails, a top knot, long hair, a plait and two buns.
    Style(oval(24, 22, 16, 15) | box(8, 22, 32, 14, 3), CAP, NOTHING),
    Style(both(oval(6.5, 25, 4.5, 10)), CAP | PARTING, both(oval(10, 16, 2.4))),
    Style(oval(24, 6, 5, 4.5), CAP & ~oval(24, 21, 9, 6), box(20, 9, 8, 2)),
    Style(
        oval(24, 20, 14, 13) | both(polygon((10, 20), (5, 44), (24, 44), (24, 20))),
        PARTING,
        NOTHING,
    ),
    Style(
        puffs(3.8, (36, 26), (38, 32), (39, 38), (38, 44)),
        CAP | oval(15, 19, 4, 6),
        oval(35, 19, 2.4),
    ),
    Style(both(oval(11, 10, 6.5)), CAP & ~polygon((24, 13), (15, 19), (33, 19)), NOTHING),
    # Spikes, a quiff, a flat top, curls and locks.
    Style(
        NOTHING,
        polygon(
            (12, 23),
            (6, 12),
            (13, 13),
            (12, 4),
            (20, 9),
            (25, 1),
            (29, 9),
            (38, 4),
            (36, 13),
            (43, 13),
            (36, 23),
            (33, 17),
            (15, 17),
        ),
        NOTHING,
    ),
    Style(NOTHING, CAP | oval(19, 9, 14, 6) | both(box(12, 16, 2, 10)), NOTHING),
    Style(NOTHING, polygon((11, 4), (37, 4), (35, 22), (33, 17), (15, 17), (13, 22)), NOTHING),
    Style(
        puffs(4.6, *around(24, 21, 13, 11)) & rows(0, 31),
        puffs(3.6, (16, 15), (21, 13), (27, 13), (32, 15)),
        NOTHING,
    ),
    Style(
        both(stroke(3.4, (18, 9), (8, 14), (4, 27)) | stroke(3.4, (14, 16), (10, 24), (9, 36))),
        CAP,
        box(12, 15, 24, 3),
    ),
    # A bobble hat, a top hat, a cowboy's, a wizard's, a beret, a pirate's, a chef's and a viking's.
    Style(oval(24, 5, 3.6), oval(24, 18, 12.5, 11) & rows(0, 16), box(11, 14, 26, 4, 1)),
    Style(NOTHING, box(14, 2, 20, 14, 1) | box(7, 15, 34, 3, 1), box(14, 11, 20, 3)),
    Style(
        NOTHING,
        both(oval(20, 12, 6, 8) & rows(0, 16) | stroke(4, (4, 11), (10, 16), (24, 16))),
        box(15, 11, 18, 2),
    ),
    Style(
        NOTHING,
        polygon((14, 16), (22, 3), (36, 1), (29, 7), (34, 16)) | oval(24, 16, 20, 2.6),
        box(17, 11, 15, 2),
    ),
    Style(NOTHING, oval(27, 12, 15, 5.5) | box(26, 4, 2, 4), box(13, 16, 22, 2)),
    Style(NOTHING, both(polygon((3, 17), (11, 12), (16, 4), (24, 3), (24, 17))), oval(24, 10, 3)),
    Style(NOTHING, puffs(6, (14, 8), (24, 7), (34, 8)) | box(14, 8, 20, 9), box(13, 15, 22, 3)),
    Style(
        NOTHING,
        CAP,
        both(polygon((13, 12), (8, 10), (6, 2), (3, 10), (6, 16), (12, 18))) | box(12, 16, 24, 2),
    ),
    # Headphones, and a bandanna.
    Style(
        oval(24, 22, 16, 16) & ~oval(24, 23, 13.5, 14.5) & rows(0, 24),
        PARTING,
        both(box(7, 20, 6, 13, 2)),
    ),
    Style(polygon((34, 15), (45, 12), (42, 18), (45, 26), (34, 20)), CAP, NOTHING),
]


def bare(_: Bust) -> None:
    """Nothing more."""


def spectacles(it: Bust) -> None:
    it.paint(both(oval(19, 25.5, 5.2, 5) & ~oval(19, 25.5, 4.1, 3.9)), "a")


def beard(it: Bust) -> None:
    it.add(
        oval(24, 33, 12, 11) & rows(30) & ~oval(24, 34.5, 6, 3.6) | both(box(12, 26, 2, 6)), HAIR
    )


def moustache(it: Bust) -> None:
    it.add(
        both(polygon((23, 29), (19, 30), (16, 31), (13, 28), (14, 33), (19, 33), (23, 31))),
        HAIR,
        shadow=0,
    )


def freckles(it: Bust) -> None:
    it.pair(5, 29, "s.s.s .s.s.")


def patch(it: Bust) -> None:
    it.paint(oval(29, 25.5, 4, 3.8) | stroke(1.2, (20, 19), (35, 26)), "#")


def shades(it: Bust) -> None:
    sunglasses(it, 23)


# One for each style.
EXTRAS: list[Drawing] = [
    *(spectacles, freckles, bare, bare, freckles, bare),
    *(bare, shades, bare, spectacles, bare),
    *(freckles, moustache, moustache, beard, spectacles, patch, moustache, beard),
    *(shades, patch),
]
# Likewise: an index into TEMPERS.
TEMPER_OF = [2, 6, 1, 5, 2, 5, 1, 3, 0, 4, 0, 6, 3, 1, 4, 3, 1, 4, 1, 0, 5]


def person(index: int, it: Bust) -> None:
    style = STYLES[index]
    calm_eyes, calm_brows, calm_mouth, sore_eyes, sore_mouth = TEMPERS[TEMPER_OF[index]]
    it.shoulders(13 + index % 3 * 3)
    it.add(style.behind, HAIR)
    it.neck()
    it.head(HEADS[index % len(HEADS)], ears=11.5)
    brows(it, 19, calm_brows, gap=2)
    eyes(it, 23, calm_eyes, sore=sore_eyes, gap=2)
    nose(it, 28, ("button", "broad")[index % 2])
    mouth(it, 33, calm_mouth, sore=sore_mouth)
    EXTRAS[index](it)
    it.add(style.on_top, HAIR)
    it.add(style.trim, TRIM)


def frog(it: Bust) -> None:
    it.shoulders(15)
    it.add(oval(24, 29, 18, 11) | both(oval(14, 16, 7)), HAIR)
    it.paint(both(oval(14, 16, 4.8)), "W")
    eyes(it, 13, "bead", gap=7)
    it.pair(2, 24, "#")
    corner = (27, 25, 35)[it.mood.value]
    it.paint(both(stroke(1.4, (10, corner), (16, 31), (24, 32))), "#")
    it.add(both(polygon((24, 43), (16, 39), (16, 47))), TRIM)


def owl(it: Bust) -> None:
    it.add(oval(24, 44, 17, 14), HAIR)
    it.add(oval(24, 24, 16, 14) | both(polygon((9, 20), (5, 4), (21, 12))), HAIR)
    it.add(both(oval(17, 24, 7.5)), SKIN, shadow=0)
    eyes(it, 21, "wide", gap=4)
    it.add(polygon((20.5, 28), (27.5, 28), (24, 36)), TRIM)
    it.pair(2, 42, "I...I..I...I .III....III.")


def fox(it: Bust) -> None:
    it.shoulders(13)
    ears = both(polygon((11, 22), (8, 2), (23, 14)))
    head = it.add(
        oval(24, 23, 13, 11) | ears | polygon((3, 28), (24, 16), (45, 28), (24, 41)), HAIR
    )
    it.paint(both(polygon((12, 15), (10, 7), (17, 13))), "#")
    it.paint(head & both(polygon((3, 28), (17, 27), (24, 33), (24, 42))), "W")
    eyes(it, 21, "keen")
    snout(it, 30)
    mouth(it, 34, "smile", "grin", "flat")


def alien(it: Bust) -> None:
    it.add(box(21, 34, 6, 10), HAIR)
    it.shoulders(11, 42)
    it.add(both(stroke(1.4, (18, 11), (12, 5)) | oval(11, 4.5, 2.4)), TRIM)
    it.add(oval(24, 19, 15, 11) | polygon((10, 23), (38, 23), (27, 39), (21, 39)), HAIR)
    it.add(oval(24, 21, 7, 6), WHITE, shadow=0)
    it.centre(
        19,
        it.by_mood(".####. #W#### ###### .####.", "..##.. .####. ##..##", "...... ..##.. ..##.."),
    )
    mouth(it, 31, "smile", "grin")


def mouse(it: Bust) -> None:
    it.shoulders(10, 41)
    it.add(both(oval(10.5, 12, 8.5)), HAIR)
    it.paint(both(oval(10.5, 12, 5)), "S")
    it.add(oval(24, 28, 12, 12), HAIR)
    it.paint(oval(24, 34, 7, 5), "L")
    eyes(it, 23, "open", sore="tearful", gap=2)
    it.centre(30, "rrrr .rr.")
    mouth(it, 33, "cat", sore="wail")


def duck(it: Bust) -> None:
    it.shoulders(13)
    it.add(oval(24, 25, 13, 15) | polygon((20, 12), (17, 3), (24, 7), (28, 2), (29, 12)), HAIR)
    goggles(it, 15, CLOTH, 11)
    eyes(it, 22, "open", gap=2)
    it.add(oval(24, 33, 11, 4.5) | oval(24, 30, 5, 3), SHINY)
    it.centre(
        33,
        it.by_mood(
            "##############",
            "############## .##rrrrrrrr##. ...########...",
            "..##########.. ##..........##",
        ),
    )


def octopus(it: Bust) -> None:
    arms = stroke(5, (16, 34), (9, 41), (4, 37), (5, 32)) | stroke(5, (20, 36), (18, 46), (12, 47))
    it.add(oval(24, 19, 15, 15) | oval(24, 31, 11, 8) | both(arms), HAIR)
    it.paint(puffs(2, (17, 11), (28, 9), (33, 15)), "I")
    eyes(it, 23, "wide")
    mouth(it, 32, "oh", "laugh", "wail")


def shark(it: Bust) -> None:
    body = oval(24, 38, 18, 27) | polygon((20, 13), (29, 1), (29, 13))
    it.paint(
        it.add(body | both(polygon((8, 36), (0, 46), (8, 45))), HAIR) & oval(24, 44, 15, 17), "W"
    )
    eyes(it, 19, "keen", sore="shocked", gap=5)
    if it.mood == Mood.SORE:
        mouth(it, 33, "grit", sore="grit")
    else:
        it.add(oval(24, 31, 12, 11 if it.mood == Mood.GLAD else 7) & rows(31), RED, shadow=0)
        it.centre(31, "WWWWWWWWWWWWWWWWWWWW .WWW.WWW.WW.WWW.WWW. ..W...W......W...W..")


def racer(it: Bust) -> None:
    it.shoulders(16)
    shell = it.add(oval(24, 22, 15.5, 16) | box(10, 24, 28, 17, 4), HAIR)
    it.paint(shell & both(box(20, 0, 2, 20)), "W")
    it.add(box(12, 19, 24, 11, 2), SKIN, shadow=0)
    eyes(it, 22, "keen")
    it.add(box(11, 15, 26, 4, 1), SHINY)
    it.paint(box(19, 34, 11, 4) & stripes(3, 2, 19), "#")


def ghost(it: Bust) -> None:
    hem = puffs(4, (12, 42), (20, 42), (28, 42), (36, 42))
    it.add(oval(24, 24, 15, 15) | box(9, 24, 30, 18) | hem, "IWW")
    it.add(oval(24, 14, 11, 9) & rows(0, 14) | box(24, 12, 19, 3, 1), HAIR)
    eyes(it, 21, "bead")
    mouth(it, 30, "oh", sore="wail")


def pig(it: Bust) -> None:
    it.shoulders(19, 37)
    it.add(both(polygon((10, 22), (4, 9), (19, 13))), SKIN)
    it.head(oval(24, 28, 16, 13))
    it.add(oval(24, 17, 11, 11) & rows(0, 17) | box(11, 15, 26, 3, 1), HAIR)
    eyes(it, 21, "bead", gap=5)
    it.add(oval(24, 29, 5.5, 3.6), SKIN)
    it.pair(1, 28, "## ##")
    mouth(it, 35, "smile", "grin")


def everyone() -> list[Character]:
    skins = [c.PALE, c.BROWN, c.TAN, c.DEEP, c.PINK, c.BROWN]
    cloths = [c.SCARLET, c.SILVER, c.LEAF, c.VIOLET, c.GINGER, c.STEEL, c.MAGENTA]
    grounds = [c.NIGHT[1], c.MINT[0], c.ROSE[0], c.LILAC[0], c.SUN[0]]
    people = [(partial(person, index), skins[index % len(skins)]) for index in range(len(STYLES))]
    others = [frog, owl, fox, alien, mouse, duck, octopus, shark, racer, ghost, pig]
    drawings: list[tuple[Drawing, c.Ramp]] = [*people, *((draw, c.PINK) for draw in others)]
    return [
        Character(
            draw,
            skin,
            DYED,
            cloths[index % len(cloths)],
            c.GOLDEN,
            (grounds[index % len(grounds)], DISC),
            "disc",
        )
        for index, (draw, skin) in enumerate(drawings)
    ]
