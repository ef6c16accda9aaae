"""A looping deck fire."""

import numpy as np

from effects.picture import centred_grid, layered, paint
from effects.volume import blackbody, seen, visibility, voxel_grid
from noise import Field, blurred, fractal, sample, smoothstep

SIZE = 128
FRAMES = 32
BASE_Y = 0.32
# The x, y and z of each tongue's root, measured from the base, then its height and half width.
TONGUES = (
    (0.00, 0.02, 0.00, 0.98, 0.30),
    (-0.31, -0.02, 0.12, 0.74, 0.21),
    (0.30, 0.04, -0.10, 0.66, 0.20),
    (-0.08, 0.13, -0.25, 0.45, 0.22),
)


def flame_frames() -> list[Field]:
    grid = voxel_grid(SIZE)[:, 18:46]
    eddies = fractal((64, 64, 64), 3.0, seed=41, falloff=0.9)
    return [_flame(grid, eddies, frame / FRAMES) for frame in range(FRAMES)]


def _heat(grid: Field, eddies: Field, phase: float) -> Field:
    z, y, x = grid
    rise = BASE_Y - y
    aloft = np.maximum(rise + 0.1, 0.0)
    across = x - 0.12 * aloft - 0.26 * aloft ** 2 + 0.03

    # Each noise scrolls a whole number of tiles in a loop, which hides the seam.
    sway = sample(eddies, z * 0.2, rise * 0.3 - phase, across * 0.3)
    across = across + sway * (0.015 + 0.085 * aloft)
    licks = (0.8 * sample(eddies, z * 0.5 + 0.3, rise * 0.36 - phase, across * 0.85)
             + 0.5 * sample(eddies, z * 0.7, rise * 0.85 - 2 * phase, across * 1.6 + 0.5))

    fuel = np.full(x.shape, -1.0)
    for root_x, root_y, root_z, height, width in TONGUES:
        above = rise + root_y
        along = np.where(above > 0.0, above / height, -above / (0.8 * width))
        sideways = np.hypot(across - root_x, z - root_z) / (width * 1.15)
        fuel = np.maximum(fuel, 1.0 - np.hypot(along, sideways))
    heat = fuel + licks * (0.12 + 0.22 * aloft) * smoothstep(-0.6, 0.0, fuel)

    # Stray tongues burn out before they reach the edge of the frame.
    return np.asarray(heat - smoothstep(0.68, 1.05, np.maximum(x, -y)))


def _flame(grid: Field, eddies: Field, phase: float) -> Field:
    heat = _heat(grid, eddies, phase)
    weights = visibility(0.3 * smoothstep(0.0, 0.12, heat))
    cover = smoothstep(0.0, 0.85, weights.sum(axis=0))
    brightness = 0.3 + 0.75 * seen(weights, heat) + 0.03 * np.maximum(heat, 0.0).sum(axis=0)

    x, y = centred_grid(SIZE, SIZE)
    firelight = smoothstep(0.8, 0.0, np.hypot(x, (y - BASE_Y) * 1.3))
    return layered(paint((1.0, 0.36, 0.05), 0.4 * firelight + 0.45 * blurred(cover, 4.0)),
                   paint(blackbody(brightness), cover))


def firelight_frames() -> list[Field]:
    """A loop of the light that a fire throws on the waves, white so that the game can tint it."""
    waves = fractal((32, 96, 96), 7.0, seed=42, falloff=0.7)
    x, y = centred_grid(SIZE, SIZE)
    falloff = smoothstep(1.0, 0.0, np.hypot(x, y)) ** 1.3
    frames = []
    for frame in range(16):
        slope = sample(waves, frame / 64, 0.9 * y + 0.25 * x, 0.33 * x)
        later = sample(waves, frame / 64 - 0.25, 0.9 * y + 0.25 * x, 0.33 * x)
        turn = frame / 16 * np.pi / 2
        glints = smoothstep(-0.4, 1.9, slope * np.cos(turn) + later * np.sin(turn))
        frames.append(paint((1.0, 1.0, 1.0), falloff * (0.45 + 0.75 * glints)))
    return frames
