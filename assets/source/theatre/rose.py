"""The compass rose, and the rhumb lines that leave it."""

import numpy as np

from images import Pixels, mix, ramp, rgb
from shapes import circle, line, polar, polygon, star

from .engraving import COLUMNS, INK, ROWS, drawn, inked, stroke
from .geography import ROSE, WIDTH
from .numerals import numeral

RADIUS = 120
RED = "#b4523f"
# Bottom first: how many points, the first one's bearing, their length and waist, and their tints.
POINTS = ((8, 22.5, 58, 17, "#7d9fa0", "#f4edd6"), (4, 45, 74, 17, RED, "#f4edd6"),
          (4, 0, 99, 20, "#364652", "#edd69a"))


def _centred(svg: str) -> Pixels:
    return drawn(f'<g transform="translate({ROSE[0]} {ROSE[1]})">{svg}</g>')


def rhumb_lines() -> Pixels:
    rays = "".join(stroke(line(polar(RADIUS, step * 11.25), polar(WIDTH, step * 11.25)),
                          (1.2, 0.6, 0.9, 0.6)[step % 4]) for step in range(32))
    return _centred(rays) * ramp(np.hypot(COLUMNS - ROSE[0], ROWS - ROSE[1]), 1150, 100)


def _card() -> str:
    rings = "".join(stroke(circle(0, 0, radius), width) for radius, width in (
        (RADIUS, 1.8), (RADIUS - 4, 0.7), (88, 1), (82, 0.7), (48, 0.6)))
    ticks = "".join(line(polar(RADIUS - 4, bearing), polar(RADIUS - (9 if bearing % 10 else 14),
                                                           bearing))
                    for bearing in range(0, 360, 2))
    figures = "".join(numeral(bearing, *polar(97, bearing - 90), 9.5, turn=bearing)
                      for bearing in range(0, 360, 30) if bearing % 90)
    return rings + stroke(ticks, 0.75) + figures


def with_rose(picture: Pixels) -> Pixels:
    picture = mix(picture, rgb("#f6efd8"), 0.75 * _centred(f'<circle r="{RADIUS}"/>'))
    picture = inked(picture, "#eed9a2", 0.7 * _centred(stroke(circle(0, 0, RADIUS - 6), 12)))
    quarters = "".join(line(polar(85, step * 11.25), polar(85, (step + 1) * 11.25))
                       for step in range(0, 32, 2))
    picture = inked(picture, RED, 0.8 * _centred(
        f'<path d="{quarters}" stroke="#000" stroke-width="5.5" stroke-linecap="butt"/>'))
    picture = inked(picture, INK, 0.8 * _centred(_card()))
    for count, first, length, waist, dark, light in POINTS:
        bearings = [first + 360 * step / count for step in range(count)]
        for side, tint in ((1, dark), (-1, light)):
            halves = "".join(polygon((0, 0), polar(length, bearing),
                                     polar(waist, bearing + 45 * side)) for bearing in bearings)
            picture = mix(picture, rgb(tint), _centred(f'<path d="{halves}"/>'))
            picture = mix(picture, rgb(INK), 0.85 * _centred(stroke(halves, 0.9)))
    north = f'<g transform="translate(0 {-RADIUS - 14})"><path d="{star(5, 14, 5.4, -90)}"/></g>'
    picture = mix(picture, rgb(INK), _centred('<circle r="6.5"/>'))
    return mix(picture, rgb(RED), _centred(north + '<circle r="4.5"/>'))
