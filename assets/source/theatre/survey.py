"""Turns the rough geography into coasts, coral and a sea bed."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ships.images import Pixels, blur, ramp
from ships.shapes import line, polygon

from .engraving import COLUMNS, ROWS, clouds, curve, distance, drawn, oval, stroke
from .geography import ATOLLS, BANKS, ISLETS, LANDS, REEFS, TRENCH


@dataclass(frozen=True)
class Survey:
    """`land` and `coral` are positive inside, and fall by about one a pixel outside."""

    land: Pixels
    coral: Pixels
    # 0 at the shore, about 1 on the ocean floor, and more in the trench.
    depth: Pixels


def _inside(cover: Pixels) -> Pixels:
    return blur(distance(cover < 0.5) - distance(cover >= 0.5), 1.2)


def _warped(field: Pixels, size: float, reach: float, seed: int, falloff: float = 1) -> Pixels:
    places = [ROWS + reach * clouds(size, seed, falloff),
              COLUMNS + reach * clouds(size, seed + 1, falloff)]
    return np.asarray(ndimage.map_coordinates(field, places, order=1, mode="nearest"))


def _land() -> Pixels:
    large = _inside(drawn("".join(f'<path d="{polygon(*outline)}"/>' for outline in LANDS)))
    small = _inside(drawn("".join(
        f'<ellipse rx="{length}" ry="{width}" transform="translate({x} {y}) rotate({heading})"/>'
        for x, y, length, width, heading in ISLETS)))
    # Real coasts change character: smooth beaches between broken headlands.
    rugged = 0.35 + 0.9 * ramp(clouds(260, 3, 2), -0.9, 0.7)
    large = _warped(blur(large, 3), 70, 4.5, 4, 1.2) + 3.6 * rugged * clouds(42, 6, 0.8)
    small = _warped(small, 40, 2.6, 7) + 1.3 * clouds(22, 9, 0.9)
    land = blur(np.maximum(large, small), 0.7)
    # Noise leaves ponds behind the shore, which read as blots.
    waters, _ = ndimage.label(land < 0)
    ponds = (np.bincount(waters.ravel()) < 4000)[waters] & (land < 0)
    return np.asarray(np.where(ndimage.binary_dilation(ponds, iterations=2), 2, land))


def _lagoons() -> Pixels:
    rings = np.min([oval(*atoll) for atoll in ATOLLS], axis=0)
    return _warped(_inside((rings < 1).astype(np.float32)), 130, 5, 12, 1.8)


def _coral(land: Pixels, lagoons: Pixels) -> tuple[Pixels, Pixels]:
    """The reefs, and the low islets that stand on them."""
    spines = drawn("".join(stroke(line(*curve(reef)), 2) for reef in REEFS))
    barrier = _warped(-distance(spines > 0.5), 70, 3, 14, 1.5)
    spine = blur(np.maximum(-np.abs(lagoons), barrier), 1.5)
    passes = drawn(stroke("M590 262L650 272M826 214L800 236M880 316L830 304", 13))
    offshore = 6.5 + 2 * clouds(60, 16, 1.4) + spine - 30 * blur(passes, 4)
    tropics = ramp(np.abs(COLUMNS - 620), 340, 260)
    fringe = land + tropics * (9 + 5 * clouds(110, 17, 1.6)) - 6
    cays = np.minimum(spine + 3.4 + 1.9 * clouds(64, 18, 1.3) - 1.2, offshore - 2.5)
    return np.maximum(offshore, fringe) + 0.9 * clouds(9, 19, 1.5), cays


def _depth(land: Pixels, coral: Pixels, lagoons: Pixels) -> Pixels:
    shelf = 78 * np.exp(0.26 * clouds(330, 21, 1.5))
    offing = blur(distance(land > 0), 2.5)
    depth = 1 - np.exp(-np.minimum(offing, 1.7 * blur(distance(coral > 0), 3) + 5) / shelf)
    for x, y, length, width, heading, rise in BANKS:
        depth = depth * (1 - rise * np.exp(-oval(x, y, length, width, heading) ** 3))
    depth = depth * (1 + 0.055 * clouds(300, 22, 1.25)) + (
        0.03 * clouds(70, 23, 1.3) * ramp(depth, 0, 0.25) * ramp(depth, 1, 0.5))
    axis = distance(drawn(stroke(line(*curve(TRENCH)), 2)) > 0.5)
    trench = np.exp(-(axis / 46) ** 2) * np.exp(-((ROWS - 420) / 230) ** 4)
    depth = depth + 1.15 * _warped(blur(trench, 4), 120, 4, 24, 1.5)
    lagoon = 0.05 + 0.26 * ramp(lagoons + 4 * clouds(60, 26, 1.4), 2, 50)
    return blur(depth + (lagoon - depth) * ramp(lagoons, -3, 3), 1.2)


def survey() -> Survey:
    land, lagoons = _land(), _lagoons()
    coral, cays = _coral(land, lagoons)
    return Survey(np.maximum(land, cays), coral, _depth(land, coral, lagoons))
