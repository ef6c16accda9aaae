"""The parts of a sonar scope. Each is clear at its edge, since the game samples beyond it."""

import numpy as np

from effects.picture import WHITE, centred_grid, paint
from noise import Field, fractal, mix, smoothstep

PHOSPHOR = (0.16, 1.0, 0.5)
HOT_PHOSPHOR = (0.85, 1.0, 0.9)


def _trace(distance: Field, width: float) -> Field:
    """A line as a cathode ray draws it, with a faint bloom."""
    off = np.abs(distance) / width
    return np.asarray(np.exp(-off ** 2) + 0.14 * np.exp(-off / 4))


def _off_multiple(value: Field, pitch: float) -> Field:
    return np.asarray(np.abs((value + pitch / 2) % pitch - pitch / 2))


def graticule() -> Field:
    """Range rings and a scale of bearings, which just fits inside a square of cells."""
    x, y = centred_grid(512, 512)
    radius, bearing = np.hypot(x, y), np.arctan2(y, x)
    scale = 0.64
    marks = [0.5 * _trace(radius - scale * ring / 3, 0.005) for ring in (1, 2, 4)]
    marks.append(0.9 * _trace(radius - scale, 0.006))
    marks.append(0.35 * _trace(np.minimum(np.abs(x), np.abs(y)), 0.004))
    for degrees, length in ((6, 0.028), (30, 0.065)):
        tick = _trace(_off_multiple(bearing, np.radians(degrees)) * radius, 0.0045)
        marks.append(0.8 * tick * (radius < scale) * (radius > scale - length))
    marks.append(_trace(radius, 0.022))
    return paint(WHITE, np.max(marks, axis=0) * smoothstep(0.96, 0.88, radius))


def beam() -> Field:
    """It points right and turns clockwise. Sea clutter speckles its afterglow evenly."""
    size = 384
    x, y = centred_grid(size, size)
    radius = np.hypot(x, y)
    behind = -np.arctan2(y, x) % (2 * np.pi)
    clutter = smoothstep(0.2, 2.6, fractal((size, size), 60.0, seed=91))
    afterglow = (0.5 * np.exp(-behind / 0.3) + 0.36 * np.exp(-behind / 1.1)
                 + 0.25 * clutter * np.exp(-behind / 1.4)) * smoothstep(4.5, 3.0, behind)
    line = np.minimum(_trace(np.where(x > 0, y, radius), 0.009), 1.0)
    return paint(mix(PHOSPHOR, HOT_PHOSPHOR, line),
                 (afterglow + line) * smoothstep(0.95, 0.9, radius))


def ping() -> Field:
    radius = np.hypot(*centred_grid(256, 256))
    front = 0.8
    wash = 0.3 * np.exp(np.minimum(radius - front, 0.0) / 0.1) * (radius < front)
    alpha = 0.75 * _trace(radius - front, 0.014) + 0.3 * _trace(radius - front + 0.1, 0.01) + wash
    return paint(WHITE, alpha * smoothstep(0.87, 0.83, radius))
