"""Writes every sprite sheet and the logo."""

import numpy as np

from ..drawing.palettes import CLEAR, SPRITES
from ..drawing.pictures import Picture, coloured, to_image
from ..output import ROOT, write_png
from . import (
    arcade,
    bursts,
    celebrations,
    debug,
    exhausts,
    indicators,
    items,
    lifts,
    particles,
    party_balls,
    toppers,
)
from .ball import ball
from .cars import PAINT, cars
from .explosion import explosion
from .logo import logo
from .targets import small_targets, targets
from .trophy import trophy

GFX = ROOT / "gfx"
PALETTE_SIZE = 15
# Sheets that are laid out in rows, and the frames in a row.
COLUMNS = {"ball": 16, "cars-blue": 16, "cars-orange": 16, **party_balls.COLUMNS} | {
    f"topper-{name}": 16 for name in toppers.TOPPERS
}


def sheets() -> dict[str, list[Picture]]:
    return {
        **{f"cars-{team}": cars(team) for team in PAINT},
        "ball": ball(),
        **party_balls.sheets(),
        "items": items.sheet(),
        **{f"flame-{team}": particles.flame(team) for team in PAINT},
        **{f"exhaust-{team}": particles.exhaust(team) for team in PAINT},
        **{f"exhaust-{name}": frames for name, frames in exhausts.sheets().items()},
        "flare": bursts.flare(),
        "smoke": bursts.smoke(),
        "dust": bursts.dust(),
        "impact": bursts.impact(),
        "glint": bursts.glint(),
        "spark": particles.small(particles.SPARK),
        "wheel": particles.small(particles.WHEEL),
        "confetti": particles.confetti(),
        "snow": particles.small(particles.SNOW),
        "ember": particles.small(particles.EMBER),
        "star": particles.small(particles.STAR),
        "rain": particles.small(particles.RAIN),
        "petal": particles.small(particles.PETAL),
        **{f"trail-{shot}": particles.trail(shot) for shot in particles.TRAIL_RAMPS},
        "explosion-blue": explosion("abcdW", "abc"),
        "explosion-orange": explosion("rfghW", "mrf"),
        "explosion-wreck": explosion("mrfgh", "123"),
        **celebrations.sheets(),
        **toppers.sheets(),
        "landing": indicators.landing_marks(),
        **lifts.sheets(),
        "marker": indicators.markers(),
        "gauge": indicators.gauges(),
        **{f"arrow-{target}": indicators.arrows(target) for target in indicators.RAMPS},
        "debug": debug.shapes(),
        "target": targets(),
        "target-small": small_targets(),
        **arcade.sheets(),
        "trophy": trophy(),
    }


def laid_out(name: str, frames: list[Picture]) -> Picture:
    columns = COLUMNS.get(name, len(frames))
    return np.vstack(
        [np.hstack(frames[at : at + columns]) for at in range(0, len(frames), columns)]
    )


def colours(picture: Picture) -> set[str]:
    return set(map(str, picture.flat)) - {CLEAR}


def main() -> None:
    title = logo()
    if len(colours(title)) > PALETTE_SIZE:
        raise SystemExit(f"logo: {len(colours(title))} colours, but a palette holds {PALETTE_SIZE}")
    for name, frames in sheets().items():
        write_png(
            GFX / "sprites" / f"{name}.png", to_image(coloured(laid_out(name, frames), SPRITES))
        )
    write_png(GFX / "ui" / "logo.png", to_image(coloured(title, SPRITES)))


if __name__ == "__main__":
    main()
