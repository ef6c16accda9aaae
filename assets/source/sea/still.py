"""Still pictures of the sea for machines without shaders. The shading follows sea.frag."""

import numpy as np

from noise import Field, fractal, mix, smoothstep
from sea.spectrum import PEAK_CYCLES, wave_slopes

DEEP = (0.055, 0.227, 0.325)
SHALLOW = (0.122, 0.478, 0.549)
SKY = (0.36, 0.62, 0.72)
FOAM = (0.80, 0.90, 0.92)
TOWARDS_SUN = (-0.78, -0.62)


def _train(size: int, tile: float, heading: float, seed: int) -> tuple[Field, Field]:
    """Slope and height of the waves that sea.vert would stretch over `tile` units."""
    slopes = wave_slopes(size, PEAK_CYCLES * size / tile, heading, seed)
    return slopes.real, slopes.imag @ np.array([np.cos(heading), np.sin(heading)])


def water(size: int) -> Field:
    """The open sea at one pixel a unit."""
    swell, swell_height = _train(size, 1900.0, -0.30, seed=1)
    chop, chop_height = _train(size, 830.0, -0.62, seed=2)
    ripple, ripple_height = _train(size, 370.0, 0.05, seed=3)
    height = 0.6 * swell_height + 0.4 * chop_height
    slope = 0.5 * swell + 0.5 * chop + 0.4 * ripple
    lit = -slope @ np.array(TOWARDS_SUN)
    colour = mix(DEEP, SHALLOW, 0.36 + 0.1 * height + 0.15 * lit
                 + 0.03 * fractal((size, size), 2.0, seed=4))
    colour = mix(colour, SKY, 0.3 * smoothstep(0.3, 2.2, lit))
    return mix(colour, FOAM, 0.5 * smoothstep(1.9, 2.5, height + 0.3 * ripple_height))


def shimmer(size: int) -> Field:
    """Faint highlights that bring the still water to life by scrolling over it."""
    slope, _ = _train(size, 520.0, -0.3, seed=5)
    lit = -slope @ np.array(TOWARDS_SUN)
    alpha = 0.13 * smoothstep(0.2, 2.0, lit) + 0.25 * smoothstep(1.9, 2.8, lit)
    return np.dstack([np.broadcast_to((0.62, 0.84, 0.90), (size, size, 3)), alpha])
