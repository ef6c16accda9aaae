"""Things that glow: the muzzle blast, the shell, sparks and plain light."""

import numpy as np

from effects.picture import WHITE, centred_grid, layered, paint, shrunk
from effects.volume import billows, blackbody, turbulence, voxel_grid
from noise import Field, blurred, fractal, mix, sample, smoothstep

MUZZLE_X = -0.76
# The bearing in radians, length and half width of each jet of the blast.
BLAST_JETS = ((0.0, 1.45, 0.29), (0.3, 1.15, 0.1), (-0.33, 1.08, 0.1),
              (0.72, 0.72, 0.07), (-0.75, 0.76, 0.07), (1.35, 0.4, 0.04), (-1.35, 0.38, 0.04))


def muzzle_blast() -> Field:
    grid = voxel_grid(192)
    z, y, x = grid
    x = x - MUZZLE_X
    distance = np.hypot(x, y)
    depth = np.full(x.shape, -1.0)
    for bearing, length, width in BLAST_JETS:
        along = (x * np.cos(bearing) + y * np.sin(bearing)) / length
        off_axis = np.hypot(y * np.cos(bearing) - x * np.sin(bearing), z)
        girth = width * np.sin(np.pi * np.clip(along, 0.0, 1.0) ** 1.15) + 0.02
        depth = np.maximum(depth, girth - off_axis - np.maximum(np.abs(along - 0.5) - 0.48, 0.0))
    stretched = np.stack([z, y, 0.55 * x]) * 0.6
    depth += (billows(stretched) + 0.8 * turbulence(stretched)) * (0.006 + 0.055 * distance)

    streaks = sample(fractal((128, 128), 6.0, seed=71), np.arctan2(y[0], x[0]) / 2, distance[0] / 7)
    burning = smoothstep(-0.04, 0.13, depth).sum(axis=0)
    heat = (1 - np.exp(-burning / 12)) * (1.45 - 0.62 * distance[0] + 0.1 * streaks)
    heat += 1.1 * np.exp(-(np.hypot(x[0] - 0.1, 1.9 * y[0]) / 0.2) ** 2)
    return layered(paint((1.0, 0.45, 0.1), 0.6 * blurred(heat, 6.0)),
                   paint(blackbody(0.34 + 0.9 * heat), smoothstep(0.0, 0.55, heat)))


def glow() -> Field:
    radius = np.hypot(*centred_grid(128, 128))
    return paint(WHITE, np.exp(-3.2 * radius ** 2) * smoothstep(1.0, 0.55, radius))


def spark() -> Field:
    x, y = centred_grid(64, 16)
    along = smoothstep(-1.0, 0.7, x)
    streak = np.exp(-(y / (0.1 + 0.3 * along)) ** 2)
    return paint(WHITE, 1.3 * streak * along * smoothstep(0.94, 0.72, x))


def shell() -> Field:
    oversize = 4
    x, y = centred_grid(64 * oversize, 24 * oversize)
    girth = 0.42 * (1.0 - np.clip((x - 0.15) / 0.65, 0.0, 1.0) ** 2.2)
    body = ((np.abs(y) < girth) & (x > -0.42)).astype(float)
    sheen = np.exp(-((y / np.maximum(girth, 1e-3) + 0.3) / 0.7) ** 2)
    driving_band = smoothstep(0.06, 0.03, np.abs(x + 0.24))
    heat = 0.3 + 0.36 * sheen + 0.45 * smoothstep(-0.4, 0.7, x) - 0.2 * driving_band
    tracer = smoothstep(-1.0, -0.35, x) * smoothstep(0.0, -0.3, x) * np.exp(-(y / 0.3) ** 2)
    return shrunk(layered(paint((1.0, 0.5, 0.12), blurred(body, 2.2 * oversize)),
                          paint(mix((1.0, 0.45, 0.1), (1.0, 0.9, 0.55), tracer), 0.9 * tracer),
                          paint(blackbody(heat), body)), oversize)
