"""The explosion of a hit: a white-hot burst that rolls into dark smoke."""

import numpy as np

from effects.picture import centred_grid, layered, paint
from effects.volume import billows, blackbody, seen, sunlight, turbulence, visibility, voxel_grid
from noise import GOLDEN_ANGLE, Field, blurred, fractal, mix, sample, smoothstep

SIZE = 192
FRAMES = 32
LOBES = 21
# Ages, then the heat at each.
COOLING = ((0.0, 0.08, 0.2, 0.4, 0.6, 0.9), (1.7, 1.2, 0.84, 0.55, 0.25, -0.55))
SMOKE_SHADED = (0.035, 0.033, 0.038)
SMOKE_SUNLIT = (0.36, 0.34, 0.33)


def fireball_frames() -> list[Field]:
    grid = voxel_grid(SIZE)
    ages = [(frame + 0.6) / FRAMES for frame in range(FRAMES)]
    return [_explosion(grid, age) for age in ages]


def _depth_inside_lobes(places: Field, age: float) -> Field:
    """Depth within a cluster of balls, about 1 in radius, that drift apart as the blast ages."""
    random = np.random.default_rng(8)
    depth = 0.62 - 0.25 * age - np.linalg.norm(places, axis=0)
    for lobe in range(LOBES):
        bearing = GOLDEN_ANGLE * lobe + random.normal(0.0, 0.2)
        lift = -0.9 + 1.2 * lobe / LOBES
        reach = random.uniform(0.52, 0.7) + 0.06 * age
        outwards = reach * np.sqrt(1 - lift ** 2)
        centre = np.array([reach * lift, outwards * np.sin(bearing), outwards * np.cos(bearing)])
        radius = random.uniform(0.2, 0.33)
        depth = np.maximum(depth, radius - np.linalg.norm(places - centre[:, np.newaxis], axis=0))
    return np.asarray(depth)


def _explosion(grid: Field, age: float) -> Field:
    radius = 0.2 + 0.5 * (1 - np.exp(-age * 10.0)) + 0.13 * age
    near = np.linalg.norm(grid, axis=0) < 1.25 * radius
    places = grid[:, near] / radius

    # The noise wells up at the front and rolls outwards, as the cap of a rising cloud does.
    rolling = places * (0.36 - 0.1 * age) + np.array([[0.24], [0.02], [-0.02]]) * age
    wisps = turbulence(rolling * 1.5 - 0.15 * age)
    lumps = billows(rolling + 0.005 * wisps)
    depth = _depth_inside_lobes(places, age) + 0.068 * lumps + (0.018 + 0.03 * age ** 2) * wisps
    thinning = smoothstep(0.42, 1.25, age)

    density = np.zeros(near.shape)
    density[near] = smoothstep(0.0, 0.07 + 0.2 * thinning, depth) * 1.2 * (1 - thinning) ** 2.6

    # The skin of each lump cools first, leaving fire in the creases and the core.
    off_centre = np.linalg.norm(places[1:], axis=0)
    heat = np.zeros(near.shape)
    heat[near] = (np.interp(age, *COOLING) + 2.2 * np.clip(depth, 0.0, 0.2) - 0.13 * lumps
                  + 0.09 * billows(rolling * 0.5 + 0.31) - 0.075 * wisps - 0.6 * off_centre)

    weights = visibility(density)
    light = seen(weights, sunlight(density))
    glow = seen(weights, np.maximum(heat, 0.0))
    smoke = mix(SMOKE_SHADED, SMOKE_SUNLIT, light ** 1.4)
    smoke *= smoothstep(0.35, 0.0, glow)[..., np.newaxis]
    cover = weights.sum(axis=0) * smoothstep(1.0, 0.8, age)
    halo = blurred(cover * smoothstep(0.2, 0.8, glow), 6.0)
    return layered(paint((1.0, 0.42, 0.08), 0.9 * halo), _flash(age),
                   paint(smoke + blackbody(glow * (0.85 + 0.3 * light) + 0.1 * halo), cover))


def _flash(age: float) -> Field:
    """The ragged star of the first few frames."""
    x, y = centred_grid(SIZE, SIZE)
    rays = sample(fractal((256,), 6.0, seed=9, falloff=0.8), np.arctan2(y, x) / (2 * np.pi))
    reach = min(0.55 + 3.0 * age, 0.7) * (1.0 + 0.14 * rays)
    strength = np.clip(1.0 - np.hypot(x, y) / reach, 0.0, 1.0) * smoothstep(0.17, 0.05, age)
    return paint(blackbody(0.42 + 1.5 * strength), 3.0 * strength)
