"""Tints the sea by its depth, and engraves its contours, reefs and soundings."""

import numpy as np

from ships.images import Pixels, blur, mix, ramp, rgb

from .engraving import (INK, SEA_INK, clouds, contour, distance, dots, drawn, filled, inked,
                        scattered, stroke)
from .numerals import numeral
from .survey import Survey

SHALLOWEST = "#96c2be"
# Each depth with the tint beyond it. The ocean is nearly bare paper; only the trench darkens again.
STEPS = ((0.13, "#abcfc7"), (0.27, "#bfdacf"), (0.45, "#d1e2d4"), (0.66, "#e0e8d7"),
         (0.86, "#ecedda"), (1.2, "#e0e6d8"), (1.38, "#d4dfd7"), (1.56, "#c7d7d6"),
         (1.74, "#bbced3"))


def _tints(depth: Pixels, quiet: Pixels) -> Pixels:
    picture = np.ones((*depth.shape, 3), dtype=np.float32) * rgb(SHALLOWEST)
    for level, tint in STEPS:
        picture = mix(picture, rgb(tint), filled(depth, level))
    lines = np.max([contour(depth, level, 1) for level, _ in STEPS], axis=0)
    floor = drawn(dots(scattered(1.0 * (contour(depth, 0.98, 1) > 0.6), 4, 50), 1.4))
    return inked(picture, SEA_INK, (0.42 * lines + 0.4 * floor) * (1 - 0.6 * quiet))


def _water_lines(land: Pixels) -> Pixels:
    """Lines that echo the coast, further apart and fainter as they leave it."""
    offing = blur(distance(land > 0), 1.3)
    return np.asarray(sum(strength * contour(offing, level, 0.8)
                          for level, strength in ((4, 0.42), (8, 0.24))))


def _with_reefs(picture: Pixels, coral: Pixels) -> Pixels:
    picture = mix(picture, rgb("#dfdab0"), 0.92 * filled(coral))
    stipple = drawn(dots(scattered(0.3 * ramp(coral, 0.5, 1.5) * ramp(coral, 9, 2), 2.8, 51), 1.2))
    return inked(picture, "#4f4a38", 0.62 * contour(coral, 0, 1) + 0.5 * stipple)


def _dangers(survey: Survey, free: Pixels) -> Pixels:
    """Sand stippled over the shoals, and crosses for sunken rocks."""
    offing = distance(np.maximum(survey.land, survey.coral) > 0)
    sand = ramp(survey.depth, 0.24, 0.08) * ramp(offing, 14, 30) * free
    rocks = scattered(0.002 * (np.abs(offing - 15) < 6) * (free > 0.9), 60, 52)
    crosses = "".join(f"M{x - 3} {y}h6m-3 -3v6" for x, y in rocks)
    return drawn(dots(scattered(0.09 * sand, 3, 53), 1.3) + stroke(crosses, 1))


def _soundings(survey: Survey, free: Pixels) -> Pixels:
    """Thick near land, where they matter, and sparse in the ocean."""
    room = (distance((np.maximum(survey.land, survey.coral) > 0) | (free < 0.75)) > 17)
    density = (0.00012 + 0.0022 * ramp(survey.depth, 0.9, 0.4)) * np.exp(0.4 * clouds(300, 54))
    figures = []
    for x, y in scattered(density * room, 44, 55):
        depth = survey.depth[int(y), int(x)]
        fathoms = np.interp(depth, (0, 0.27, 0.66, 0.86, 1, 2), (2, 20, 100, 900, 2400, 5400))
        figures.append(numeral(round(float(fathoms)), x, y, 9, slant=12))
    return drawn("".join(figures))


def water(survey: Survey, quiet: Pixels, taken: Pixels) -> Pixels:
    """`quiet` is where the game will letter, and `taken` where the chart has something else."""
    free = (1 - quiet) * (1 - taken)
    picture = inked(_tints(survey.depth, quiet), SEA_INK, _water_lines(survey.land))
    picture = _with_reefs(picture, survey.coral)
    picture = inked(picture, INK, 0.45 * _dangers(survey, free))
    return inked(picture, "#3c4c52", 0.58 * _soundings(survey, free))
