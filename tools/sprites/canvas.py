"""Pictures as arrays of palette characters, and the few ways of drawing on them."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .palette import CLEAR, COLOURS, INK

Picture = NDArray[np.str_]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]


def blank(width: int, height: int) -> Picture:
    return np.full((height, width), CLEAR)


def grid(text: str) -> Picture:
    """A picture written out as rows of palette characters."""
    return np.array([list(row) for row in text.split()])


def grids(text: str) -> list[Picture]:
    """Frames written side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(frame)) for frame in zip(*rows, strict=True)]


def recolour(picture: Picture, old: str, new: str) -> Picture:
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


def stamp(target: Picture, source: Picture, left: int, top: int) -> None:
    height, width = source.shape
    np.copyto(target[top : top + height, left : left + width], source, where=source != CLEAR)


def centred(source: Picture, width: int, height: int) -> Picture:
    result = blank(width, height)
    stamp(result, source, (width - source.shape[1]) // 2, (height - source.shape[0]) // 2)
    return result


def shifted(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    margin = max(abs(right), abs(down))
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top : top + height, left : left + width]


def grown(mask: Mask) -> Mask:
    """The mask and its four-way neighbours."""
    sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    return ~grown(~mask)


def despeckled(mask: Mask) -> Mask:
    """The mask without whatever is thinner than two pixels."""
    blocks = mask & shifted(mask, -1, 0) & shifted(mask, 0, -1) & shifted(mask, -1, -1)
    return blocks | shifted(blocks, 1, 0) | shifted(blocks, 0, 1) | shifted(blocks, 1, 1)


def outlined(picture: Picture, colour: str = INK) -> Picture:
    solid = picture != CLEAR
    return np.where(grown(solid) & ~solid, colour, picture)


def offsets(size: int) -> tuple[Field, Field]:
    """Each pixel centre's x and y from the middle of a square frame."""
    y, x = np.indices((size, size)) + 0.5 - size / 2
    return x, y


def disc(size: int, x: float, y: float, radius: float) -> Mask:
    """A disc placed from the middle of a square frame."""
    across, down = offsets(size)
    return np.hypot(across - x, down - y) <= radius


def polygon(width: int, height: int, points: Sequence[Point]) -> Mask:
    """The pixels that a polygon covers by half or more."""
    fine = 8
    image = Image.new("L", (width * fine, height * fine))
    ImageDraw.Draw(image).polygon([(x * fine, y * fine) for x, y in points], fill=255)
    return np.asarray(image.reduce(fine)) >= 128


def turned(picture: Picture, angle: float) -> Picture:
    """A square picture turned clockwise. Each pixel takes the colour that covers most of it."""
    size, fine = len(picture), 4
    x, y = (axis / fine for axis in offsets(size * fine))
    cos, sin = math.cos(angle), math.sin(angle)
    column, row = (
        np.floor(along + size / 2).astype(int).clip(0, size - 1)
        for along in (cos * x + sin * y, cos * y - sin * x)
    )
    samples = picture[row, column].reshape(size, fine, size, fine)
    names = np.unique(picture[picture != CLEAR])
    votes = np.array([(samples == name).sum(axis=(1, 3)) for name in names])
    return np.where(votes.sum(axis=0) * 2 >= fine * fine, names[votes.argmax(axis=0)], CLEAR)


def to_image(picture: Picture) -> Image.Image:
    pixels = np.zeros((*picture.shape, 4), np.uint8)
    for name in set(picture.flat) - {CLEAR}:
        pixels[picture == name] = (*bytes.fromhex(COLOURS[name]), 255)
    return Image.fromarray(pixels)
