"""One module a theme, each with the arena's materials and the scenery behind it."""

from . import stadium

THEMES = {
    "stadium": (stadium.materials, stadium.scenery),
}
