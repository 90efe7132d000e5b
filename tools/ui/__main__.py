"""Writes gfx/ui: `python -m tools.ui`."""

from pathlib import Path

from ..sprites.canvas import to_image
from . import fonts, garage, handheld, icons, medals, paint, portraits, showroom, veil

OUT = Path(__file__).resolve().parents[2] / "gfx" / "ui"


def main() -> None:
    pictures = {
        "palette": paint.swatches(),
        "showroom": showroom.card(),
        "night": showroom.night(),
        "handheld": handheld.card(),
    }
    pictures |= {f"fonts/{name}": sheet for name, sheet in fonts.sheets().items()}
    pictures |= {f"icons/{name}": icon for name, icon in icons.pictures().items()}
    pictures |= {f"icons/{name}": icon for name, icon in medals.pictures().items()}
    for name, pixels in pictures.items():
        paint.save(pixels, OUT / f"{name}.png")
    paint.save(paint.swatches(), OUT / "palette-lit.png", paint.COLOURS | paint.LIT)
    paint.save(veil.strip(), OUT / "veil.png", veil.COLOURS)
    to_image(garage.trails()).save(OUT / "trails.png")
    for team in ("blue", "orange"):
        to_image(portraits.portraits(team)).save(OUT / f"cars-{team}.png")


if __name__ == "__main__":
    main()
