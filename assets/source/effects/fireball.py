"""The explosion of a hit: a white-hot burst that rolls into dark smoke."""

import numpy as np

from effects.picture import centred_grid, layered, paint
from effects.volume import billows, blackbody, seen, sunlight, visibility, voxel_grid
from noise import Field, blurred, fractal, mix, sample, smoothstep

SIZE = 192
FRAMES = 32
LOBES = 15
SMOKE_SHADED = (0.045, 0.042, 0.048)
SMOKE_SUNLIT = (0.40, 0.37, 0.35)


def fireball_frames() -> list[Field]:
    grid = voxel_grid(SIZE)
    ages = [(frame + 0.6) / FRAMES for frame in range(FRAMES)]
    return [layered(_cloud(grid, age), _flash(age)) for age in ages]


def _depth_inside_lobes(places: Field, age: float) -> Field:
    """Depth within a cluster of balls, about 1 in radius, that drift apart as the blast ages."""
    random = np.random.default_rng(8)
    depth = 0.62 - 0.25 * age - np.linalg.norm(places, axis=0)
    for lobe in range(LOBES):
        bearing = 2.4 * lobe + random.normal(0.0, 0.2)
        lift = -0.9 + 1.2 * lobe / LOBES
        reach = random.uniform(0.48, 0.66) + 0.06 * age
        outwards = reach * np.sqrt(1 - lift ** 2)
        centre = np.array([reach * lift, outwards * np.sin(bearing), outwards * np.cos(bearing)])
        radius = random.uniform(0.24, 0.38)
        depth = np.maximum(depth, radius - np.linalg.norm(places - centre[:, np.newaxis], axis=0))
    return np.asarray(depth)


def _cloud(grid: Field, age: float) -> Field:
    radius = 0.12 + 0.52 * (1 - np.exp(-age * 9.0)) + 0.19 * age
    near = np.linalg.norm(grid, axis=0) < 1.25 * radius
    places = grid[:, near] / radius

    # The noise wells up at the front and rolls outwards, as the cap of a rising cloud does.
    rolling = places * (0.30 - 0.07 * age) + np.array([[0.26], [0.02], [-0.02]]) * age
    lumps = billows(rolling)
    depth = _depth_inside_lobes(places, age) + (0.06 + 0.03 * age) * lumps
    thinning = smoothstep(0.45, 1.05, age)

    density = np.zeros(near.shape)
    density[near] = (smoothstep(0.0, 0.05 + 0.25 * thinning, depth - 0.05 * thinning)
                     * 1.1 * (1 - thinning) ** 2)

    # The skin of each lump cools first, leaving fire in the creases and the core.
    pockets = billows(rolling * 0.55 + 0.31)
    heat = np.zeros(near.shape)
    heat[near] = (np.interp(age, (0.0, 0.08, 0.2, 0.4, 0.6, 0.9), (1.4, 0.95, 0.62, 0.3, 0.0, -0.7))
                  + 1.6 * np.clip(depth, 0.0, 0.25) - 0.08 * lumps + 0.13 * pockets
                  + 0.65 * (0.75 - np.linalg.norm(places[1:], axis=0)) - 0.12)

    weights = visibility(density)
    light = seen(weights, sunlight(density))
    glow = seen(weights, np.maximum(heat, 0.0))
    smoke = mix(SMOKE_SHADED, SMOKE_SUNLIT, light) * smoothstep(0.5, 0.05, glow)[..., np.newaxis]
    cover = weights.sum(axis=0) * smoothstep(1.0, 0.8, age)
    halo = blurred(cover * smoothstep(0.2, 0.8, glow), 7.0)
    return layered(paint((1.0, 0.5, 0.12), 0.75 * halo),
                   paint(smoke + blackbody(glow * (0.88 + 0.24 * light)), cover))


def _flash(age: float) -> Field:
    """The ragged star of the first few frames."""
    x, y = centred_grid(SIZE, SIZE)
    rays = sample(fractal((256,), 9.0, seed=9, falloff=0.5), np.arctan2(y, x) / (2 * np.pi))
    reach = min(0.42 + 3.0 * age, 0.68) * (1.0 + 0.17 * rays)
    strength = np.clip(1.0 - np.hypot(x, y) / reach, 0.0, 1.0) * smoothstep(0.19, 0.04, age)
    return paint(blackbody(0.65 + 1.1 * strength), 2.2 * strength ** 1.3)
