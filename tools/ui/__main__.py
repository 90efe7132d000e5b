"""Writes gfx/ui: `python -m tools.ui`."""

from pathlib import Path

from . import fonts, icons, paint, veil

OUT = Path(__file__).resolve().parents[2] / "gfx" / "ui"


def main() -> None:
    pictures = {"palette": paint.swatches()}
    pictures |= {f"fonts/{name}": sheet for name, sheet in fonts.sheets().items()}
    pictures |= {f"icons/{name}": icon for name, icon in icons.pictures().items()}
    for name, pixels in pictures.items():
        paint.save(pixels, OUT / f"{name}.png")
    paint.save(paint.swatches(), OUT / "palette-lit.png", paint.COLOURS | paint.LIT)
    paint.save(veil.strip(), OUT / "veil.png", veil.COLOURS)


main()
