"""SVG path data for plain shapes. Joining two with + gives one compound shape."""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
Shape = str

BOTH_SIDES = (-1, 1)


def line(*points: Point) -> Shape:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(*points: Point) -> Shape:
    return line(*points) + "Z"


def mirrored(*half: Point) -> Shape:
    """The polygon made of `half` and its reflection in the x axis."""
    return polygon(*half, *((x, -y) for x, y in reversed(half)))


def box(x: float, y: float, length: float, width: float, chamfer: float = 0) -> Shape:
    """A rectangle centred on (x, y), with its corners cut off."""
    left, right, top, bottom = x - length / 2, x + length / 2, y - width / 2, y + width / 2
    return polygon((left + chamfer, top), (right - chamfer, top), (right, top + chamfer),
                   (right, bottom - chamfer), (right - chamfer, bottom), (left + chamfer, bottom),
                   (left, bottom - chamfer), (left, top + chamfer))


def rounded(x: float, y: float, length: float, width: float, radius: float) -> Shape:
    """A rectangle centred on (x, y), with round corners."""
    radius = min(radius, length / 2, width / 2)
    run, rise = length - 2 * radius, width - 2 * radius
    arc = f"a{radius} {radius} 0 0 1"
    return (f"M{x - run / 2:.2f} {y - width / 2:.2f}h{run}{arc} {radius} {radius}"
            f"v{rise}{arc} {-radius} {radius}h{-run}{arc} {-radius} {-radius}"
            f"v{-rise}{arc} {radius} {-radius}Z")


def circle(x: float, y: float, radius: float) -> Shape:
    return rounded(x, y, 2 * radius, 2 * radius, radius)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def ahead(start: Point, heading: float, distance: float) -> Point:
    run, rise = polar(distance, heading)
    return start[0] + run, start[1] + rise


def regular_polygon(sides: int, radius: float, turn: float = -90) -> Shape:
    """By default, it has a corner at the top."""
    return polygon(*(polar(radius, turn + 360 * side / sides) for side in range(sides)))


def star(tips: int, outer: float, inner: float, turn: float = 0) -> Shape:
    return polygon(*(polar(inner if corner % 2 else outer, turn + 180 * corner / tips)
                     for corner in range(2 * tips)))


def rungs(positions: Iterable[float], top: float, bottom: float) -> Shape:
    return "".join(line((x, top), (x, bottom)) for x in positions)


def spaced(start: float, end: float, pitch: float) -> Sequence[float]:
    """The centres of equal bays, about `pitch` long, that fill `start` to `end`."""
    count = max(1, round(abs(end - start) / pitch))
    return [start + (end - start) * (bay + 0.5) / count for bay in range(count)]
