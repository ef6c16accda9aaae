"""The mist that lies over enemy water."""

import numpy as np

from noise import Field, blurred, fractal, mix, sample, smoothstep, standardised

SHADED = (0.68, 0.83, 0.90)
SUNLIT = (0.88, 0.95, 0.98)
THINNEST = 0.25
COMBING_STEPS = 26


def fog(size: int) -> Field:
    """Soft banks of mist, combed into wisps along a meandering wind."""
    shape = (size, size)
    eddies = fractal(shape, 3.0, seed=21, falloff=2.6)
    swirl_y = np.roll(eddies, -1, axis=1) - eddies
    swirl_x = eddies - np.roll(eddies, -1, axis=0)
    wind_y = -0.3 + 0.28 * standardised(swirl_y)
    wind_x = 1.0 + 0.28 * standardised(swirl_x)

    vapour = fractal(shape, 5.0, seed=22, falloff=0.4)
    y, x = np.indices(shape) / size
    wisps = np.zeros(shape)
    for step in range(COMBING_STEPS):
        wisps += sample(vapour, y, x) * np.sin(np.pi * (step + 0.5) / COMBING_STEPS)
        y, x = y + sample(wind_y, y, x) * 0.003, x + sample(wind_x, y, x) * 0.003

    banks = fractal(shape, 2.5, seed=23, falloff=0.85)
    thickness = standardised(0.8 * standardised(wisps) + banks)
    soft = blurred(thickness, 3.0)
    relief = standardised(soft - np.roll(soft, (5, 5), axis=(0, 1)))
    colour = mix(SHADED, SUNLIT, smoothstep(-3.0, 2.0, thickness + 0.5 * relief))
    return np.dstack([colour, THINNEST + (1.0 - THINNEST) * smoothstep(-2.4, 2.8, thickness)])
