"""The card on which the setup screen shows the chosen car: a road at speed."""

import numpy as np

from .paint import INDEX, OUTLINE, Pixels

WIDTH, HEIGHT = 112, 64
HORIZON = 38
# Left end, row and length.
STREAKS = [(5, 9, 26), (62, 6, 34), (84, 17, 20), (3, 25, 14), (8, 31, 12), (92, 29, 14)]


def card() -> Pixels:
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    # Rays fan out from behind the car, and every other one is a shade lighter.
    ray = (np.arctan2(HORIZON + 6 - ys, (xs - WIDTH / 2 + 0.5) * 0.7) * 11 / np.pi).astype(int) % 2
    glow = np.hypot((xs - WIDTH / 2 + 0.5) * 0.6, HORIZON + 2 - ys) < 25
    pixels = np.array([INDEX[shade] for shade in "gyY"])[ray + glow]
    pixels[HORIZON:] = INDEX["N"]
    pixels[HORIZON] = OUTLINE
    kerb = (ys > HORIZON) & (ys < HORIZON + 4)
    pixels[kerb] = np.where((xs + ys) // 8 % 2, INDEX["W"], INDEX["r"])[kerb]
    pixels[HORIZON + 4] = INDEX["n"]
    pixels[(ys // 2 == 28) & ((xs + ys) % 28 < 16)] = INDEX["w"]
    pixels[np.hypot((xs - WIDTH / 2 + 0.5) / 30, (ys - 50) / 2.6) < 1] = INDEX["n"]
    for left, row, length in STREAKS:
        pixels[row, left : left + length] = INDEX["W"]
    return framed(pixels.astype(np.uint8))


def framed(pixels: Pixels) -> Pixels:
    """Outlines a card and cuts its corners."""
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    inset = np.minimum(xs, WIDTH - 1 - xs), np.minimum(ys, HEIGHT - 1 - ys)
    pixels[(np.minimum(*inset) == 0) | (inset[0] + inset[1] == 2)] = OUTLINE
    pixels[inset[0] + inset[1] < 2] = 0
    return np.asarray(pixels, dtype=np.uint8)
