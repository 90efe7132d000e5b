"""Rewrites maps/tilesets/, gfx/themes/ and the arenas in `layouts`: `python -m tools.arenas`."""

from pathlib import Path

from . import scenery, sheet, tiled
from .dressing import dress
from .layouts import ARENAS
from .themes import THEMES

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    tilesets = ROOT / "maps" / "tilesets"
    tilesets.mkdir(parents=True, exist_ok=True)
    for name, (materials, backdrop) in THEMES.items():
        sheet.draw(materials()).image().save(tilesets / f"{name}.png")
        tiled.write_tileset(tilesets / f"{name}.tsx")
        scenery.write(ROOT / "gfx" / "themes" / name, backdrop())
    for order, layout in enumerate(ARENAS, start=1):
        plan = layout()
        layers = {"Terrain": plan.terrain(), "Decoration": dress(plan), "Fittings": plan.fittings}
        path = ROOT / "maps" / f"{layout.__name__.replace('_', '-')}.tmx"
        tiled.write_map(path, plan, order, layers)


if __name__ == "__main__":
    main()
