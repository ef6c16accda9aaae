"""Seeded, seamlessly repeating noise in any number of dimensions, and curves to shape it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage, spatial

Field = NDArray[np.float64]

# In radians. Turning by it from each thing to the next spreads any number evenly round a circle.
GOLDEN_ANGLE = 2.4


def smoothstep(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Field:
    """Ease from 0 at `start` to 1 at `end`, whichever of them is the greater."""
    along = np.clip(np.subtract(value, start) / np.subtract(end, start), 0.0, 1.0)
    return np.asarray(along * along * (3.0 - 2.0 * along))


def mix(first: ArrayLike, second: ArrayLike, amount: Field) -> Field:
    """Blend two colours, or two pictures, by one amount for each pixel."""
    return np.asarray(np.add(first, np.subtract(second, first) * amount[..., np.newaxis]))


def standardised(field: Field) -> Field:
    """Shift and scale a field to a mean of 0 and a deviation of 1."""
    return np.asarray((field - field.mean()) / field.std())


def fractal(shape: tuple[int, ...], cycles: float, seed: int, falloff: float = 1.0) -> Field:
    """Cloudy, standardised noise whose largest features fit `cycles` times along each side.

    Each finer octave is weaker by a factor of two to the power of `falloff`.
    """
    axes = np.meshgrid(*(np.fft.fftfreq(side, 1 / side) for side in shape), indexing="ij")
    frequency = np.maximum(np.linalg.norm(axes, axis=0) / cycles, 1e-3)
    gain = frequency ** -(falloff + len(shape) / 2) * smoothstep(0.4, 1.2, frequency)
    white = np.random.default_rng(seed).standard_normal(shape)
    return standardised(np.fft.ifftn(np.fft.fftn(white) * gain).real)


def cell_distances(shape: tuple[int, ...], cells: int, seed: int) -> tuple[Field, Field]:
    """Distances, in cell widths, to the nearest and second nearest of some scattered points."""
    points = np.random.default_rng(seed).random((cells ** len(shape), len(shape)))
    places = np.stack(np.meshgrid(*(np.arange(side) / side for side in shape), indexing="ij"), -1)
    distances = spatial.cKDTree(points, boxsize=1.0).query(places, k=2)[0] * cells
    return distances[..., 0], distances[..., 1]


def sample(field: Field, *coordinates: ArrayLike) -> Field:
    """Interpolate a repeating field, given one coordinate an axis; it repeats every 1.0."""
    indices = [np.mod(axis, 1.0) * side
               for axis, side in zip(np.broadcast_arrays(*coordinates), field.shape)]
    padded = np.pad(field, (0, 1), mode="wrap")
    return np.asarray(ndimage.map_coordinates(padded, indices, order=1, mode="nearest"))


def blurred(field: Field, radius: float | tuple[float, ...]) -> Field:
    """Gaussian blur that wraps round the edges, so a repeating field stays seamless."""
    return np.asarray(ndimage.gaussian_filter(field, radius, mode="wrap"))
