"""Bridges and funnels, where the two navies' architecture differs most."""

from shapes import BOTH_SIDES, box, circle, line, mirrored, rounded, rungs, spaced

from .fittings import director, grille, mast, platform, searchlight, wheelhouse
from .navies import SOOT, WHITE
from .relief import Pen
from .weapons import flak
from .yard import Yard


def bridge(pen: Pen, yard: Yard) -> None:
    """About 66 long and 54 wide."""
    if yard.navy.imperial:
        _pagoda(pen, yard)
    else:
        _citadel(pen, yard)
    mast(pen.at(-24), yard, 33, 50)


def _citadel(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    platform(pen, yard, mirrored((32, 8), (22, 20), (-22, 20), (-30, 13)), 6, navy.steel)
    platform(pen, yard, mirrored((26, 6), (19, 15), (7, 15), (5, 27), (-4, 27), (-7, 14),
                                 (-22, 12)), 12, navy.plating)
    wheelhouse(pen.at(10), yard, mirrored((10, 4), (5, 10), (-12, 10)), 19)
    pen.block(box(-8, 0, 15, 14, 3), 24, navy.bright_steel, 1.6)
    director(pen.at(-8, z=24), yard, 24)
    director(pen.at(10, z=19, scale=0.8), yard, 17)
    for side in BOTH_SIDES:
        pen.dome((0.5, side * 22.5), 2.2, 15.5, WHITE)


def _pagoda(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    platform(pen, yard, rounded(1, 0, 62, 42, 19), 5, navy.steel)
    platform(pen, yard, "M27 0Q27 15 10 16L2 26H-7L-10 15L-20 11V-11L-10 -15L-7 -26H2L10 -16"
                        "Q27 -15 27 0Z", 10, navy.planks)
    platform(pen, yard, rounded(3, 0, 36, 26, 13), 16, navy.steel)
    wheelhouse(pen.at(4), yard, rounded(0, 0, 20, 15, 7.5), 23)
    director(pen.at(1, z=23, scale=1.15), yard, 30)
    for side in BOTH_SIDES:
        searchlight(pen.at(-2, side * 21), yard, 12)


def funnel(pen: Pen, yard: Yard, length: float = 28) -> None:
    navy = yard.navy
    width = 19
    casing = (rounded(2, 0, length + 14, width + 8, 13) if navy.imperial
              else box(0, 0, length + 11, width + 11, 6))
    pen.block(casing, 6, navy.steel, 1.8)
    if navy.imperial:
        # Seen from above, a raked funnel shows its forward face as a stack of rings.
        for ring, colour in enumerate((navy.steel, navy.steel, WHITE, navy.marking)):
            pen.block(rounded(6 - 2.6 * ring, 0, length, width, 10), 10 + 2.6 * ring, colour, 1.6)
        pen = pen.at(-4.5)
    else:
        pen.block(rounded(0, 0, length + 1, width + 1, 10), 18, navy.marking, 2.6)
    mouth = rounded(0, 0, length - 3, width - 3, 10)
    pen.block(mouth, 20, SOOT, 0.4)
    pen.stroke(rungs(spaced(-length / 2, length / 2, 5), -9, 9) + line((-length, 0), (length, 0)),
               navy.steel, 0.7, 0.6, within=mouth)
    pen.tube(mouth, 1.15, 22, navy.dark_steel if navy.imperial else navy.bright_steel)
    for side in BOTH_SIDES:
        pen.dome((-length / 2 - 2, side * 6), 1.4, 19, navy.bright_steel)


def great_funnel(pen: Pen, yard: Yard) -> None:
    """Several uptakes trunked into one, ringed by searchlights."""
    funnel(pen.at(0, scale=1.2), yard, 38)
    for side in BOTH_SIDES:
        for x in (-20, -4, 12):
            searchlight(pen.at(x, side * 20), yard, 10)


def aft_control(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    corner = 14 if navy.imperial else 3
    platform(pen, yard, rounded(0, 0, 32, 30, corner), 6)
    pen.block(rounded(-3, 0, 15, 15, corner), 13, navy.bright_steel, 1.6)
    director(pen.at(-3, z=13, turn=180), yard, 22)
    mast(pen.at(12, turn=180), yard, 27, 34)


def flak_deck(pen: Pen, yard: Yard) -> None:
    pen.block(box(0, 0, 18, 34, 5), 4, yard.navy.steel, 1)
    pen.fill(circle(0, 0, 2), yard.navy.dark_steel)
    grille(pen.at(0, z=4), yard)
    for side in BOTH_SIDES:
        flak(pen.at(0, side * 12.5, z=4, turn=side * 70, scale=1.1), yard)
