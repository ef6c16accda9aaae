"""Still pictures of the sea for machines without shaders. The shading follows sea.frag."""

import numpy as np

from noise import Field, fractal, mix, smoothstep
from sea.spectrum import LONG, SHORT, waves

DEEP = (0.055, 0.227, 0.325)
SHALLOW = (0.122, 0.478, 0.549)
SKY = (0.10, 0.115, 0.12)
WHITE_WATER = (0.88, 0.95, 0.95)
# The width in units and the heading of the broad and fine tiles, as in sea.vert.
TILES = ((1610.0, -0.66), (330.0, -0.38))


def water(size: int) -> Field:
    """The open sea at one pixel a unit."""
    height, tilt = _surface(size)
    lit = _lighting(height, tilt)
    crest = height[..., :3] @ (0.55, 0.5, 0.2)
    tone = 0.33 + 0.025 * fractal((size, size), 2.0, seed=4, falloff=2.0)
    colour = mix(DEEP, SHALLOW, tone + 0.06 * crest + 0.21 * lit)
    colour += np.multiply.outer(np.clip(lit / 1.1, 0.0, 1.0) ** 2, SKY)
    foam = smoothstep(1.4, 2.5, crest - np.abs(tilt[..., 1]) * 0.5 - np.abs(height[..., 3]) * 0.5)
    return mix(colour, WHITE_WATER, 0.5 * foam)


def shimmer(size: int) -> Field:
    """Faint highlights that bring the still water to life by scrolling over it."""
    height, tilt = _surface(size)
    lit = _lighting(height, tilt)
    glint = smoothstep(1.3, 1.9, 0.9 * lit + 0.36 * height[..., 3])
    alpha = 0.08 * smoothstep(0.1, 1.1, lit) + 0.35 * glint
    return np.dstack([np.broadcast_to((0.66, 0.87, 0.92), (size, size, 3)), alpha])


def _surface(size: int) -> tuple[Field, Field]:
    """Heights and tilts of swell, chop, wavelets and ripples, along the last axis."""
    bands = np.dstack([waves(size, band.repeated(size / width, heading))
                       for width, heading in TILES for band in (LONG, SHORT)])
    tilt = -bands.imag
    tilt[..., :3] += tilt[..., [2, 2, 3]] * (0.20, 0.22, 0.16)
    return bands.real, tilt


def _lighting(height: Field, tilt: Field) -> Field:
    facing = tilt / (np.abs(tilt) + np.maximum(0.9 - 0.65 * height, 0.14))
    return np.asarray(facing @ (0.42, 0.44, 0.36, 0.32))
