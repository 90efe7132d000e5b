"""Writes gfx/ui/faces and gfx/ui/crowd: for each character a strip of its moods."""

from ..drawing.pictures import to_image
from ..output import ROOT, write_png
from . import crowd
from .rivals import RIVALS
from .robots import ROBOTS


def main() -> None:
    named = {f"faces/{name}": it for name, it in (RIVALS | ROBOTS).items()}
    strangers = {f"crowd/{index:02}": it for index, it in enumerate(crowd.everyone())}
    for name, character in (named | strangers).items():
        write_png(ROOT / "gfx" / "ui" / f"{name}.png", to_image(character.strip()), optimize=True)


if __name__ == "__main__":
    main()
