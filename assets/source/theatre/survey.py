"""Turns the rough geography into coasts, coral and a sea bed."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from images import Pixels, blur, ramp
from shapes import line, polygon

from .engraving import COLUMNS, ROWS, clouds, curve, distance, drawn, oval, stroke
from .geography import ATOLLS, BANKS, GREAT_ATOLL, ISLETS, LANDS, PASSES, REEFS, SHOALS, TRENCH


@dataclass(frozen=True)
class Survey:
    """`land` and `coral` are positive inside, and fall by about one a pixel outside."""

    land: Pixels
    coral: Pixels
    # 1 on the crown of a shoal.
    sand: Pixels
    # 0 at the shore, about 1 on the ocean floor, and more in the trench.
    depth: Pixels


def _inside(cover: Pixels) -> Pixels:
    return blur(distance(cover < 0.5) - distance(cover >= 0.5), 1.2)


def _warped(field: Pixels, size: float, reach: float, seed: int, falloff: float = 1) -> Pixels:
    places = [ROWS + reach * clouds(size, seed, falloff),
              COLUMNS + reach * clouds(size, seed + 1, falloff)]
    return np.asarray(ndimage.map_coordinates(field, places, order=1, mode="nearest"))


def _tidied(land: Pixels) -> Pixels:
    """Noise leaves ponds behind the shore and specks off it, and both read as blots."""
    for sign, smallest in ((1, 4000), (-1, 30)):
        parts, _ = ndimage.label(sign * land < 0)
        blots = (np.bincount(parts.ravel()) < smallest)[parts] & (parts > 0)
        land = np.where(ndimage.binary_dilation(blots), sign * np.maximum(np.abs(land), 2), land)
    return land


def _land() -> Pixels:
    large = _inside(drawn("".join(f'<path d="{polygon(*outline)}"/>' for outline in LANDS)))
    small = _inside(drawn("".join(
        f'<ellipse rx="{length}" ry="{width}" transform="translate({x} {y}) rotate({heading})"/>'
        for x, y, length, width, heading in ISLETS)))
    # Real coasts change character: smooth beaches between broken headlands.
    rugged = 0.35 + 0.9 * ramp(clouds(260, 3, 2), -0.9, 0.7)
    large = _warped(blur(large, 3), 70, 4.5, 4, 1.2) + 3.6 * rugged * clouds(42, 6, 0.85)
    small = _warped(small, 34, 3.6, 7, 1.2) + 1.7 * clouds(20, 9, 0.9) + 0.8
    return _tidied(blur(np.maximum(large, small), 0.7))


def _lagoons() -> Pixels:
    rings = np.min([oval(*atoll) for atoll in ATOLLS], axis=0)
    cover = np.maximum(rings < 1, blur(drawn(f'<path d="{polygon(*GREAT_ATOLL)}"/>'), 8))
    return _warped(_inside(cover), 90, 3, 12, 1.6)


def _coral(land: Pixels, lagoons: Pixels) -> tuple[Pixels, Pixels]:
    """The reefs, and the low islets that stand on them."""
    spines = drawn("".join(stroke(line(*curve(reef)), 2) for reef in REEFS))
    barrier = _warped(-distance(spines > 0.5), 70, 3, 14, 1.5)
    spine = blur(np.maximum(-np.abs(lagoons), barrier), 1.5)
    passes = drawn(stroke(PASSES, 13))
    offshore = 7.5 + 1.7 * clouds(60, 16, 1.4) + spine - 30 * blur(passes, 4)
    tropics = ramp(np.abs(COLUMNS - 740), 220, 150)
    fringe = land + tropics * (9 + 5 * clouds(110, 17, 1.6)) - 6
    cays = np.minimum(spine + 1 + 3 * clouds(56, 18, 1.3), offshore - 3)
    return np.maximum(offshore, fringe) + 0.7 * clouds(8, 19, 1.5), cays


def _sand() -> Pixels:
    return _warped(np.max([np.exp(-oval(*shoal) ** 2) for shoal in SHOALS], axis=0), 50, 3, 27, 1.3)


def _depth(land: Pixels, coral: Pixels, lagoons: Pixels, sand: Pixels) -> Pixels:
    shelf = (56 - 16 * ramp(COLUMNS, 900, 1200)) * np.exp(0.24 * clouds(300, 21, 1.5))
    offing = blur(distance(land > 0), 2.5)
    depth = 1 - np.exp(-np.minimum(offing, 1.7 * blur(distance(coral > 0), 3) + 5) / shelf)
    ragged = 1 + 0.15 * clouds(90, 28, 1.4)
    for x, y, length, width, heading, rise in BANKS:
        depth = depth * (1 - rise * np.exp(-(oval(x, y, length, width, heading) * ragged) ** 3))
    depth = depth * (1 - 0.8 * blur(sand, 3))
    depth = depth * (1 + 0.035 * clouds(300, 22, 1.4)) + (
        0.02 * clouds(80, 23, 1.5) * ramp(depth, 0, 0.25) * ramp(depth, 1, 0.5))
    axis = distance(drawn(stroke(line(*curve(TRENCH)), 2)) > 0.5)
    trench = np.exp(-(axis / 40) ** 1.5) * np.exp(-((ROWS - 420) / 200) ** 2)
    depth = depth + 1.1 * _warped(blur(trench, 3), 90, 5, 24, 1.15)
    lagoon = 0.05 + 0.5 * ramp(lagoons + 3 * clouds(60, 26, 1.4), -4, 56)
    return blur(depth + (lagoon - depth) * ramp(lagoons, -3, 3), 1.2)


def survey() -> Survey:
    land, lagoons, sand = _land(), _lagoons(), _sand()
    coral, cays = _coral(land, lagoons)
    return Survey(_tidied(np.maximum(land, cays)), coral, sand, _depth(land, coral, lagoons, sand))
