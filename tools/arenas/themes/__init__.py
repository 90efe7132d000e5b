"""One module a theme, each with the arena's materials and the scenery behind it."""

from . import foundry, glacier, orbit, rooftops, stadium

THEMES = {
    "stadium": (stadium.materials, stadium.scenery),
    "rooftops": (rooftops.materials, rooftops.scenery),
    "glacier": (glacier.materials, glacier.scenery),
    "foundry": (foundry.materials, foundry.scenery),
    "orbit": (orbit.materials, orbit.scenery),
}
