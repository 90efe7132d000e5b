"""The same scenery at other times of day, so that arenas which share tiles do not look alike."""

from collections.abc import Sequence
from dataclasses import replace

from ..theme import Scenery
from . import rooftops, stadium

Ramp = Sequence[int]


def _relit(scenery: Scenery, sky: Sequence[tuple[int, int]], *ramps: tuple[Ramp, Ramp]) -> Scenery:
    """Swaps the first of each pair of ramps for the second."""
    swaps = {old: new for ramp in ramps for old, new in zip(*ramp, strict=True)}
    drawn = scenery.backdrop.pixels.copy()
    for old, new in swaps.items():
        scenery.backdrop.paint(drawn == old, new)
    cycles = [[swaps.get(colour, colour) for colour in cycle] for cycle in scenery.cycles]
    return replace(scenery, sky=sky, cycles=cycles)


def stadium_dusk() -> Scenery:
    return _relit(
        stadium.scenery(),
        ((0, 0x6068C0), (24, 0x9880D0), (44, 0xF0A8B8), (62, 0xF8D8A0)),
        (stadium.CLOUD, (0xD098C0, 0xF0B0B8, 0xF8D8C0)),
        (stadium.HILLS, (0x8890C0, 0xC0A8C0)),
        (stadium.STAND, (0x7068B0, 0x9088C8, 0xB0A0D0, 0xD8C0D8, 0xF8E8D0)),
        (stadium.ARMS, (0x9088D0, 0x9090C8, 0x9888C8)),
        (stadium.AWNING, (0x5890A8, 0x70B0B8)),
        (stadium.LAWN, (0x6898A0, 0x90C098, 0xB0D098)),
    )


def rooftops_morning() -> Scenery:
    morning = _relit(
        rooftops.scenery(),
        ((0, 0x48A8E0), (30, 0x78D0E8), (56, 0xC0F0E0), (74, 0xF0F8D0)),
        (rooftops.CLOUD, (0xD0F0F0, 0xA8E0F0)),
        (rooftops.SUN, (0xF8F0C0, 0xF8F8E0)),
        (rooftops.FAR, (0x98D0D8, 0xC0E8E0)),
        (rooftops.TOWERS, (0x6890C0, 0x78A8D0, 0xB8D8E0)),
        (rooftops.BLINKING, (0x6890C8, 0x6898C0)),
        ((rooftops.HAZE, rooftops.WINDOW), (0x90C0D8, 0xE0F0E8)),
        (rooftops.WATER, (0x88D0E0, 0x78C0E0)),
        (rooftops.GLITTER, (0xE8F8F0, 0xC0E8F0, 0x90D0E8, 0xA8E0E8)),
    )
    return replace(morning, weather="none")


def rooftops_night() -> Scenery:
    night = _relit(
        rooftops.scenery(),
        ((0, 0x384098), (28, 0x4868C0), (54, 0x6898D8), (76, 0x90D8E0)),
        (rooftops.CLOUD, (0x5878C8, 0x90B0E0)),
        (rooftops.SUN, (0xB0D8E8, 0xD0E8F0)),
        (rooftops.FAR, (0x6888D0, 0x80B0E0)),
        (rooftops.TOWERS, (0x5058A8, 0x6068B8, 0xC090D8)),
        (rooftops.BLINKING, (0x5058B0, 0x5060A8)),
        ((rooftops.HAZE, rooftops.WINDOW), (0x8088D0, 0xF0D8A0)),
        (rooftops.WATER, (0x98A8E0, 0x88A0E0)),
        (rooftops.GLITTER, (0xF0D8B0, 0xD0B8E0, 0x98A8E8, 0xB8B0E0)),
    )
    return replace(night, weather="rain")
