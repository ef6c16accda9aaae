"""Hills carved by their own rivers, since noise alone has no valleys that lead anywhere."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse

from images import Pixels, ramp

from .engraving import clouds, distance

Cells = NDArray[np.intp]

NEIGHBOURS = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
AGES = 6
# Each round doubles the stretch of river summed, so this covers the longest.
DOUBLINGS = 10


@dataclass(frozen=True)
class Terrain:
    height: Pixels
    # How many pixels drain through each, and the flat index of the pixel it drains to.
    catchment: Pixels
    downstream: Cells


def _downstream(height: Pixels, rng: np.random.Generator) -> Cells:
    """A steep way down, picked with some chance so that streams do not follow the grid."""
    rows, columns = height.shape
    padded = np.pad(height, 1, constant_values=np.inf)
    steepest = np.zeros_like(height)
    offset = np.zeros(height.shape, dtype=np.intp)
    for down, across in NEIGHBOURS:
        fall = height - padded[1 + down:1 + down + rows, 1 + across:1 + across + columns]
        fall *= (0.25 + rng.random(height.shape, dtype=np.float32)) / np.hypot(down, across)
        offset[fall > steepest] = down * columns + across
        steepest = np.maximum(steepest, fall)
    return np.asarray(np.arange(height.size) + offset.ravel())


def _aged(height: Pixels, uplift: Pixels, rng: np.random.Generator) -> Terrain:
    """The land at rest, where a stream is the less steep the more water it carries."""
    downstream = _downstream(height, rng)
    dry = np.flatnonzero(height)
    # Only land is summed; one more cell stands for the whole sea.
    index = np.full(height.size, len(dry))
    index[dry] = np.arange(len(dry))
    flows = np.where(downstream[dry] == dry, len(dry), index[downstream[dry]])
    jumps = [np.append(flows, len(dry))]
    for _ in range(DOUBLINGS):
        jumps.append(jumps[-1][jumps[-1]])
    water = np.ones(len(dry) + 1)
    for jump in jumps:
        water += np.bincount(jump, water, len(water))
        water[-1] = 1
    rise = np.append(uplift.ravel()[dry], 0) / water ** 0.42
    for jump in jumps:
        rise = rise + rise[jump]
    water[-1] = 0
    return Terrain(rise[index].reshape(height.shape).astype(np.float32),
                   water[index].reshape(height.shape), downstream)


def _first_slopes(land: Pixels) -> Pixels:
    """The cost of the easiest way to the sea over uneven ground: it winds, and has no pits."""
    cells = np.arange(land.size).reshape(land.shape)
    near = ndimage.binary_dilation(land > 0)
    cost = np.exp(0.9 * clouds(60, 32, 0.5)).ravel()
    starts = np.concatenate([cells[:-1][near[:-1]], cells[:, :-1][near[:, :-1]]])
    ends = np.concatenate([cells[1:][near[:-1]], cells[:, 1:][near[:, :-1]]])
    steps = sparse.csr_matrix((cost[starts], (starts, ends)), shape=(land.size, land.size))
    shore = cells[near & (land <= 0)]
    total = sparse.csgraph.dijkstra(steps, directed=False, indices=shore, min_only=True)
    return np.where(land > 0, total.reshape(land.shape), 0)


def terrain(land: Pixels) -> Terrain:
    rng = np.random.default_rng(30)
    uplift = (0.2 + ramp(distance(land <= 0), 1, 24)) * (
        0.7 + 0.65 * ramp(clouds(170, 31, 1.6), -1.3, 1))
    state = _aged(_first_slopes(land), uplift, rng)
    for _ in range(AGES):
        state = _aged(state.height, uplift, rng)
    return state
