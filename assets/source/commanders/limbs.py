"""Tapering curves, for legs and tentacles."""

import numpy as np
from scipy.interpolate import CubicSpline

from shapes import Point, Shape, circle, polygon

STEPS = 90


def _along(points: tuple[Point, ...], root: float, tip: float,
           side: float) -> list[tuple[float, float, float]]:
    """Places and half-widths from root to tip, `side` half-widths clockwise of the centre."""
    lengths = np.cumsum([0, *np.hypot(*np.diff(np.array(points), axis=0).T)])
    curve = CubicSpline(lengths / lengths[-1], points)
    steps = np.linspace(0, 1, STEPS)
    heading = curve(steps, 1) @ (1, 1j)
    halves = (root + (tip - root) * steps) / 2
    places = curve(steps) @ (1, 1j) + 1j * side * halves * heading / np.abs(heading)
    return list(zip(places.real, places.imag, halves))


def limb(root: float, tip: float, *points: Point) -> Shape:
    """A smooth band through `points`, `root` wide at the first and `tip` at the last."""
    edges = _along(points, root, tip, 1) + _along(points, root, tip, -1)[::-1]
    return polygon(*((x, y) for x, y, _ in edges))


def suckers(root: float, side: float, *points: Point) -> Shape:
    """A row of discs down one side of the limb that tapers from `root` to a point."""
    return "".join(circle(x, y, round(0.3 * half + 0.5, 2))
                   for x, y, half in _along(points, root, 1, 0.62 * side)[18:-8:4])


def dapples(root: float, tip: float, *points: Point) -> Shape:
    """Spots of uneven size, in three staggered rows down a limb."""
    return "".join(circle(x, y, round(half * (0.13 + 0.045 * (index * 2 % 3)), 2))
                   for start, side in ((4, 0.55), (6, -0.5), (7, 0.05))
                   for index, (x, y, half) in enumerate(
                       _along(points, root, tip, side)[start:-4:5]))
