"""Every colour, named by the character that stands for it in a pixel grid."""

from collections.abc import Mapping

# From a letter to 0xRRGGBB.
Palette = Mapping[str, int]

CLEAR = "."
NO_COLOUR = -1
# The outlines of sprites and of the interface.
INK, OUTLINE = "K", "#"

SPRITES = {
    INK: 0x181028,
    # Steel, dark to light.
    "1": 0x383858,
    "2": 0x707898,
    "3": 0xA8B0D0,
    "4": 0xD8E0F0,
    "W": 0xF8F8F8,
    # Tyre and hub, dark to light. Nothing else on a car has these, so the garage can swap them.
    "5": 0x383850,
    "6": 0x707890,
    "7": 0xA8B0C8,
    "8": 0xE8F0F8,
    # Blue team.
    "a": 0x2838A8,
    "b": 0x1860E8,
    "c": 0x48A0F8,
    "d": 0xA0E8F8,
    # Orange team; fire adds the two reds.
    "m": 0x701838,
    "r": 0xE03030,
    "e": 0xD05018,
    "f": 0xF89020,
    "g": 0xF8C038,
    "h": 0xF8F088,
    # Violet.
    "p": 0x7828B8,
    "q": 0xD058F0,
    "s": 0xF8B8F8,
    # Green.
    "u": 0x108058,
    "v": 0x40D850,
    "w": 0xC8F890,
    # Sand.
    "x": 0xA88870,
    "z": 0xE8D0A8,
}

# After the outline and the two panel shades come four ramps of three, so the game recolours text by
# adding to its indices.
INTERFACE = {
    OUTLINE: 0x101030,
    "n": 0x202860,
    "N": 0x384890,
    "s": 0x90A0D0,
    "w": 0xD0E0F8,
    "W": 0xF8F8F8,
    "g": 0xE89018,
    "y": 0xF8D030,
    "Y": 0xF8F8A0,
    "d": 0x2058D8,
    "b": 0x3898F8,
    "B": 0x98E0F8,
    "r": 0xE05020,
    "o": 0xF89028,
    "O": 0xF8D070,
}
# Whatever has the focus is shown with other panel shades.
INTERFACE_LIT = INTERFACE | {"n": 0xE85818, "N": 0xF8B040}
