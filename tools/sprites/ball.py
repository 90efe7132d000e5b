"""The ball: a panelled sphere that turns under a fixed light."""

import math

import numpy as np

from .canvas import Field, Mask, Picture, blank, despeckled, disc, offsets, outlined

FRAMES = 16
LIGHT = np.array([-0.3, -0.65, 0.7])
PANEL_RADIUS = 0.36
# Off the axis, the middle panel orbits, so that spin shows even when the ball is small.
LEAN = 0.2


def panel_centres() -> Field:
    """The corners of an icosahedron, one of them nearly facing the viewer."""
    ring = [(2 * math.cos(i * math.tau / 5), 2 * math.sin(i * math.tau / 5), 1) for i in range(5)]
    front = np.vstack([(0, 0, 1), np.array(ring) / math.sqrt(5)])
    cos, sin = math.cos(LEAN), math.sin(LEAN)
    return np.vstack([front, -front]) @ np.array([(cos, 0, -sin), (0, 1, 0), (sin, 0, cos)])


def panels(normal: Field, angle: float) -> tuple[Mask, Mask]:
    """The dark pentagons, and the seams that join their corners."""
    cos, sin = math.cos(angle), math.sin(angle)
    centres = panel_centres() @ np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    nearness = np.sort(normal @ centres.T)
    lead = nearness[..., -1] - nearness[..., -2]
    return despeckled(lead > 0.235), lead < 0


def sphere(size: int, radius: float, angle: float) -> Picture:
    """A ball turned clockwise by `angle`; the radius includes the outline."""
    x, y = offsets(size)
    x, y = x / radius, y / radius
    normal = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))])
    light = normal @ LIGHT
    dark, _ = panels(normal, angle)
    leather = np.array(list("234W"))[np.digitize(light, (-0.1, 0.28, 0.62))]
    patch = np.array(list("K12"))[np.digitize(light, (-0.3, 0.93))]
    frame = blank(size, size)
    np.copyto(frame, np.where(dark, patch, leather), where=disc(size, 0, 0, radius - 0.9))
    return outlined(frame)


def ball() -> list[Picture]:
    return [sphere(32, 12, math.tau * frame / FRAMES) for frame in range(FRAMES)]
