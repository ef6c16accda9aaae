"""White water: foam patches, ripple rings and bubbles."""

import numpy as np

from effects.picture import WHITE, centred_grid, layered, paint
from noise import Field, cell_distances, fractal, sample, smoothstep


def lace(size: int, cells: int, seed: int) -> Field:
    """A repeating web, near 1 along its strands and near 0 in the holes between them."""
    shape = (size, size)
    y, x = np.indices(shape) / size
    y = y + 0.13 / cells * fractal(shape, cells * 0.5, seed + 1, falloff=1.8)
    x = x + 0.13 / cells * fractal(shape, cells * 0.5, seed + 2, falloff=1.8)
    web = 0.07 * fractal(shape, cells * 2.0, seed + 3, falloff=0.2)
    for count, weight in ((cells, 0.65), (cells * 5 // 2, 0.35)):
        nearest, second = cell_distances(shape, count, seed + count)
        web += weight * sample((nearest / second) ** 2.5, y, x)
    return np.clip(web * 1.25, 0.0, 1.0)


def foam_patch() -> Field:
    size = 128
    x, y = centred_grid(size, size)
    radius = np.hypot(x, y)
    amount = smoothstep(1.05, 0.15, radius * (1.0 + 0.13 * fractal((size, size), 3.0, seed=61)))
    strands = smoothstep(0.0, 0.85, 0.55 * amount + 0.9 * lace(size, 9, seed=62) - 0.5)
    alpha = (0.85 * strands + 0.15 * amount) * smoothstep(0.0, 0.25, amount)
    return paint(WHITE, alpha * smoothstep(0.98, 0.8, radius))


def ring() -> Field:
    size = 256
    x, y = centred_grid(size, size)
    radius = np.hypot(x, y) + 0.006 * fractal((size, size), 6.0, seed=63)
    strength = 0.25 + 0.7 * smoothstep(-1.3, 1.0, fractal((size, size), 5.0, seed=64))
    front = smoothstep(0.92, 0.87, radius) * np.exp(np.minimum(radius - 0.86, 0.0) / 0.12)
    strands = smoothstep(0.0, 0.85, front * strength + 0.7 * lace(size, 22, seed=65) - 0.55)
    echo = 0.16 * strength * np.exp(-((radius - 0.62) / 0.022) ** 2)
    return paint(WHITE, 0.9 * strands * smoothstep(0.05, 0.4, front) + 0.12 * front + echo)


def bubble() -> Field:
    x, y = centred_grid(32, 32)
    radius = np.hypot(x, y)
    skin = smoothstep(0.84, 0.74, radius) * (0.14 + 0.7 * smoothstep(0.4, 0.8, radius) ** 2)
    highlight = smoothstep(0.25, 0.08, np.hypot(x + 0.28, y + 0.3))
    bounce = 0.4 * smoothstep(0.3, 0.0, np.hypot(x - 0.3, y - 0.34))
    return layered(paint((0.82, 0.95, 1.0), skin), paint(WHITE, highlight + bounce))
