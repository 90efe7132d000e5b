"""One module a theme, each with the arena's materials and the scenery behind it."""

from . import foundry, glacier, lighting, orbit, rooftops, stadium

TILESETS = {
    "stadium": stadium.materials,
    "rooftops": rooftops.materials,
    "glacier": glacier.materials,
    "foundry": foundry.materials,
    "orbit": orbit.materials,
}

# Each uses the tileset that its name starts with.
THEMES = {
    "stadium": stadium.scenery,
    "stadium-dusk": lighting.stadium_dusk,
    "rooftops": rooftops.scenery,
    "rooftops-morning": lighting.rooftops_morning,
    "rooftops-night": lighting.rooftops_night,
    "glacier": glacier.scenery,
    "foundry": foundry.scenery,
    "orbit": orbit.scenery,
    "orbit-green": lighting.orbit_green,
}
