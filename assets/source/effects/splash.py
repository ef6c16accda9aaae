"""A shell's water column: jets of droplets in ballistic flight, lit as a volume."""

from dataclasses import dataclass

import numpy as np

from effects.foam import lace
from effects.picture import centred_grid, layered, paint
from effects.volume import SLICE_SPACING, seen, sunlight, visibility
from noise import Field, blurred, fractal, mix, sample, smoothstep

SIZE = 192
FRAMES = 32
BASE_Y = 0.44
GRAVITY = 7.2
DRAG = 3.9
GROUND_SQUASH = 0.68
DROPS_A_JET = 900
SHADED = (0.34, 0.54, 0.66)
SUNLIT = (1.08, 1.08, 1.06)


@dataclass(frozen=True)
class Spray:
    """Droplets, one to a column. Vectors run away from the viewer, up, and right."""

    origin: Field
    velocity: Field
    launch: Field
    mass: Field


def splash_frames() -> list[Field]:
    spray = _spray()
    froth = lace(SIZE, cells=15, seed=52)
    frames = []
    for frame in range(FRAMES):
        age = (frame + 0.8) / FRAMES
        water = _airborne_water(spray, age)
        shadow = np.roll(blurred(water[..., 3], 4.0), (6, 8), axis=(0, 1))
        frames.append(layered(_surface_foam(froth, age),
                              paint((0.01, 0.09, 0.15), 0.3 * shadow), water))
    return frames


def _jet(random: np.random.Generator, outwards: float, upwards: float, bearing: float) -> Spray:
    """A finger of water: fine at the tip, thick at the root, and breaking into clots."""
    heading = np.array([[np.sin(bearing)], [0.0], [np.cos(bearing)]])
    aim = heading * outwards + np.array([[0.0], [upwards], [0.0]])
    clots = 30
    pace = 1.0 - 0.8 * random.random(clots) ** 1.15
    velocity = aim * pace + random.normal(0.0, 1.0, (3, clots)) * (0.02 + 0.09 * (1 - pace))
    velocity = np.repeat(velocity, DROPS_A_JET // clots, axis=1)
    scatter = random.normal(0.0, 1.0, velocity.shape) * random.exponential(0.05, DROPS_A_JET)
    scatter[1] *= 2.6
    return Spray(origin=heading * min(0.03 + 0.1 * outwards, 0.12) + 0.1 * scatter,
                 velocity=velocity + scatter,
                 launch=np.full(DROPS_A_JET, random.uniform(-0.03, 0.015)),
                 mass=np.minimum(0.3 + random.pareto(2.2, DROPS_A_JET), 9.0))


def _spray() -> Spray:
    random = np.random.default_rng(51)
    column = [_jet(random, 1.1 * share, 8.7 * (1 - 0.26 * share ** 2) * random.uniform(0.78, 1.0),
                   2.4 * index) for index, share in enumerate(np.linspace(0.0, 1.0, 30))]
    crown = [_jet(random, random.uniform(2.1, 3.2), random.uniform(2.0, 3.6), 2.4 * index)
             for index in range(23)]
    jets = column + crown
    return Spray(np.hstack([jet.origin for jet in jets]), np.hstack([jet.velocity for jet in jets]),
                 np.hstack([jet.launch for jet in jets]), np.hstack([jet.mass for jet in jets]))


def _airborne_water(spray: Spray, age: float) -> Field:
    flight = np.maximum(age - spray.launch, 0.0)
    coasted = (1.0 - np.exp(-DRAG * flight)) / DRAG
    away, up, right = spray.origin + spray.velocity * coasted
    up = up - GRAVITY * (1.0 + 0.7 * age ** 2) * (flight - coasted) / DRAG

    down_screen = BASE_Y - up - 0.8 * GROUND_SQUASH * away
    places = np.stack([away, down_screen, right + 0.07 * age * up], axis=-1)
    mass = spray.mass * smoothstep(-0.04, 0.04, up) * (flight > 0.0)
    mass *= smoothstep(-0.96, -0.8, down_screen)  # The highest drops thin out inside the frame.
    drops, _ = np.histogramdd(places, bins=(SIZE // SLICE_SPACING, SIZE, SIZE),
                              range=[(-1.0, 1.0)] * 3, weights=mass)
    streaks = blurred(drops, (0.5, 0.8, 0.55))
    mist = blurred(drops, (1.0, 3.0, 3.0))
    density = 0.7 * streaks + 0.8 * age * mist
    density *= np.interp(age, (0.0, 0.3, 0.6, 0.9), (1.0, 0.9, 0.45, 0.0))

    weights = visibility(density)
    light = seen(weights, sunlight(1.1 * density))
    return paint(mix(SHADED, SUNLIT, light), weights.sum(axis=0))


def _surface_foam(froth: Field, age: float) -> Field:
    """The boil of aerated water round the base, which opens into a ring and dissolves."""
    x, y = centred_grid(SIZE, SIZE)
    y = (y - BASE_Y) / GROUND_SQUASH
    radius = 0.16 + 0.52 * age ** 0.55
    zoom = 0.5 / (0.45 + radius)
    ragged = sample(fractal((128, 128), 7.0, seed=53), y * zoom, x * zoom)
    out = np.hypot(x, y) / radius + 0.035 * ragged

    rim = np.exp(-((out - 0.88) / 0.16) ** 2)
    boil = smoothstep(1.0, 0.4, out) * np.interp(age, (0.0, 0.6, 1.0), (1.0, 0.75, 0.1))
    amount = np.maximum(rim * (1.05 - 0.45 * age), boil)
    foam = smoothstep(0.0, 0.75, amount + 0.7 * sample(froth, y * zoom, x * zoom) - 0.72)
    fade = smoothstep(1.03, 0.72, age)
    return layered(paint((0.36, 0.76, 0.80), 0.42 * smoothstep(1.2, 0.6, out) * fade ** 2),
                   paint((0.93, 0.97, 0.98), 0.95 * foam * fade))
