"""A drawing with height. Every part goes on two SVG sheets: its paint, and its elevation."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

from shapes import Point, Shape, line

# The elevation sheet keeps the top of a part in red and its underside in green.
LEVELS_PER_PIXEL = 4
INK = "#0c1016"
CONTOUR_STEP = 0.3


def _path(shape: Shape, colour: str, stroke: float, filled: bool, opacity: float = 1) -> str:
    return (f'<path d="{shape}" fill="{colour if filled else "none"}" stroke="{colour}" '
            f'stroke-width="{stroke:.2f}" fill-opacity="{opacity}" stroke-opacity="{opacity}"/>')


def _elevation_colour(top: float, underside: float) -> str:
    red, green = (min(255, max(0, round(z * LEVELS_PER_PIXEL))) for z in (top, underside))
    return f"rgb({red},{green},0)"


@dataclass(frozen=True)
class Part:
    level: float
    paint: str
    elevation: str = ""


@dataclass
class Relief:
    parts: list[Part] = field(default_factory=list)

    def sheets(self) -> tuple[str, str]:
        """The paint and the elevation, stacked by height whatever the order of drawing."""
        stacked = sorted(self.parts, key=lambda part: part.level)
        return "".join(p.paint for p in stacked), "".join(p.elevation for p in stacked)


@dataclass(frozen=True)
class Pen:
    """Adds parts to a relief, in a local frame whose floor is `floor` above the sea."""

    relief: Relief
    transform: str = ""
    floor: float = 0
    scale: float = 1

    def at(self, x: float, y: float = 0, z: float = 0, turn: float = 0, scale: float = 1) -> Pen:
        step = f"translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.3f})"
        return replace(self, transform=f"{self.transform} {step}",
                       floor=self.floor + z * self.scale, scale=self.scale * scale)

    def block(self, shape: Shape, top: float, colour: str, bevel: float = 0.6,
              underside: float | None = None) -> None:
        """A solid with the flat top `shape`, sloping away for `bevel` all round."""
        steps = max(1, round(bevel * self.scale / CONTOUR_STEP))
        contours = [(bevel * step / steps, top - 0.9 * bevel * step / steps)
                    for step in range(steps, -1, -1)]
        self._solid(shape, contours, colour, underside, filled=True)

    def tube(self, shape: Shape, radius: float, top: float, colour: str,
             floating: bool = False) -> None:
        """A round bar along `shape`. Light passes beneath a floating one."""
        steps = max(1, round(radius * self.scale / CONTOUR_STEP))
        fractions = [step / steps for step in range(steps, 0, -1)]
        contours = [(radius * f, top - radius * (1 - math.sqrt(1 - (f - 0.5 / steps) ** 2)))
                    for f in fractions]
        self._solid(shape, contours, colour, top - 2 * radius - 1 if floating else None, False)

    def dome(self, centre: Point, radius: float, top: float, colour: str) -> None:
        self.tube(line(centre, (centre[0] + 0.02, centre[1])), radius, top, colour)

    def mound(self, contours: list[tuple[Shape, float]], colour: str) -> None:
        """A free-form solid, from its outline at each height, lowest first."""
        base = contours[0][0]
        paint = _path(base, INK, 1.2, False, 0.5) + _path(base, colour, 0, True)
        elevation = "".join(_path(shape, _elevation_colour(self._height(z), 0), 0, True)
                            for shape, z in contours)
        self.relief.parts.append(
            Part(self._height(contours[-1][1]), self._placed(paint), self._placed(elevation)))

    def fill(self, shape: Shape, colour: str, opacity: float = 1, within: Shape = "") -> None:
        """Paints an area on the part added last."""
        self._decal(_path(shape, colour, 0, True, opacity), within)

    def stroke(self, shape: Shape, colour: str, width: float, opacity: float = 1,
               within: Shape = "") -> None:
        """Paints a line on the part added last."""
        self._decal(_path(shape, colour, width, False, opacity), within)

    def _decal(self, element: str, within: Shape) -> None:
        parts = self.relief.parts
        if within:
            element = (f'<clipPath id="c{len(parts)}"><path d="{within}"/></clipPath>'
                       f'<g clip-path="url(#c{len(parts)})">{element}</g>')
        parts.append(Part(parts[-1].level, self._placed(element)))

    def _solid(self, shape: Shape, contours: list[tuple[float, float]], colour: str,
               underside: float | None, filled: bool) -> None:
        """`contours` pairs a distance out from `shape` with the height there, outermost first."""
        width = 2 * contours[0][0]
        ink_width = min(0.9 / self.scale, width * 0.4)
        paint = (_path(shape, INK, width + ink_width, False, 0.38)
                 + _path(shape, colour, width, filled))
        bottom = 0 if underside is None else self._height(underside)
        elevation = "".join(
            _path(shape, _elevation_colour(self._height(z), bottom), 2 * reach, filled)
            for reach, z in contours)
        self.relief.parts.append(
            Part(self._height(contours[-1][1]), self._placed(paint), self._placed(elevation)))

    def _height(self, z: float) -> float:
        return self.floor + z * self.scale

    def _placed(self, elements: str) -> str:
        return f'<g transform="{self.transform}">{elements}</g>' if self.transform else elements
