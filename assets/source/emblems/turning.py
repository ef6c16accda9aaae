"""Round work for the trophy: shapes turned on a lathe, and figures cast in the round.

The flat plates of `metalwork` cannot curve away from the eye, as a cup must.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import interpolate, sparse
from scipy.sparse.linalg import spsolve

from images import Pixels, blur, rasterise
from shapes import Point

from .metalwork import EXTENT, SUPERSAMPLING

SIZE = 512
SIDE = SIZE * SUPERSAMPLING
ZOOM = SIDE / EXTENT
# The eye is a little above the work, so that it sees into the cup.
TILT = np.radians(10)
# Samples to a pixel: enough that none is missed.
DENSITY = 1.7

# How far the surface stands proud, by radians from the front and by share of the way down.
Relief = Callable[[Pixels, Pixels], Pixels]


@dataclass(frozen=True)
class Surface:
    """What each pixel sees. x runs right, y down, and z towards the eye."""

    cover: Pixels
    normal: Pixels
    place: Pixels  # On the work itself, before it is tilted.


def _unit(vectors: Pixels) -> Pixels:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def _tilted(vectors: Pixels) -> Pixels:
    cos, sin = np.cos(TILT), np.sin(TILT)
    return np.asarray(vectors @ np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]], np.float32))


def bead(radius: float, y: float, thickness: float) -> list[Point]:
    """The profile of a ring of round wire."""
    return [(radius - thickness * np.cos(turn), y - thickness * np.sin(turn))
            for turn in np.linspace(0, 2 * np.pi, 17)]


def turned(profile: list[Point], relief: Relief | None = None, sweep: float = 180) -> Surface:
    """Spins a curve through (radius, y), top first, for `sweep` degrees each side of the front."""
    knots = np.array(profile)
    run = np.cumsum([0, *np.hypot(*np.diff(knots, axis=0).T)])
    share = np.linspace(0, 1, round(run[-1] * ZOOM * DENSITY), dtype=np.float32)[:, None]
    curve = interpolate.CubicSpline(run / run[-1], knots)
    radius, y = np.moveaxis(curve(share).astype(np.float32), -1, 0)
    outward, downward = np.moveaxis(_unit(curve(share, 1)).astype(np.float32), -1, 0)
    reach = np.radians(sweep)
    angle = np.linspace(-reach, reach, round(2 * reach * radius.max() * ZOOM * DENSITY),
                        dtype=np.float32)[None, :]
    proud = np.zeros_like(angle) + (relief(angle, share) if relief else 0)
    radius, y = radius + proud * downward, y - proud * outward
    place = np.dstack([radius * np.sin(angle), y, radius * np.cos(angle)])
    seen = _tilted(place)
    normal = _unit(np.cross(np.gradient(seen, axis=1), np.gradient(seen, axis=0)))
    # What faces away is the inside of the work.
    normal *= np.where(normal[..., 2:] < 0, -1, 1)

    column, row = ((seen[..., axis].ravel() * ZOOM + SIDE / 2).astype(int) for axis in (0, 1))
    nearest_first = np.argsort(-seen[..., 2].ravel(), kind="stable")
    pixels, first = np.unique((row * SIDE + column)[nearest_first], return_index=True)
    picture = np.zeros((SIDE * SIDE, 7), dtype=np.float32)
    picture[pixels, 0] = 1
    picture[pixels, 1:4] = normal.reshape(-1, 3)[nearest_first[first]]
    picture[pixels, 4:] = place.reshape(-1, 3)[nearest_first[first]]
    picture = picture.reshape(SIDE, SIDE, 7)
    return Surface(picture[..., 0], picture[..., 1:4], picture[..., 4:])


def _mask(svg: str) -> Pixels:
    return rasterise(svg, (-EXTENT / 2, -EXTENT / 2, EXTENT, EXTENT), ZOOM)[..., 3]


def modelled(svg: str, chasing: str = "") -> Surface:
    """Blows a silhouette up like a balloon, and cuts the lines of `chasing` into it."""
    cover = _mask(svg)
    inside = np.flatnonzero(cover > 0.5)
    # The root of a pressed membrane's height is round in section, with no ridge along the middle.
    membrane = sparse.diags([4.0, -1, -1, -1, -1], [0, 1, -1, SIDE, -SIDE], (SIDE ** 2, SIDE ** 2))
    height = np.zeros((SIDE, SIDE))
    height.flat[inside] = np.sqrt(spsolve(membrane.tocsr()[inside][:, inside],
                                          np.full(len(inside), 2.0)))
    height = blur(height, 1.5)
    if chasing:
        height -= 0.5 * ZOOM * blur(_mask(chasing), 0.25 * ZOOM)
    down, across = np.gradient(height)
    y, x = (np.indices(cover.shape) - SIDE / 2) / ZOOM
    return Surface(cover, _unit(np.dstack([-across, -down, np.ones_like(height)])),
                   np.dstack([x, y, height / ZOOM]))
