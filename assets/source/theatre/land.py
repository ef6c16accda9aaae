"""Tints the land, and engraves its hills, rivers and coasts."""

import numpy as np
from scipy import ndimage

from images import Pixels, blur, graded, mix, ramp, rgb
from shapes import line

from .engraving import (COLUMNS, INK, ROWS, SEA_INK, clouds, contour, distance, drawn, filled,
                        inked, scattered, stroke)
from .erosion import Terrain, terrain
from .geography import VOLCANOES, WIDTH

# From the shore to the peaks.
FRIENDLY_TINTS = ("#c6d0a0", "#d7d6a6", "#e9dab0", "#e6cda0", "#dcbc92")
ENEMY_TINTS = ("#eed8bb", "#edcdb2", "#e8c0a6", "#e2b29b", "#dba592")
TINT_HEIGHTS = (0, 4, 9, 18, 34)


def _with_volcanoes(height: Pixels, land: Pixels) -> Pixels:
    rng = np.random.default_rng(40)
    for x, y, radius, rise in VOLCANOES:
        out = np.hypot(COLUMNS - x, ROWS - y) / radius
        bearing = np.arctan2(ROWS - y, COLUMNS - x) + 0.035 * clouds(30, 41)
        gullies = np.interp(bearing, np.linspace(-np.pi, np.pi, 70), rng.random(70),
                            period=2 * np.pi)
        cone = np.clip(1.15 - out, 0, 1) ** 1.6 - 0.2 * ramp(out, 0.17, 0.05)
        cone = cone + 0.08 * gullies * ramp(out, 0.14, 0.4) * ramp(out, 1.1, 0.6)
        buried = 0.15 + 0.85 * ramp(out, 0.3, 1.1)
        height = height * buried + 1.5 * rise * cone * ramp(land, 0, 18)
    return height


def _facing(height: Pixels) -> Pixels:
    """From -1 in shade to 1 in the light from the top left."""
    down, across = np.gradient(height)
    return np.asarray(np.tanh(1.25 * (down + across)))


def _hachures(height: Pixels) -> Pixels:
    """Short strokes down the slope, heavier where it is steep and turned from the light."""
    down, across = np.gradient(height)
    slope = np.hypot(down, across)
    trail = [scattered(0.6 * (slope > 0.09), 3, 42)]
    for _ in range(3):
        step = np.stack([ndimage.map_coordinates(part, trail[-1].T[::-1], order=1, mode="nearest")
                         for part in (across, down)], axis=1)
        trail.append(trail[-1] - 2 * step / (np.linalg.norm(step, axis=1, keepdims=True) + 1e-6))
    strokes = drawn(stroke("".join(line(*path) for path in np.stack(trail, axis=1)), 0.75))
    return strokes * ramp(slope, 0.06, 0.45) * (0.6 - 0.4 * _facing(height))


def _rivers(hills: Terrain) -> Pixels:
    reaches = []
    for cell in np.flatnonzero(hills.catchment > 700):
        ends = (divmod(int(end), WIDTH)[::-1] for end in (cell, hills.downstream[cell]))
        width = min(1.5, 0.02 * float(np.sqrt(hills.catchment.flat[cell])))
        reaches.append(stroke(line(*((x + 0.5, y + 0.5) for x, y in ends)), width))
    return drawn("".join(reaches))


def with_land(sea: Pixels, land: Pixels) -> Pixels:
    hills = terrain(land)
    enemy = ((COLUMNS > 1270) & (ROWS < 0.5 * COLUMNS - 220)).astype(np.float32)
    # Lower hills leave the volcanoes to stand alone.
    height = _with_volcanoes(blur(hills.height, 1.1) * (1 - 0.35 * enemy), land)
    colour = mix(graded(blur(height, 2), *FRIENDLY_TINTS, stops=TINT_HEIGHTS),
                 graded(height, *ENEMY_TINTS, stops=TINT_HEIGHTS), enemy)
    # A colourist runs a stronger band just inside the coast, to say whose it is.
    band = ramp(blur(distance(land <= 0), 1), 11, 2)
    colour = mix(colour, mix(rgb("#a9bd86"), rgb("#de9a88"), enemy), 0.55 * band)
    facing = 0.6 * _facing(height) + 0.6 * _facing(1.8 * blur(height, 5))
    colour = mix(colour, rgb("#fff6da"), 0.62 * np.clip(facing, 0, 1))
    colour = inked(colour, "#8a8686", 0.64 * np.clip(-facing, 0, 1))
    colour = inked(colour, "#5a402a", 0.52 * _hachures(blur(height, 1.6)))
    colour = mix(colour, rgb(SEA_INK), 0.8 * _rivers(hills) * (1 - enemy))
    cover = filled(land)
    picture = mix(sea, colour, cover)
    # Engravers thicken the coasts that face away from the light.
    shaded = np.clip(np.roll(cover, (1, 1), axis=(0, 1)) - cover, 0, 1)
    return inked(picture, INK, 0.86 * np.maximum(contour(land, 0, 1.25), 0.8 * shaded))
