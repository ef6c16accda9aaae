"""Water thrown up by shells, bombs and torpedoes, seen from above and lit as a volume."""

from dataclasses import dataclass

import numpy as np

from effects.foam import lace
from effects.picture import centred_grid, layered, paint
from effects.volume import seen, sunlight, visibility
from noise import GOLDEN_ANGLE, Field, blurred, fractal, mix, sample, smoothstep

SIZE = 192
SLICES = 48
FRAMES = 24
GRAVITY = 7.0
DRAG = 5.6
CLOTS_A_JET = 20
DROPS_A_CLOT = 32
# Height brings the water nearer the eye, and throws its shadow to the bottom right.
LOOMING = 0.3
SHADOW = 0.3
SHADED = (0.27, 0.5, 0.63)
SUNLIT = (1.12, 1.12, 1.1)


@dataclass(frozen=True)
class Jets:
    """A ring of jets, with the ranges of their speeds."""

    count: int
    outwards: tuple[float, float]
    upwards: tuple[float, float]


def geyser_frames() -> list[Field]:
    """A tall column that opens at the top and falls back as mist."""
    return _frames(81, Jets(16, (0.1, 1.0), (8.0, 11.0)), Jets(15, (1.0, 2.3), (5.5, 9.5)),
                   Jets(26, (1.6, 4.2), (1.4, 3.2)))


def crown_frames() -> list[Field]:
    """A low, wide ring of spikes round a hollow."""
    return _frames(82, Jets(34, (2.4, 4.2), (1.8, 3.2)), Jets(14, (2.0, 2.8), (2.8, 4.4)),
                   Jets(4, (0.1, 0.7), (4.5, 7.0)))


def _frames(seed: int, *rings: Jets) -> list[Field]:
    random = np.random.default_rng(seed)
    velocity = np.hstack([_jet(random, ring, GOLDEN_ANGLE * index + random.normal(0.0, 0.35))
                          for ring in rings for index in range(ring.count)])
    mass = np.minimum(0.3 + random.pareto(2.2, velocity.shape[1]), 9.0)
    froth = lace(SIZE, cells=14, seed=seed)
    ages = (np.arange(FRAMES) + 1) / FRAMES
    return [layered(_boil(froth, age), _spray(velocity, mass, age)) for age in ages]


def _jet(random: np.random.Generator, ring: Jets, bearing: float) -> Field:
    """The up, y and x speeds of the drops in one finger of water, which is finest at its tip."""
    outwards = random.uniform(*ring.outwards)
    aim = np.array([[random.uniform(*ring.upwards)],
                    [outwards * np.sin(bearing)], [outwards * np.cos(bearing)]])
    pace = 1.0 - 0.7 * random.random(CLOTS_A_JET) ** 1.1
    clots = aim * pace + random.normal(0.0, 1.0, (3, CLOTS_A_JET)) * (0.04 + 0.26 * (1 - pace))
    drops = np.repeat(clots, DROPS_A_CLOT, axis=1)
    drops *= 1.0 + random.normal(0.0, 0.035, drops.shape[1])
    spread = random.exponential(0.1, drops.shape[1])
    return np.asarray(drops + random.normal(0.0, 1.0, drops.shape) * spread)


def _spray(velocity: Field, mass: Field, age: float) -> Field:
    coasted = (1.0 - np.exp(-DRAG * age)) / DRAG
    up, y, x = velocity * (coasted + 0.015)
    up = up - GRAVITY * (1.0 + 0.5 * age ** 2) * (age - coasted) / DRAG
    mass = mass * smoothstep(-0.2, 0.04, up) * np.interp(age, (0, 0.3, 0.65, 1), (1, 0.9, 0.5, 0))
    up = np.maximum(up, 0.0)
    nearness = 1.0 + LOOMING * up

    blown = 0.14 * age * up
    places = np.stack([-up, y * nearness - 0.6 * blown, x * nearness + blown], axis=-1)
    drops, _ = np.histogramdd(places, bins=(SLICES, SIZE, SIZE), weights=mass,
                              range=[(-1.7, 0.01), (-1.0, 1.0), (-1.0, 1.0)])
    density = 0.4 * blurred(drops, (0.0, 0.55, 0.5)) + 0.5 * age * blurred(drops, (0.0, 3.5, 3.5))
    weights = visibility(density)
    water = paint(mix(SHADED, SUNLIT, seen(weights, sunlight(1.7 * density))), weights.sum(axis=0))

    cast, _, _ = np.histogram2d(y + SHADOW * up, x + SHADOW * up, bins=SIZE, weights=mass,
                                range=[(-1.0, 1.0)] * 2)
    shadow = paint((0.01, 0.07, 0.13), -0.62 * np.expm1(-0.5 * blurred(cast, 2.5)))
    return layered(shadow, water)


def _boil(froth: Field, age: float) -> Field:
    """The aerated water underneath, which opens into a ring and dissolves."""
    x, y = centred_grid(SIZE, SIZE)
    radius = 0.14 + 0.56 * age ** 0.5
    zoom = 0.5 / (0.45 + radius)
    ragged = sample(fractal((128, 128), 7.0, seed=83), y * zoom, x * zoom)
    out = np.hypot(x, y) / radius + 0.04 * ragged
    amount = np.maximum(np.exp(-((out - 0.86) / 0.16) ** 2) * (0.9 - 0.3 * age),
                        smoothstep(1.0, 0.3, out) * (0.9 - 0.5 * age))
    foam = smoothstep(0.0, 0.75, amount + 0.7 * sample(froth, y * zoom, x * zoom) - 0.72)
    fade = smoothstep(1.03, 0.65, age)
    return layered(paint((0.36, 0.76, 0.80), 0.4 * smoothstep(1.2, 0.6, out) * fade ** 2),
                   paint((0.93, 0.97, 0.98), 0.9 * foam * fade))
