"""Writes every sprite sheet and the logo."""

from pathlib import Path

import numpy as np

from . import bursts, debug, indicators, particles
from .ball import ball
from .canvas import Picture, disc, to_image
from .cars import PAINT, cars
from .explosion import explosion
from .logo import logo
from .palette import CLEAR, PALETTES
from .trophy import trophy

GFX = Path(__file__).resolve().parents[2] / "gfx"
PALETTE_SIZE = 15
# Sheets that are laid out in rows, and the frames in a row.
COLUMNS = {"ball": 16, "cars-blue": 12, "cars-orange": 12}


def sheets() -> dict[str, list[Picture]]:
    return {
        **{f"cars-{team}": cars(team) for team in PAINT},
        "ball": ball(),
        "flame": particles.flame(),
        "smoke": bursts.smoke(),
        "dust": bursts.dust(),
        "impact": bursts.impact(),
        "glint": bursts.glint(),
        "spark": particles.small(particles.SPARK),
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
        "landing": indicators.landing_marks(),
        "marker": indicators.markers(),
        "gauge": indicators.gauges(),
        **{f"arrow-{target}": indicators.arrows(target) for target in indicators.RAMPS},
        "debug": debug.shapes(),
        "trophy": trophy(),
    }


def laid_out(name: str, frames: list[Picture]) -> Picture:
    columns = COLUMNS.get(name, len(frames))
    return np.vstack(
        [np.hstack(frames[at : at + columns]) for at in range(0, len(frames), columns)]
    )


def colours(picture: Picture) -> set[str]:
    return set(map(str, picture.flat)) - {CLEAR}


def check_rotation(name: str, frames: list[Picture]) -> None:
    """A sprite that the hardware rotates loses whatever lies outside its frame's circle."""
    for index, frame in enumerate(frames):
        if ((frame != CLEAR) & ~disc(len(frame), 0, 0, len(frame) / 2)).any():
            raise SystemExit(f"{name}: rotation would clip frame {index}")


def main() -> None:
    drawn = sheets()
    for team in PAINT:
        check_rotation(f"cars-{team}", drawn[f"cars-{team}"])
    strips = {name: laid_out(name, frames) for name, frames in drawn.items()}
    for name, strip in strips.items():
        if not any(colours(strip) <= set(palette) for palette in PALETTES.values()):
            raise SystemExit(f"{name}: no one palette holds {''.join(sorted(colours(strip)))}")
    title = logo()
    if len(colours(title)) > PALETTE_SIZE:
        raise SystemExit(f"logo: {len(colours(title))} colours, but a palette holds {PALETTE_SIZE}")
    for name, strip in strips.items():
        to_image(strip).save(GFX / "sprites" / f"{name}.png")
    to_image(title).save(GFX / "ui" / "logo.png")


if __name__ == "__main__":
    main()
