"""The cloud over hidden water, seen from above: a repeating deck, and the same deck torn."""

from functools import cache

import numpy as np

from effects.picture import layered, paint
from noise import Field, blurred, fractal, mix, sample, smoothstep

# The game lays one tile over eleven cells.
SIZE = 768
SHAPE = (SIZE, SIZE)
# How many billows of each size there are, and their radius in pixels. Each grows out of the last.
BILLOWS = ((70, 56.0), (300, 27.0), (1300, 12.5), (4200, 5.5))
SHADED = (0.3, 0.42, 0.6)
SUNLIT = (1.0, 0.99, 0.97)
SHADOW = (0.0, 0.04, 0.1)


def deck() -> Field:
    """Thin in its valleys but never broken, or a gap would be taken for a cell that was tried."""
    return paint(_colour(), 0.84 + 0.13 * smoothstep(-34.0, 0.0, _height()))


def torn() -> Field:
    """The heads of the billows, which are the last to go at the edge of a hole."""
    height = _height()
    wisps = fractal(SHAPE, 40.0, seed=25, falloff=0.5)
    cover = smoothstep(-5.0, 4.0, height - blurred(height, 9.0) + 0.7 * wisps)
    shadow = np.roll(blurred(cover, 2.5), (7, 7), (0, 1))
    return layered(paint(SHADOW, 0.4 * shadow), paint(_colour(), cover))


@cache
def _height() -> Field:
    random = np.random.default_rng(20)
    height = 7.0 * fractal(SHAPE, 3.5, seed=23, falloff=1.3)
    for count, radius in BILLOWS:
        ground = height.copy()
        for row, column in random.integers(SIZE, size=(count, 2)):
            _raise_billow(height, ground[row, column], row, column,
                          radius * random.uniform(0.65, 1.35))
    # The wind frays what would otherwise be perfect domes.
    y, x = np.indices(SHAPE) / SIZE
    height = sample(height, y + 0.003 * fractal(SHAPE, 16.0, seed=21, falloff=0.7),
                    x + 0.003 * fractal(SHAPE, 16.0, seed=22, falloff=0.7))
    return np.asarray(height - height.mean())


def _raise_billow(height: Field, ground: float, row: int, column: int, radius: float) -> None:
    """Adds a ball that is partly buried in the cloud beneath it."""
    steps = np.arange(-int(radius), int(radius) + 1)
    inside = radius ** 2 - np.add.outer(steps ** 2, steps ** 2)
    ball = np.where(inside > 0, ground + np.sqrt(np.abs(inside)) - 0.42 * radius, -np.inf)
    window = np.ix_((row + steps) % SIZE, (column + steps) % SIZE)
    height[window] = np.maximum(height[window], ball)


@cache
def _colour() -> Field:
    """Light soaks into a cloud, so its slopes are read at several softnesses."""
    height = _height()
    facing = np.zeros(SHAPE)
    for softness, weight in ((1.2, 0.13), (3.5, 0.24), (11.0, 0.42)):
        soft = blurred(height, softness)
        facing += weight * (np.roll(soft, (-1, -1), (0, 1)) - np.roll(soft, (1, 1), (0, 1))) / 2
    blocked = np.max([np.roll(height, (step, step), (0, 1)) - height - 1.0 * step
                      for step in range(2, 48, 2)], axis=0)
    shadow = blurred(smoothstep(-2.0, 14.0, blocked), 2.5)
    light = 0.69 + 0.22 * np.tanh(facing) - 0.11 * shadow + 0.11 * np.tanh(height / 24.0)
    return mix(SHADED, SUNLIT, np.clip(light, 0.0, 1.0))
