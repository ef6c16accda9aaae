"""A small volume renderer. Volumes are indexed [z, y, x], with the nearest slice first."""

from functools import cache

import numpy as np

from effects.picture import centred_axis
from noise import Field, cell_distances, fractal, sample, standardised

# Slices lie this many pixels apart, as depth needs less detail than width and height.
SLICE_SPACING = 2

_FIRE_RAMP = np.array([
    # Heat, red, green, blue
    (0.00, 0.00, 0.00, 0.00),
    (0.15, 0.22, 0.02, 0.00),
    (0.32, 0.72, 0.13, 0.01),
    (0.50, 1.00, 0.40, 0.04),
    (0.70, 1.00, 0.70, 0.16),
    (0.88, 1.00, 0.92, 0.52),
    (1.10, 1.00, 1.00, 0.96),
])


def blackbody(heat: Field) -> Field:
    """The colour of fire, from black at 0 through red and yellow to white just past 1."""
    return np.stack([np.interp(heat, _FIRE_RAMP[:, 0], channel)
                     for channel in _FIRE_RAMP.T[1:]], axis=-1)


def voxel_grid(size: int) -> Field:
    """The z, y and x of every voxel in a cube that spans -1 to 1 and is `size` pixels wide."""
    axis = centred_axis(size)
    return np.stack(np.meshgrid(centred_axis(size // SLICE_SPACING), axis, axis, indexing="ij"))


def billows(places: Field) -> Field:
    """Cauliflower noise, lumps upon lumps with sharp creases between, at [z, y, x] places."""
    lumps = _lumps()
    return np.asarray(0.75 * sample(lumps, *places) + 0.36 * sample(lumps, *(places * 2.3 + 0.4))
                      + 0.15 * sample(lumps, *(places * 5.1 + 0.7)))


def turbulence(places: Field) -> Field:
    """Fine, wispy noise at [z, y, x] places."""
    return sample(_wisps(), *places)


def sunlight(density: Field) -> Field:
    """The share of light from the top left that reaches each voxel."""
    step = SLICE_SPACING
    crossed = np.zeros_like(density)
    for z in range(1, len(density)):
        crossed[z, step:, step:] = (crossed[z - 1] + density[z - 1])[:-step, :-step]
    # The slowly fading term stands in for light that has scattered many times.
    return np.asarray(0.7 * np.exp(-crossed) + 0.3 * np.exp(-0.2 * crossed))


def visibility(density: Field) -> Field:
    """How much each voxel adds to its pixel, given the optical depth of every voxel."""
    in_front = np.cumsum(density, axis=0) - density
    return np.asarray(np.exp(-in_front) * -np.expm1(-density))


def seen(weights: Field, quantity: Field) -> Field:
    """The mean of a quantity along each line of sight, weighted by `visibility`."""
    return np.asarray((weights * quantity).sum(axis=0) / np.maximum(weights.sum(axis=0), 1e-9))


@cache
def _wisps() -> Field:
    return fractal((64, 64, 64), 4.0, seed=32, falloff=0.45)


@cache
def _lumps() -> Field:
    nearest, _ = cell_distances((64, 64, 64), cells=6, seed=31)
    return -standardised(nearest ** 1.5)
