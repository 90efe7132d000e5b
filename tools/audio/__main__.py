"""Writes everything in sfx/."""

from pathlib import Path

from . import effects, xm
from .arrange import arrange
from .tunes import afterglow, league, redline, sidewall, stings, title

SFX = Path(__file__).parents[2] / "sfx"

TUNES = {
    "title": title.TUNE,
    "league": league.TUNE,
    "redline": redline.TUNE,
    "sidewall": sidewall.TUNE,
    "afterglow": afterglow.TUNE,
    "win": stings.WIN,
    "lose": stings.LOSE,
}


def main() -> None:
    effects.write_all(SFX / "effects")
    for name, module in zip(TUNES, arrange(list(TUNES.values())), strict=True):
        (SFX / "music" / f"{name}.xm").write_bytes(xm.encode(module))


if __name__ == "__main__":
    main()
