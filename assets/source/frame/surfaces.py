"""Seamless grey surfaces, which the game tints. They stay calm, since text lies on them."""

import numpy as np

from noise import Field, blurred, fractal, smoothstep, standardised

SIDE = 512
SHAPE = (SIDE, SIDE)


def _grain(seed: int, radius: float | tuple[float, float]) -> Field:
    return standardised(blurred(np.random.default_rng(seed).standard_normal(SHAPE), radius))


def _strands(seed: int, count: int, length: float, curl: float) -> Field:
    """Thin wandering lines: scratches if straight, fibres if curled."""
    rng = np.random.default_rng(seed)
    field = np.zeros(SHAPE)
    for _ in range(count):
        steps = int(length * rng.uniform(0.4, 1.6))
        heading = rng.uniform(0, np.pi) + np.cumsum(rng.normal(0, curl, steps))
        rows = (rng.uniform(0, SIDE) + np.cumsum(np.sin(heading))).astype(int) % SIDE
        columns = (rng.uniform(0, SIDE) + np.cumsum(np.cos(heading))).astype(int) % SIDE
        field[rows, columns] += np.sin(np.linspace(0, np.pi, steps)) * rng.uniform(0.3, 1)
    return blurred(field, 0.55)


def steel() -> Field:
    """Many coats of paint, put on with a brush, and a few scuffs."""
    stipple = _grain(1, 1.3)
    relief = standardised(stipple - np.roll(stipple, (1, 1), axis=(0, 1)))
    stains = smoothstep(0.6, 2.4, fractal(SHAPE, 5, 4, 0.5))
    return np.asarray(0.8 + 0.036 * fractal(SHAPE, 3, 2, 0.55) + 0.02 * relief
                      + 0.016 * _grain(3, (0.8, 22)) - 0.08 * stains
                      + 0.42 * _strands(5, 34, 46, 0.015))


def brass() -> Field:
    return np.asarray(0.92 + 0.018 * _grain(6, (0.5, 30)) + 0.012 * fractal(SHAPE, 4, 7)
                      + 0.08 * _strands(8, 40, 30, 0.01))


def paper() -> Field:
    foxing = smoothstep(1.6, 3.2, fractal(SHAPE, 9, 12, 0.6))
    return np.asarray(0.96 + 0.008 * fractal(SHAPE, 3, 9, 0.6) + 0.007 * _grain(10, 0.7)
                      - 0.07 * _strands(11, 420, 12, 0.22) - 0.03 * foxing)
