"""Puffs of smoke, pale so that the game can tint them."""

import numpy as np

from effects.picture import paint
from effects.volume import billows, seen, sunlight, turbulence, visibility, voxel_grid
from noise import GOLDEN_ANGLE, Field, mix, smoothstep

SIZE = 128
LOBES = 8
SHADED = (0.42, 0.43, 0.46)
SUNLIT = (0.97, 0.96, 0.95)


def smoke_frames() -> list[Field]:
    return [_puff(seed) for seed in range(4)]


def _puff(seed: int) -> Field:
    random = np.random.default_rng(seed)
    grid = voxel_grid(SIZE)
    z, y, x = grid
    depth = 0.52 - np.linalg.norm(grid, axis=0)
    for lobe in range(LOBES):
        bearing = GOLDEN_ANGLE * lobe + seed
        reach = random.uniform(0.34, 0.53)
        distance = np.sqrt((x - reach * np.cos(bearing)) ** 2 + (y - reach * np.sin(bearing)) ** 2
                           + (z - random.uniform(-0.3, 0.2)) ** 2)
        depth = np.maximum(depth, random.uniform(0.27, 0.39) - distance)
    depth += 0.07 * billows(grid * 0.32 + random.random())
    depth += 0.025 * turbulence(grid * 0.45 + seed / 4)

    # Thinner towards the rim, so that overlapping puffs merge into one plume.
    density = 0.6 * smoothstep(-0.03, 0.13, depth) * smoothstep(1.0, 0.2, np.hypot(x, y)) ** 1.5
    weights = visibility(density)
    return paint(mix(SHADED, SUNLIT, seen(weights, sunlight(density))), weights.sum(axis=0))
