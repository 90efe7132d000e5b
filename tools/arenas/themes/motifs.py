"""Shapes that more than one theme draws."""

from collections.abc import Sequence

from ..canvas import Canvas, Mask


def backdrop() -> Canvas:
    return Canvas(256, 192, wraps=True)


def surface(*rows: int) -> Canvas:
    """A 32x8 skin, one colour a row."""
    c = Canvas(32, 8, wraps=True)
    c.layers(0, rows)
    return c


def cumulus(c: Canvas, x: int, base: int, puffs: Sequence[int], shades: Sequence[int]) -> None:
    """A flat-bottomed cloud from a row of puffs of these radii, in dark, middle and light."""
    dark, middle, light = shades
    placed: list[tuple[int, Mask]] = []
    for radius in puffs:
        x += radius * 2 // 3
        placed.append((radius, c.oval(x, base - radius * 0.55, radius) & c.rows(0, base)))
        x += radius * 2 // 3
    for _, puff in sorted(placed, key=lambda entry: -entry[0]):
        c.paint(puff, middle)
        c.paint(puff & c.moved(puff, -2, -4), light)
        c.paint(puff & c.rows(base - 2), dark)
