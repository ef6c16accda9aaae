"""A tapering arm, with suckers, that follows a curve."""

import numpy as np
from scipy import interpolate

from emblems.metalwork import Inlay, Paint, Plate, area
from shapes import Point, Shape, circle, polygon

STEPS = 160


def tentacle(course: tuple[Point, ...], girth: float) -> list[Plate]:
    """The arm through `course`, from a root of radius `girth`."""
    knots = np.array(course, dtype=float)
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(knots, axis=0).T))])
    spline = interpolate.CubicSpline(run / run[-1], knots)
    along = np.linspace(0, 1, STEPS)
    middle, heading = spline(along), spline(along, 1)
    across = heading[:, ::-1] * (-1, 1) / np.hypot(*heading.T)[:, None]
    radius = girth * (1 - 0.88 * along)

    def side(share: float) -> list[Point]:
        return [(x, y) for x, y in middle + across * (share * radius)[:, None]]

    def band(start: float, end: float) -> Shape:
        return polygon(*side(start), *reversed(side(end)))

    suckers = [(*side(0.5)[step], radius[step]) for step in range(5, STEPS - 30, 9)]
    return [
        Inlay(area(band(-1, 1)), "#d870e0", "#70209c", 10, "#1c0828"),
        Paint(area(band(0.1, 0.9)), "#ffb4dc", 0.45),
        Inlay(area("".join(circle(x, y, 0.42 * size) for x, y, size in suckers)),
              "#fff4f8", "#f8bcd8", 3, "#4a1060", 0.6),
        Paint(area("".join(circle(x, y, 0.16 * size) for x, y, size in suckers)), "#a03c94"),
    ]
