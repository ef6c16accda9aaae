"""Tints the sea by its depth, and engraves its contours, reefs and soundings."""

import numpy as np

from images import Pixels, blur, mix, ramp, rgb

from .engraving import (INK, SEA_INK, clouds, contour, distance, dots, drawn, filled, inked,
                        scattered, stroke)
from .numerals import numeral
from .survey import Survey

SHALLOWEST = "#a3cbc8"
# Each depth with the tint beyond it. The ocean is nearly bare paper; only the trench darkens again.
STEPS = ((0.15, "#b6d7d1"), (0.3, "#c7e0d8"), (0.48, "#d6e7dd"), (0.68, "#e2ece0"),
         (0.86, "#edf0e1"), (1.14, "#e4ebe1"), (1.32, "#d9e6e0"), (1.5, "#cddfdf"),
         (1.68, "#c0d7dc"))


def _tints(depth: Pixels, pressure: Pixels) -> Pixels:
    picture = np.ones((*depth.shape, 3), dtype=np.float32) * rgb(SHALLOWEST)
    for level, tint in STEPS:
        picture = mix(picture, rgb(tint), filled(depth, level))
    lines = np.max([contour(depth, level, 1) for level, _ in STEPS], axis=0)
    floor = drawn(dots(scattered(1.0 * (contour(depth, 0.98, 1) > 0.6), 4, 50), 1.4))
    return inked(picture, SEA_INK, (0.5 * lines + 0.45 * floor) * pressure)


def _water_lines(land: Pixels) -> Pixels:
    """Lines that echo the coast, further apart and fainter as they leave it."""
    offing = blur(distance(land > 0), 1.3)
    return np.asarray(sum(strength * contour(offing, level, 0.8)
                          for level, strength in ((4, 0.42), (8, 0.24))))


def _with_reefs(picture: Pixels, coral: Pixels) -> Pixels:
    """Paler than land and lighter in line, with the fringe of dots that means coral."""
    picture = mix(picture, rgb("#ece4c2"), 0.92 * filled(coral))
    fringe = drawn(dots(scattered(1.0 * (np.abs(distance(coral < 0) - 2.4) < 0.7), 3, 51), 1.2))
    return inked(picture, "#5c5c48", 0.5 * contour(coral, 0, 0.9) + 0.55 * fringe)


def _with_shoals(picture: Pixels, sand: Pixels) -> Pixels:
    picture = mix(picture, rgb("#ebe4c2"), 0.85 * ramp(sand, 0.3, 0.5))
    grains = dots(scattered(0.2 * ramp(sand, 0.3, 0.8), 3, 53), 1.1)
    danger = dots(scattered(1.0 * (contour(sand, 0.32, 1) > 0.6), 3.6, 56), 1.7)
    return inked(picture, INK, 0.55 * drawn(grains + danger))


def _rocks(survey: Survey, free: Pixels) -> Pixels:
    offing = distance(np.maximum(survey.land, survey.coral) > 0)
    rocks = scattered(0.0016 * (np.abs(offing - 14) < 3) * (distance(free < 0.9) > 8), 70, 52)
    return drawn(stroke("".join(f"M{x - 3} {y}h6m-3 -3v6" for x, y in rocks), 1))


def _soundings(survey: Survey, free: Pixels) -> Pixels:
    """Thick near land, where they matter, and sparse in the ocean."""
    dry = (np.maximum(survey.land, survey.coral) > 0) | (survey.sand > 0.3)
    room = distance(dry | (free < 0.75)) > 15
    density = (0.0006 + 0.004 * ramp(survey.depth, 0.9, 0.4)) * np.exp(0.4 * clouds(300, 54))
    figures = []
    for x, y in scattered(density * room, 50, 55):
        depth = survey.depth[int(y), int(x)]
        fathoms = np.interp(depth, (0, 0.3, 0.68, 0.86, 1, 2), (2, 20, 100, 900, 2400, 5400))
        figures.append(numeral(round(float(fathoms)), x, y, 8.5, slant=12))
    return drawn("".join(figures))


def water(survey: Survey, quiet: Pixels, taken: Pixels) -> Pixels:
    """`quiet` is where the game will letter, and `taken` where the chart has something else."""
    free = (1 - quiet) * (1 - taken)
    rocks = _rocks(survey, free)
    figures = _soundings(survey, free * (1 - rocks))
    # Contours break for a figure, as an engraver's do.
    picture = _tints(survey.depth, (1 - 0.5 * quiet) * ramp(blur(figures, 3), 0.07, 0.02))
    picture = inked(picture, SEA_INK, _water_lines(survey.land))
    picture = _with_shoals(_with_reefs(picture, survey.coral), survey.sand)
    return inked(picture, "#3c4c52", 0.56 * (figures + rocks))
