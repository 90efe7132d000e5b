"""The same scenery in another light, so that arenas which share tiles do not look alike."""

from collections.abc import Sequence
from dataclasses import replace

from ..theme import Scenery
from . import orbit, rooftops, stadium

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
        (stadium.ARMS, (0xB0A0D8, 0xB0A8D0, 0xB8A0D0)),
        ((stadium.TREES,), (0x6880A8,)),
        (stadium.AWNING, (0xB87898, 0xE098A0)),
        (stadium.LAWN, (0x78A0A8, 0xA8C8A8, 0xC0D8A8)),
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
        ((0, 0x404088), (26, 0x506098), (52, 0x70A0B0), (74, 0xB0E0C8)),
        (rooftops.CLOUD, (0x6070A8, 0x98B8C8)),
        (rooftops.SUN, (0xC8E0D0, 0xE0E8D8)),
        (rooftops.FAR, (0x7890B8, 0x90B8C0)),
        (rooftops.TOWERS, (0x605898, 0x7068A8, 0xD898C8)),
        (rooftops.BLINKING, (0x6058A0, 0x606098)),
        ((rooftops.HAZE, rooftops.WINDOW), (0x9890C0, 0xF0D8A0)),
        (rooftops.WATER, (0xA8B0D0, 0x98A8C8)),
        (rooftops.GLITTER, (0xF0D8B0, 0xD8B8D0, 0xA8B0D8, 0xC0B8D0)),
    )
    return replace(night, weather="rain")


def orbit_green() -> Scenery:
    """Green, against which pink bumpers stand out."""
    return _relit(
        orbit.scenery(),
        ((0, 0x306088), (36, 0x307090), (66, 0x48A0A0), (92, 0xC0E8B0)),
        (orbit.NEBULA, (0x307890, 0x389098, 0x58A8A8)),
        (orbit.STARS, (0x70B0B8, 0x70B0C0, 0x78B0B8)),
        (orbit.PLANET, (0x388088, 0x70A090, 0xB0B888, 0xD0D090, 0xE8E0B0)),
        (orbit.MOON, (0x588898, 0x78A8A8, 0x98C0B8, 0xC0D8C8)),
    )
