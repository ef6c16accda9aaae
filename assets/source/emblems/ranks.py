"""Shoulder boards for the player's ranks: stripes of gold braid, and then stars on gold."""

import numpy as np

from images import Pixels, noise
from shapes import BOTH_SIDES, Shape, box, circle, star

from .metalwork import (SILVER_TONES, Inlay, Metal, Paint, Plate, area, cast, mounted, placed,
                        wire, within)

WIDTH = 192
EXTENT = (200, 100)
BOARD = "M-92 -39H62L94 -16V16L62 39H-92Z"
GOLD_FIELD = "M-92 -32H59L87 -12.5V12.5L59 32H-92Z"
BRAID = ("#ffe596", "#c08a2c")
BROAD, NARROW = 16, 7
STRIPES = ((NARROW,), (BROAD,), (BROAD, NARROW), (BROAD, BROAD), (BROAD, NARROW, BROAD),
           (BROAD,) * 3, (BROAD,) * 4)
STARS = ((-16,), (-42, 10), (-62, -17, 28))
ANCHOR = "M0 -10V14M-7 -6H7M-12 5Q-9 14 0 14Q9 14 12 5" + circle(0, -13, 3)


def _braid(shape: Shape) -> list[Plate]:
    twill = "".join(f"M{x} -40l40 80" for x in range(-140, 100, 4))
    return [Inlay(within(BOARD, area(shape)), *BRAID, 2.5, "#3a2608", 0.6),
            Paint(within(shape, wire(twill, 1)), "#7a4e10", 0.4)]


def _striped(widths: tuple[int, ...]) -> list[Plate]:
    edges = np.cumsum([-80, *(width + 6 for width in widths)])
    stripes = "".join(box(edge + width / 2, 0, width, 78) for edge, width in zip(edges, widths))
    return [*_braid(stripes),
            Metal(wire(ANCHOR, 4, f"translate({edges[-1] + 20} 0) rotate(90) scale(1.15)"), 2.2)]


def _starred(places: tuple[int, ...]) -> list[Plate]:
    stars = placed(area(star(5, 21, 8.8)), *(f"translate({x} 0)" for x in places))
    return [*_braid(GOLD_FIELD),
            Paint("".join(wire(f"M-91 {28 * side}H57L83 {10.5 * side}V0", 1.2)
                          for side in BOTH_SIDES), "#6a420c", 0.7),
            Inlay(stars, "#16264a", "#16264a", 1, "#16264a", 2),
            Metal(stars, 9, SILVER_TONES)]


def _board(insignia: list[Plate]) -> Pixels:
    image = cast([
        Inlay(area(BOARD), "#2c4478", "#0e1834", 6, "#8a98b4", 1),
        Paint(f'<g stroke-dasharray="3 3">{wire(BOARD, 0.9, "scale(0.955 0.89)")}</g>',
              "#8094c0", 0.55),
        *insignia,
        Paint(area(circle(73, 0, 11.2))), Metal(area(circle(73, 0, 10)), 2.5),
        Metal(area(circle(73, 0, 5.5)), 5),
    ], WIDTH, EXTENT)
    weave = 1 + 0.035 * noise(np.random.default_rng(0), image, 1)
    return mounted(np.dstack([image[..., :3] * weave[..., None], image[..., 3]]), 0.7, 2)


def shoulder_boards() -> list[Pixels]:
    """Lowest rank first."""
    return [_board(insignia) for insignia in (*map(_striped, STRIPES), *map(_starred, STARS))]
